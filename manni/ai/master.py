"""The strongest player: it checks the network's ideas by playing them out, and minds who is about to win the game."""

import random

import numpy as np

from manni.ai.neural.instinct import first_thought
from manni.ai.neural.network import trained
from manni.ai.neural.search import search
from manni.engine.foregone import is_forced
from manni.engine.hand import Phase
from manni.engine.moves import Move
from manni.engine.view import View


def choose(view: View, luck: random.Random) -> Move:
    network = trained("master")
    if view.phase is Phase.CONTRACT or is_forced(view):
        return first_thought(network, view)
    return search(network, view, np.random.default_rng(luck.getrandbits(64)))
