"""Finds the one thing that a text or a spoken turn says, or nothing.

A clean phrase is matched at once. Anything else is tidied, cut into pieces, and followed as talk. If that
gives no answer, the words may still hold a short reply, a command, an aside or half an answer.
"""

from collections.abc import Sequence
from functools import cached_property

from voicegame.clock import HOUR
from voicegame.language.choices import find_choice
from voicegame.language.context import Role
from voicegame.language.folder import Folder
from voicegame.language.intents import find_intent, intent_of, is_other_talk
from voicegame.language.meaning import Listen, Meaning
from voicegame.language.phrases import Phrases
from voicegame.language.semantics import NOTHING
from voicegame.language.talk.clauses import Clause, clauses_of
from voicegame.language.talk.follow import follow_talk
from voicegame.language.talk.notes import Notes
from voicegame.language.talk.review import half_answer, left_over, stated_answers
from voicegame.language.template import Node
from voicegame.language.tokens import Token, Tokeniser
from voicegame.language.turn import StatedAnswer, TurnSoFar, TurnState
from voicegame.plain import replace

_WANT_TALK = (None, "phrase", "time", "hour", "minutes", "duration", "judgement")
_WANT_TIME = (None, "phrase", "time")
_SHORT_REPLIES = ("word", "name", "number", "overflow")
_TAKE_BACK = ("repeat", "help", "stop", "overrule", "wait")  # after an answer, these commands count instead
_NO_TURN = TurnSoFar(NOTHING, "other")


