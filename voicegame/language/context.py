"""Judges the words round a phrase: do they leave its meaning alone?

A wrong value is worse than none, so anything that may be a piece of the phrase, mistyped or
not, or that may deny it, makes the phrase fall.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from voicegame.language.meaning import Meaning
from voicegame.language.semantics import Slots
from voicegame.language.tokens import Token

_REACH = 3  # a number this many words from a phrase may belong to it


class Phrase(NamedTuple):
    """A match in a sentence. `needs` is "frame" (only known words round it), "no_noun" or ""."""

    start: int
    end: int
    meaning: Meaning
    slots: Slots
    needs: str


class Context:
    def __init__(self, spec: Mapping[str, Any], numbers: Iterable[str], fold: Callable[[str], str]) -> None:
        def folded(key: str) -> list[str]:
            return [fold(" ".join(item.split())) for item in spec[key].split(",")]

        self._roles = {
            tuple(phrase.split()): role
            for role in ("frames", "corrections", "negations")
            for phrase in folded(role)
        }
        self._longest = max(map(len, self._roles))
        self._denials = set(folded("negations")) & set(folded("corrections"))
        self._joints = set(folded("joints"))
        self._followers = set(folded("followers"))
        self._numbers = set(map(fold, numbers)) - self._followers
        self._time_words = self._numbers | self._joints | set(folded("day_words"))
        self._noun = re.compile(spec["noun"])
        self._number_like = re.compile(spec["number_like"])

    def split_at_correction(self, tokens: Sequence[Token]) -> tuple[Sequence[Token], Sequence[Token]]:
        """The words that were taken back, and those after the last self-correction."""
        before: Sequence[Token] = ()
        begin = 0
        numbered = False
        for start, end, role in self._label(tokens):
            # Polish "nie" is both "no" and "not". It corrects after an attempt, or before a pause.
            if role == "negations" and end == start + 1 and tokens[start].plain in self._denials:
                corrects = numbered or (end < len(tokens) and tokens[end].after_pause)
            else:
                corrects = role == "corrections"
            if corrects:
                before, begin = tokens[begin:start] or before, end
            numbered = (
                numbered or self._is_number(tokens[start].plain) or tokens[start].plain in self._time_words
            )
        return before, tokens[begin:]

    def standing(self, tokens: Sequence[Token], phrases: Sequence[Phrase]) -> list[Phrase]:
        """The phrases whose meaning the rest of the sentence leaves alone."""
        roles = [role for start, end, role in self._label(tokens) for _ in range(start, end)]
        words = [token.plain for token in tokens]
        claimed = {at for phrase in phrases if not phrase.needs for at in range(phrase.start, phrase.end)}
        loose = [at for at, role in enumerate(roles) if role != "frames"]
        denials = [at for at, role in enumerate(roles) if role == "negations"]

        def stands(phrase: Phrase) -> bool:
            start, end = _false_start(words, phrase), phrase.end

            def within(places: Sequence[int]) -> bool:
                return not places or (start <= places[0] and places[-1] < end)

            if within(loose):
                return True
            if phrase.needs == "frame" or not within(denials):
                return False
            near = (*range(max(0, start - _REACH), start), *range(end, min(len(words), end + _REACH)))
            if any(roles[at] != "frames" and (at in claimed or self._is_number(words[at])) for at in near):
                return False
            if start and roles[start - 1] != "frames" and self._may_be_time_word(words[start - 1]):
                return False
            return (
                end == len(words) or roles[end] == "frames" or self._may_follow(phrase, tokens[end : end + 2])
            )

        return [phrase for phrase in phrases if stands(phrase)]

    def _may_follow(self, phrase: Phrase, after: Sequence[Token]) -> bool:
        word = after[0].plain
        if word in self._joints:  # "um acht nach Hause", but not "um acht nach"
            goes_on = len(after) > 1 and not self._may_be_time_word(after[1].plain)
            return goes_on and phrase.meaning.kind == "time" and word in self._followers
        if word in self._followers:
            return True
        if phrase.needs == "no_noun" and not after[0].after_pause and self._noun.fullmatch(word):
            return False
        return not self._may_be_time_word(word)

    def _label(self, tokens: Sequence[Token]) -> Iterator[tuple[int, int, str]]:
        """Cut the tokens into known phrases, longest first, and single other words with role ""."""
        words = tuple(token.plain for token in tokens)
        start = 0
        while start < len(words):
            ends = range(min(len(words), start + self._longest), start, -1)
            end = next((end for end in ends if words[start:end] in self._roles), start + 1)
            yield start, end, self._roles.get(words[start:end], "")
            start = end

    def _is_number(self, word: str) -> bool:
        return word in self._numbers or word.isnumeric() or bool(self._number_like.fullmatch(word))

    def _may_be_time_word(self, word: str) -> bool:
        if word in self._time_words:
            return True
        return word not in self._followers and len(word) > 2 and not self._typos.isdisjoint(_shortened(word))

    @cached_property
    def _typos(self) -> set[str]:
        """Two words are one slip of the finger apart when dropping a letter from each makes them meet."""
        return {short for word in self._time_words if len(word) > 2 for short in _shortened(word)}


def _shortened(word: str) -> list[str]:
    return [word, *(word[:at] + word[at + 1 :] for at in range(len(word)) if len(word) > 3)]


def _false_start(words: Sequence[str], phrase: Phrase) -> int:
    """Where the phrase begins, counting a first try at it: "za pięć, za pięć ósma"."""
    start = phrase.start
    for length in range(min(start, phrase.end - start), 0, -1):
        if words[start - length : start] == words[start : start + length]:
            return start - length
    return start
