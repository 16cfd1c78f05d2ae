"""A strong, quick player: it does what the network likes best at first sight."""

import random

from manni.ai.neural.contracts import contract_values
from manni.ai.neural.instinct import card_leanings, favourite_exchange
from manni.ai.neural.network import trained
from manni.hand import Phase
from manni.moves import Move, Play
from manni.view import View


def choose(view: View, _luck: random.Random) -> Move:
    if view.phase is Phase.CONTRACT:
        promise = contract_values(trained(), view)
        return max(promise, key=promise.__getitem__)
    if view.phase is Phase.EXCHANGE:
        return favourite_exchange(trained(), view)
    return Play(view.playable[0]) if len(view.playable) == 1 else next(iter(card_leanings(trained(), view)))
