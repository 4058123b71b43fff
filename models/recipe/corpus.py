"""Synthesise the clean training speech, in shards that are kept between runs."""

import hashlib
import random
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from models.recipe.texts import Texts
from models.recipe.voices import Samples, Voice, open_voice
from voicegame.hearing.sound import RATE
from voicegame.language.sounds import Way

# Utterances for each unit of a voice's weight. "spliced" ones are said one word at a time, as
# a child does who is working the answer out.
SIZES = {
    "other": 120, "phrases": 220, "spliced-phrases": 160, "contrasts": 55, "spliced-contrasts": 55,
    "talk": 200, "spliced-talk": 70, "asides": 600, "sentences": 130,
}  # fmt: skip
TAKES = {"espeak": 12, "pico": 2, "piper": 1, "rhvoice": 1}


@dataclass(frozen=True)
class Utterance:
    """`weight` is how often it is drawn beside the others. `age` is None for a synthetic voice.

    `text` has the words that were meant. `sounds`, where they are taught too, are what was really said.
    `kind` is one of `SIZES`, for the speech of a shard.
    """

    code: str
    voice: str
    text: str
    samples: Samples
    weight: float = 1
    age: int | None = None
    sounds: Way = ()
    kind: str = ""


def shard(folder: Path, rhvoice: Path, code: str, voice: str, kind: str, seed: int) -> Path:
    """The file holding one voice's utterances of one kind, made unless it is there already."""
    texts, name = texts_of(code), f"{code}.{voice}.{kind}"
    rng = random.Random(f"{seed}.{name}")
    count = round(SIZES[kind] * texts.settings["voices"][voice])
    lines = [texts.draw(kind.removeprefix("spliced-"), rng) for _ in range(count)]
    path = folder / f"{name}.{digest((seed, lines))}.npz"
    if not path.exists():
        say = open_voice(voice, texts.settings["espeak"], rhvoice)
        if kind.startswith("spliced-"):
            say = _word_by_word(say, TAKES[voice.split("-")[0]], texts.settings.get("seams"))
        keep(path, lines, [trim(say(line, rng)) for line in lines])
    return path


def plan(codes: Sequence[str]) -> list[tuple[str, str, str]]:
    return [
        (code, voice, kind)
        for code in codes
        for voice in texts_of(code).settings["voices"]
        for kind in texts_of(code).settings.get("kinds", SIZES)
    ]


def read(path: Path) -> list[Utterance]:
    code, voice, kind = path.name.split(".")[:3]
    weight = texts_of(code).settings.get("weights", {}).get(kind, 1)
    return [Utterance(code, voice, text, sound, weight, kind=kind) for text, sound in kept(path)]


def digest(described: object) -> str:
    """For the name of a kept file, so that it is made anew when what it holds would change."""
    return hashlib.sha256(repr(described).encode()).hexdigest()[:12]


def keep(path: Path, lines: Sequence[str], sounds: Sequence[NDArray[np.floating]]) -> None:
    with path.with_suffix(".part").open("wb") as file:
        joined = np.concatenate(sounds).astype(np.float16)
        np.savez(file, texts=lines, ends=np.cumsum([len(sound) for sound in sounds]), samples=joined)
    path.with_suffix(".part").replace(path)


def kept(path: Path) -> list[tuple[str, Samples]]:
    with np.load(path) as stored:
        sounds = np.split(stored["samples"], stored["ends"][:-1])
        return list(zip(map(str, stored["texts"]), sounds, strict=True))


@cache
def texts_of(code: str) -> Texts:
    return Texts(code)


def splice(words: Sequence[Samples], rng: random.Random) -> Samples:
    longest, parts = rng.choice((0.08, 0.08, 0.15, 0.35)), []
    for word in words:
        gap = np.zeros(int(RATE * rng.uniform(0.02, longest)), np.float32)
        parts += [word * np.float32(rng.uniform(0.6, 1)), gap]
    return np.concatenate(parts)


def trim(samples: Samples) -> Samples:
    samples = samples / np.float32(np.abs(samples).max() + 1e-9)
    loud = np.flatnonzero(np.abs(samples) > 0.015)
    return samples[max(loud[0] - 160, 0) : loud[-1] + 160] if len(loud) else samples


def _word_by_word(say: Voice, takes: int, seams: str | None) -> Voice:
    @cache
    def alone(word: str, take: int) -> Samples:
        return trim(say(word, random.Random(take)))

    def spliced(text: str, rng: random.Random) -> Samples:
        take = rng.randrange(takes)
        if seams and rng.random() < 0.35:
            text = re.sub(seams, r" \g<0> ", text)
        return splice([alone(word, take) for word in text.split()], rng)

    return spliced
