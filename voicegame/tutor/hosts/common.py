"""What the hosts of both games need."""

from collections.abc import Sequence
from typing import Any

from voicegame.clock import HALF_DAY, Time
from voicegame.language import Language
from voicegame.language.meaning import Meaning
from voicegame.tutor.activity import Option
from voicegame.tutor.events import Happened, plain


def happened(event: Any) -> Happened:
    """A game's own event, for the front ends."""
    return Happened(event.name, plain(event))


def word(name: str) -> tuple[Meaning, ...]:
    return (Meaning("word", word=name),)


def numbered(number: int) -> Option:
    return Option(str(number), str(number), (Meaning("number", number=number),))


def on_the_dial(time: Time) -> tuple[Meaning, ...]:
    """Every meaning that names this position of the hands."""
    twelve_hour = Meaning("time", Time.at(time.dial_hour, time.minute).minutes, either_half=True)
    return twelve_hour, Meaning("time", time.minutes), Meaning("time", (time + HALF_DAY).minutes)


def listed(names: Sequence[str], lang: Language) -> str:
    """Such as "Ola, Jan i Ewa"."""
    *others, last = names
    return f"{', '.join(others)} {lang.lines('dialogue')['and']} {last}" if others else last
