"""Synthesise the clean training speech, in shards that are kept between runs."""

import hashlib
import random
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from models.recipe.texts import Texts
from models.recipe.voices import Samples, Voice, open_voice

# Utterances for each unit of a voice's weight. "spliced" ones are said one word at a time, as
# a child does who is working the answer out.
SIZES = {"other": 160, "fluent": 280, "spliced": 200, "contrasts": 45, "spliced-contrasts": 45}
TAKES = {"espeak": 60, "pico": 3, "piper": 2}


@dataclass(frozen=True)
class Utterance:
    code: str
    voice: str
    text: str
    samples: Samples


def shard(folder: Path, code: str, voice: str, kind: str, seed: int) -> Path:
    """The file holding one voice's utterances of one kind, made unless it is there already."""
    texts, name = _texts(code), f"{code}.{voice}.{kind}"
    rng = random.Random(f"{seed}.{name}")
    draw = texts.other if kind == "other" else texts.contrast if "contrasts" in kind else texts.phrase
    lines = [draw(rng) for _ in range(round(SIZES[kind] * texts.settings["voices"][voice]))]
    path = folder / f"{name}.{hashlib.sha256(repr((seed, lines)).encode()).hexdigest()[:12]}.npz"
    if not path.exists():
        say = open_voice(voice, texts.settings["espeak"])
        if "spliced" in kind:
            say = _word_by_word(say, TAKES[voice.split("-")[0]], texts.settings.get("seams"))
        sounds = [_trim(say(line, rng)) for line in lines]
        with path.with_suffix(".part").open("wb") as file:
            joined = np.concatenate(sounds).astype(np.float16)
            np.savez(file, texts=lines, ends=np.cumsum([len(sound) for sound in sounds]), samples=joined)
        path.with_suffix(".part").replace(path)
    return path


def plan(codes: Sequence[str]) -> list[tuple[str, str, str]]:
    return [
        (code, voice, kind) for kind in SIZES for code in codes for voice in _texts(code).settings["voices"]
    ]


def read(path: Path) -> list[Utterance]:
    code, voice = path.name.split(".")[:2]
    with np.load(path) as stored:
        sounds = np.split(stored["samples"], stored["ends"][:-1])
        return [
            Utterance(code, voice, str(text), sound)
            for text, sound in zip(stored["texts"], sounds, strict=True)
        ]


@cache
def _texts(code: str) -> Texts:
    return Texts(code)


def _word_by_word(say: Voice, takes: int, seams: str | None) -> Voice:
    @cache
    def alone(word: str, take: int) -> Samples:
        return _trim(say(word, random.Random(take)))

    def spliced(text: str, rng: random.Random) -> Samples:
        take, longest = rng.randrange(takes), rng.choice((0.08, 0.08, 0.15, 0.35))
        if seams and rng.random() < 0.35:
            text = re.sub(seams, r" \g<0> ", text)
        parts = []
        for word in text.split():
            gap = np.zeros(int(16000 * rng.uniform(0.02, longest)), np.float32)
            parts += [alone(word, take) * np.float32(rng.uniform(0.6, 1)), gap]
        return np.concatenate(parts)

    return spliced


def _trim(samples: Samples) -> Samples:
    samples = samples / np.float32(np.abs(samples).max() + 1e-9)
    loud = np.flatnonzero(np.abs(samples) > 0.015)
    return samples[max(loud[0] - 160, 0) : loud[-1] + 160] if len(loud) else samples
