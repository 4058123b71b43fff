"""Text to sound, with a voice that runs on this computer."""

from voicegame.speaking.catalogue import Voice, piper_command, piper_installed, voices
from voicegame.speaking.playback import play
from voicegame.speaking.speaker import Speaker

__all__ = ["Speaker", "Voice", "piper_command", "piper_installed", "play", "voices"]
