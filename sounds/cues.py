"""The sounds that a scene can ask for."""

from enum import Enum, auto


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
    LUNDI_GLAD = auto()
    LUNDI_SAD = auto()
    TOFA_GLAD = auto()
    TOFA_SAD = auto()
    WIN = auto()
    LOSS = auto()


CLIMBING = frozenset({Cue.POINT, Cue.BONUS})  # Their takes are the steps of a scale.
CALLS = {"lundi": (Cue.LUNDI_GLAD, Cue.LUNDI_SAD), "tofa": (Cue.TOFA_GLAD, Cue.TOFA_SAD)}
VOICES = frozenset(cue for calls in CALLS.values() for cue in calls)
