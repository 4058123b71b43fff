"""The conversation round any activity: asking, understanding, re-asking, commands and overruling."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from voicegame.errors import Problem
from voicegame.games.cards import is_daytime
from voicegame.language import Language
from voicegame.language.meaning import Guess, Heard, Meaning
from voicegame.tutor import feedback, judging
from voicegame.tutor.activity import Activity, Attempt, Choice, Option, Question
from voicegame.tutor.events import (
    Ask,
    Command,
    End,
    Event,
    Happened,
    Paused,
    Reply,
    Say,
    Stopped,
    Typed,
    Understood,
    Verdict,
)

TRIES_BEFORE_TYPING = 2
SILENCES_BEFORE_PAUSE = 2
SILENCES_WHILE_SETTING_HANDS = 6
# Nothing is lost when one of these was misheard, so an unsure one is not worth a question.
_HARMLESS = ("repeat", "help", "roll", "claim")
_YES_NO = ("yes", "no")


@dataclass
class Outcome:
    """What follows from one reply. `attempt` goes on the record; `retracted` takes the last one off."""

    events: list[Event] = field(default_factory=list)
    attempt: Attempt | None = None
    retracted: bool = False
    moved: bool = False


@dataclass
class _Asking:
    """How the present question has gone so far."""

    failures: int = 0
    silences: int = 0
    doubted: bool = False  # asked again because the right answer was a close runner-up
    confirming: Guess | None = None
    narrowed: Choice | None = None  # the options that an ambiguous reply left


@dataclass(frozen=True)
class _Undo:
    snapshot: Mapping[str, Any]
    attempt: Attempt | None


class Dialogue:
    """`mistakes` counts each child's diagnoses so far, by name."""

    def __init__(self, activity: Activity, lang: Language, mistakes: dict[str, Counter[str]]) -> None:
        self.activity = activity
        self.mistakes = mistakes
        self._lang = lang
        self._asking = _Asking()
        self._undo: _Undo | None = None
        self._out = Outcome()

    def begin(self, opening: list[Event] | None = None) -> list[Event]:
        """Ask the present question: after the activity's `opening`, or as on coming back to it."""
        self._out = Outcome(opening or [self.activity.board(), Say(self._lang.line("dialogue.resumed"))])
        self._ask()
        return self._out.events

    def reply(self, reply: Reply) -> Outcome:
        self._out = Outcome()
        prompt = self._prompt()
        if prompt is None:
            self._ask()
        elif isinstance(reply, Command):
            self._take(prompt, "", Meaning("word", word=reply.name))
        elif isinstance(reply, Typed):
            self._typed(prompt, reply.text.strip())
        else:
            self._heard(prompt, reply)
        return self._out

    @property
    def ask(self) -> Ask | None:
        """What is being waited for, or None when the activity is over."""
        prompt = self._prompt()
        if prompt is None:
            return None
        if isinstance(prompt, Choice):
            values, labels = zip(*((option.value, option.label) for option in prompt.options), strict=True)
            ask = Ask(prompt.player, "choice", prompt.listen, prompt.topic, choices=values, labels=labels)
        else:
            ask = Ask(
                prompt.player, prompt.wants, "time", prompt.topic, prompt.time, prompt.offset, prompt.shown
            )
            if prompt.wants == "hands":
                ask = replace(ask, listen="command")
            if prompt.shown == "clock" and prompt.fixes_half:
                ask = replace(ask, sky="day" if is_daytime(prompt.time) else "night")
        if self._asking.confirming:
            labels = tuple(self._lang.line(f"dialogue.{word}") for word in _YES_NO)
            ask = Ask(prompt.player, "confirm", "yes_no", "confirm", choices=_YES_NO, labels=labels)
        typing = self._asking.failures >= TRIES_BEFORE_TYPING
        return replace(ask, can_overrule=self._undo is not None, offer_typing=typing)

    # From a reply to its meaning

    def _typed(self, prompt: Question | Choice, text: str) -> None:
        options = prompt.options if isinstance(prompt, Choice) and not self._asking.confirming else ()
        for option in options:
            if text == option.value or (not text and len(options) == 1):
                return self._choose(option)
        if self._asking.confirming and text in _YES_NO:
            return self._take(prompt, text, Meaning("word", word=text))
        listen = prompt.listen if isinstance(prompt, Choice) else "time"
        try:
            meaning = self._lang.understand(text, "yes_no" if self._asking.confirming else listen)
            if meaning.kind == "none":
                meaning = self._lang.understand(text, listen if self._asking.confirming else "time")
        except Problem as problem:
            return self._not_understood(prompt, self._lang.explain(problem))
        for option in options if meaning.kind != "word" else ():
            if self._lang.fold(text) in map(self._lang.fold, (option.value, option.label)):
                return self._choose(option)
        return self._take(prompt, text, meaning)

    def _heard(self, prompt: Question | Choice, heard: Heard) -> None:
        if heard.cause == "silence":
            return self._silence(prompt)
        if not heard.guesses:
            return self._not_understood(prompt, cause=heard.cause, aloud=not _sets_hands(prompt))
        best = heard.guesses[0]
        doubtful = isinstance(prompt, Question) and judging.may_wrong_the_child(prompt, heard)
        if doubtful and not self._asking.doubted:
            self._asking.doubted = True
            return self._not_understood(prompt, self._lang.line("dialogue.once_more"))
        if (heard.certainty == "sure" and not doubtful) or best.meaning.word in _HARMLESS:
            return self._take(prompt, self._lang.written(best.words), best.meaning)
        if self._asking.confirming or best.meaning.word in _YES_NO:
            return self._not_understood(prompt)
        self._unclear(prompt)
        self._asking.confirming = best
        return self._ask()

    # From a meaning to what it does

    def _take(self, prompt: Question | Choice, words: str, meaning: Meaning) -> None:
        self._asking.silences = 0
        if guess := self._asking.confirming:
            if meaning.word in ("no", "overrule", "dont_know"):
                self._asking.confirming = None
                self._asking.failures += 1
                return self._ask_again(self._lang.line("dialogue.then_again"))
            if meaning.word == "yes":
                words, meaning = self._lang.written(guess.words), guess.meaning
            elif meaning.kind == "none":
                return self._not_understood(prompt)
            if meaning.word != "repeat":
                self._asking.confirming = None

        if meaning.word == "repeat":
            self._ask()
        elif meaning.word == "stop":
            self._say("goodbye")
            self._out.events.append(Stopped())
        elif meaning.word == "overrule":
            self._overrule()
        elif isinstance(prompt, Question) and (meaning.kind == "time" or meaning.word == "dont_know"):
            self._answer(prompt, words, meaning)
        elif isinstance(prompt, Choice) and meaning.word == "dont_know" and prompt.unknown is not None:
            listed = (option for option in prompt.options if option.value == prompt.unknown)
            self._choose(next(listed, Option(prompt.unknown, "")))
        elif meaning.word in ("help", "dont_know"):
            self._out.events.append(Say(prompt.help))
            self._ask()
        elif isinstance(prompt, Choice) and meaning.kind != "none":
            self._pick(prompt, words, meaning)
        else:
            self._not_understood(prompt)
        return None

    def _answer(self, question: Question, words: str, meaning: Meaning) -> None:
        mistakes = self.mistakes.setdefault(question.player, Counter())
        attempt = judging.judge(question, meaning, words, mistakes)
        mistakes.update([attempt.mistake] if attempt.mistake else [])
        # Hands are set and not said, so they cannot have been misheard.
        set_by_hand = question.wants == "hands" and attempt.said is not None
        self._undo = None if set_by_hand else _Undo(self.activity.snapshot(), attempt)
        if words and not set_by_hand:
            self._out.events.append(Understood(question.player, words))
        self._out.attempt = attempt
        self._out.events += feedback.on_attempt(attempt, meaning, self._lang)
        self._move_on(self.activity.answered(attempt))

    def _pick(self, choice: Choice, words: str, meaning: Meaning) -> None:
        narrowed = self._asking.narrowed is not None
        meant = (judging.literally_meant if narrowed else judging.options_meant)(choice, meaning)
        if narrowed and not meant:  # the child has changed their mind
            self._asking.narrowed = None
            whole = self._prompt()
            assert isinstance(whole, Choice)
            return self._pick(whole, words, meaning)
        self._out.events.append(Understood(choice.player, words))
        if len(meant) == 1 or (meant and narrowed):
            return self._choose(meant[0])
        if len(meant) == 2:
            text = self._lang.line("dialogue.which", first=meant[0].label, second=meant[1].label)
            self._asking.narrowed = replace(choice, options=tuple(meant), text=text)
            return self._ask()
        of_the_kind = any(m.kind == meaning.kind for option in choice.options for m in option.meanings)
        if not meant and of_the_kind and choice.refusal and meaning.word not in _HARMLESS:
            self._asking.failures += 1
            return self._ask_again(choice.refusal)
        return self._not_understood(choice)

    def _choose(self, option: Option) -> None:
        self._undo = None if option.value in _HARMLESS else _Undo(self.activity.snapshot(), option.attempt)
        self._out.attempt = option.attempt
        self._move_on(self.activity.chosen(option.value))

    def _move_on(self, events: list[Event]) -> None:
        self._asking = _Asking()
        self._out.moved = True
        self._out.events += events
        if self.activity.prompt() is None:
            self._undo = None
        self._ask()

    def _overrule(self) -> None:
        undo, self._undo = self._undo, None
        if undo is None:
            self._say("nothing_to_overrule")
            return self._ask()
        if undo.attempt:
            self._out.retracted = True
            self.mistakes[undo.attempt.question.player] -= Counter([undo.attempt.mistake or ""])
        self.activity.overruled(undo.snapshot)
        self._out.events += [Happened("overruled", {}), self.activity.board()]
        self._say("overruled")
        return self._move_on([])

    # Asking, and asking again

    def _not_understood(
        self, prompt: Question | Choice, text: str = "", *, cause: str = "", aloud: bool = True
    ) -> None:
        self._asking.silences = 0
        self._asking.failures += 1
        self._unclear(prompt)
        if self._asking.failures > TRIES_BEFORE_TYPING:
            self._asking.confirming = None
        if aloud:
            self._ask_again(text or self._lang.line(f"dialogue.unclear.{cause or 'words'}"))
        else:
            self._ask(aloud=False)

    def _silence(self, prompt: Question | Choice) -> None:
        self._unclear(prompt)
        self._asking.silences += 1
        busy = _sets_hands(prompt)
        if self._asking.silences >= (SILENCES_WHILE_SETTING_HANDS if busy else SILENCES_BEFORE_PAUSE):
            self._asking.silences = 0
            self._say("paused")
            self._out.events.append(Paused())
            return self._ask(aloud=False)
        if not busy:
            self._say("unclear.silence")
        return self._ask(aloud=not busy)

    def _unclear(self, prompt: Question | Choice) -> None:
        """Each answer to a question gets one verdict. A reply to "did you say…?" is no answer."""
        if isinstance(prompt, Question) and not self._asking.confirming:
            self._out.events.append(Verdict(prompt.player, "unclear"))

    def _ask_again(self, reason: str) -> None:
        self._out.events.append(Say(reason))
        if self._asking.failures == TRIES_BEFORE_TYPING:
            self._say("other_way")
        self._ask()

    def _ask(self, *, aloud: bool = True) -> None:
        prompt, ask = self._prompt(), self.ask
        if prompt is None or ask is None:
            self._out.events.append(End(self.activity.winners()))
            return
        if aloud and (guess := self._asking.confirming):
            self._say("confirm", words=feedback.in_words(guess.meaning, self._lang) or guess.words)
        elif aloud:
            self._out.events.append(Say(prompt.text))
        self._out.events.append(ask)

    def _prompt(self) -> Question | Choice | None:
        return self._asking.narrowed or self.activity.prompt()

    def _say(self, key: str, **values: object) -> None:
        self._out.events.append(Say(self._lang.line(f"dialogue.{key}", **values)))


def _sets_hands(prompt: Question | Choice) -> bool:
    return isinstance(prompt, Question) and prompt.wants == "hands"
