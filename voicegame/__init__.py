"""An offline tutor that teaches children to tell the time aloud in Polish and German."""
