"""The strongest player: it checks the network's ideas by playing them out, and minds who is about to win the game."""

import random

import numpy as np

from manni.ai import expert
from manni.ai.neural.network import trained
from manni.ai.neural.search import search
from manni.hand import Phase
from manni.moves import Move
from manni.view import View


def choose(view: View, luck: random.Random) -> Move:
    if view.phase is Phase.CONTRACT or len(view.playable) == 1:
        return expert.choose(view, luck)
    return search(trained(), view, np.random.default_rng(luck.getrandbits(64)))
