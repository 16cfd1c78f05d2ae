"""How much better one move is than another, measured in fresh worlds so that the search's own luck is left out."""

import math
from typing import NamedTuple

import numpy as np

from manni.ai.neural.contracts import contract_values
from manni.ai.neural.network import trained
from manni.ai.neural.trials import Trials, standard_error
from manni.engine.hand import Phase
from manni.engine.moves import Move
from manni.engine.view import View

_MOVES = 24_000  # the budget, in moves simulated
_MOST_WORLDS = 500
# An allowance, in points, for the network's own misjudgement, which no number of worlds would average away.
_DOUBT = {Phase.CONTRACT: 0.2, Phase.EXCHANGE: 0.05, Phase.TRICKS: 0.02}


class Edge(NamedTuple):
    gain: float
    error: float


def compare(view: View, move: Move, other: Move) -> tuple[Edge, Edge]:
    """The edge of `move` in points, and in what counts toward winning the game."""
    doubt = _DOUBT[view.phase]
    if view.phase is Phase.CONTRACT:
        promise = contract_values(trained("master"), view)
        edge = Edge(promise[move] - promise[other], doubt)
        return edge, edge
    trials = Trials(trained("master"), view, np.random.default_rng(0))
    outcomes = trials.run([move, other], min(_MOST_WORLDS, _MOVES // (2 * trials.length)))
    points, worth = (
        Edge(float(np.mean(first - second)), math.hypot(standard_error(first - second), doubt))
        for first, second in outcomes
    )
    return points, worth
