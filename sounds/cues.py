"""The sounds that a scene can ask for."""

from enum import Enum, auto
from typing import NamedTuple


class Cue(Enum):
    SHUFFLE = auto()
    DEAL = auto()  # One bundle.
    CARD = auto()
    FLIP = auto()
    SWEEP = auto()
    MARK = auto()
    POINT = auto()  # One tick of counting, higher with every step.
    BONUS = auto()  # A trick past the quota, higher with every one.
    SETBACK = auto()  # A costly nóló trick.
    TRUMPED = auto()  # An ace falls to a trump.
    FEAT = auto()  # A sweep, or a clean nóló.
    REFUSAL = auto()
    MENU_MOVE = auto()
    MENU_SELECT = auto()
    MENU_BACK = auto()
    YOUR_TURN = auto()
    WIN = auto()
    LOSS = auto()


CLIMBING = frozenset({Cue.POINT, Cue.BONUS})  # Their takes are the steps of a scale.


class Call(NamedTuple):
    """A character's voice."""

    character: str
    glad: bool


Audible = Cue | Call
