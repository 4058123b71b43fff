"""Sets a checkout up in its own `.venv`, the first time, and runs the tutor or its tests.

    python3 -m voicegame.start [--piper] [ARGUMENTS OF voicegame]
    python3 -m voicegame.start --tests [ARGUMENTS OF pytest]

This runs before anything is installed, perhaps on a Python too old to read the grammars. So it
uses the standard library alone, and holds its own few messages, in both languages at once.
"""

from __future__ import annotations

import hashlib
import io
import os
import signal
import subprocess
import sys
from pathlib import Path

OLDEST_PYTHON = (3, 11)
PROJECT = Path(__file__).resolve().parent.parent
ENVIRONMENT = PROJECT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
EXTRAS = {"--tests": "test", "--piper": "piper"}

TOO_OLD = """\
Potrzebny jest Python 3.11 lub nowszy. Pobierz go z https://www.python.org/downloads/
Dafür braucht es Python 3.11 oder neuer. Sie bekommen es auf https://www.python.org/downloads/"""
INSTALLING = """\
Przygotowuję grę. Za pierwszym razem trwa to kilka minut.
Das Spiel wird eingerichtet. Beim ersten Mal dauert das ein paar Minuten."""
NO_ENVIRONMENT = """\
Nie udało się utworzyć folderu .venv. Czy w folderze gry można zapisywać pliki?
Der Ordner .venv ließ sich nicht anlegen. Darf im Ordner des Spiels gespeichert werden?
Debian, Ubuntu, Raspberry Pi OS: sudo apt install python3-venv"""
NOT_INSTALLED = """\
Instalacja się nie udała. Sprawdź połączenie z internetem i wolne miejsce, a potem spróbuj jeszcze raz.
Die Einrichtung hat nicht geklappt. Bitte Internet und freien Speicher prüfen und noch einmal versuchen."""


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(TOO_OLD)
    install([extra for flag, extra in EXTRAS.items() if flag in arguments])
    program = "pytest" if "--tests" in arguments else "voicegame"
    command = [str(PYTHON), "-m", program, *(word for word in arguments if word not in EXTRAS)]
    if os.name != "nt":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is for the program to answer
    return subprocess.call(command)


def install(extras: list[str]) -> None:
    """A stamp for each extra records what it was installed from, so later starts need no network."""
    source = (PROJECT / "pyproject.toml").read_bytes() + os.fsencode(PROJECT)
    version = hashlib.sha256(source).hexdigest()[:16]
    stamps = [ENVIRONMENT / f"installed-{name}-{version}" for name in ("core", *extras)]
    if PYTHON.exists() and all(stamp.exists() for stamp in stamps):
        return
    print(INSTALLING, file=sys.stderr, flush=True)
    if not (PYTHON.exists() and any(ENVIRONMENT.glob("installed-*"))):
        _run([sys.executable, "-m", "venv", "--clear", str(ENVIRONMENT)], NO_ENVIRONMENT)
    target = f".[{','.join(extras)}]" if extras else "."
    _run([str(PYTHON), "-m", "pip", "install", "--disable-pip-version-check", "-e", target], NOT_INSTALLED)
    for stamp in stamps:
        stamp.touch()


def _run(command: list[str], failure: str) -> None:
    """The program's own output is shown only if it fails."""
    done = subprocess.run(command, cwd=PROJECT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    if done.returncode:
        details = "\n".join(done.stdout.decode(errors="replace").splitlines()[-6:])
        sys.exit(f"{details}\n\n{failure}")


if __name__ == "__main__":
    if isinstance(sys.stderr, io.TextIOWrapper):
        sys.stderr.reconfigure(errors="replace")
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(1)
