"""Which voices this computer has for a language, and which of them sounds best."""

import contextlib
import json
import re
import sys
from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from importlib.util import find_spec

from voicegame import paths
from voicegame.speaking.process import EngineError, EngineProcess

LISTING_SECONDS = 20.0
# pyttsx3's drivers. eSpeak can be installed anywhere, and is all that Linux has.
DRIVERS = {"win32": ("sapi5", "espeak"), "darwin": ("nsss", "espeak")}.get(sys.platform, ("espeak",))


class Quality(IntEnum):
    ROBOTIC = 0
    PLAIN = 1
    ENHANCED = 2
    NEURAL = 3
    PREMIUM = 4


# The first mark found in a system voice's identifier gives its quality. Without one it is plain.
MARKS = {
    "espeak": Quality.ROBOTIC,
    "eloquence": Quality.ROBOTIC,
    "premium": Quality.PREMIUM,
    "enhanced": Quality.ENHANCED,
    "onecore": Quality.ENHANCED,
}


@dataclass(frozen=True)
class Voice:
    """`id` is what the settings keep, and `key` what `engine` calls the voice."""

    id: str
    name: str
    language: str
    quality: Quality
    engine: str
    key: str

    @property
    def good(self) -> bool:
        """Whether a child should imitate it."""
        return self.quality > Quality.ROBOTIC


def voices(code: str) -> list[Voice]:
    """The voices for a language, best first. Never one of another language."""
    found = [voice for voice in (*_piper_voices(), *_system_voices()) if voice.language == code]
    return sorted(found, key=lambda voice: -voice.quality)


def piper_installed() -> bool:
    return find_spec("piper") is not None


def piper_command() -> str:
    """What to type to install Piper beside this copy of the program."""
    if paths.command() != "voicegame":
        return f"{paths.command()} --piper"
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    # An environment made by uv has no pip.
    return (
        f"{python} -m pip install piper-tts" if find_spec("pip") else f"uv pip install -p {python} piper-tts"
    )


@cache
def _system_voices() -> tuple[Voice, ...]:
    found = []
    for driver in DRIVERS:
        with contextlib.suppress(EngineError), contextlib.closing(EngineProcess(driver)) as process:
            for key, name, locale in process.ask({}, LISTING_SECONDS):
                # Add-ons for Windows offer "Online" voices, which send their text to a cloud.
                if "online" not in f"{key} {name}".lower():
                    found.append(_system_voice(driver, key, name, locale))
    return tuple(found)


def _system_voice(driver: str, key: str, name: str, locale: str) -> Voice:
    identifier = f"{driver}:{key}"
    quality = next((rank for mark, rank in MARKS.items() if mark in identifier.lower()), Quality.PLAIN)
    # Windows appends the language to a name, and eSpeak's name is only the language, in English.
    name = "eSpeak" if driver == "espeak" else name.split(" - ")[0]
    return Voice(identifier, name, _language(locale), quality, driver, key)


def _piper_voices() -> list[Voice]:
    found = []
    for model in sorted(paths.models().glob("piper-*/*.onnx")) if piper_installed() else ():
        with contextlib.suppress(OSError, ValueError, LookupError, TypeError):
            config = json.loads(model.with_suffix(".onnx.json").read_text(encoding="utf-8"))
            language = _language(config["espeak"]["voice"])
            name = f"{str(config.get('dataset', model.stem)).title()} (Piper)"
            found.append(Voice(f"piper:{model.stem}", name, language, Quality.NEURAL, "piper", str(model)))
    return found


def _language(locale: str) -> str:
    return re.split("[-_]", locale)[0].lower()
