"""The head's training speech: real people, and synthetic voices that read strings of words."""

import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from models.recipe import corpus, people
from models.recipe.corpus import Utterance
from models.recipe.texts import plain_words
from models.recipe.voices import open_voice
from models.sounds import words
from models.sounds.labels import ENGLISH, INVENTORIES, labelled, transcribe
from voicegame.language.sounds import sounds_of
from voicegame.sheets.manifest import read_manifest


class Reader(NamedTuple):
    """A synthetic voice's part in one language.

    counts: how many strings of any words, of the words that are practised, of times, of words with an r,
        and of made-up words.
    throat: whether its r is made in the throat.
    lacks: the sounds that it cannot say, and is not given.
    """

    voice: str
    counts: tuple[int, int, int, int, int]
    throat: bool = False
    lacks: str = ""


SOFT, NOT_ENGLISH = "ɕ ʑ tɕ dʑ", "y ø ç x r"
# Each language has voices with either r, so that the head cannot tell the two by the language. The English
# voices breathe after k as Germans do. The adapter has learnt to hear "fünf" in "finf", and the head needs
# many such times to see through that.
READERS = {
    "pl": (
        Reader("rhvoice-alicja", (150, 70, 30, 0, 80)),
        Reader("rhvoice-michal", (150, 70, 30, 0, 80)),
        Reader("espeak", (50, 20, 30, 0, 30)),
        Reader("pico-it-IT", (30, 0, 0, 50, 20), lacks=f"{SOFT} x ʒ"),
        Reader("pico-fr-FR", (40, 0, 0, 60, 20), throat=True, lacks=f"{SOFT} x"),
        Reader("pico-de-DE", (0, 0, 0, 90, 0), throat=True, lacks=f"{SOFT} ʒ dʒ dz"),
    ),
    "de": (
        Reader("pico-de-DE", (150, 70, 70, 0, 240), throat=True),
        Reader("espeak", (70, 30, 50, 0, 170), throat=True),
        Reader("pico-fr-FR", (50, 30, 40, 0, 110), throat=True, lacks="ç x h ɐ"),
        Reader("pico-it-IT", (30, 0, 0, 30, 0), lacks="ç x h ɐ y ø"),
        Reader("pico-en-GB", (30, 10, 0, 0, 50), lacks=NOT_ENGLISH),
        Reader("pico-en-US", (30, 10, 0, 0, 50), lacks=NOT_ENGLISH),
        Reader("piper-ljspeech", (30, 0, 0, 0, 40), lacks=NOT_ENGLISH),
        Reader("piper-john", (30, 0, 0, 0, 40), lacks=NOT_ENGLISH),
    ),
}
DRAWS = words.any_words, words.practised_words, words.times, words.words_with_r, words.made_up_words
# A speaker with few clips is drawn this often, and one with many lends no more than that many.
RARE_CLIPS, RARE_DRAWS, MOST_CLIPS, MOST_WORDS = 5, 4, 320, 30


def synthetic(work: Path, rhvoice: Path) -> Iterator[Utterance]:
    for code, readers in READERS.items():
        for reader in readers:
            for draw, count in zip(DRAWS, reader.counts, strict=True):
                if count:
                    yield from _shard(work, rhvoice, code, reader, draw, count)


def _shard(
    work: Path, rhvoice: Path, code: str, reader: Reader, draw: words.Draw, count: int
) -> Iterator[Utterance]:
    """The speech is the same for every seed, and is kept in `work`."""
    rng = random.Random(f"0.{code}.{reader.voice}.{draw.__name__}")
    strings = words.strings(code, draw(code, count, reader.lacks, rng), set(reader.lacks.split()), rng)
    texts = [said for _, said in strings]
    path = work / f"sounds.{code}.{reader.voice}.{corpus.digest(texts)}.npz"
    if not path.exists():
        say = open_voice(reader.voice, sounds_of(code).espeak, rhvoice)
        corpus.keep(path, texts, [corpus.trim(say(text, rng)) for text in texts])
    known = transcribe((word for text in texts for word in plain_words(text).split()), code)
    for (meant, said), (_, samples) in zip(strings, corpus.kept(path), strict=True):
        sounds = labelled([known[word] for word in plain_words(said).split()], code, throat=reader.throat)
        yield Utterance(code, reader.voice, meant, samples, sounds=sounds)


def real(folder: Path, work: Path) -> Iterator[Utterance]:
    """A clip in which the experts heard a wrong sound would teach the head to overlook one."""
    entries = read_manifest(folder / "manifest.tsv", INVENTORIES, ["speaker", "text"])
    faulty = {(each["speaker"], plain_words(each["text"])) for each in entries if ":0" in each["marks"]}
    spoken = [each for each in people.read(folder, work) if (each.voice, each.text) not in faulty]
    random.Random(0).shuffle(spoken)
    clips, taken = Counter(each.voice for each in spoken), Counter[str]()
    for code in INVENTORIES:
        own = [each for each in spoken if each.code == code]
        known = transcribe((word for each in own for word in each.text.split()), code)
        for each in own:
            taken[each.voice] += 1
            most = MOST_CLIPS if " " in each.text or code == ENGLISH else MOST_WORDS
            if taken[each.voice] <= most and set(each.text.split()) <= known.keys():
                draws = RARE_DRAWS if clips[each.voice] <= RARE_CLIPS and code != ENGLISH else 1
                sounds = labelled([known[word] for word in each.text.split()], code, throat=code == "de")
                yield from [replace(each, sounds=sounds)] * draws
