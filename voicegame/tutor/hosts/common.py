"""What the hosts of both games need."""

from collections.abc import Sequence
from typing import Any

from voicegame.clock import HALF_DAY, Time
from voicegame.language import Language
from voicegame.language.meaning import Listen, Meaning
from voicegame.tutor.activity import Choice, Option
from voicegame.tutor.events import Happened, plain


def happened(event: Any) -> Happened:
    """A game's own event, for the front ends."""
    return Happened(event.name, plain(event))


def word(name: str) -> tuple[Meaning, ...]:
    return (Meaning("word", word=name),)


def numbered(number: int) -> Option:
    return Option(str(number), str(number), (Meaning("number", number=number),))


def yes_or_no(game: str, lang: Language) -> list[Option]:
    return [Option(name, lang.line(f"{game}.label.{name}"), word(name)) for name in ("yes", "no")]


def worded_choice(
    game: str,
    player: str,
    topic: str,
    listen: Listen,
    options: list[Option],
    lang: Language,
    **values: object,
) -> Choice:
    """A choice whose words are the lines `ask`, `help` and `refusal` of the table `game.topic`."""
    text, hint, refusal = (
        lang.line(f"{game}.{topic}.{part}", player=player, **values) for part in ("ask", "help", "refusal")
    )
    return Choice(player, topic, listen, tuple(options), text, hint, refusal)


def on_the_dial(time: Time) -> tuple[Meaning, ...]:
    """Every meaning that names this position of the hands."""
    twelve_hour = Meaning("time", Time.at(time.dial_hour, time.minute).minutes, either_half=True)
    return twelve_hour, Meaning("time", time.minutes), Meaning("time", (time + HALF_DAY).minutes)


def listed(names: Sequence[str], lang: Language) -> str:
    """Such as "Ola, Jan i Ewa"."""
    *others, last = names
    return f"{', '.join(others)} {lang.lines('dialogue')['and']} {last}" if others else last
