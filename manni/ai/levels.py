"""The levels of computer player."""

import hashlib
import random
from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module

from manni.ai import beginner, regular
from manni.engine.cards import write_cards
from manni.engine.moves import Move
from manni.engine.view import View
from manni.errors import Illegal, Malformed, quoted

Strategy = Callable[[View, random.Random], Move]


# These two load numpy and the network, so they are imported only where they will think.
def _expert(view: View, luck: random.Random) -> Move:
    from manni.ai import expert

    return expert.choose(view, luck)


def _master(view: View, luck: random.Random) -> Move:
    from manni.ai import master

    return master.choose(view, luck)


LEVELS: dict[str, Strategy] = {
    "beginner": beginner.choose,
    "regular": regular.choose,
    "expert": _expert,
    "master": _master,
}
DEFAULT_LEVEL = "regular"
QUICK_LEVELS = ("beginner", "regular")  # they need no network, and answer in well under a frame


@dataclass(frozen=True)
class Player:
    """Making one loads nothing, so the window can send one to another process. `player` makes one ready to think."""

    level: str
    seed: int

    def choose(self, view: View) -> Move:
        """A legal move. The same level, seed and view always give the same one."""
        if view.turn != view.seat:
            raise Illegal("illegal.not_on_turn", seat=view.seat)
        position = f"{self.seed} {view.hand_number} {write_cards(view.held)} / {write_cards(view.played)}"
        return LEVELS[self.level](view, random.Random(hashlib.sha256(position.encode()).digest()))


def player(level: str = DEFAULT_LEVEL, seed: int = 0) -> Player:
    if level not in LEVELS:
        raise Malformed("malformed.level", name=quoted(level), known=", ".join(LEVELS))
    if level not in QUICK_LEVELS:  # loaded now, so that the first move is as quick as the rest
        from manni.ai.neural import network

        import_module(f"manni.ai.{level}")
        network.trained(level)
    return Player(level, seed)
