"""Master's search: the network's likeliest moves race each other in guessed worlds, and the stragglers drop out."""

import numpy as np

from manni.ai.neural.instinct import card_leanings, likely_exchanges
from manni.ai.neural.network import Network
from manni.ai.neural.stakes import near_the_end
from manni.ai.neural.trials import Trials, standard_error
from manni.engine.hand import Phase
from manni.engine.moves import Move
from manni.engine.view import View

_HEATS = 3
_MOVES_A_HEAT = 10_000  # the budget, in moves simulated
_MOST_WORLDS = 160
_MOST_CARDS, _MOST_EXCHANGES = 4, 8
_UNTHINKABLE = -5.0  # a card whose log chance is this far under the favourite's is not tried
# The points that one unit of log chance is worth: a little always, and more while the trials are noisy.
_TRUST, _TRUST_IN_NOISE = 0.004, 6.0
_CLEAR = 1.5  # standard errors behind the leader at which a move drops out


def search(network: Network, view: View, luck: np.random.Generator) -> Move:
    leanings = _candidates(network, view, luck)
    moves, priors = list(leanings), np.array(list(leanings.values()))
    if len(moves) == 1:
        return moves[0]
    trials, worth = Trials(network, view, luck), np.empty((len(moves), 0))
    for _ in range(_HEATS):
        worlds = min(_MOST_WORLDS, _MOVES_A_HEAT // (len(moves) * trials.length))
        worth = np.concatenate((worth, trials.run(moves, worlds).worth), axis=1)
        noise = (standard_error(worth[1:] - worth[0]) ** 2).mean()
        scores = worth.mean(axis=1) + (_TRUST + _TRUST_IN_NOISE * noise) * priors
        leader = int(scores.argmax())
        close = scores[leader] - scores < _CLEAR * standard_error(worth - worth[leader])
        running = [leader, *np.flatnonzero(close).tolist()]
        moves, priors, worth = [moves[each] for each in running], priors[running], worth[running]
        if len(moves) == 1:
            break
    return moves[0]


def _candidates(network: Network, view: View, luck: np.random.Generator) -> dict[Move, float]:
    if view.phase is Phase.EXCHANGE:
        exchanges = likely_exchanges(network, view, luck)[:_MOST_EXCHANGES]
        return {move: -2.0 * bool(rank) for rank, move in enumerate(exchanges)}
    leanings = list(card_leanings(network, view).items())[:_MOST_CARDS]
    if near_the_end(view.sheet):  # the network knows nothing of the score, so its doubts count for less
        return {move: max(log, _UNTHINKABLE) for move, log in leanings}
    return {move: log for move, log in leanings if log - leanings[0][1] > _UNTHINKABLE}
