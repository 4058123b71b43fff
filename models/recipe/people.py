"""Real people's speech, from a folder with a manifest. models/README.md gives its format."""

import random
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from models.recipe import corpus
from models.recipe.corpus import Utterance
from models.recipe.texts import ENGLISH, plain_words
from models.recipe.voices import open_voice
from voicegame import language
from voicegame.desktop.recognisers.runtime import open_network
from voicegame.errors import Problem
from voicegame.hearing.audio import read_audio
from voicegame.hearing.sound import Samples
from voicegame.hearing.voice_activity import speech_of_recording
from voicegame.sheets.manifest import read_manifest

ADULT, OLDEST_CHILD = 18, 10
# How often a clip is drawn, where a synthetic one is drawn once.
CHILD_DIGITS, CHILD, TEENAGER, ENGLISH_ADULT, RARE_SPEAKER, ONE_WORD = 9, 3.5, 1.3, 0.5, 3, 0.6
RARE_CLIPS = 5
PHRASES_FROM_WORDS = 130  # For each speaker of single words.


@dataclass(frozen=True)
class Row:
    file: Path
    code: str
    speaker: str
    age: int
    text: str


def training_rows(folder: Path) -> list[Row]:
    """Rows whose text has digits are left out, because their words are unknown."""
    manifest = folder / "manifest.tsv"
    entries = read_manifest(manifest, [*language.available(), ENGLISH], ["speaker", "use", "text"])
    checked = {entry["speaker"] for entry in entries if entry["use"].lower() == "check"}
    rows = []
    for entry in entries:
        if entry["use"].lower() not in ("train", "check"):
            raise entry.problem(f"unknown use {entry['use']!r}: use train or check")
        if entry["use"].lower() == "check" or re.search(r"\d", entry["text"]):
            continue
        if entry["speaker"] in checked:
            raise entry.problem(f"{entry['speaker']!r} has `check` rows too, so must not be trained on")
        if not entry.file.is_file():
            raise entry.problem(f"there is no file {entry.file}")
        if not plain_words(entry["text"]):
            raise entry.problem("the text is missing")
        if not (age := entry["age"] or str(ADULT)).isdecimal():
            raise entry.problem(f"the age {age!r} is no whole number")
        rows.append(Row(entry.file, entry.language, entry["speaker"], int(age), plain_words(entry["text"])))
    if not rows:
        raise Problem(f"{manifest} has no rows to train on")
    return rows


def read(folder: Path, work: Path) -> list[Utterance]:
    """The training clips, cut as hearing would cut them. The cut sound is kept in `work`."""
    listed = training_rows(folder)
    names = [(row.file.name, row.file.stat().st_size, row.text) for row in listed]
    path = work / f"people.{corpus.digest(names)}.npz"
    if not path.exists():
        detector = open_network("detector")
        sounds = [speech_of_recording(read_audio(row.file), detector) for row in listed]
        corpus.keep(path, [row.text for row in listed], sounds)
    speakers = [row.speaker for row in listed]
    return [
        Utterance(row.code, row.speaker, text, sound, _weight(row, speakers.count(row.speaker)), row.age)
        for row, (text, sound) in zip(listed, corpus.kept(path), strict=True)
        if len(sound)
    ]


def from_words(people: Sequence[Utterance], code: str, rhvoice: Path, seed: int) -> list[Utterance]:
    """Phrases spliced from people's single words, so that the word that matters is a human's."""
    texts, rng = corpus.texts_of(code), random.Random(f"{seed}.{code}.from_words")
    if "from_words" not in texts.settings:
        return []
    lenders = [open_voice(name, texts.settings["espeak"], rhvoice) for name in texts.settings["lenders"]]
    lent = cache(lambda word, take: corpus.trim(lenders[take % len(lenders)](word, random.Random(take))))
    takes: dict[str, dict[str, list[Samples]]] = {}
    for each in people:
        if each.code == code and " " not in each.text:
            sound = corpus.trim(each.samples.astype(np.float32))
            takes.setdefault(each.voice, {}).setdefault(each.text, []).append(sound)
    made = []
    for speaker, own in takes.items():
        for _ in range(PHRASES_FROM_WORDS if len(own) > RARE_CLIPS else 0):
            text, take = texts.draw("from_words", rng), rng.randrange(2 * len(lenders))
            parts = [rng.choice(own[word]) if word in own else lent(word, take) for word in text.split()]
            made.append(Utterance(code, speaker, text, corpus.splice(parts, rng), age=ADULT))
    return made


def is_digits(text: str) -> bool:
    return set(text.split()) <= set(corpus.texts_of(ENGLISH).settings["lists"]["digit"])


def _weight(row: Row, clips: int) -> float:
    if row.age <= OLDEST_CHILD:
        return CHILD_DIGITS if is_digits(row.text) else CHILD
    if row.age < ADULT:
        return TEENAGER
    if row.code == ENGLISH:
        return ENGLISH_ADULT
    if clips <= RARE_CLIPS:
        return RARE_SPEAKER
    return 1 if " " in row.text else ONE_WORD
