"""A language's folder. Each part is read when it is first needed, and then shared."""

from collections.abc import Iterable
from functools import cache, cached_property, partial
from pathlib import Path
from typing import Literal

from voicegame.language.asides import Asides
from voicegame.language.context import Context
from voicegame.language.declared import Declared, read_toml
from voicegame.language.grammar import Grammar
from voicegame.language.graph import WordGraph
from voicegame.language.lines import LineBook
from voicegame.language.meaning import Listen
from voicegame.language.phrases import Phrases
from voicegame.language.semantics import DayPart
from voicegame.language.talk.pieces import Cutter
from voicegame.language.template import Branch, Node, OneOf, spellings
from voicegame.language.tidying import Tidier
from voicegame.language.tokens import Tokeniser
from voicegame.language.wording import Phrasing

Hearing = Listen | Literal["talk"]  # "talk" is the words that children use round an answer

WITH_ATTEMPTS = ("time", "duration")  # these also read near misses, which `parse` does not
_COMMAND_WEIGHT = 0.08


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.declared = read_toml(path / "language.toml", Declared)

    def reading_rule(self, listen: Listen | None) -> Node:
        rule = self.grammar.rule
        if not listen:
            return rule("read_phrase")
        names = [f"read_{listen}", *([f"attempt_{listen}"] if listen in WITH_ATTEMPTS else [])]
        return self._or_command(OneOf(tuple(Branch(rule(name)) for name in names)))

    def hearing_rule(self, listen: Hearing) -> Node:
        return self._or_command(self.grammar.rule(f"hear_{listen}"))

    def graph(self, rule: Node) -> WordGraph:
        listed = ",".join(
            self.grammar.context.roles.get(role, "") for role in ("correction", "wait", "no", "tag")
        )
        corrections = [word for item in listed.split(",") for words in spellings(item) for word in words]
        return WordGraph(rule, self.grammar.number_words, frozenset(corrections))

    def tokeniser_with(self, words: Iterable[str]) -> Tokeniser:
        return Tokeniser(
            self.grammar.words.union(words), self.declared.folds, self.grammar.context.hesitation
        )

    def knows_word(self, word: str) -> bool:
        context, plain = self.context, self.tokeniser.fold(word)
        if plain in context.listed_words or plain in context.numbers or context.topic_of(plain):
            return True
        return any(folder.asides.has_word(word) for folder in (self, *self.neighbours))

    def _or_command(self, rule: Node) -> Node:
        return OneOf((Branch(rule), Branch(self.grammar.rule("hear_command"), weight=_COMMAND_WEIGHT)))

    @cached_property
    def grammar(self) -> Grammar:
        return Grammar(self.path, self.declared.locale)

    @cached_property
    def tokeniser(self) -> Tokeniser:
        return self.tokeniser_with(())

    @cached_property
    def context(self) -> Context:
        return Context(self.grammar.context, self.grammar.number_words, self.tokeniser.fold)

    @cached_property
    def asides(self) -> Asides:
        return Asides(self.path / "asides.toml", self.tokeniser.fold)

    @cached_property
    def commands(self) -> Phrases:
        return Phrases(self.grammar.rule("hear_command"), self.day_parts)

    @cached_property
    def neighbours(self) -> list["Folder"]:
        """The other languages, whose commands and asides are understood too."""
        paths = sorted(path.parent for path in self.path.parent.glob("*/language.toml"))
        return [folder_at(path) for path in paths if path != self.path]

    @cached_property
    def seldom(self) -> WordGraph | None:
        """A language need not list any."""
        listed = "hear_seldom" in self.grammar.rule_names
        return self.graph(self.grammar.rule("hear_seldom")) if listed else None

    @cached_property
    def tidier(self) -> Tidier:
        compounds = self.grammar.numbers - self.grammar.number_words
        return Tidier(self.tokeniser, self.context, self.grammar.context.sounds, compounds)

    @cached_property
    def cutter(self) -> Cutter:
        everyday = partial(self.wording.of, "time", "everyday")
        phrases = Phrases(
            self.grammar.rule("read_piece"), self.day_parts, lambda minutes: everyday(minutes) or ""
        )
        return Cutter(phrases, self.context, self.tidier)

    @cached_property
    def day_parts(self) -> dict[str, DayPart]:
        return {name: DayPart(name, spec) for name, spec in self.grammar.data.day_parts.items()}

    @cached_property
    def wording(self) -> Phrasing:
        return Phrasing(self.grammar, self.day_parts)

    @cached_property
    def lines(self) -> LineBook:
        return LineBook(self.path, self.declared.locale)


@cache
def folder_at(path: Path) -> Folder:
    """One for each language, so that its grammar is read once."""
    return Folder(path)
