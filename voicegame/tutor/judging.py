"""What a reply is worth: whether a time is right, and which option some words choose."""

from collections.abc import Mapping

from voicegame.clock import Time
from voicegame.language.meaning import Heard, Meaning
from voicegame.tutor.activity import Attempt, Choice, Option, Question
from voicegame.tutor.teaching.diagnosis import diagnose


def judge(question: Question, meaning: Meaning, words: str, mistakes: Mapping[str, int]) -> Attempt:
    """`mistakes` counts those that the child has shown before. A meaning with no time is "I don't know"."""
    if meaning.minutes is None:
        return Attempt(question, right=False, said=None, words=words)
    said = Time(meaning.minutes)
    if not names_answer(question, meaning):
        return Attempt(question, False, said, words, diagnose(question, said, mistakes))
    in_style = _in_style(question, meaning)
    return Attempt(question, in_style, said, words, wrong_style=not in_style)


def names_answer(question: Question, meaning: Meaning) -> bool:
    """Twelve-hour words fit either half of the day, and so do any words where no half is fixed."""
    if meaning.kind != "time" or meaning.minutes is None:
        return False
    said = Time(meaning.minutes)
    if question.fixes_half and question.wants == "time" and not meaning.either_half:
        return said == question.answer
    return said.same_on_dial(question.answer)


def may_wrong_the_child(question: Question, heard: Heard) -> bool:
    """Whether the best guess would count as wrong, while a close runner-up would be right."""
    best, *runners_up = (guess.meaning for guess in heard.guesses)
    counts_as_wrong = best.word == "dont_know" or (best.kind == "time" and not names_answer(question, best))
    return counts_as_wrong and any(names_answer(question, meaning) for meaning in runners_up)


def _in_style(question: Question, meaning: Meaning) -> bool:
    if question.style == "official" and question.fixes_half and meaning.minutes != question.answer.minutes:
        return False
    return not question.style or meaning.style in (question.style, "both", "digits")


def options_meant(choice: Choice, meaning: Meaning) -> list[Option]:
    wanted = (meaning.key, meaning.either_half)
    meant = [o for o in choice.options if any((m.key, m.either_half) == wanted for m in o.meanings)]
    # "null Uhr" and "vierundzwanzig Uhr" are one time, but each is the name of its own place.
    return [option for option in meant if option.label.lower() == meaning.phrase] or meant


def literally_meant(choice: Choice, meaning: Meaning) -> list[Option]:
    """Once the child has been asked "eleven or twenty-three?", "eleven" means 11:00."""
    return [o for o in choice.options if any(m.key == meaning.key and not m.either_half for m in o.meanings)]
