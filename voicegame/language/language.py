"""One language, as the other rooms use it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress
from copy import copy
from functools import cache, lru_cache
from pathlib import Path
from random import Random
from typing import Any, TypeVar

from voicegame.clock import Time
from voicegame.errors import Problem
from voicegame.language.check import faults_of
from voicegame.language.declared import read_toml
from voicegame.language.faults import BrokenLanguage, GrammarError, MissingBlank, UnknownBlank
from voicegame.language.folder import Hearing, folder_at
from voicegame.language.graph import WordGraph
from voicegame.language.meaning import Listen, Meaning
from voicegame.language.names import Players
from voicegame.language.reader import Reader
from voicegame.language.sentences import PLAIN_ANSWERS, SentenceReader
from voicegame.language.turn import TurnSoFar
from voicegame.language.wording import draw

MAX_TEXT = 1000
_TABLES_REMEMBERED = 16

T = TypeVar("T")


class Language:
    """`example` is the folder whose lines every language must have. `regional` is the family's setting.

    `models` names the speech model for each engine, as the catalogue does.
    """

    def __init__(self, folder: Path, example: Path, *, regional: bool = False) -> None:
        self._folder = folder_at(folder)
        self._example = example
        self.faults = cache(self._find_faults)
        declared = self._folder.declared
        self.code = folder.name
        self.name = declared.name
        self.locale = declared.locale
        self.models: Mapping[str, str] = declared.models
        self.piper_respellings = declared.piper_respellings
        self.half_names_coming_hour = declared.half_names_coming_hour
        self.has_regional_wording = declared.has_regional_wording
        self.needs_treble = declared.needs_treble
        self.regional = regional
        self.names: tuple[str, ...] = ()
        self._players: Players | None = None
        self._reader = cache(self._new_reader)
        self._graph = cache(lambda listen: self._folder.graph(self._folder.hearing_rule(listen)))
        self._knowing = lru_cache(_TABLES_REMEMBERED)(self._with_names)

    def knowing(self, names: Sequence[str]) -> Language:
        """The same language, whose `colour` listen also reads and hears these players' names."""
        return self._knowing(tuple(names))

    def check(self) -> None:
        """Raises `BrokenLanguage`. The first use of a line does this, so no game begins with a fault.

        Blanks that differ from the example's do not stop a game, since the program may fill both.
        """
        if not all(isinstance(fault, MissingBlank | UnknownBlank) for fault in self.faults()):
            raise BrokenLanguage(self.faults())

    def declared(self, file: str, shape: type[T]) -> T:
        """The folder's `file`.toml, checked against a msgspec type: data that another room needs."""
        return read_toml(self._folder.path / f"{file}.toml", shape)

    def parse(self, text: str) -> Meaning:
        """The time, offset or duration that a text gives. An aside or a command has only its `intent`."""
        return self._read(text, None)

    def understand(self, text: str, listen: Listen) -> Meaning:
        """A reply to a question that wants this kind of answer. It may be a command."""
        return self._read(text, listen)

    def follow(self, stretches: Sequence[str], listen: Listen) -> TurnSoFar:
        """A spoken turn so far, from the words of its stretches. It means what they do when joined by "…"."""
        if listen == "colour" and self._players:
            named = self._players.read(" … ".join(stretches))
            if named.kind == "name":
                return TurnSoFar(named, "answer")
        return self._reader(listen).read(stretches)

    def graph(self, listen: Hearing) -> WordGraph:
        if listen == "colour" and self._players:
            return self._players.graph
        return self._graph(listen)

    def knows_word(self, word: str) -> bool:
        """Whether the reader makes something of a word: as talk, or in an aside of any language."""
        return self._folder.knows_word(word)

    def is_seldom(self, phrase: str) -> bool:
        """Whether a phrase is seldom said, and sounds like one that is common."""
        seldom = self._folder.seldom
        return seldom is not None and seldom.progress(phrase) != "unfinished"

    def warm_up(self, listen: Listen = "time") -> None:
        """Read now what the first answer would have to wait for."""
        self.follow([self.sample(listen, Random(seed)) for seed in (0, 1)], listen)

    def sample(self, listen: Listen, rng: Random) -> str:
        """A random path through `graph(listen)` that means something."""
        while True:
            text = " ".join(draw(self._folder.hearing_rule(listen), rng))
            if self.understand(text, listen).kind != "none":
                return text

    def say_time(self, time: Time, style: str = "everyday") -> str:
        """`style` is "official", "everyday" or "regional"; the last falls back on the everyday wording."""
        if style == "regional" or (style == "everyday" and self.regional):
            return self._say("time", time.minutes, "regional", "everyday")
        return self._say("time", time.minutes, style)

    def say_day_part(self, time: Time) -> str:
        """Such as "po południu", or "" where none is usual."""
        return self.written(self._folder.wording.day_part(time.minutes))

    def say_at(self, time: Time, style: str = "everyday") -> str:
        """When something happens: "o siódmej", "za kwadrans ósma", "um halb acht"."""
        own = self._folder.wording.of("time", f"{style}_at", time.minutes)
        return self.written(own or f"{self._folder.declared.at_prefix} {self.say_time(time, style)}")

    def say_since(self, time: Time) -> str:
        """A full or a half hour as it stands after "from" and "to": "siódmej", "halb acht"."""
        return self._say("since", time.minutes, "everyday")

    def say_before(self, time: Time) -> str:
        """A full hour as it stands after "before": "siódmą", "sieben"."""
        return self._say("before", time.minutes, "everyday")

    def say_with_day_part(self, time: Time) -> str:
        """Everyday words that leave no doubt about the half of the day."""
        return self._with_day_part(self.say_time(time), time, "said")

    def has_everyday_wording(self, time: Time) -> bool:
        """The fives, and the minutes near the hour and the half. Nobody says "einundzwanzig vor vier"."""
        return time.minute % 5 == 0 or not 10 < time.minute < 50 or 25 < time.minute < 35

    def day_parts(self, time: Time) -> list[str]:
        """The names of the parts of the day that fit, as a `Meaning.word` gives them."""
        return [name for name, part in self._folder.day_parts.items() if part.holds(time.minutes)]

    def wordings(self, time: Time) -> list[str]:
        """Every way in which the tutor says a time, the official one first."""
        everyday = self.say_time(time)
        ways = [self.say_time(time, "official"), everyday]
        for style in ("everyday", "regional", "other", "by_minutes"):
            ways.append(self.written(self._folder.wording.of("time", style, time.minutes) or everyday))
        by_minutes = ways[-1]
        ways += [
            self._with_day_part(words, time, use)
            for use in ("said", "also")
            for words in (everyday, by_minutes)
        ]
        return list(dict.fromkeys(ways))

    def say_offset(self, minutes: int) -> str:
        """From now: "za minutę", "vor einer Stunde"."""
        return self._say("offset", minutes, "plain")

    def say_duration(self, minutes: int, *, as_object: bool = False, natural: bool = False) -> str:
        """Such as "godzina i dwie minuty", or `as_object` of a verb or of "o": "godzinę i dwie minuty".

        `natural` prefers halves and quarters of an hour, where there are words for them: "półtorej godziny".
        """
        wanted = {"natural": natural, "object": as_object, "plain": True}
        return self._say("duration", minutes, *(style for style in wanted if wanted[style]))

    def say_number(self, number: int) -> str:
        return self._folder.grammar.word_list("cardinal")[number][0]

    def say_list(self, items: Sequence[str]) -> str:
        """Such as "Ola, Jan i Ewa"."""
        from babel.lists import format_list

        return format_list(items, locale=self.locale.replace("-", "_"))

    def written(self, words: str) -> str:
        """The grammar's lower-case words as they are written: German nouns get their capitals."""
        capitals = self._folder.declared.capitals
        return " ".join(word.capitalize() if word in capitals else word for word in words.split())

    def fold(self, text: str) -> str:
        """Text as it compares, whatever its case, spacing and diacritics."""
        return self._folder.tokeniser.fold(" ".join(text.lower().split()))

    def line(self, key: str, /, **values: object) -> str:
        self.check()
        return self._folder.lines.fill(key, values)

    def lines(self, table: str) -> dict[str, Any]:
        """A table of lines with their blanks unfilled."""
        self.check()
        return dict(self._folder.lines.get(table))

    def explain(self, problem: Problem) -> str:
        """A problem in this language, or in English if it has no line."""
        if problem.line:
            with suppress(GrammarError):
                return self.line(problem.line, **problem.details)
        return str(problem)

    def _read(self, text: str, listen: Listen | None) -> Meaning:
        if len(text) > MAX_TEXT:
            message = f"the text is too long: {len(text):,} characters, and the limit is {MAX_TEXT:,}"
            raise Problem(message, "problem.too_long", limit=MAX_TEXT)
        if listen:
            return self.follow([text], listen).meaning
        return self._reader(None).read([text]).meaning

    def _new_reader(self, listen: Listen | None) -> Reader | SentenceReader:
        if listen in PLAIN_ANSWERS:
            return SentenceReader(listen, self._folder, self.follow)
        return Reader(self._folder.reading_rule(listen), listen, self._folder)

    def _find_faults(self) -> list[GrammarError]:
        """All that is wrong with the language's folder."""
        return faults_of(self._folder, folder_at(self._example).lines)

    def _with_names(self, names: tuple[str, ...]) -> Language:
        if not names:
            return self
        language = copy(self)
        language.names, language._players = names, Players(self._folder, names)
        return language

    def _with_day_part(self, words: str, time: Time, use: str) -> str:
        part = self.written(self._folder.wording.day_part(time.minutes, use))
        return f"{words} {part}" if part and self.parse(words).either_half else words

    def _say(self, kind: str, minutes: int, *styles: str) -> str:
        for style in styles:
            if words := self._folder.wording.of(kind, style, minutes):
                return self.written(words)
        raise ValueError(f"there is no {styles[0]} wording for the {kind} of {minutes} minutes")
