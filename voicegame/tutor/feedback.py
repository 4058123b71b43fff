"""What the tutor says about an answer: what it understood, praise or comfort, and the proper form."""

from voicegame.clock import Time
from voicegame.language import Language
from voicegame.language.meaning import Meaning, Slip
from voicegame.tutor.activity import Attempt, Question
from voicegame.tutor.events import Demo, Event, Say, Verdict
from voicegame.tutor.teaching.explanations import explain


def on_attempt(attempt: Attempt, meaning: Meaning, lang: Language) -> list[Event]:
    question = attempt.question
    slips = tuple(Slip(lang.written(slip.said), lang.written(slip.repair)) for slip in meaning.slips)
    verdict = Verdict(question.player, "right" if attempt.right else "wrong", attempt.mistake, slips)
    if attempt.said is None:
        return [verdict, Say(lang.line("dialogue.dont_know"))]
    if question.wants == "hands":
        key = "hands_right" if attempt.right else "hands_wrong"
    elif attempt.right:
        key = "right_with_slip" if slips else "right"
    else:
        key = "wrong_style" if attempt.wrong_style else "wrong"
    events: list[Event] = [verdict, Say(lang.line(f"dialogue.{key}", words=in_words(meaning, lang)))]
    if attempt.mistake:
        events += explain(attempt.mistake, question, attempt.said, lang)
    return events


def in_words(meaning: Meaning, lang: Language) -> str:
    """The child's own wording, without fillers and slips, for the tutor to say back."""
    if meaning.kind == "time" and meaning.minutes is not None and not meaning.phrase:
        return lang.say_time(Time(meaning.minutes), "official")
    return lang.written(meaning.phrase)


def the_answer(question: Question, lang: Language) -> list[Event]:
    """Give the answer away, in words and on the clock."""
    everyday = lang.say_time(question.answer)
    official = lang.say_time(question.answer, "official") if question.fixes_half else everyday
    key = (
        "answer_hands" if question.wants == "hands" else "answer" if official == everyday else "answer_twice"
    )
    words = lang.line(f"dialogue.{key}", official=official, everyday=everyday)
    return [Demo(question.answer, question.offset), Say(words)]
