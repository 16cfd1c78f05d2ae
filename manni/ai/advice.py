"""Hints: master's move, with a reason that is true of the position."""

from dataclasses import dataclass

from manni.ai.levels import player
from manni.ai.reasons import reason_for
from manni.engine.moves import Move
from manni.engine.view import View
from manni.text import Phrase


@dataclass(frozen=True)
class Advice:
    move: Move
    reason: Phrase


def advise(view: View) -> Advice:
    move = player("master").choose(view)
    return Advice(move, reason_for(view, move))
