"""The hosts of the board games: each turns its game's phases into questions, and its events into words."""

from collections.abc import Mapping
from typing import Any

from voicegame.language import Language
from voicegame.tutor.activity import Activity
from voicegame.tutor.hosts.godziny import GodzinyHost
from voicegame.tutor.hosts.planet import PlanetHost
from voicegame.tutor.hosts.setup import GameSetup, PlayerSetup

__all__ = ["HOSTS", "GameSetup", "PlayerSetup", "new_game", "saved_game"]

HOSTS: dict[str, type[GodzinyHost | PlanetHost]] = {"godziny": GodzinyHost, "planet": PlanetHost}


def new_game(setup: GameSetup, lang: Language) -> Activity:
    return HOSTS[setup.game].new(setup, lang)


def saved_game(game: str, snapshot: Mapping[str, Any], lang: Language) -> Activity:
    return HOSTS[game].saved(snapshot, lang)
