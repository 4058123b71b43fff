"""The family's settings."""

import json
import sqlite3
from collections.abc import Callable, Mapping
from contextlib import closing, suppress
from dataclasses import dataclass, field
from typing import Any

from voicegame import paths
from voicegame.errors import WrongCall
from voicegame.storage.schema import FILE_NAME

ENGINES = ("whisper", "vosk")
LEAST_PATIENCE, MOST_PATIENCE = 0.5, 3.0
MAX_SETTING = 16 * 1024


@dataclass(frozen=True)
class Settings:
    """`patience` multiplies the waits of listening. `voices` maps a language to its chosen voice.

    `last_setup` is the home screen's, to fill as it likes.
    """

    language: str | None = None
    regional: bool = False
    patience: float = 1.0
    engine: str = ENGINES[0]
    voices: Mapping[str, str] = field(default_factory=dict)
    keep_recordings: bool = False
    first_run_done: bool = False
    last_setup: Mapping[str, Any] | None = None


def _is_language(code: object) -> bool:
    return any(path.parent.name == code for path in paths.bundled("grammars").glob("*/language.toml"))


_VALID: dict[str, Callable[[Any], bool]] = {
    "language": lambda value: value is None or _is_language(value),
    "regional": lambda value: type(value) is bool,
    "patience": lambda value: type(value) in (int, float) and LEAST_PATIENCE <= value <= MOST_PATIENCE,
    "engine": lambda value: value in ENGINES,
    "voices": lambda value: isinstance(value, dict) and all(type(voice) is str for voice in value.values()),
    "keep_recordings": lambda value: type(value) is bool,
    "first_run_done": lambda value: type(value) is bool,
    "last_setup": lambda value: value is None or isinstance(value, dict),
}


def read(db: sqlite3.Connection) -> Settings:
    """A value that this release cannot use gives way to the default."""
    values = {}
    for name, text in db.execute("SELECT name, value FROM settings").fetchall():
        with suppress(ValueError, TypeError):
            if name in _VALID and _VALID[name](value := json.loads(text)):
                values[name] = value
    return Settings(**values)


def write(db: sqlite3.Connection, changes: Mapping[str, Any]) -> None:
    for name, value in changes.items():
        if name not in _VALID or not _VALID[name](value) or len(text := json.dumps(value)) > MAX_SETTING:
            raise WrongCall(f"the setting {name!r:.40} cannot be {value!r:.40}", "storage.bad_setting")
        db.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", (name, text))


def saved_settings() -> Settings:
    """For commands that need no more than this. Creates nothing, barely waits, and never raises."""
    with suppress(sqlite3.Error, OSError, ValueError, RuntimeError):
        if (path := paths.home() / FILE_NAME).is_file():
            with closing(sqlite3.connect(path, timeout=0.2)) as db:
                return read(db)
    return Settings()


def saved_language() -> str | None:
    return saved_settings().language
