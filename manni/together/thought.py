"""A computer player's work on one move, in a time that is bounded and that tells nothing of its cards."""

from manni.ai.levels import DEFAULT_LEVEL, Player
from manni.engine.moves import Move
from manni.engine.view import View
from manni.play.host import Thinker, think

BUDGET_SECONDS = 10.0  # then a quick level moves instead, so that nobody waits for ever
GLANCE_SECONDS = 0.02


class Thought:
    def __init__(self, level: str, view: View, thinker: Thinker, now: float) -> None:
        self._view, self._began = view, now
        self._job = think(level, view, thinker)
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
