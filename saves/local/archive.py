"""The results of the kept games, read a little each frame so that ten thousand hold nothing up."""

from collections.abc import Iterator

from manni.career.results import Result
from saves.local.store import Store


class Archive:
    def __init__(self, store: Store) -> None:
        self.results: list[Result] = []
        self._batches: Iterator[list[Result]] | None = store.history.results()

    @property
    def loaded(self) -> bool:
        return self._batches is None

    def advance(self) -> bool:
        """Reads one more batch; at first two, so that a short history is done at once. True just once: at the end."""
        if self._batches is None:
            return False
        for batch in self._batches:
            self.results += batch
            if len(self.results) > len(batch):
                return False
        self._batches = None
        return True
