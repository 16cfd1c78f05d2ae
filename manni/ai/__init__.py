"""Computer players. Each is given a seat's view and nothing else.

>>> from manni import Game
>>> game = Game.new("classic", seed=42)
>>> game = game.play(player("regular", seed=1).choose(game.view(game.turn)))
"""

import os

from manni.ai.levels import player

__all__ = ["player"]

# Read when numpy is first imported. The matrices are small, so more threads would only take a core from the window.
for _library in ("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
    os.environ.setdefault(_library, "1")
