"""What a game or a practice round must offer for the dialogue manager to host it.

An activity only says what to ask and what follows from an answer. Commands, re-asking, judging,
the verdict, grammar slips, diagnosis and overruling are the dialogue manager's, the same for all.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, Protocol

from voicegame.clock import Time
from voicegame.language.meaning import Listen, Meaning
from voicegame.tutor.events import Event


@dataclass(frozen=True)
class Question:
    """A time to say or to set. The right answer is `time` plus `offset`.

    `fixes_half` is true when digits or a sky tell morning from evening. `style` is the one kind
    of wording that passes, or "" for any. `text` asks; `help` gives the method, never the answer.
    """

    player: str
    wants: Literal["time", "hands"]
    time: Time
    offset: int = 0
    shown: Literal["digits", "clock"] | None = "digits"
    fixes_half: bool = False
    style: Literal["", "everyday", "official"] = ""
    topic: str = ""
    text: str = ""
    help: str = ""

    @property
    def answer(self) -> Time:
        return self.time + self.offset


@dataclass(frozen=True)
class Attempt:
    """A judged answer: what an activity reacts to, and what goes on the child's record.

    `said` is None for "I don't know". `wrong_style` marks the right time in the wrong kind of
    wording, which is not `right`.
    """

    question: Question
    right: bool
    said: Time | None
    words: str = ""
    mistake: str | None = None
    wrong_style: bool = False


@dataclass(frozen=True)
class Option:
    """One thing to choose: by its `value`, by its `label`, or by words with one of its `meanings`.

    Where the choice tests the child, `attempt` is what goes on their record.
    """

    value: str
    label: str
    meanings: tuple[Meaning, ...] = ()
    attempt: Attempt | None = None


@dataclass(frozen=True)
class Choice:
    """Anything asked that is not a time.

    `refusal` is said when a reply of the right kind fits no option. `unknown` is the option that
    "I don't know" stands for; without it, that gets `help`.
    """

    player: str
    topic: str
    listen: Listen
    options: tuple[Option, ...]
    text: str
    help: str
    refusal: str = ""
    unknown: Option | None = None


class Activity(Protocol):
    def opening(self) -> list[Event]:
        """Events before the first question. Not called on resuming."""

    def prompt(self) -> Question | Choice | None:
        """What is being asked now, or None when all is over. Changes nothing."""

    def answered(self, attempt: Attempt) -> list[Event]:
        """Move on from a `Question`. The verdict, praise and a mistake's explanation are already said."""

    def chosen(self, value: str) -> list[Event]:
        """Move on from a `Choice`."""

    def board(self) -> Event:
        """A `Board` event for the present state."""

    def winners(self) -> tuple[str, ...]: ...

    def snapshot(self) -> dict[str, Any]:
        """The whole state, random state included, as JSON can hold it."""

    def overruled(self, snapshot: Mapping[str, Any]) -> None:
        """Go back to `snapshot`, on a fresh question if the answer has been revealed since."""
