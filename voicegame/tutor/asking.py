"""One question, from its first asking until it is answered: the words, the `Ask`, and each re-asking."""

from dataclasses import replace

from voicegame.games.planet.pieces import sky_at
from voicegame.language import Language
from voicegame.language.meaning import Guess
from voicegame.tutor import feedback
from voicegame.tutor.activity import Choice, Option, Question
from voicegame.tutor.events import Ask, Event, Paused, Say, Verdict

TRIES_BEFORE_TYPING = 2
SILENCES_BEFORE_PAUSE = 2
SILENCES_WHILE_SETTING_HANDS = 6
YES_NO = ("yes", "no")


class Asking:
    """Each method that returns events ends them with the `Ask`.

    `prompt` is the activity's own, `whole`, until an ambiguous reply narrows a choice to two.
    `confirming` is an unsure guess that the child has been asked about.
    """

    def __init__(self, prompt: Question | Choice, lang: Language, can_overrule: bool) -> None:
        self.whole = self.prompt = prompt
        self.confirming: Guess | None = None
        self.doubted = False
        self._lang = lang
        self._can_overrule = can_overrule
        self._failures = 0
        self._silences = 0

    @property
    def ask(self) -> Ask:
        prompt = self.prompt
        if self.confirming:
            labels = tuple(self._lang.line(f"dialogue.{word}") for word in YES_NO)
            ask = Ask(prompt.player, "confirm", "yes_no", "confirm", choices=YES_NO, labels=labels)
        elif isinstance(prompt, Choice):
            values, labels = zip(*((option.value, option.label) for option in prompt.options), strict=True)
            ask = Ask(prompt.player, "choice", prompt.listen, prompt.topic, choices=values, labels=labels)
        else:
            ask = Ask(
                prompt.player, prompt.wants, "time", prompt.topic, prompt.time, prompt.offset, prompt.shown
            )
            if self.sets_hands:
                ask = replace(ask, listen="command")
            if prompt.shown == "clock" and prompt.fixes_half:
                ask = replace(ask, sky=sky_at(prompt.time))
        return replace(
            ask, can_overrule=self._can_overrule, offer_typing=self._failures >= TRIES_BEFORE_TYPING
        )

    @property
    def sets_hands(self) -> bool:
        return isinstance(self.prompt, Question) and self.prompt.wants == "hands" and not self.confirming

    def aloud(self, *first: str) -> list[Event]:
        """Put the question, after these lines."""
        self._silences = 0
        text = self.prompt.text
        if guess := self.confirming:
            words = feedback.in_words(guess.meaning, self._lang) or guess.words
            text = self._lang.line("dialogue.confirm", words=words)
        return [*map(Say, (*first, text)), self.ask]

    def again(self, reason: str) -> list[Event]:
        """A try has failed. After two, another way to answer is offered."""
        self._failures += 1
        if self._failures > TRIES_BEFORE_TYPING:
            self.confirming = None
        if self._failures == TRIES_BEFORE_TYPING:
            return self.aloud(reason, self._line("other_way"))
        return self.aloud(reason)

    def not_understood(self, reason: str = "") -> list[Event]:
        return self._unclear() + self.again(reason or self._line("unclear.words"))

    def nothing_heard(self, cause: str) -> list[Event]:
        """A child who is setting the hands may mutter and take their time."""
        if cause != "silence" and not self.sets_hands:
            return self.not_understood(self._line(f"unclear.{cause}") if cause else "")
        silences = self._silences + (cause == "silence")
        if silences >= (SILENCES_WHILE_SETTING_HANDS if self.sets_hands else SILENCES_BEFORE_PAUSE):
            self._silences = 0
            return [*self._unclear(), Say(self._line("paused")), Paused(), self.ask]
        events = [self.ask] if self.sets_hands else self.aloud(self._line("unclear.silence"))
        self._silences = silences
        return [*self._unclear(), *events]

    def doubt(self) -> list[Event]:
        """The right answer was a close runner-up."""
        self.doubted = True
        return self.not_understood(self._line("once_more"))

    def confirm(self, guess: Guess) -> list[Event]:
        verdict = self._unclear()
        self.confirming = guess
        return verdict + self.aloud()

    def denied(self) -> list[Event]:
        self.confirming = None
        return self.again(self._line("then_again"))

    def which(self, choice: Choice, first: Option, second: Option) -> list[Event]:
        text = self._lang.line("dialogue.which", first=first.label, second=second.label)
        self.prompt = replace(choice, options=(first, second), text=text)
        return self.aloud()

    def _unclear(self) -> list[Event]:
        """Each answer to a question gets one verdict. A reply to "did you say…?" is no answer."""
        is_answer = isinstance(self.prompt, Question) and not self.confirming
        return [Verdict(self.prompt.player, "unclear")] if is_answer else []

    def _line(self, key: str) -> str:
        return self._lang.line(f"dialogue.{key}")
