"""Name the cause of a wrong answer, by working out what a child with each misconception would say."""

from collections.abc import Callable, Iterator, Mapping

from voicegame.clock import HOUR, Time
from voicegame.tutor.activity import Question
from voicegame.tutor.teaching.skills import carries, split

Answers = Iterator[Time]


def diagnose(question: Question, said: Time, shown_before: Mapping[str, int]) -> str | None:
    """Of several causes that fit, the one this child has shown most, and else the simplest."""
    return max(causes(question, said), key=lambda mistake: shown_before.get(mistake, 0), default=None)


def causes(question: Question, said: Time) -> list[str]:
    """Every mistake that leads to `said`, simplest first."""
    if said.same_on_dial(question.answer):
        other_half = said != question.answer and question.fixes_half and question.wants == "time"
        return ["half-of-day"] if other_half else []
    return [name for name, answers in _MODELS.items() if any(map(said.same_on_dial, answers(question)))]


def typical_answer(mistake: str, question: Question) -> Time | None:
    """The likeliest wrong answer of a child who holds `mistake`, or None if it does no harm here."""
    return next((t for t in _MODELS[mistake](question) if not t.same_on_dial(question.answer)), None)


def _reads_dial(question: Question) -> bool:
    return question.wants == "time" and question.shown == "clock" and not question.offset


def _uses_dial(question: Question) -> bool:
    return question.wants == "hands" or _reads_dial(question)


def _wrong_direction(question: Question) -> Answers:
    yield question.time + -question.offset


def _missed_carry(question: Question) -> Answers:
    if carries(question.time, question.offset):
        yield question.answer + (-HOUR if question.offset > 0 else HOUR)


def _part_forgotten(question: Question) -> Answers:
    if all(parts := split(question.offset)):
        yield from (question.time + part for part in parts)


def _half_of_day(question: Question) -> Answers:
    if question.answer.hour <= 12:
        return
    if question.fixes_half or question.shown == "digits" or question.wants == "hands":
        yield question.answer + -10 * HOUR
    if question.fixes_half and question.wants == "time" and question.shown != "digits":
        # The same slip on the way to 24-hour time: ten added, not twelve.
        yield question.answer + -2 * HOUR


def _names_hour_gone(question: Question) -> Answers:
    """Everyday words name the coming hour. Saying them wrong is an hour early, hearing them an hour late."""
    if question.shown is None:
        yield question.answer + HOUR
    if question.wants == "time" or question.shown is None:
        yield question.answer + -HOUR


def _to_hour_off(question: Question) -> Answers:
    if question.answer.minute > 30:
        yield from _names_hour_gone(question)


def _half_hour_off(question: Question) -> Answers:
    if 25 <= question.answer.minute <= 35:
        yield from _names_hour_gone(question)


def _next_hour(question: Question) -> Answers:
    # An hour out after a sum is as likely a slip in the sum.
    if _uses_dial(question) and not question.offset and question.answer.minute >= 30:
        if question.wants == "hands":
            # The short hand is put just short of the hour's own numeral.
            yield question.answer + -HOUR
        yield question.answer + HOUR


def _numeral_as_minutes(question: Question) -> Answers:
    hour, minute = question.answer.hour, question.answer.minute
    if _reads_dial(question):
        yield from (Time.at(hour, numeral or 12) for numeral in (minute // 5, round(minute / 5)))
    elif question.wants == "hands" and minute < 12:
        yield Time.at(hour, minute * 5)


def _hands_swapped(question: Question) -> Answers:
    answer = question.answer
    passed, mark = answer.hour % 12, answer.hour_angle / 6
    if _uses_dial(question) and (answer.minute // 5 != passed or answer.minute % 5):
        # A hand between two numerals is read as the one passed, as the nearest, or by its mark.
        for hour in (answer.minute // 5, round(answer.minute / 5)):
            for minute in (passed * 5, int(mark / 5 + 0.5) * 5, int(mark), int(mark + 0.5)):
                yield Time.at(hour, minute % HOUR)


def _mirrored(question: Question) -> Answers:
    answer, minute = question.answer, question.answer.minute
    if minute % 30:
        yield answer + (-2 * minute if minute < 30 else 2 * (HOUR - minute))
        if _uses_dial(question) or 25 <= minute <= 35:
            yield Time.at(answer.hour, HOUR - minute)


def _miscount(question: Question) -> Answers:
    if _uses_dial(question) or question.offset % HOUR:
        yield from (question.answer + slip for slip in (5, -5, 1, -1, 2, -2))


# Simplest first: a cause that explains an answer in one step comes before one that merely fits it.
_MODELS: dict[str, Callable[[Question], Answers]] = {
    "wrong-direction": _wrong_direction,
    "missed-carry": _missed_carry,
    "part-forgotten": _part_forgotten,
    "half-of-day": _half_of_day,
    "to-hour-off": _to_hour_off,
    "half-hour-off": _half_hour_off,
    "next-hour": _next_hour,
    "numeral-as-minutes": _numeral_as_minutes,
    "hands-swapped": _hands_swapped,
    "mirrored": _mirrored,
    "miscount": _miscount,
}
MISTAKES = tuple(_MODELS)
