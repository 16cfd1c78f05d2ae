"""The client for a table that is kept elsewhere. A `Visit` makes it, and feeds it."""

from dataclasses import replace
from typing import TYPE_CHECKING

from manni.engine.moves import Move
from manni.play.client import Snapshots, TableClient
from manni.play.seated_game import SeatedGame
from manni.play.seats import Seating
from manni.play.snapshot import Snapshot
from manni.record.shape import Record
from manni.together.steps import is_one_step

if TYPE_CHECKING:
    from manni.together.visit import Visit

_MOST_BEHIND = 120  # two hands


class RemoteClient(TableClient):
    """A snapshot that is not one move on from the last starts a new line, so the scene sees that it has `jumped`."""

    kept = True

    def __init__(self, visit: "Visit", first: Snapshot, finished: SeatedGame | None) -> None:
        self.visit = visit
        self._latest, self._finished = first, finished
        self._jumps = 0
        super().__init__(self._as_shown(first))

    def hear(self, snapshot: Snapshot, finished: SeatedGame | None) -> None:
        before, self._latest = self._latest, snapshot
        self._finished = finished or self._finished
        if snapshot.seating != before.seating:
            self._rename(snapshot.seating)
        if replace(before, seating=snapshot.seating) == snapshot:
            return
        if is_one_step(before, snapshot) and len(self._coming) < _MOST_BEHIND:
            self._receive(self._as_shown(snapshot))
        else:
            self.set_afresh()

    def set_afresh(self) -> None:
        """Has the scene drop whatever it is waiting for, and show the latest state."""
        self._jumps += 1
        self._receive(self._as_shown(self._latest))

    def poll(self, paused: bool) -> None:
        self.visit.poll()

    def move(self, move: Move) -> None:
        """Is sent now, or when the line is back. Whatever comes of it, the client is then `behind`."""
        if self.on_turn:
            self.visit.move(move, self.snapshot.revision)

    def ready(self) -> None:
        if not self.behind:
            self.visit.ready()

    def play_again(self) -> None:
        self.visit.rematch()

    def finished_hands(self) -> Record:
        assert self._finished, "no hand has ended"
        return self._finished.to_record()

    @property
    def _person_on_turn(self) -> int | None:
        return None if self.visit.move_on_its_way else super()._person_on_turn

    def _as_shown(self, snapshot: Snapshot) -> Snapshots:
        return {snapshot.view.seat: replace(snapshot, line=self._jumps)}

    def _rename(self, seating: Seating) -> None:
        """A newcomer in a removed guest's seat is no move, and has nothing to wait for."""

        def renamed(snapshots: Snapshots) -> Snapshots:
            return {seat: replace(snapshot, seating=seating) for seat, snapshot in snapshots.items()}

        self._now = renamed(self._now)
        for place in range(len(self._coming)):
            self._coming[place] = renamed(self._coming[place])
