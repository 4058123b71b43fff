"""The dialogue manager: whose turn it is, what to ask, and what an answer is worth. No I/O."""
