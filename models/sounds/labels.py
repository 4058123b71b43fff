"""The sounds that the head is taught for a text, in one coarse inventory for all languages."""

import random
import re
import shutil
import subprocess
import tomllib
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any, Literal

from voicegame.errors import Problem
from voicegame.language.sounds import VOWELS, Way, sounds_of

Half = Literal["tuning", "set_aside"]
ENGLISH = "en"
THROAT_R = "ʁ"
# Polish spelling shows its sounds, and eSpeak misreads some of it ("dzwon").
BY_SPELLING = ("pl",)

_SHARED = {"ɡ": "g", "ɛ": "e", "ɔ": "o", "aɪ": "aj", "aʊ": "aw", "ɔɪ": "oj", "ʔ": ""}
_FROM_ESPEAK = {
    "de": _SHARED
    | {
        "ɑ": "a",
        "ɪ": "i",
        "ʊ": "u",
        "œ": "ø",
        "ʏ": "y",
        "ɜ": "ɐ",
        "ɔø": "oj",
        "ɾ": "r",
        "??": "u r",
    }
    | {"pf": "p f", "tʃ": "t ʃ", "dʒ": "t ʃ", "ʒ": "ʃ", "w": "v", "ɛɪ": "e"},
    ENGLISH: _SHARED
    | {
        "ɑ": "a",
        "ɐ": "ʌ",
        "ə": "ʌ",
        "ᵻ": "ɪ",
        "ɚ": "ɜ",
        "ɾ": "t",
        "ʔ": "t",
        "n̩": "ʌ n",
        "əl": "ʌ l",
        "r": "ɹ",
    }
    | {"eɪ": "ej", "oʊ": "ow", "iə": "i ʌ", "aɪə": "aj ʌ", "aɪɚ": "aj ɜ", "x": "k", "ɬ": "l"}
    | {"ɑɹ": "a ɹ", "oɹ": "o ɹ", "ɔɹ": "o ɹ", "ɪɹ": "ɪ ɹ", "ɛɹ": "e ɹ", "ʊɹ": "ʊ ɹ"},
}
INVENTORIES = {
    "pl": "a e i o u ɪ p b t d k g f v s z ʃ ʒ ɕ ʑ ts dz tʃ dʒ tɕ dʑ x m n ɲ ŋ l r ʁ j w",
    "de": "a e i o u y ø ə ɐ aj aw oj p b t d k g f v s z ʃ ts ç x h m n ŋ l r ʁ j",
    ENGLISH: "a e i o u ɪ ʊ æ ʌ ɜ aj aw oj ej ow p b t d k g f v s z ʃ ʒ tʃ dʒ θ ð h m n ŋ l ɹ j w",
}


def transcribe(words: Iterable[str], code: str) -> dict[str, Way]:
    """Each word's usual sounds. A word that has any from outside the language is left out."""
    listed = sorted(set(words))
    if code in BY_SPELLING:
        spelt = {word: sounds_of(code).parts(word) for word in listed}
        found = {word: tuple(s for part in parts for s in part.ways[0]) for word, parts in spelt.items()}
    else:
        found = dict(zip(listed, _by_espeak(listed, code), strict=True))
    return {
        word: said for word, said in found.items() if said and set(said) <= set(INVENTORIES[code].split())
    }


def labelled(words: Sequence[Way], code: str, *, throat: bool) -> Way:
    """The words' sounds in a row, for a speaker whose r is rolled or made in the `throat`.

    No German voice rolls an r that ends a syllable.
    """
    return tuple(
        THROAT_R if sound == "r" and (throat or (code == "de" and following not in VOWELS)) else sound
        for word in words
        for sound, following in pairwise((*word, ""))
    )


def labels_by_word(words: Iterable[str], code: str, *, throat: bool) -> dict[str, Way]:
    return {word: labelled([sounds], code, throat=throat) for word, sounds in transcribe(words, code).items()}


def listed_words(code: str, half: Half) -> list[str]:
    """Those of `words.toml`."""
    return str(_word_tables()[half][code]).split()


def made_up_word(code: str, rng: random.Random) -> str:
    """A word in which no sound can be guessed from the others."""
    return "".join(rng.choice(row.split()).strip("-") for row in _word_tables()["made_up"][code])


@cache
def _word_tables() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name("words.toml").read_text(encoding="utf-8"))


def respelt(word: str, code: str, rng: random.Random) -> str:
    """With one kind of error, or at times two, wherever it fits. Unchanged if none does."""
    fitting = [rule for rule in sounds_of(code).respellings if rule[0].search(word)]
    for pattern, choices in rng.sample(fitting, min(len(fitting), rng.choice((1, 1, 2)))):
        word = pattern.sub(rng.choice(choices), word)
    return word


def _by_espeak(words: list[str], code: str) -> list[Way]:
    if not shutil.which("espeak-ng"):
        raise Problem("the sounds of words are taken from espeak-ng, which is not installed")
    voice = "en-us" if code == ENGLISH else sounds_of(code).espeak
    command = ["espeak-ng", "-q", "-v", voice, "--ipa", "--sep=_"]
    text = "".join(f"{word}.\n" for word in words)
    lines = subprocess.run(command, input=text, capture_output=True, check=True, encoding="utf-8").stdout
    return [
        tuple(
            sound
            for symbol in re.split("[_ ]", re.sub("[ˈˌː]", "", line))
            for sound in _FROM_ESPEAK[code].get(symbol, symbol).split()
        )
        for line in lines.splitlines()
    ]
