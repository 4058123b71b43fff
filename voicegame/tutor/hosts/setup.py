"""Who plays what, and by which rules."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from random import SystemRandom
from typing import Literal

from voicegame.games.cards import Card, classic
from voicegame.language import Language
from voicegame.tutor.teaching import SKILLS, PracticeSetup, cards_for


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

    def with_rival(self, lang: Language) -> GameSetup:
        """The children check the computer's answers, so its cards fit the least advanced of them."""
        name = lang.line("dialogue.computer")
        while lang.fold(name) in {lang.fold(player.name) for player in self.players}:
            name += " 2"
        ranks = {skill: rank for rank, skill in enumerate(SKILLS)}
        youngest = min(
            self.players, key=lambda child: (child.variant, ranks.get(child.level or "", len(ranks)))
        )
        return replace(
            self, players=(*self.players, replace(youngest, name=name, computer=True, colour=None))
        )

    def warm_ups(self) -> list[PracticeSetup]:
        """A few questions for each child, of the kind that the game will ask them."""
        children = [player for player in self.players if not player.computer]
        return [self._warm_up(child, self.seed + seat) for seat, child in enumerate(children)]

    def _warm_up(self, child: PlayerSetup, seed: int) -> PracticeSetup:
        if self.game == "planet":
            return PracticeSetup(child.name, "hours", "read", rounds=3, seed=seed)
        cards = cards_for(child.level, self.seed) if child.level else self.cards or classic()
        return PracticeSetup.before_game(child.name, cards, child.variant, seed)
