"""Polish and German words from Festival's diphone voices of other languages. `diphones.toml` lists them.

The head has few people to learn from who say the rare sounds, or any error. Each of these voices is one more.
"""

import random
import re
import shutil
import subprocess
import tempfile
import tomllib
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from models.recipe import corpus
from models.recipe.corpus import Utterance
from models.recipe.texts import plain_words
from models.sounds import words
from models.sounds.labels import INVENTORIES, labels_by_word
from voicegame.errors import Problem
from voicegame.hearing import read_audio
from voicegame.hearing.sound import Samples
from voicegame.language.sounds import VOWELS, Way

# The shortest and the longest that a sound lasts, in seconds, by the first pattern that fits it.
LENGTHS = {
    "[aeiouyøɪ]": (0.06, 0.19),
    "[əɐ]": (0.05, 0.11),
    "[td].|[fsʃx]": (0.09, 0.15),
    "[ptk]": (0.08, 0.12),
}
OTHER_LENGTH, PAUSE = (0.05, 0.1), 0.1

Phones = Mapping[str, Sequence[str]]


class Diphones(NamedTuple):
    """A voice, as it speaks one language."""

    name: str
    hertz: float
    silence: str
    phones: Phones


def speech(work: Path) -> Iterator[Utterance]:
    listed = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    for name, about in listed["voices"].items():
        tables = listed["phones"][about["phones"]]
        for code in sorted(tables.keys() & INVENTORIES):
            voice = Diphones(name, about["hertz"], tables["silence"], phones_in(tables[code]))
            yield from _strings(voice, code, about["strings"], work)


def phones_in(table: str) -> Phones:
    """From entries such as "a", "ʃ=sh" and "ts=t+s"."""
    phones = defaultdict(list)
    for entry in re.split("[, ]+", table):
        phones[entry.partition("=")[0]].append(entry.rpartition("=")[2])
    return dict(phones)


def _strings(voice: Diphones, code: str, count: int, work: Path) -> Iterator[Utterance]:
    rng, lacks = random.Random(f"{voice.name}.{code}"), set(INVENTORIES[code].split()) - voice.phones.keys()
    draws = ((words.any_words, count // 2), (words.made_up_words, count // 2))
    drawn = [string for draw, some in draws for string in draw(code, some, " ".join(sorted(lacks)), rng)]
    texts = [plain_words(said).split() for _, said in words.strings(code, drawn, lacks, rng)]
    ways = labels_by_word((word for text in texts for word in text), code, throat=False)
    texts = [some for text in texts if (some := [word for word in text if lacks.isdisjoint(ways[word])])]
    scripts = [[segments(voice, ways[word], rng) for word in text] for text in texts]
    path = work / f"sounds.{code}.{voice.name}.{corpus.digest(scripts)}.npz"
    if not path.exists():
        said = _said(voice.name, sorted({script for string in scripts for script in string}))
        kept = [[at for at, script in enumerate(string) if script in said] for string in scripts]
        lines = [" ".join(text[at] for at in some) for text, some in zip(texts, kept, strict=True) if some]
        sounds = [[said[string[at]] for at in some] for string, some in zip(scripts, kept, strict=True)]
        corpus.keep(path, lines, [corpus.splice(some, rng) for some in sounds if some])
    for text, samples in corpus.kept(path):
        yield Utterance(
            code, voice.name, text, samples, sounds=sum((ways[word] for word in text.split()), ())
        )


def segments(voice: Diphones, word: Way, rng: random.Random) -> str:
    """The word for Festival: each phone with its length, and a pitch that drifts from vowel to vowel."""
    hertz, rows = voice.hertz * rng.uniform(0.95, 1.25), []
    rows.append(f'("{voice.silence}" {PAUSE} (0 {hertz:.0f}))')
    for sound in word:
        lengths = next((some for pattern, some in LENGTHS.items() if re.match(pattern, sound)), OTHER_LENGTH)
        phones = rng.choice(voice.phones[sound]).split("+")
        seconds = rng.uniform(*lengths) / len(phones) ** 0.5
        hertz *= rng.uniform(0.82, 1.08) if sound in VOWELS else 1
        rows += [f'("{phone}" {seconds:.3f} ({seconds / 2:.3f} {hertz:.0f}))' for phone in phones]
    rows.append(f'("{voice.silence}" {PAUSE} ({PAUSE} {hertz:.0f}))')
    return " ".join(rows)


def _said(voice: str, scripts: Sequence[str]) -> dict[str, Samples]:
    """Without the words for which the voice lacks a pair of phones."""
    if not shutil.which("festival"):
        raise Problem("festival is missing: docs/developers/sounds.md names its packages")
    with tempfile.TemporaryDirectory() as folder:
        commands = [f"(voice_{voice})"] + [
            f'(format stderr "word {at}\\n") '
            f'(utt.save.wave (utt.synth (Utterance Segments ({script}))) "{at}.wav" \'riff)'
            for at, script in enumerate(scripts)
        ]
        done = subprocess.run(
            ["festival", "--pipe"], input="\n".join(commands), cwd=folder, capture_output=True, text=True
        )
        flawless = re.findall(r"(?m)^word (\d+)\n(?=word|\Z)", done.stderr)
        if not flawless:
            raise Problem(f"festival cannot speak with the voice {voice}: {done.stderr[:200]}")
        return {scripts[int(at)]: corpus.trim(read_audio(Path(folder, f"{at}.wav"))) for at in flawless}
