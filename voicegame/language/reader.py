"""Finds the one thing that a text says, or nothing."""

from collections.abc import Mapping, Sequence

from voicegame.language.context import Context, Phrase
from voicegame.language.meaning import Meaning, Slip
from voicegame.language.network import Match, State, matches
from voicegame.language.semantics import NOTHING, DayPart, gather, meaning_of
from voicegame.language.template import Node
from voicegame.language.tokens import Token

_NEEDS = ("", "no_noun", "frame")  # from the least demanding


class Reader:
    """Reads text with one rule. `day_part` finds a part of the day named elsewhere in a sentence."""

    def __init__(self, rule: Node, day_part: Node, parts: Mapping[str, DayPart], context: Context) -> None:
        self._root = State(rule)
        self._day_part = State(day_part)
        self._parts = parts
        self._context = context

    def read(self, tokens: Sequence[Token]) -> Meaning:
        if whole := self._whole(tokens):
            return whole.meaning
        before, last = self._context.split_at_correction(tokens)
        meaning = self._sentence(last)
        return NOTHING if meaning.style == "both" and self._may_mend(before, last) else meaning

    def _whole(self, tokens: Sequence[Token]) -> Phrase | None:
        readings = [token.readings for token in tokens]
        found = [match for match in matches(self._root, readings, 0) if match.end == len(tokens)]
        return self._phrase(found) if found else None

    def _may_mend(self, before: Sequence[Token], hour: Sequence[Token]) -> bool:
        """Whether a bare hour may correct only the hour: "za pięć ósma, nie, dziewiąta"."""
        for kept in (before, before[: -len(hour)]):
            phrase = self._whole([*kept, *hour]) if kept else None
            if phrase and phrase.meaning.kind == "time" and not phrase.meaning.slips:
                return phrase.meaning.key != self._sentence(hour).key
        return False

    def _sentence(self, tokens: Sequence[Token]) -> Meaning:
        phrases = self._longest_phrases(tokens)
        standing = self._context.standing(tokens, phrases)
        standing = [phrase for phrase in standing if phrase.meaning.kind == "time"] or standing
        if len({phrase.meaning.key for phrase in standing}) != 1:
            return NOTHING
        phrase = standing[-1]
        if not phrase.meaning.either_half:
            return phrase.meaning
        readings = [token.readings for token in tokens]
        elsewhere = (start for start in range(len(tokens)) if not phrase.start <= start < phrase.end)
        parts = {
            gather(m.bindings)["part"] for at in elsewhere for m in matches(self._day_part, readings, at)
        }
        if len(parts) != 1:
            return NOTHING if parts else phrase.meaning
        slots = {**phrase.slots, "part": parts.pop()}
        return meaning_of(slots, self._parts, phrase.meaning.phrase, phrase.meaning.slips)

    def _longest_phrases(self, tokens: Sequence[Token]) -> list[Phrase]:
        """The matches that lie inside no other."""
        readings = [token.readings for token in tokens]
        phrases = []
        reached = 0
        for start in range(len(tokens)):
            found = list(matches(self._root, readings, start))
            end = max((match.end for match in found), default=0)
            if end > reached:
                phrases.append(self._phrase([match for match in found if match.end == end]))
                reached = end
        return phrases

    def _phrase(self, found: Sequence[Match]) -> Phrase:
        """Of the matches of the same words, those with the fewest slips count, and they must agree."""
        counts = [sum(entry.repair is not None for entry in match.entries) for match in found]
        fewest = min(counts)
        best = [match for match, count in zip(found, counts, strict=True) if count == fewest]
        start, end, _, entries = best[0]
        proper = " ".join([word for entry in entries for word in entry.repair or entry.words])
        said = " ".join([word for entry in entries for word in entry.words]) if fewest else ""
        slips = (Slip(said, proper),) if fewest else ()
        phrase = proper if all(entry.heard for entry in entries) else ""
        readings = [gather(match.bindings) for match in best]
        meaning, *others = (meaning_of(slots, self._parts, phrase, slips) for slots in readings)
        if any(other.key != meaning.key for other in others):
            meaning = NOTHING
        needs = min((slots.get("needs", "") for slots in readings), key=_NEEDS.index)
        return Phrase(start, end, meaning, readings[0], needs)
