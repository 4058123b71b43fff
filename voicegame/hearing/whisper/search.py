"""Beam search: inside the grammar, with a few free hypotheses beside it to show what else it could be.

Scores are never renormalised over the allowed tokens. The probability that the grammar loses is
the evidence that something else was said.

A pass of the decoder costs much, and one more token in it little. So the first pass scores a whole draft
of the phrase. A hypothesis runs on for as long as its tokens are scored, and all that branch off the
draft share the next passes. A wrong draft costs only time.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, cached_property, lru_cache, partial
from math import inf
from typing import NamedTuple

import numpy as np

from voicegame.hearing.options import OPTIONS
from voicegame.hearing.whisper.encoded import EncodedSpeech, Tokens
from voicegame.hearing.whisper.tokens import Vocabulary
from voicegame.language.graph import WordGraph, WordLoop

# A place in the grammar: the state before the word being spelt, and that word's tokens so far.
SearchPlace = tuple[int, Tokens]
Places = tuple[SearchPlace, ...]


class Continuation(NamedTuple):
    score: float
    tokens: Tokens
    places: Places = ()


class Spelling:
    """A word graph, spelt out in tokens as the search reaches each state."""

    def __init__(self, graph: WordGraph | WordLoop, vocabulary: Vocabulary) -> None:
        self.start: Places = ((graph.start, ()),)
        self.end = vocabulary.end
        self.words = graph.words
        self._graph = graph
        self._encode = partial(_spell, vocabulary)
        self.steps = lru_cache(1024)(self._steps)

    def tokens(self, text: str) -> list[int]:
        return [token for word in text.split() for token in self._encode(word)]

    def follow(self, tokens: Sequence[int]) -> Places:
        """The places that these tokens lead to: none, if the grammar forbids them."""
        places = self.start
        for token in tokens:
            places = dict(zip(*self.steps(places), strict=True)).get(token, ())
        return places

    def draft(self, letters: str) -> Tokens:
        """The beginning of a phrase that is spelt much like these letters, which have no spaces."""
        state, words = self._graph.start, list[str]()
        while letters and (following := self._graph.next(state)):
            alike = (word for word in following if letters[0] in word[:2])
            found = [(2 * (count := _shared(word, letters)) - len(word), count, word) for word in alike]
            gain, count, word = max(found, default=(0, 0, ""))
            if gain > 0:
                state, letters, words = following[word], letters[count:], [*words, word]
            else:
                letters = letters[1:]
        return tuple(self.tokens(" ".join(words)))

    @cached_property
    def _words_by_first_token(self) -> dict[Tokens, list[str]]:
        words: dict[Tokens, list[str]] = {}
        for word in sorted(self.words):
            words.setdefault(self._encode(word)[:1], []).append(word)
        return words

    def _ways_on(self, state: int, begun: Tokens) -> Iterator[tuple[int, SearchPlace]]:
        """The next token of each word that may follow and begins so, and the place that it leads to."""
        following = self._graph.next(state)
        for word in self._words_by_first_token[begun[:1]] if begun else following:
            tokens = self._encode(word)
            longer = tokens[: len(begun) + 1]
            if word in following and longer and longer[:-1] == begun:
                yield longer[-1], (following[word], ()) if longer == tokens else (state, longer)

    def _steps(self, places: Places) -> tuple[list[int], list[Places]]:
        """The tokens that may come next, and where each leads. One word may begin another."""
        steps: dict[int, set[SearchPlace]] = {}
        for state, begun in places:
            if not begun and self._graph.is_final(state):
                steps[self.end] = set()
            for token, place in self._ways_on(state, begun):
                steps.setdefault(token, set()).add(place)
        return list(steps), [tuple(sorted(reached)) for reached in steps.values()]


@cache  # For all graphs at once, which have most of their words in common.
def _spell(vocabulary: Vocabulary, word: str) -> Tokens:
    """No tokens for a word that the decoder cannot write, such as a name in another alphabet."""
    try:
        return tuple(vocabulary.encode(word))
    except KeyError:
        return ()


def _shared(word: str, letters: str) -> int:
    """How many of the first letters are in the word, in order. CTC drops letters, and seldom adds one."""
    count = 0
    for letter in word:
        count += letters.startswith(letter, count)
    return count


def search(
    encoded: EncodedSpeech, spelling: Spelling, *, wide: bool = False
) -> tuple[list[Continuation], list[Continuation]]:
    """The finished hypotheses in the grammar, and the free ones. Each ends with the end token."""
    held = _Beam(encoded, spelling, spelling.start, OPTIONS.grammar_width, OPTIONS.grammar_margin)
    size = (OPTIONS.wide_width, OPTIONS.wide_margin) if wide else (OPTIONS.free_width, OPTIONS.free_margin)
    free = _Beam(encoded, spelling, (), *size)
    while held.open or free.open:
        _score(encoded, held.open + free.open)
        free.advance(held.best - OPTIONS.free_margin)
        rival = max((each.score for each in free.open + free.done), default=-inf)
        held.advance(rival - OPTIONS.grammar_reach)
    return held.done, free.done


def search_within(encoded: EncodedSpeech, spelling: Spelling, floor: float) -> list[Continuation]:
    """The finished hypotheses of these words alone. Those that fall below `floor` are given up."""
    beam = _Beam(encoded, spelling, spelling.start, OPTIONS.talk_width, OPTIONS.talk_margin)
    while beam.open:
        _score(encoded, beam.open)
        beam.advance(floor)
    return beam.done


def _score(encoded: EncodedSpeech, waiting: Sequence[Continuation]) -> None:
    """A pass of the decoder is put off until no hypothesis can go on without it."""
    if not any(encoded.has_scored(each.tokens) for each in waiting):
        encoded.following([each.tokens for each in waiting])


class _Beam:
    """Hypotheses compete with those of their own length. One that starts from no place is free."""

    def __init__(
        self, encoded: EncodedSpeech, spelling: Spelling, start: Places, width: int, margin: float
    ) -> None:
        self.open = [Continuation(0, (), start)]
        self.done: list[Continuation] = []
        self.best = -inf
        self._encoded, self._spelling, self._width, self._margin = encoded, spelling, width, margin
        # For each length, the best scores of the unfinished hypotheses so far.
        self._leaders: defaultdict[int, list[float]] = defaultdict(list, {0: [0]})

    def advance(self, floor: float) -> None:
        """By one token, for each hypothesis whose next tokens are scored."""
        going = [each for each in self.open if not self._encoded.has_scored(each.tokens)]
        for new in (new for each in self.open if each not in going for new in self._longer(each)):
            if new.tokens[-1] == self._spelling.end:
                self.done.append(new)
                self.best = max(self.best, new.score)
            elif (length := len(new.tokens)) < OPTIONS.most_tokens:
                going.append(new)
                self._leaders[length] = sorted([*self._leaders[length], new.score])[-self._width :]
        floor = max(floor, self.best - self._margin)
        self.open = [each for each in going if each.score > floor and self._keeps_up(each)]

    def _keeps_up(self, one: Continuation) -> bool:
        scores = self._leaders[len(one.tokens)]
        return one.score >= max(scores[0], scores[-1] - OPTIONS.unfinished_margin * self._margin)

    def _longer(self, one: Continuation) -> Iterator[Continuation]:
        (row,) = self._encoded.following([one.tokens])
        if one.places:
            allowed, reached = self._spelling.steps(one.places)
            steps = [(allowed[at], reached[at]) for at in np.argsort(-row[allowed])[: OPTIONS.grammar_width]]
        else:  # The tokens after the end token belong to the prompt.
            likeliest = np.argpartition(row[: self._spelling.end + 1], -self._width)[-self._width :]
            steps = [(int(token), ()) for token in likeliest]
        for token, places in steps:
            yield Continuation(one.score + float(row[token]), (*one.tokens, token), places)
