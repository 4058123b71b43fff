"""Who plays what, and by which rules."""

from dataclasses import dataclass, field
from random import SystemRandom
from typing import Literal

from voicegame.games.cards import Card


@dataclass(frozen=True)
class PlayerSetup:
    """`level` is a skill to fit this player's cards to; None plays the table's deck."""

    name: str
    variant: Literal["A", "B"] = "A"
    level: str | None = None
    computer: bool = False
    colour: str | None = None


@dataclass(frozen=True)
class GameSetup:
    """`cards` takes the classic deck's place. `claim` makes players claim their tokens."""

    game: str
    players: tuple[PlayerSetup, ...]
    short: bool = False
    claim: bool = False
    hands_free: bool = False
    cards: tuple[Card, ...] = ()
    rival_errors: float = 0.25
    rival_memory: float = 0.5
    seed: int = field(default_factory=lambda: SystemRandom().randrange(2**31))
