"""The rules: what follows from one legal move."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from voicegame.clock import Time
from voicegame.games.cards import Card, Pack
from voicegame.games.godziny import events as ev
from voicegame.games.godziny.board import CENTRE, THEFT, Spot, walk
from voicegame.games.godziny.moves import Answer, Claim, Move, PickCard, PickRival, PickTime, Roll
from voicegame.games.godziny.pieces import Player, Task
from voicegame.games.table import swapped

if TYPE_CHECKING:
    from voicegame.games.godziny.game import Godziny


class Referee:
    """Carries one move through, and collects its events. The game it was given is left as it was."""

    def __init__(self, game: Godziny) -> None:
        self.game = game
        self.events: list[ev.Event] = []

    def play(self, move: Move) -> tuple[Godziny, list[ev.Event]]:
        game = self.game
        match move:
            case Roll():
                self._set(die=(pips := game.random("die").randint(1, 6)))
                self.events.append(ev.Rolled(self._up.name, pips, opening=game.phase == "opening"))
                (self._open if game.phase == "opening" else self._move)(pips)
            case Claim():
                self._pay(None, game.unclaimed, 1, "card")
                self._set(unclaimed=None)
            case Answer(right) if game.task:
                self._settle(game.task, right)
            case PickRival(name):
                self.events.append(ev.Challenged(name, by=self._up.name))
                phase = "challenge_time" if game.player(name).variant == "A" else "challenge_card"
                self._set(challenged=name, phase=phase)
            case PickTime(time) if game.challenged:
                self._set_clock(game.challenged, time)
            case PickCard(number) if game.challenged:
                (card,) = (card for card in self._pack(game.challenged).cards if card.number == number)
                self._deal(game.challenged, card)
        return self._done()

    def swap(self, task: Task) -> tuple[Godziny, list[ev.Event]]:
        if task.card:
            self._put_back(task)
            cards = self._pack(task.player).from_top(task.card.deck)
            fresh = (card for card in cards if not card.time.same_on_dial(task.time))
            self._deal(task.player, next(fresh, cards[0]))
        else:
            times = [
                t for t in self.game.player(task.player).challenge_times if not t.same_on_dial(task.time)
            ]
            self._set_clock(task.player, self.game.random("swap").choice(times or [task.time]))
        return self._done()

    # Who begins

    def _open(self, pips: int) -> None:
        self._change(self._up.name, opening_roll=pips)
        rolls = [player.opening_roll for player in self.game.players]
        if None in rolls:
            self._set(turn=rolls.index(None))
            return
        highest = max(roll or 0 for roll in rolls)
        leaders = tuple(player.name for player in self.game.players if player.opening_roll == highest)
        self._set(turn=rolls.index(highest))
        if len(leaders) == 1:
            self._set(phase="roll")
            self.events.append(ev.TurnBegan(self._up.name, first=True))
            return
        self.events.append(ev.Tied(leaders))
        for player in self.game.players:
            # A roll of 0 keeps the others out of the next round.
            self._change(player.name, opening_roll=None if player.name in leaders else 0)

    # Moving

    def _move(self, pips: int) -> None:
        if self.game.unclaimed:
            self.events.append(ev.TokenForgotten(self.game.unclaimed))
            self._set(unclaimed=None)
        player, rules = self._up, self.game.rules
        missing = rules.tokens_needed - player.tokens
        path = walk(player.spot, pips, player.start if missing <= 0 else None, player.lapped)
        if excess := max(0, path[-1].depth - CENTRE):
            if rules.exact_roll:
                self.events.append(ev.Overshot(player.name, needed=pips - excess))
                self._next_turn()
                return
            path = path[:-excess]
        home, end = Spot(player.start), path[-1]
        self._change(player.name, spot=end, lapped=player.lapped or home in path)
        if end.depth:
            self._go_inside(player, path)
            return
        self.events.append(ev.Moved(player.name, path, rules.ring[end.field]))
        if home in path[:-1] or (player.spot == home and player.lapped):
            self.events.append(ev.WentRoundAgain(player.name, missing))
        self._capture(end)
        self._act(end)

    def _go_inside(self, player: Player, path: tuple[Spot, ...]) -> None:
        if path[-1].depth == CENTRE:
            self.events += [ev.Moved(player.name, path, "centre"), ev.Won(player.name)]
            self._set(phase="over")
            return
        self.events.append(ev.Moved(player.name, path, "inner"))
        if not player.inside:
            self.events.append(ev.Entered(player.name))
        self._next_turn()

    def _capture(self, spot: Spot) -> None:
        capturer = self._up.name
        for other in self.game.players:
            if other.name != capturer and other.spot == spot and spot != (home := Spot(other.start)):
                self._change(other.name, spot=home, lapped=False)
                self.events.append(ev.Captured(other.name, by=capturer, to=home))
                self._pay(other.name, capturer, 1, "capture")

    def _act(self, spot: Spot) -> None:
        name = self._up.name
        match field := self.game.rules.ring[spot.field]:
            case "sun" | "moon":
                self._deal(name, self._pack(name).from_top(field)[0])
            case "question":
                self._set(phase="rival")
            case "television" | "computer":
                self._pay(name, None, THEFT[field], field)
                self._next_turn()
            case _:
                self._next_turn()

    def _next_turn(self) -> None:
        self._set(
            phase="roll", task=None, challenged=None, turn=(self.game.turn + 1) % len(self.game.players)
        )
        if self._up.turns_to_miss:
            self._change(self._up.name, turns_to_miss=self._up.turns_to_miss - 1)
            self.events.append(ev.TurnMissed(self._up.name))
            self._next_turn()
        else:
            self.events.append(ev.TurnBegan(self._up.name))

    # Cards and challenges

    def _deal(self, name: str, card: Card) -> None:
        offset = card.offset if self.game.player(name).variant == "B" else 0
        asker = self._up.name if self.game.challenged else None
        self._set_pack(name, self._pack(name).without(card))
        self._set(phase="answer", task=Task(name, card.time, offset, card, asker))
        self.events.append(ev.CardDrawn(name, card.number, card.deck, card.time, offset))

    def _set_clock(self, name: str, time: Time) -> None:
        self._set(phase="answer", task=Task(name, time, asker=self._up.name))
        self.events.append(ev.ClockSet(name, time))

    def _put_back(self, task: Task) -> None:
        if task.card:
            self._set_pack(task.player, self._pack(task.player).with_at_bottom(task.card))

    def _settle(self, task: Task, right: bool) -> None:
        player = self.game.player(task.player)
        self._put_back(task)
        if task.asker:
            if not right:
                self._lose_challenge(player, task.asker)
        elif right:
            self._earn(player)
        elif player.tokens >= self.game.rules.tokens_needed:
            self._pay(player.name, None, 1, "wrong_answer")
        self._next_turn()

    def _earn(self, player: Player) -> None:
        if self.game.rules.claim and not player.computer:
            self._set(unclaimed=player.name)
            self.events.append(ev.TokenOffered(player.name))
        else:
            self._pay(None, player.name, 1, "card")

    def _lose_challenge(self, player: Player, asker: str) -> None:
        if player.inside:
            self.events.append(ev.Spared(player.name))
        elif player.tokens:
            self._pay(player.name, asker, 1, "challenge")
        else:
            self._change(player.name, turns_to_miss=player.turns_to_miss + 1)
            self.events.append(ev.MustMissTurn(player.name))

    def _pay(self, giver: str | None, taker: str | None, count: int, cause: ev.Cause) -> None:
        """Nobody pays more than they have. None is the box."""
        if giver:
            count = min(count, held := self.game.player(giver).tokens)
            self._change(giver, tokens=held - count)
        if taker:
            self._change(taker, tokens=self.game.player(taker).tokens + count)
        self.events.append(ev.TokensMoved(giver, taker, count, cause))

    # Bookkeeping

    @property
    def _up(self) -> Player:
        return self.game.players[self.game.turn]

    def _pack(self, name: str) -> Pack:
        return self.game.packs[self.game.player(name).pack]

    def _set_pack(self, name: str, pack: Pack) -> None:
        self._set(packs=swapped(self.game.packs, self.game.player(name).pack, pack))

    def _change(self, name: str, **changes: Any) -> None:
        self._set(players=tuple(replace(p, **changes) if p.name == name else p for p in self.game.players))

    def _set(self, **changes: Any) -> None:
        self.game = replace(self.game, **changes)

    def _done(self) -> tuple[Godziny, list[ev.Event]]:
        return replace(self.game, ply=self.game.ply + 1), self.events
