"""A rule as a network of states, unfolded only as far as phrases lead, and matching against it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from voicegame.language.template import Binding, Constant, Entry, Node, Series, Terminal, Words

Bindings = tuple[Binding, ...]


class Arc(NamedTuple):
    terminal: Terminal | None  # None ends the phrase
    bindings: Bindings
    target: State


class Match(NamedTuple):
    """Words `start` to `end` fit the rule, as these entries."""

    start: int
    end: int
    bindings: Bindings
    entries: tuple[Entry, ...]


class State:
    """What remains to be matched: `node`, and then `rest`."""

    def __init__(self, node: Node | None, rest: State | None = None, *, heard_only: bool = False) -> None:
        self._node = node
        self._heard_only = heard_only
        self._rest = rest or (self if node is None else State(None))
        self._moves: dict[str, list[tuple[Entry, Bindings, State]]] = {}

    @cached_property
    def arcs(self) -> list[Arc]:
        node, rest = self._node, self._rest
        if node is None:
            return [Arc(None, (), self)]
        if isinstance(node, Terminal):
            return [Arc(node, (), rest)]
        if isinstance(node, Constant):
            return [arc._replace(bindings=(node.binding, *arc.bindings)) for arc in rest.arcs]
        if isinstance(node, Series):
            for part in reversed(node.parts):
                rest = State(part, rest, heard_only=self._heard_only)
            return rest.arcs
        bodies = [branch.body for branch in node.branches if branch.heard or not self._heard_only]
        return [arc for body in bodies for arc in State(body, rest, heard_only=self._heard_only).arcs]

    @cached_property
    def endings(self) -> list[Bindings]:
        return [arc.bindings for arc in self.arcs if arc.terminal is None]

    def moves(self, word: str) -> list[tuple[Entry, Bindings, State]]:
        """The entries that begin with `word`. Only the grammar's words come here, so the memo is bounded."""
        if word not in self._moves:
            self._moves[word] = [
                (entry, arc.bindings + entry.bindings, arc.target)
                for arc in self.arcs
                if arc.terminal
                for entry in arc.terminal.by_first_word.get(word, ())
            ]
        return self._moves[word]


def matches(root: State, readings: Sequence[Words], start: int) -> Iterator[Match]:
    """Every match that begins at `start`. `readings` holds the words that each token may stand for."""
    count = len(readings)
    stack: list[tuple[State, int, Bindings, tuple[Entry, ...]]] = [(root, start, (), ())]
    while stack:
        state, position, bindings, entries = stack.pop()
        for ending in state.endings:
            yield Match(start, position, bindings + ending, entries)
        for word in readings[position] if position < count else ():
            for entry, more, target in state.moves(word):
                end = position + len(entry.words)
                if end == position + 1 or (
                    end <= count and all(map(tuple.__contains__, readings[position:end], entry.words))
                ):
                    stack.append((target, end, bindings + more, (*entries, entry)))
