"""The strings of words that synthetic voices read for the head's training.

Half of the words are respelt with a child's typical error, and labelled as respelt. A head that had only
heard proper words would learn the words, and hear them whatever was said.
"""

import random
import re
from collections.abc import Callable
from functools import cache

from models.sounds.labels import listed_words, made_up_word, respelt, transcribe
from voicegame import language
from voicegame.clock import DAY, Time
from voicegame.language.sounds import sounds_of
from voicegame.tutor.pronunciation.courses import courses_of, words_of

# Draws so many strings of a language's words, for a voice that lacks these sounds.
Draw = Callable[[str, int, str, random.Random], list[list[str]]]
COMMON_WORDS = 6000


def any_words(code: str, count: int, lacks: str, rng: random.Random) -> list[list[str]]:
    """Drawn by the error that they can have, so that rare sounds are met as often as common ones."""
    common = _sayable(_common_words(code), code, lacks)
    clock = _sayable(tuple(sorted(language.load(code).graph("time").words)), code, lacks)
    by_error = [[word for word in common if rule.search(word)] for rule, _ in sounds_of(code).respellings]
    return _from_pools([common, clock, *by_error], count, rng)


def practised_words(code: str, count: int, lacks: str, rng: random.Random) -> list[list[str]]:
    courses = courses_of(language.load(code))
    pools = [tuple(word.text.lower() for word in words_of(course, code)) for course in courses]
    return _from_pools([_sayable(pool, code, lacks) for pool in pools], count, rng)


def times(code: str, count: int, _lacks: str, rng: random.Random) -> list[list[str]]:
    """One in three is cut down to a single word."""
    lang = language.load(code)
    times = [Time(rng.randrange(0, DAY, 5)) for _ in range(count)]
    said = [lang.say_time(time, rng.choice(("everyday", "official"))).lower().split() for time in times]
    return [words if number % 3 else [rng.choice(words)] for number, words in enumerate(said)]


def words_with_r(code: str, count: int, lacks: str, rng: random.Random) -> list[list[str]]:
    common = _sayable(_common_words(code), code, lacks)
    pools = [[word for word in common if re.search(place, word)] for place in ("^r(?!z)", ".r(?!z)")]
    return _from_pools(pools, count, rng)


def made_up_words(code: str, count: int, lacks: str, rng: random.Random) -> list[list[str]]:
    made_up = tuple(made_up_word(code, rng) for _ in range(4 * count))
    return _from_pools([_sayable(made_up, code, lacks)], count, rng)


@cache
def _common_words(code: str) -> tuple[str, ...]:
    from wordfreq import top_n_list

    pattern = re.compile("[a-pr-uwyzäöüßąćęłńóśźżv]{3,9}")
    return tuple(word for word in top_n_list(code, COMMON_WORDS) if pattern.fullmatch(word))


@cache
def _sayable(words: tuple[str, ...], code: str, lacks: str) -> list[str]:
    known = _transcribed(words, code)
    free = known.keys() - listed_words(code, "set_aside")
    return sorted(word for word in free if set(lacks.split()).isdisjoint(known[word]))


_transcribed = cache(transcribe)


def _from_pools(pools: list[list[str]], count: int, rng: random.Random) -> list[list[str]]:
    """A word is drawn by drawing a pool first."""
    pools = [pool for pool in pools if pool]
    return [[rng.choice(rng.choice(pools)) for _ in range(rng.choice(range(1, 7)))] for _ in range(count)]


def strings(code: str, drawn: list[list[str]], lacks: set[str], rng: random.Random) -> list[tuple[str, str]]:
    """What is meant, and what is said."""
    pairs = [[(word, respelt(word, code, rng) if rng.random() < 0.5 else word) for word in s] for s in drawn]
    known = transcribe((word for string in pairs for pair in string for word in pair), code)
    strings = []
    for string in pairs:
        # A voice spells out what it cannot read, and then there are far more sounds.
        words = [
            (word, wrong if 0 < len(known.get(wrong, ())) <= len(known[word]) else word)
            for word, wrong in string
            if word in known
        ]
        between = rng.choice((" ", ", "))
        if sayable := [(word, said) for word, said in words if not lacks & set(known[said])]:
            meant, spoken = zip(*sayable, strict=True)
            strings.append((" ".join(meant), between.join(spoken)))
    return strings
