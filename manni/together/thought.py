"""A computer player's work on one move, in a time that is bounded and that tells nothing of its cards."""

from functools import partial

from manni.ai.levels import DEFAULT_LEVEL, QUICK_LEVELS, Player
from manni.background import at_once
from manni.engine.moves import Move
from manni.engine.view import View
from manni.play.host import Thinker

BUDGET_SECONDS = 10.0  # then a quick level moves instead, so that nobody waits for ever
GLANCE_SECONDS = 0.02


class Thought:
    def __init__(self, level: str, view: View, thinker: Thinker, now: float) -> None:
        self._view, self._began = view, now
        think = partial(Player(level, view.seat).choose_evenly, view)
        self._job = at_once(think) if level in QUICK_LEVELS else thinker.submit(think)
        self.look_at = now  # when `move` is next worth calling

    def move(self, now: float) -> Move | None:
        """None until it is found."""
        if not self._job.done and now < self._began + BUDGET_SECONDS:
            self.look_at = now + GLANCE_SECONDS
            return None
        try:
            if self._job.done:
                return self._job.result
        except Exception:  # whatever became of the thinker, three people are waiting
            pass
        return Player(DEFAULT_LEVEL, self._view.seat).choose(self._view)
