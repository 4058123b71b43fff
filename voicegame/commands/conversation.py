"""What `play` and `practice` share: the store, the choice of front end, and the `--json` front end."""

import json
import sys
from argparse import Namespace
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from voicegame import language
from voicegame.errors import Problem
from voicegame.language import Language
from voicegame.language.meaning import Heard
from voicegame.session import Session
from voicegame.storage import Store
from voicegame.tutor.events import Ask, Command, Event, Reply, Typed, as_json

if TYPE_CHECKING:
    from voicegame.hearing import Engine


def converse(args: Namespace, kind: str, start: Callable[[Store], Session]) -> int:
    def warn(problem: Problem) -> None:
        print(language.load(args.lang).explain(problem), file=sys.stderr)

    with Store.open(warn=warn) as store:
        session = Session.resume_latest(kind, store) if args.resume else start(store)
        settings = store.settings()
        if args.json:
            session.run(JsonFront(session.language, args.engine or settings.engine))
            return 0

        from voicegame.terminal import open_front

        with open_front(session.language, settings, args.engine) as front:
            session.run(front)
        if session.ask:
            command = kind if kind == "practice" else f"play {kind}"
            print(session.language.line("dialogue.resume_hint", command=command))
    return 0


class JsonFront:
    """One event to a line out, one line in for each ask. It uses no audio device."""

    def __init__(self, lang: Language, engine: str) -> None:
        self._lang = lang
        self._engine_name = engine

    def show(self, event: Event) -> None:
        _emit(as_json(event))

    def collect(self, ask: Ask) -> Reply:
        line = sys.stdin.readline()
        if not line:
            return Command("stop")
        text = line.strip()
        if not text.startswith("@") or text in (ask.choices or ()):
            return Typed(text)

        from voicegame.hearing import read_audio

        try:
            samples = read_audio(Path(text[1:]))
            # A program has no hands to drag, so here they may be set by a recording too.
            return self._engine.hear(samples, self._lang, "time" if ask.wants == "hands" else ask.listen)
        except Problem as problem:
            _emit({"event": "error", "file": text[1:], "error": str(problem)})
            return Heard("nothing")

    @cached_property
    def _engine(self) -> "Engine":
        from voicegame.commands.hear import engine_for

        return engine_for(self._engine_name, self._lang)


def _emit(event: dict[str, Any]) -> None:
    print(json.dumps(event, ensure_ascii=False), flush=True)
