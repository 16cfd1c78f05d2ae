"""A computer player's work on one move, in a time that is bounded and that tells nothing of its cards."""

import math
import time
from functools import partial

from manni.ai.levels import DEFAULT_LEVEL, QUICK_LEVELS, Player, player
from manni.background import Job
from manni.engine.moves import Move
from manni.engine.view import View
from manni.play.host import Thinker

# Longer than its search, or a slow answer would show that it had a choice of cards.
EVEN_SECONDS = {"master": 0.7}
BUDGET_SECONDS = 10.0  # then a quick level moves instead, so that nobody waits for ever
GLANCE_SECONDS = 0.02
_BEAT_SECONDS = 0.2


class Thought:
    def __init__(self, level: str, view: View, thinker: Thinker, now: float) -> None:
        self._level, self._view, self._began = level, view, now
        self._job: Job[tuple[Move, float]] | None = None
        self._found: Move | None = None
        self.look_at = now  # when `move` is next worth calling
        if level in QUICK_LEVELS:
            self._found = Player(level, view.seat).choose(view)
        else:
            self._job = thinker.submit(partial(_timed, level, view))

    def move(self, now: float) -> Move | None:
        """None until it is time."""
        if self._job and (self._job.done or now >= self._began + BUDGET_SECONDS):
            self._found, seconds = self._answer(self._job)
            self._job, self.look_at = None, self._began + _evened(self._level, now - self._began, seconds)
        elif self._job:
            self.look_at = now + GLANCE_SECONDS
        return self._found if now >= self.look_at else None

    def _answer(self, job: Job[tuple[Move, float]]) -> tuple[Move, float]:
        try:
            if job.done:
                return job.result
        except Exception:  # whatever became of the thinker, three people are waiting
            pass
        return Player(DEFAULT_LEVEL, self._view.seat).choose(self._view), 0


def _evened(level: str, so_far: float, searched: float) -> float:
    """The wait for a free thinker is the same with a choice or without, so only the search is made up to its length.

    Then it is rounded up to a beat, or the moment at which the answer was noticed would still tell the two apart.
    """
    if level not in EVEN_SECONDS:
        return 0
    return _BEAT_SECONDS * math.ceil((so_far + max(0, EVEN_SECONDS[level] - searched)) / _BEAT_SECONDS)


def _timed(level: str, view: View) -> tuple[Move, float]:
    loaded = player(level, view.seat)
    began = time.perf_counter()
    return loaded.choose(view), time.perf_counter() - began
