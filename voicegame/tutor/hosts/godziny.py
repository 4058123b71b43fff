"""Hosts Poznaję godziny. The game knows a task only as right or wrong; here it is asked in steps."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal

from voicegame.clock import Time
from voicegame.games import godziny, snapshot
from voicegame.games.godziny import Answer, Claim, Godziny, Move, PickCard, PickRival, PickTime, Roll, Task
from voicegame.language import Language
from voicegame.tutor import feedback
from voicegame.tutor.activity import Attempt, Choice, Question
from voicegame.tutor.events import Board, Demo, Event, Happened, Say
from voicegame.tutor.hosts import godziny_prompts as prompts
from voicegame.tutor.hosts.common import happened
from voicegame.tutor.hosts.godziny_story import narrate
from voicegame.tutor.hosts.setup import GameSetup
from voicegame.tutor.teaching import levels

VERSION = 1


@dataclass(frozen=True)
class Table:
    """`step` is the part of the task being asked: part A, part B's result, or the hands."""

    game: Godziny
    hands_free: bool
    step: Literal["read", "result", "hands"] = "read"


class GodzinyHost:
    def __init__(self, table: Table, lang: Language) -> None:
        self._table = table
        self._lang = lang

    @classmethod
    def new(cls, setup: GameSetup, lang: Language) -> GodzinyHost:
        seats = [
            godziny.Seat(
                player.name,
                player.variant,
                levels.cards_for(player.level, setup.seed) if player.level else (),
                levels.challenge_times(player.level, setup.seed) if player.level else (),
                setup.rival_errors if player.computer else None,
                colour=player.colour,
            )
            for player in setup.players
        ]
        rules = replace(godziny.SHORT if setup.short else godziny.PRINTED, claim=setup.claim)
        return cls(
            Table(Godziny.new(seats, rules, seed=setup.seed, cards=setup.cards), setup.hands_free), lang
        )

    @classmethod
    def saved(cls, saved: Mapping[str, Any], lang: Language) -> GodzinyHost:
        return cls(snapshot.load(Table, saved, VERSION), lang)

    def opening(self) -> list[Event]:
        welcome = self._lang.line("godziny.welcome", count=self._game.rules.tokens_needed)
        return [Say(welcome), *self._play_on()]

    def prompt(self) -> Question | Choice | None:
        game, lang = self._game, self._lang
        match game.phase:
            case "opening" | "roll":
                return prompts.roll(game, lang)
            case "rival":
                return prompts.rival(game, lang)
            case "challenge_time":
                return prompts.challenge_time(game, lang)
            case "challenge_card":
                return prompts.challenge_card(game, lang)
        if not game.task:
            return None
        if game.mover.computer:
            return prompts.check(game, game.task, self._rival_says(game.task), lang)
        return prompts.question(game.task, self._table.step, lang)

    def answered(self, attempt: Attempt) -> list[Event]:
        task, step = self._game.task, self._table.step
        assert task
        events = [] if attempt.right else feedback.the_answer(attempt.question, self._lang)
        if step == "read" and task.offset:  # a misread part A is only corrected
            self._table = replace(self._table, step="result")
            return events
        if attempt.right and step != "hands" and not task.asker and not self._table.hands_free:
            self._table = replace(self._table, step="hands")
            return events
        if attempt.right and task.offset:
            events.append(Demo(task.answer, task.offset))
        return events + self._push(Answer(attempt.right)) + self._play_on()

    def chosen(self, value: str) -> list[Event]:
        move: Move
        match self._game.phase:
            case "answer":
                return self._checked(approved=value == "yes") + self._play_on()
            case "rival":
                move = PickRival(value)
            case "challenge_time":
                move = PickTime(Time.parse(value))
            case "challenge_card":
                move = PickCard(int(value))
            case _:
                move = Claim() if value == "claim" else Roll()
        return self._push(move) + self._play_on()

    def board(self) -> Event:
        game = self._game
        view = game.view()
        if game.task and game.mover.computer:
            view["rival_says"] = str(self._rival_says(game.task))
        if game.phase == "challenge_card" and game.challenged:
            pack = game.packs[game.player(game.challenged).pack]
            decks = {"sun": pack.sun, "moon": pack.moon}
            view["cards"] = {name: sorted(card.number for card in deck) for name, deck in decks.items()}
        return Board("godziny", view)

    def winners(self) -> tuple[str, ...]:
        return self._game.outcome() or ()

    def snapshot(self) -> dict[str, Any]:
        return snapshot.dump(self._table, VERSION)

    def overruled(self, saved: Mapping[str, Any]) -> None:
        self._table = snapshot.load(Table, saved, VERSION)
        if self._game.task and not self._game.mover.computer:  # any verdict gives the answer away
            self._table = replace(self._table, game=self._game.with_fresh_task()[0], step="read")

    @property
    def _game(self) -> Godziny:
        return self._table.game

    def _push(self, move: Move) -> list[Event]:
        game, happenings = self._game.push(move)
        self._table = replace(self._table, game=game, step="read")
        events: list[Event] = []
        for event in happenings:
            events += [happened(event), *narrate(event, game, self._lang)]
        return [*events, self.board()]

    def _play_on(self) -> list[Event]:
        """Make the computer's moves, and those that leave no choice, until a child is needed."""
        events: list[Event] = []
        while (game := self._game).phase != "over":
            if game.phase == "rival" and len(moves := game.legal_moves()) == 1:
                events += self._push(moves[0])
            elif not game.mover.computer or (game.phase == "roll" and game.unclaimed):
                break
            elif game.task:
                return events + self._rival_answers(game.task)
            else:
                events += self._push(godziny.rival_move(game))
        return events

    def _rival_says(self, task: Task) -> Time:
        """A wrong answer is one that a child might give, on the same marks of the dial as the right one."""
        if godziny.rival_move(self._game) == Answer(True):
            return task.answer
        misses = (
            [60, -60] + [30, -30] * (task.answer.minute != 0) + [10, -10] * (task.answer.minute % 15 != 0)
        )
        return task.answer + self._game.random("blunder").choice(misses)

    def _rival_answers(self, task: Task) -> list[Event]:
        said, shown = self._rival_says(task), "digits" if task.card else "clock"
        facts = {
            "player": task.player,
            "time": task.time,
            "offset": task.offset,
            "shown": shown,
            "said": said,
        }
        return [Happened("rival_answer", facts), *prompts.rival_answers(task, said, self._lang)]

    def _checked(self, *, approved: bool) -> list[Event]:
        """The child's check earns praise and no token, and the rival's answer counts as it was."""
        task = self._game.task
        assert task
        right = self._rival_says(task) == task.answer
        key = f"{'good' if approved == right else 'missed'}_{'right' if right else 'wrong'}"
        facts = {"player": prompts.checker(self._game), "right": approved == right, "rival_right": right}
        events: list[Event] = [Happened("checked", facts), Say(self._lang.line(f"godziny.check.{key}"))]
        if not (right and approved):
            question = prompts.question(task, "result" if task.offset else "read", self._lang)
            events += feedback.the_answer(question, self._lang)
        return events + self._push(Answer(right))
