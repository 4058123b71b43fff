"""The light engine, for small computers.

Vosk's small models keep so narrow a lattice that a close runner-up is seldom reported, and a wrong
answer then looks certain. The width can only be set in a file of the model. That file has a checksum,
so the model is loaded from a short-lived folder of links, in which that one file differs.
"""

import json
import logging
import os
import shutil
import sys
from contextlib import chdir, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import vosk

from voicegame.desktop.recognisers.vosk_phrases import phrase_list, vocabulary
from voicegame.downloads import models
from voicegame.downloads.download import Progress
from voicegame.errors import Problem
from voicegame.hearing.engine import Engine
from voicegame.hearing.hypotheses import Hypothesis, Recognition
from voicegame.hearing.networks import OpenNetwork
from voicegame.hearing.sound import RATE, Samples
from voicegame.language import Language
from voicegame.language.graph import WordGraph
from voicegame.language.meaning import Listen, Meaning

UNKNOWN = "[unk]"
ALTERNATIVES = 6
LATTICE_BEAM = 6
SETTINGS = Path("conf", "model.conf")
ONLY_ASCII_PATHS = sys.platform == "win32"
# Taken off the log-likelihood of words that are no phrase.
JUMBLED = 1.5


class VoskEngine(Engine):
    """Each language has a model of its own, fetched and loaded when it is first needed."""

    measured = False

    def __init__(self, open_network: OpenNetwork, progress: Progress | None = None) -> None:
        vosk.SetLogLevel(-1)
        self.detector = open_network("detector")
        self._progress = progress
        self._models: dict[str, Any] = {}
        # By graph, since the players' names change what is listened for.
        self._phrases: dict[WordGraph, str] = {}

    def prepare(self, lang: Language, listen: Listen = "time") -> None:
        if lang.graph(listen) not in self._phrases:
            self._phrases[lang.graph(listen)] = json.dumps(self.phrases(lang, listen), ensure_ascii=False)

    def transcribe(
        self, speech: Samples, lang: Language, listen: Listen, *, whole: bool = False, wide: bool = False
    ) -> Recognition:
        said = self._recognise(speech, lang, listen)
        if not any(said):
            return Recognition()
        hypotheses = []
        for words, score in said.items():
            if not words or UNKNOWN in words:
                hypotheses.append(Hypothesis("", Meaning(), score - JUMBLED))
                continue
            # Its words can come in any order, so only a phrase of the grammar is ever sure.
            is_phrase = lang.graph(listen).progress(words) != "unfinished"
            meaning = lang.understand(words, listen)
            hypotheses.append(Hypothesis(words, meaning, score - (0 if is_phrase else JUMBLED), is_phrase))
        return Recognition(hypotheses)

    def unknown_words(self, lang: Language, listen: Listen) -> set[str]:
        """The words listened for that the model lacks. Vosk itself would drop them without a word."""
        model = self._model(lang)
        return {word for word in vocabulary(lang, listen) if model.vosk_model_find_word(word) < 0}

    def phrases(self, lang: Language, listen: Listen) -> list[str]:
        unknown = self.unknown_words(lang, listen)
        if unknown:
            logging.getLogger(__name__).info("Vosk cannot hear: %s", " ".join(sorted(unknown)))
        known = phrase_list(lang, listen, unknown)
        if not known:
            raise self._unusable(lang)
        return [*known, UNKNOWN] if self._model(lang).vosk_model_find_word(UNKNOWN) >= 0 else known

    def _recognise(self, speech: Samples, lang: Language, listen: Listen) -> dict[str, float]:
        """The likeliest wordings, with their log-likelihoods."""
        self.prepare(lang, listen)
        recogniser = vosk.KaldiRecognizer(self._model(lang), RATE, self._phrases[lang.graph(listen)])
        recogniser.SetMaxAlternatives(ALTERNATIVES)
        whole, said = (np.clip(speech, -1, 1) * 32767).astype(np.int16), {"": 0.0}
        for start in range(0, len(whole), RATE // 4):
            if recogniser.AcceptWaveform(whole[start : start + RATE // 4].tobytes()):
                said = _join(said, recogniser.Result())
        return _join(said, recogniser.FinalResult())

    def _model(self, lang: Language) -> Any:
        if lang.code not in self._models:
            folder = models.fetch(lang.models["vosk"], self._progress) / models.UNPACKED
            try:
                self._models[lang.code] = _load(folder)
            except Exception as error:  # The library raises nothing narrower.
                raise self._unusable(lang) from error
        return self._models[lang.code]

    def _unusable(self, lang: Language) -> Problem:
        folder = models.find(lang.models["vosk"]).folder
        message = f"the Vosk model in {folder} does not work for {lang.name}: delete the folder and try again"
        return Problem(message, "hearing.unusable", folder=folder)


def _load(folder: Path) -> Any:
    """With a wide lattice, unless the disk is full or read-only. Models with no settings file have one."""
    with suppress(OSError), TemporaryDirectory(dir=folder.parent, ignore_cleanup_errors=True) as scratch:
        settings = (folder / SETTINGS).read_bytes() + f"\n--lattice-beam={LATTICE_BEAM}\n".encode()
        widened = shutil.copytree(folder, Path(scratch, "model"), copy_function=_link)
        (widened / SETTINGS).unlink()  # Writing through the link would change the original.
        (widened / SETTINGS).write_bytes(settings)
        return _open(widened)
    return _open(folder)


def _open(folder: Path) -> Any:
    """On Windows, Vosk cannot open a path that has a letter such as the Ł of Łukasz."""
    if ONLY_ASCII_PATHS and not str(folder).isascii():
        with chdir(folder.parent):
            return vosk.Model(folder.name)
    return vosk.Model(str(folder))


def _link(source: str, target: str) -> None:
    try:
        os.link(source, target)
    except OSError:  # Not every file system has links.
        shutil.copyfile(source, target)


def _join(said: dict[str, float], result: str) -> dict[str, float]:
    """Vosk ends an utterance at every pause. An alternative's "confidence" is its log-likelihood."""
    alternatives = json.loads(result).get("alternatives") or [{"text": "", "confidence": 0}]
    joined = sorted(
        (score + piece["confidence"], " ".join(f"{words} {piece['text']}".split()))
        for words, score in said.items()
        for piece in alternatives
    )
    return {words: score for score, words in joined[-ALTERNATIVES:]}
