"""The default engine."""

from dataclasses import replace
from pathlib import Path
from threading import Lock

import numpy as np

from voicegame import paths
from voicegame.errors import Problem
from voicegame.hearing.certainty import decide
from voicegame.hearing.download import Progress
from voicegame.hearing.engine import Engine, Stream
from voicegame.hearing.sound import RATE, Samples
from voicegame.hearing.voice_activity import Detector, fault
from voicegame.hearing.whisper.build import load_graphs
from voicegame.hearing.whisper.evidence import Evidence, gather, weigh
from voicegame.hearing.whisper.network import Network, Utterance
from voicegame.hearing.whisper.search import Spelling
from voicegame.hearing.whisper.weights import Adapter
from voicegame.language import Language
from voicegame.language.meaning import Heard, Listen

MAX_SPEECH_SECONDS = 20


class WhisperEngine(Engine):
    def __init__(self, progress: Progress | None = None, adapter: Path | None = None) -> None:
        adapter = adapter or paths.bundled("models") / "adapter.npz"
        self._network = Network(*load_graphs(adapter, progress))
        self.adapter = Adapter(adapter)
        self._detector = Detector()
        self._detecting = Lock()
        self._spellings: dict[tuple[Language, Listen], Spelling] = {}

    def prepare(self, lang: Language, listen: Listen = "time") -> None:
        spelling = self.spelling(lang, listen)
        spelling.steps(spelling.start)
        lang.understand(lang.say_number(1), listen)

    def stream(self, lang: Language, listen: Listen) -> Stream:
        return _Stream(self, lang, listen)

    def hear(self, samples: Samples, lang: Language, listen: Listen) -> Heard:
        evidence = self.evidence(samples, lang, listen)
        heard = decide(weigh(evidence, lang, listen))
        if heard.certainty != "nothing":
            return heard
        cause = fault(samples)
        wordless = not evidence or not max(evidence, key=lambda each: each.score).words
        return replace(heard, cause="silence" if wordless and cause != "clipped" else cause)

    def evidence(self, samples: Samples, lang: Language, listen: Listen) -> list[Evidence]:
        utterance = self.encode(samples, lang)
        return gather(utterance, self.spelling(lang, listen), self.adapter) if utterance else []

    def encode(self, samples: Samples, lang: Language) -> Utterance | None:
        """None if there is no speech, or far too much to be an answer."""
        prompt = self.adapter.vocabulary.prompt(lang.code)
        if prompt is None:
            message = f"hearing is not trained for {lang.name}: run `python -m models.recipe`"
            raise Problem(message)
        with self._detecting:
            speech = self._detector.speech(samples)
        return self._network.encode(speech, prompt) if 0 < len(speech) <= MAX_SPEECH_SECONDS * RATE else None

    def spelling(self, lang: Language, listen: Listen) -> Spelling:
        if (lang, listen) not in self._spellings:
            self._spellings[lang, listen] = Spelling(lang.graph(listen), self.adapter.vocabulary)
        return self._spellings[lang, listen]


class _Stream:
    """Whisper cannot listen piece by piece, so it hears the whole again each time."""

    def __init__(self, engine: Engine, lang: Language, listen: Listen) -> None:
        self._engine, self._lang, self._listen = engine, lang, listen
        self._blocks = [np.zeros(0, np.float32)]

    def add(self, samples: Samples) -> None:
        self._blocks.append(samples)

    def heard(self) -> Heard:
        return self._engine.hear(np.concatenate(self._blocks), self._lang, self._listen)
