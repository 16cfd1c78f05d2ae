"""The card game Manni, with no screen and no disk.

>>> game = Game.new("classic", target=5, seed=42)
>>> game.play("keep").to_record()["hands"][0]["moves"]
['keep']
"""

from manni.engine.game import Game
from manni.errors import RecordError

__all__ = ["Game", "RecordError"]
