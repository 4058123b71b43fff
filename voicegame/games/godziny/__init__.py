"""Poznaję godziny: a race round a board, in which right times earn the tokens that open the centre.

>>> game = Godziny.new([Seat("Ola"), Seat("Jan", variant="B")], seed=1)
>>> game.mover.name, game.legal_moves()
('Ola', (Roll(),))
>>> game, events = game.push(Roll())
"""

from voicegame.games.godziny.game import Godziny
from voicegame.games.godziny.moves import Answer, Claim, Move, PickCard, PickRival, PickTime, Roll
from voicegame.games.godziny.pieces import PRINTED, SHORT, Player, Rules, Seat, Task, Variant
from voicegame.games.godziny.rival import rival_move

__all__ = [
    "PRINTED",
    "SHORT",
    "Answer",
    "Claim",
    "Godziny",
    "Move",
    "PickCard",
    "PickRival",
    "PickTime",
    "Player",
    "Roll",
    "Rules",
    "Seat",
    "Task",
    "Variant",
    "rival_move",
]
