"""The default engine."""

from functools import lru_cache
from pathlib import Path
from random import Random
from weakref import WeakSet

import numpy as np

from voicegame.errors import Problem
from voicegame.hearing.engine import Engine
from voicegame.hearing.hypotheses import Hypothesis, Recognition, decide, in_room
from voicegame.hearing.networks import OpenNetwork
from voicegame.hearing.options import OPTIONS
from voicegame.hearing.sound import RATE, Samples
from voicegame.hearing.voiceprints import features, voiceprint
from voicegame.hearing.whisper.encoded import EncodedSpeech
from voicegame.hearing.whisper.evidence import gather, weigh
from voicegame.hearing.whisper.features import treble_rise
from voicegame.hearing.whisper.search import Spelling
from voicegame.hearing.whisper.weights import Adapter, bundled_adapter
from voicegame.language import Language
from voicegame.language.graph import WordGraph, WordLoop
from voicegame.language.meaning import Listen, Meaning

WARM_UP_PHRASES = 40
GRAPHS_REMEMBERED = 32


class WhisperEngine(Engine):
    def __init__(self, open_network: OpenNetwork, adapter: Path | None = None) -> None:
        self._encoder, self._decoder = open_network("encoder"), open_network("decoder")
        self.detector = open_network("detector")
        self.adapter = Adapter(adapter or bundled_adapter())
        # By graph, since every set of players' names has a language and a graph of its own.
        self._spelling = lru_cache(GRAPHS_REMEMBERED)(self._spell)
        self._talk = lru_cache(GRAPHS_REMEMBERED)(self._spell_talk)
        self._prepared: WeakSet[Spelling] = WeakSet()

    def prepare(self, lang: Language, listen: Listen = "time") -> None:
        """The grammar unfolds as it is used, so a few phrases are led through it now."""
        spelling, rng = self.spelling(lang, listen), Random(0)
        if spelling in self._prepared:
            return
        self._prepared.add(spelling)
        for _ in range(WARM_UP_PHRASES):
            spelling.follow(spelling.tokens(lang.sample(listen, rng)))
        talk = self._talk(lang.graph(listen), lang.graph("talk"))
        talk.steps(talk.start)
        lang.warm_up(listen)
        np.median([0])  # The first imports a part of NumPy, which takes as long as an answer.

    def knows(self, lang: Language) -> bool:
        return self.adapter.vocabulary.prompt(lang.code) is not None

    def transcribe(
        self, speech: Samples, lang: Language, listen: Listen, *, whole: bool = False, wide: bool = False
    ) -> Recognition:
        if len(speech) > OPTIONS.longest_speech * RATE:
            return Recognition([Hypothesis("", Meaning(), 0)])
        talk = self._talk(lang.graph(listen), lang.graph("talk"))
        encoded = self.encode(speech, lang)
        evidence = gather(encoded, self.spelling(lang, listen), self.adapter, talk, wide=wide)
        is_narrow = lang.needs_treble and treble_rise(encoded.mel) < OPTIONS.least_treble
        hypotheses = in_room(weigh(evidence, lang, listen, whole=whole), speech, narrow=is_narrow)
        wordless = not evidence or not max(evidence, key=lambda each: each.score).words
        if wordless and not decide(hypotheses).guesses:
            return Recognition()
        return Recognition(hypotheses, voiceprint(features(speech, encoded.mel, encoded.layers)))

    def encode(self, speech: Samples, lang: Language) -> EncodedSpeech:
        prompt = self.adapter.vocabulary.prompt(lang.code)
        if prompt is None:
            raise Problem(f"hearing is not trained for {lang.name}: run `python -m models.recipe`")
        return EncodedSpeech(speech, prompt, self._encoder, self._decoder)

    def spelling(self, lang: Language, listen: Listen) -> Spelling:
        return self._spelling(lang.graph(listen))

    def _spell(self, graph: WordGraph) -> Spelling:
        return Spelling(graph, self.adapter.vocabulary)

    def _spell_talk(self, graph: WordGraph, talk: WordGraph) -> Spelling:
        return Spelling(WordLoop(graph.words | talk.words), self.adapter.vocabulary)
