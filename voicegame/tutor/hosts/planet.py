"""Hosts Planet der Zeit."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from voicegame.clock import Time
from voicegame.games import planet
from voicegame.games.planet import Hide, Hunt, Move, Planet, Read, Stand, Turn
from voicegame.games.planet import events as ev
from voicegame.language import Language
from voicegame.language.meaning import Listen, Meaning
from voicegame.tutor import feedback
from voicegame.tutor.activity import Attempt, Choice, Option, Question
from voicegame.tutor.events import Board, Event, Say
from voicegame.tutor.hosts.common import happened, listed, numbered, on_the_dial, worded_choice, yes_or_no
from voicegame.tutor.hosts.setup import GameSetup


class PlanetHost:
    def __init__(self, game: Planet, lang: Language) -> None:
        self._game = game
        self._lang = lang

    @classmethod
    def new(cls, setup: GameSetup, lang: Language) -> PlanetHost:
        seats = [
            planet.Seat(player.name, setup.rival_memory if player.computer else None, colour=player.colour)
            for player in setup.players
        ]
        return cls(Planet.new(seats, short=setup.short, seed=setup.seed), lang)

    @classmethod
    def saved(cls, saved: Mapping[str, Any], lang: Language) -> PlanetHost:
        return cls(Planet.restore(saved), lang)

    def opening(self) -> list[Event]:
        return [*(Say(text) for text in self._lang.lines("planet.tale").values()), *self._play_on()]

    def prompt(self) -> Question | Choice | None:
        game, lang = self._game, self._lang
        match game.phase:
            case "place":
                return self._choice("place", "hour", [self._place(place) for place in game.free_places])
            case "tile" | "hunt":
                return self._choice(game.phase, "number", [numbered(number) for number in game.face_down])
            case "snake":
                return self._choice("snake", "yes_no", yes_or_no("planet", lang))
            case "read":
                name, time = game.mover.name, game.showing[0].time
                assert time
                text, hint = lang.line("planet.read", player=name), lang.line("dialogue.help.clock")
                return Question(
                    name, "time", time, 0, "clock", not game.short, topic="tile", text=text, help=hint
                )
        return None

    def answered(self, attempt: Attempt) -> list[Event]:
        """A wrong reading gets help, and does not change the outcome."""
        events = [] if attempt.right else feedback.the_answer(attempt.question, self._lang)
        return events + self._push(Read()) + self._play_on()

    def chosen(self, value: str) -> list[Event]:
        move: Move
        if self._game.phase == "snake":
            move = Hunt() if value == "yes" else Hide()
        else:
            move = Stand(int(value)) if self._game.phase == "place" else Turn(int(value))
        return self._push(move) + self._play_on()

    def board(self) -> Event:
        return Board("planet", self._game.view())

    def winners(self) -> tuple[str, ...]:
        return self._game.outcome() or ()

    def snapshot(self) -> dict[str, Any]:
        return self._game.snapshot()

    def overruled(self, saved: Mapping[str, Any]) -> None:
        """A reading moved nothing and has no fresh tile to go to, so it only comes off the record."""
        if (earlier := Planet.restore(saved)).phase != "read":
            self._game = earlier

    def _choice(self, topic: str, listen: Listen, options: list[Option]) -> Choice:
        return worded_choice("planet", self._game.mover.name, topic, listen, options, self._lang)

    def _place(self, place: int) -> Option:
        time = Time.at(place)
        twelve_hour, exact, other_half = on_the_dial(time)
        meanings = [Meaning("number", number=place), exact]
        if self._game.short:
            meanings += [twelve_hour, other_half]
        else:
            meanings += [Meaning("word", word=part) for part in self._lang.day_parts(time)]
            if place % 12:  # a plain "twelve" is noon, where the starting tile lies
                meanings.append(twelve_hour)
        return Option(str(place), self._place_name(place), tuple(meanings))

    def _place_name(self, place: int) -> str:
        if place in (0, 24):
            return str(self._lang.lines("planet.midnight")[str(place)])
        time = Time.at(place)
        hour = self._lang.say_time(time, "official")
        return hour if self._game.short or place > 12 else f"{hour} {self._lang.say_day_part(time)}"

    def _push(self, move: Move) -> list[Event]:
        before = self._game
        self._game, happenings = before.push(move)
        events: list[Event] = []
        for event in happenings:
            events += [happened(event), *self._narrate(event, before)]
        return [*events, self.board()]

    def _play_on(self) -> list[Event]:
        events: list[Event] = []
        while self._game.phase != "over" and self._game.mover.computer:
            move = planet.rival_move(self._game)
            events += [Say(self._rival_says(move), self._game.mover.name), *self._push(move)]
        return events

    def _rival_says(self, move: Move) -> str:
        words = ""
        if isinstance(move, Stand):
            words = self._place_name(move.place)
        elif isinstance(move, Turn):
            words = self._lang.say_number(move.tile)
        elif isinstance(move, Read) and (time := self._game.showing[0].time):
            words = self._place_name(time.dial_hour if self._game.short else time.hour or 24)
        return self._lang.line(f"planet.rival.{type(move).__name__.lower()}", words=words)

    def _narrate(self, event: ev.Event, before: Planet) -> list[Event]:
        name, words = before.mover.name, ""
        match event:
            case ev.Stood() if not before.mover.computer:
                key, words = "stood", self._place_name(event.place)
            case ev.Turned(shows="snake"):
                key = f"snake_{len(before.showing) + 1}"
            case ev.TileLaid():
                key = "laid"
            case ev.Hidden() if before.phase == "read":
                key = "no_match"
            case ev.HuntFailed():
                key = "hunt_failed"
            case ev.Cogwheel(change=-1):
                key = "cogwheel_lost"
            case ev.Ended():
                winners = self.winners()
                lines = (f"ended_{event.ending}", "winner" if len(winners) == 1 else "winners")
                return [
                    Say(self._lang.line(f"planet.story.{k}", words=listed(winners, self._lang)))
                    for k in lines
                ]
            case _:
                return []
        return [Say(self._lang.line(f"planet.story.{key}", player=name, words=words))]