class Reader:
    """Reads replies with `rule`. `listen` is None for a text that answers no question.

    A rule with words that the grammar lacks brings its own `tokeniser`.
    """

    def __init__(
        self, rule: Node, listen: Listen | None, folder: Folder, tokeniser: Tokeniser | None = None
    ) -> None:
        self._rule = rule
        self._listen = listen
        self._folder = folder
        self._tokeniser = tokeniser or folder.tokeniser

    @cached_property
    def _phrases(self) -> Phrases:
        return Phrases(self._rule, self._folder.day_parts)

    def read(self, stretches: Sequence[str]) -> TurnSoFar:
        tokens, last_stretch = self._tokeniser.split_turn(stretches)
        if not tokens:
            return _NO_TURN
        if not (whole := self._phrases.whole(tokens)):
            as_typed = tokens
            tokens, last_stretch = self._tidied(tokens, last_stretch)
            whole = self._phrases.whole(tokens) if tokens != as_typed else None
        if whole and intent_of(whole.meaning):
            return self._reply(find_intent(stretches, whole.meaning, self._folder))
        if whole:
            is_answer = whole.meaning.kind in ("time", "offset", "duration")
            answers = (StatedAnswer(whole.meaning, tokens[-1].stretch),) if is_answer else ()
            return self._reply(whole.meaning, TurnSoFar(NOTHING, "other", answers=answers))
        closing = self._closing_reply(tokens, last_stretch)
        turn, notes, clauses = self._talk(tokens, last_stretch)
        if intent_of(closing) in _TAKE_BACK:
            return self._reply(find_intent(stretches, closing, self._folder), turn)
        if turn.meaning.kind != "none" or notes.undecided:
            return turn
        replies = self._phrases if self._listen else self._folder.commands
        choice = find_choice(tokens, replies, self._folder.context)
        if choice.kind == "none" and (closing.kind == "word" or (last_stretch and turn.state != "counting")):
            choice = closing
        # Where the talk reads numbers, one that it has left is a part of something else.
        is_part = choice.kind == "number" and clauses and self._listen in ("time", "minutes", "duration")
        # Where a length is asked, "godzina dwadzieścia" is one, though the talk has it for a time.
        is_length = choice.kind == "duration" and [each.phrase.meaning.kind for each in clauses] == ["time"]
        if (choice.kind in _SHORT_REPLIES and not is_part and not intent_of(choice)) or is_length:
            return self._reply(choice, turn)
        return self._without_answer(turn, clauses, stretches, choice if intent_of(choice) else NOTHING)

    def _without_answer(
        self, turn: TurnSoFar, clauses: Sequence[Clause], stretches: Sequence[str], command: Meaning
    ) -> TurnSoFar:
        """An aside or a command, half an answer, or nothing."""
        may_be_misheard = clauses and clauses[-1].is_attempt and clauses[-1].after.time_word_first
        if may_be_misheard and not command.word:
            return turn  # "dziewiąta czterdzieści pić" is a misheard answer, and no wish for a drink
        has_attempt = any(clause.is_attempt for clause in clauses)
        own = [each for each in stretches if not is_other_talk(each, self._folder)]
        aside = find_intent(own, command, self._folder, has_attempt=has_attempt) if own else NOTHING
        half = half_answer(clauses) if self._listen in _WANT_TIME and not turn.meaning.other_time else NOTHING
        # "za dziesięć, ale nie wiem która" is half an answer. A later "nie wiem" gives it up.
        is_recent = bool(clauses) and clauses[-1].tokens[-1].stretch == len(stretches) - 1
        if half.missing and (not aside.intent or (aside.intent == "dont-know" and is_recent)):
            return replace(turn, meaning=half)
        if aside.intent and not self._listen:
            return replace(turn, meaning=Meaning(intent=aside.intent, about=aside.about))
        return self._reply(aside, turn) if aside.intent else turn

    def _tidied(self, tokens: Sequence[Token], last_stretch: int) -> tuple[list[Token], int]:
        tidy = self._folder.tidier.tidy
        earlier = tidy(tokens[:last_stretch])
        tidied = tidy([*earlier, *tokens[last_stretch:]])
        # A false start at the end of one stretch merges with the first word of the next.
        return tidied, min(len(earlier), len(tidied) - 1) if last_stretch < len(tokens) else len(tidied)

    def _closing_reply(self, tokens: Sequence[Token], last_stretch: int) -> Meaning:
        """The short reply that the last clause is, or that the last stretch holds."""
        if not self._listen:
            return NOTHING
        clause = max((at for at, token in enumerate(tokens) if token.after_pause), default=0)
        if whole := self._phrases.whole(tokens[clause:]):
            return whole.meaning
        stretch = tokens[last_stretch:]
        return find_choice(stretch, self._phrases, self._folder.context) if last_stretch else NOTHING

    def _reply(self, meaning: Meaning, turn: TurnSoFar = _NO_TURN) -> TurnSoFar:
        """The turn with a meaning that was found outside its talk."""
        state: TurnState = "other" if meaning.kind == "none" else "answer"
        if meaning.intent:
            state = "wait" if meaning.intent == "wait" else "command"
        elif meaning.kind == "number" and self._listen == "time":
            state = "piece"  # it may be the start of a count
        return TurnSoFar(meaning, state, turn.count, turn.answers, turn.left_over)

    def _talk(self, tokens: Sequence[Token], last_stretch: int) -> tuple[TurnSoFar, Notes, list[Clause]]:
        """The turn as talk about the clock. Equally good ways to cut it must agree."""
        cutter = self._folder.cutter
        readings = []
        for pieces in cutter.cuts(tokens):
            clauses = clauses_of(pieces, tokens, cutter)
            notes = Notes(self._folder.day_parts, wants_length=self._listen == "duration")
            follow_talk(clauses, notes, cutter)
            readings.append((self._wanted(notes), notes, clauses, pieces))
        meaning, notes, clauses, pieces = readings[0]
        state = notes.state
        if any(
            (other.key, other.either_half) != (meaning.key, meaning.either_half) for other, *_ in readings
        ):
            meaning, state = NOTHING, "working"
        elif not clauses or clauses[-1].end <= last_stretch:
            state = _state_of_words({piece.role for piece in pieces if piece.end > last_stretch}, meaning)
        elif state == "answer" and meaning.kind == "none":
            state = "working" if self._listen in _WANT_TALK else "other"
        elif state in ("piece", "other") and meaning.kind != "none":
            state = (
                "answer" if (notes.source and notes.source.end > last_stretch) or state == "piece" else state
            )
        return (
            TurnSoFar(meaning, state, notes.count, stated_answers(clauses), left_over(clauses)),
            notes,
            clauses,
        )

    def _wanted(self, notes: Notes) -> Meaning:
        time, length, number = notes.time(), notes.standing, notes.number()
        match self._listen:
            case "time" | "hour" | "judgement":
                return time
            case "duration":
                return length if length.kind == "duration" else number
            case "minutes":
                return number if number.number is not None and number.number < HOUR else time
            case None | "phrase":
                return length if length.kind in ("offset", "duration") and not notes.about_clock else time
        return NOTHING


def _state_of_words(roles: set[Role], meaning: Meaning) -> TurnState:
    """The state of a stretch that holds no piece of an answer."""
    if not roles.isdisjoint(("word", "preposition", "remark")):
        return "other"
    if "joint" in roles or "numeral" in roles:
        return "piece"
    goes_on = not roles.isdisjoint(("and", "conclusion", "because", "later"))
    return "answer" if meaning.kind != "none" and not goes_on else "working"
