"""The three ways to ask about an item, and what the tutor says when it goes wrong."""

from dataclasses import dataclass, replace
from typing import Literal

from voicegame.language import Language
from voicegame.tutor.activity import Question
from voicegame.tutor.events import Demo, Event, Say
from voicegame.tutor.teaching.skills import Item

Wording = Literal["everyday", "official"]


@dataclass(frozen=True)
class Exercise:
    """`kind` is read, set, reword, story, or card: a game's card, read in the warm-up.

    `given` is the wording in which the tutor says the time. `again` marks an item that was missed before.
    """

    kind: str
    item: Item
    given: Wording = "everyday"
    again: bool = False

    @property
    def wanted(self) -> Literal["", "everyday", "official"]:
        if self.kind != "reword":
            return ""
        return "everyday" if self.given == "official" else "official"

    def question(self, player: str) -> Question:
        """The question without its words."""
        item = self.item
        shown: Literal["digits", "clock"] | None = None
        if self.kind == "read":
            shown = "clock"
        elif self.kind == "card" or item.offset or self.wanted == "everyday":
            shown = "digits"
        wants: Literal["time", "hands"] = "hands" if self.kind == "set" else "time"
        return Question(player, wants, item.time, item.offset, shown, item.fixes_half, self.wanted, self.kind)

    def worded(self, player: str, lang: Language) -> Question:
        time, offset = self.item.time, self.item.offset
        spoken = lang.say_time(time, self.given)
        if self.item.fixes_half and self.given == "everyday":
            spoken = lang.say_with_day_part(time)
        if offset:
            way = "later" if offset > 0 else "earlier"
            text = lang.line(f"exercise.{way}", time=spoken, offset=lang.say_offset(offset))
            if self.kind in ("set", "reword"):
                text += " " + lang.line(f"exercise.then_{self.wanted or 'set'}")
        elif self.kind == "read" and self.item.fixes_half and (part := lang.say_day_part(time)):
            text = lang.line("exercise.read_with_sky", part=part)
        elif self.wanted == "official" and self.item.fixes_half:
            text = lang.line("exercise.official_day", time=spoken)
        else:
            text = lang.line(f"exercise.{self.wanted or self.kind}", time=spoken)
        return replace(self.question(player), text=text, help=self.method(lang))

    def method(self, lang: Language) -> str:
        """How to go about it, without the answer."""
        step = self.item.step
        if step.skill == "offsets":
            return lang.line(f"method.{step.name}")
        if self.kind == "card":
            return lang.line("method.digits")
        if self.wanted:
            return lang.line(f"method.{self.wanted}_day" if step.skill == "day" else f"method.{self.wanted}")
        return lang.line(f"method.{self.kind}_{step.skill}")

    def solution(self, lang: Language) -> list[Event]:
        """The answer, spoken and shown on the moving clock."""
        item = self.item
        answer = item.time + item.offset
        if self.wanted or not item.fixes_half:
            words = lang.say_time(answer, self.wanted or (self.given if self.kind == "set" else "everyday"))
            line = lang.line("practice.answer", time=words)
        else:
            official, everyday = lang.say_time(answer, "official"), lang.say_with_day_part(answer)
            key = "practice.answer" if everyday.startswith(official) else "practice.answer_both_ways"
            line = lang.line(key, time=everyday, official=official)
        return [Demo(answer, item.offset or answer.minute or 60), Say(line)]
