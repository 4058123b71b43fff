"""Planet der Zeit: a memory game in which the hours are put back in order.

>>> game = Planet.new([Seat("Ola"), Seat("Robo", memory=0.5)], seed=1)
>>> game, events = game.push(Stand(15))
>>> game, events = game.push(Turn(7))
"""

from voicegame.games.planet.game import Planet
from voicegame.games.planet.moves import Hide, Hunt, Move, Read, Stand, Turn
from voicegame.games.planet.pieces import Player, Seat, Tile
from voicegame.games.planet.rival import rival_move

__all__ = ["Hide", "Hunt", "Move", "Planet", "Player", "Read", "Seat", "Stand", "Tile", "Turn", "rival_move"]
