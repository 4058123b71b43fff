"""Lets `python -m voicegame` stand for the `voicegame` command."""

from voicegame.cli import main

raise SystemExit(main())
