"""A strong, quick player: it does what its network likes best at first sight."""

import random

from manni.ai.neural.instinct import first_thought
from manni.ai.neural.network import trained
from manni.engine.moves import Move
from manni.engine.view import View


def choose(view: View, _luck: random.Random) -> Move:
    return first_thought(trained("expert"), view)
