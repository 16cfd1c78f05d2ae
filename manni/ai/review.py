"""Judging decisions after the event, from what the seat could see at the time and never from how the cards lay."""

from dataclasses import dataclass

from manni.ai.levels import player
from manni.engine.moves import Move
from manni.engine.view import View

_SMALLEST_MISTAKE = 0.1  # points
_SURE = 2.5  # standard errors


@dataclass(frozen=True)
class Verdict:
    move_index: int  # in the hand's moves
    played: Move
    better: Move  # the move played, where none was found better
    gain: float  # expected points above the table's mean; never negative
    error: float
    mistake: bool


def is_decision(view: View) -> bool:
    """Whether the seat is on turn with more than one legal move."""
    return len(view.playable) > 1 or len(view.contracts) > 1 or view.may_take or view.swap_limit > 0


def judge(view: View, played: Move, move_index: int) -> Verdict:
    """Sets the move beside the one that a hint would have given."""
    # Imported here so that the window can name a Verdict without loading numpy.
    from manni.ai.neural.comparison import compare

    hint = player("master").choose(view)
    if hint == played:
        return Verdict(move_index, played, played, 0.0, 0.0, False)
    points, worth = compare(view, hint, played)
    if min(points.gain, worth.gain) <= 0:
        return Verdict(move_index, played, played, 0.0, points.error, False)
    clear = all(each.gain > _SURE * each.error for each in (points, worth))
    return Verdict(move_index, played, hint, points.gain, points.error, clear and points.gain >= _SMALLEST_MISTAKE)
