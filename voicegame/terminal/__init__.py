"""The game in a terminal. It shows events and collects replies, and holds no rule."""

from voicegame.terminal.opening import open_front

__all__ = ["open_front"]
