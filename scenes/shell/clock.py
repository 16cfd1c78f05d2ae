"""The fixed timestep."""

STEP = 1 / 60
LONGEST_CATCH_UP = 0.2  # seconds; after a longer stall the game carries on from where it was instead of racing


class Timestep:
    def __init__(self) -> None:
        self._owed = 0.0

    def steps(self, elapsed: float) -> int:
        """How many updates are due now that `elapsed` more seconds have passed."""
        due, self._owed = divmod(self._owed + min(elapsed, LONGEST_CATCH_UP), STEP)
        return int(due)

    @property
    def blend(self) -> float:
        """How far this frame lies between the last two updates."""
        return self._owed / STEP
