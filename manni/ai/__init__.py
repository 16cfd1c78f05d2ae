"""Computer players. Each is given a seat's view and nothing else.

>>> from manni import Game
>>> game = Game.new("classic", seed=42)
>>> game = game.play(player("regular", seed=1).choose(game.view(game.turn)))
"""

from manni.ai.levels import player

__all__ = ["player"]
