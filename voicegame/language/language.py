"""One language, as the other rooms use it."""

from functools import cached_property
from pathlib import Path
from random import Random
from typing import Any

from voicegame.clock import Time
from voicegame.errors import Problem
from voicegame.language.context import Context
from voicegame.language.grammar import Grammar, read_toml
from voicegame.language.graph import WordGraph
from voicegame.language.lines import Lines
from voicegame.language.meaning import Listen, Meaning
from voicegame.language.reader import Reader
from voicegame.language.semantics import DayPart
from voicegame.language.template import Branch, Node, OneOf
from voicegame.language.tokens import Tokeniser
from voicegame.language.wording import Wording, draw

MAX_TEXT = 1000
_COMMAND_WEIGHT = 0.08


class Language:
    """Each part is read from `folder` when it is first needed."""

    def __init__(self, folder: Path, regional: bool = False) -> None:
        self.code = folder.name
        self.regional = regional
        self._folder = folder
        self._settings = read_toml(folder / "language.toml")
        self.name: str = self._settings["name"]
        self._readers: dict[Listen | None, Reader] = {}
        self._graphs: dict[Listen, WordGraph] = {}

    def parse(self, text: str) -> Meaning:
        """The time, offset or duration that a text gives."""
        return self._read(text, None)

    def understand(self, text: str, listen: Listen) -> Meaning:
        """A reply to a question that wants this kind of answer. It may be a command."""
        return self._read(text, listen)

    def graph(self, listen: Listen) -> WordGraph:
        if listen not in self._graphs:
            corrections = self._grammar.data["context"]["corrections"].replace(",", " ").split()
            self._graphs[listen] = WordGraph(
                self._utterance(listen), self._grammar.number_words, frozenset(corrections)
            )
        return self._graphs[listen]

    def sample(self, listen: Listen, rng: Random) -> str:
        """A random path through `graph(listen)` that means something."""
        while True:
            text = " ".join(draw(self._utterance(listen), rng))
            if self.understand(text, listen).kind != "none":
                return text

    def say_time(self, time: Time, style: str = "everyday") -> str:
        """`style` is "official", "everyday" or "regional"; the last falls back on the everyday wording."""
        if style == "regional" or (style == "everyday" and self.regional):
            return self._say("time", time.minutes, "regional", "everyday")
        return self._say("time", time.minutes, style)

    def say_day_part(self, time: Time) -> str:
        """Such as "po południu", or "" where none is usual."""
        return self.written(self._wording.day_part(time.minutes))

    def say_with_day_part(self, time: Time) -> str:
        """Everyday words that leave no doubt about the half of the day."""
        words = self.say_time(time)
        return f"{words} {self.say_day_part(time)}".strip() if self.parse(words).either_half else words

    def day_parts(self, time: Time) -> list[str]:
        """The names of the parts of the day that fit, as a `Meaning.word` gives them."""
        return [name for name, part in self._parts.items() if part.holds(time.minutes)]

    def wordings(self, time: Time) -> list[str]:
        """Every way in which the tutor says a time, the official one first."""
        everyday = self.say_time(time)
        ways = [self.say_time(time, "official"), everyday]
        for style in ("everyday", "regional", "other"):
            ways.append(self.written(self._wording.of("time", style, time.minutes) or everyday))
        return list(dict.fromkeys([*ways, self.say_with_day_part(time)]))

    def say_offset(self, minutes: int) -> str:
        """From now: "za minutę", "vor einer Stunde"."""
        return self._say("offset", minutes, "plain")

    def say_duration(self, minutes: int, *, as_object: bool = False) -> str:
        """Such as "godzina i dwie minuty", or `as_object` of a verb or of "o": "godzinę i dwie minuty"."""
        return self._say("duration", minutes, *(("object", "plain") if as_object else ("plain",)))

    def say_number(self, number: int) -> str:
        return self._grammar.word_list("cardinal")[number][0]

    def written(self, words: str) -> str:
        """The grammar's lower-case words as they are written: German nouns get their capitals."""
        capitals = self._settings["capitals"]
        return " ".join(word.capitalize() if word in capitals else word for word in words.split())

    def fold(self, text: str) -> str:
        """Text as it compares, whatever its case, spacing and diacritics."""
        return self._tokeniser.fold(" ".join(text.lower().split()))

    def line(self, key: str, /, **values: object) -> str:
        return self._lines.fill(key, values)

    def lines(self, table: str) -> dict[str, Any]:
        """A table of lines with their blanks unfilled."""
        return dict(self._lines.get(table))

    def explain(self, problem: Problem) -> str:
        """A problem in this language, or in English if it has no line."""
        return self.line(problem.line, **problem.details) if problem.line else str(problem)

    def _read(self, text: str, listen: Listen | None) -> Meaning:
        if len(text) > MAX_TEXT:
            message = f"the text is too long: {len(text):,} characters, and the limit is {MAX_TEXT:,}"
            raise Problem(message, "problem.too_long", limit=MAX_TEXT)
        if listen not in self._readers:
            rule = self._grammar.rule
            root = self._or_command(rule(f"read_{listen}")) if listen else rule("read_phrase")
            self._readers[listen] = Reader(root, rule("day_part"), self._parts, self._context)
        return self._readers[listen].read(self._tokeniser.split(text))

    def _say(self, kind: str, minutes: int, *styles: str) -> str:
        for style in styles:
            if words := self._wording.of(kind, style, minutes):
                return self.written(words)
        raise ValueError(f"there is no {styles[0]} wording for the {kind} of {minutes} minutes")

    def _utterance(self, listen: Listen) -> Node:
        return self._or_command(self._grammar.rule(f"hear_{listen}"))

    def _or_command(self, rule: Node) -> Node:
        return OneOf((Branch(rule), Branch(self._grammar.rule("hear_command"), weight=_COMMAND_WEIGHT)))

    @cached_property
    def _grammar(self) -> Grammar:
        return Grammar(self._folder, self._settings)

    @cached_property
    def _tokeniser(self) -> Tokeniser:
        return Tokeniser(
            self._grammar.words, self._settings["folds"], self._grammar.data["context"]["hesitation"]
        )

    @cached_property
    def _context(self) -> Context:
        return Context(self._grammar.data["context"], self._grammar.number_words, self._tokeniser.fold)

    @cached_property
    def _parts(self) -> dict[str, DayPart]:
        return {name: DayPart(spec) for name, spec in self._grammar.data["day_parts"].items()}

    @cached_property
    def _wording(self) -> Wording:
        return Wording(self._grammar, self._parts)

    @cached_property
    def _lines(self) -> Lines:
        return Lines(self._folder / "lines", self._settings["plurals"])
