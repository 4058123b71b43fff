"""The page: a local server that shows the session's events in a browser. It holds no rule."""
