"""What the tutor tells a front end, and what a front end tells the tutor.

The games' own events (a roll, a move, a capture) travel in the same stream, wrapped in `Happened`.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from voicegame.clock import Time
from voicegame.games.snapshot import plain as plain
from voicegame.language.meaning import Heard, Listen, Slip


@dataclass(frozen=True)
class Say:
    """A line to show and speak. `speaker` is a computer rival's name, or None for the tutor."""

    text: str
    speaker: str | None = None


@dataclass(frozen=True)
class Ask:
    """The tutor waits for one reply. The question's words came in the `Say` before it.

    For `time` and `hands` the right answer is `time` plus `offset`. A front end shows `time` as
    `shown` says (not at all when that is None), with `sky` behind a clock, and never the answer.
    `labels` are the `choices` in the child's words, and `topic` says what is being chosen.
    `offer_typing` is set once speaking has failed twice.
    """

    player: str
    wants: Literal["time", "hands", "choice", "confirm"]
    listen: Listen
    topic: str
    time: Time | None = None
    offset: int | None = None
    shown: Literal["digits", "clock"] | None = None
    sky: Literal["day", "night"] | None = None
    choices: tuple[str, ...] | None = None
    labels: tuple[str, ...] | None = None
    can_overrule: bool = False
    offer_typing: bool = False


@dataclass(frozen=True)
class Understood:
    """The words that the tutor took from a reply."""

    player: str
    text: str


@dataclass(frozen=True)
class Verdict:
    player: str
    result: Literal["right", "wrong", "unclear"]
    mistake: str | None = None
    slips: tuple[Slip, ...] = ()


@dataclass(frozen=True)
class Demo:
    """Show `time` on the clock while the next line is spoken.

    The hands first travel `travel` signed minutes to get there. `focus` is the part to light up.
    """

    time: Time
    travel: int = 0
    focus: Literal["", "hour_hand", "minute_hand", "minute_ring", "day_ring", "past_half", "to_half"] = ""


@dataclass(frozen=True)
class Board:
    """All that players may see of an activity, enough to draw it from nothing."""

    activity: str
    view: Mapping[str, Any]


@dataclass(frozen=True)
class Happened:
    """Something to animate. In JSON it is `{"event": name, **facts}`."""

    name: str
    facts: Mapping[str, Any]


@dataclass(frozen=True)
class Paused:
    """Nobody answers: stop listening until a key or a tap. An `Ask` follows."""


@dataclass(frozen=True)
class Stopped:
    """A player said stop. A game can be resumed later."""


@dataclass(frozen=True)
class End:
    winners: tuple[str, ...]


Event = Say | Ask | Understood | Verdict | Demo | Board | Happened | Paused | Stopped | End


@dataclass(frozen=True)
class Typed:
    """Typed words, a tapped choice's string, or the hands' position as `HH:MM`."""

    text: str


@dataclass(frozen=True)
class Command:
    """A command given by a button or a key. Typed and spoken commands need no wrapping."""

    name: Literal["repeat", "help", "dont_know", "stop", "overrule"]


Reply = Typed | Command | Heard


def as_json(event: Event) -> dict[str, Any]:
    """The event as `--json` and the page get it."""
    if isinstance(event, Happened):
        return {"event": event.name, **plain(event.facts)}
    body = plain(event)
    if isinstance(event, Ask):
        body = {key: value for key, value in body.items() if value is not None}
    return {"event": type(event).__name__.lower(), **body}
