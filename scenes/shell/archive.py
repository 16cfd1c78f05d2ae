"""The results of the kept games, read a little each frame so that ten thousand hold nothing up."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from manni.result import Result
from saves.store import Store
from scenes.shell.page import Page

if TYPE_CHECKING:
    from scenes.shell.app import App


class Archive:
    def __init__(self, store: Store) -> None:
        self.results: list[Result] = []
        self._batches: Iterator[list[Result]] | None = store.history.results()

    @property
    def loaded(self) -> bool:
        return self._batches is None

    def advance(self) -> bool:
        """Reads one more batch. True just once: when there turns out to be none left."""
        if self._batches is None:
            return False
        batch = next(self._batches, None)
        if batch is None:
            self._batches = None
            return True
        self.results += batch
        return False


class ArchivePage(Page):
    """A page that is laid out again once the results are in."""

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.archive = Archive(app.games.store)
        self.archive.advance()  # for most players that is all of them

    @property
    def moving(self) -> bool:
        return super().moving or not self.archive.loaded

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.archive.advance():
            self.refresh()
