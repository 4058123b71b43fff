"""Judges the words round a phrase: do they leave its meaning alone?

A wrong value is worse than none, so anything that may be a piece of the phrase, mistyped or
not, or that may deny it, makes the phrase fall.
"""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from voicegame.language.meaning import Meaning
from voicegame.language.semantics import Slots
from voicegame.language.template import Words
from voicegame.language.tokens import Token

_REACH = 3  # a number this many words from a phrase may belong to it
_LONGEST_WORD = 40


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
        self._longest = {phrase[0]: len(phrase) for phrase in sorted(self._roles, key=len)}
        self._denials = set(folded("negations")) & set(folded("corrections"))
        self._joints = set(folded("joints"))
        self._followers = set(folded("followers"))
        self._numbers = set(map(fold, numbers)) - self._followers
        self._time_words = self._numbers | self._joints | set(folded("day_words"))
        self._noun = re.compile(spec["noun"])
        self._number_like = re.compile(spec["number_like"])

    def split_at_correction(
        self, tokens: Sequence[Token]
    ) -> tuple[Sequence[Token], Sequence[Token], list[str]]:
        """The words taken back, the words after the last self-correction, and the roles of the latter."""
        words = tuple([token.plain for token in tokens])
        before: Sequence[Token] = ()
        roles: list[str] = []
        begin = 0
        while (start := len(roles)) < len(words):
            end, role = self._known_phrase(words, start)
            roles += [role] * (end - start)
            corrects = role == "corrections"
            # Polish "nie" is both "no" and "not". It corrects before a pause, or alone after an attempt.
            if role == "negations" and " ".join(words[start:end]) in self._denials:
                attempt = words[max(0, start - _REACH) : start] if end == start + 1 else ()
                paused = end < len(tokens) and tokens[end].after_pause
                corrects = paused or any(
                    word in self._time_words or self._is_number(word) for word in attempt
                )
            if corrects:
                before, begin = tokens[begin:start] or before, end
        return before, tokens[begin:], roles[begin:]

    def standing(
        self, tokens: Sequence[Token], roles: Sequence[str], phrases: Sequence[Phrase]
    ) -> list[Phrase]:
        """The phrases whose meaning the rest of the sentence leaves alone."""
        words = [token.plain for token in tokens]
        claimed = {at for phrase in phrases if not phrase.needs for at in range(phrase.start, phrase.end)}
        loose = [at for at, role in enumerate(roles) if role != "frames"]
        last_clause = max((at for at, token in enumerate(tokens) if token.after_pause), default=0)
        loose_in_last_clause = [at for at in loose if at >= last_clause] or loose
        denials = [at for at, role in enumerate(roles) if role == "negations"]

        def stands(phrase: Phrase) -> bool:
            start, end = _false_start(words, phrase), phrase.end

            def within(places: Sequence[int]) -> bool:
                return not places or (start <= places[0] and places[-1] < end)

            if within(loose):
                return True
            if not within(denials) or (phrase.needs == "frame" and not within(loose_in_last_clause)):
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

    def _known_phrase(self, words: Words, start: int) -> tuple[int, str]:
        """The end and role of the longest listed phrase at `start`. Any other word has the role ""."""
        for end in range(min(len(words), start + self._longest.get(words[start], 0)), start, -1):
            if role := self._roles.get(words[start:end]):
                return end, role
        return start + 1, ""

    def _is_number(self, word: str) -> bool:
        return word in self._numbers or word.isnumeric() or bool(self._number_like.fullmatch(word))

    def _may_be_time_word(self, word: str) -> bool:
        """A word of a time: as it is, mistyped, or run together with the next."""
        if word in self._time_words or word in self._followers:
            return word in self._time_words
        if len(word) > _LONGEST_WORD:
            return False
        halves = ((word[:at], word[at + gap :]) for at in range(2, len(word) - 1) for gap in (0, 1))
        run_together = any(head in self._time_words and tail in self._time_words for head, tail in halves)
        return run_together or not self._typos.isdisjoint(_shortened(word))

    @cached_property
    def _typos(self) -> set[str]:
        """Two words are one slip of the finger apart when dropping a letter from each makes them meet."""
        return {short for word in self._time_words if len(word) > 2 for short in _shortened(word)}


def _shortened(word: str) -> list[str]:
    return [word, *(word[:at] + word[at + 1 :] for at in range(len(word)) if len(word) > 2)]


def _false_start(words: Sequence[str], phrase: Phrase) -> int:
    """Where the phrase begins, counting a first try at it: "za pięć, za pięć ósma"."""
    start = phrase.start
    for length in range(min(start, phrase.end - start), 0, -1):
        if words[start - length : start] == words[start : start + length]:
            return start - length
    return start
