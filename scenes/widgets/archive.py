"""The results of the kept games, read a little each frame so that ten thousand hold nothing up."""

from collections.abc import Iterator
from functools import partial

from manni.ai.levels import LEVELS
from manni.career.results import Result
from manni.engine.rules import VARIANTS
from saves.local.store import Store
from scenes.shell.app import App
from scenes.widgets.column import Column
from scenes.widgets.page import Page

FILTERS = {"variant": tuple(VARIANTS), "level": ("any", *LEVELS), "aid": ("unaided", "helped")}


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

    def __init__(self, app: App) -> None:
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


class FilteredPage(ArchivePage):
    """Shows the results that pass its filters. `chosen` names those, each with the value that it opens on."""

    width = 860
    tall = True

    def __init__(self, app: App, **chosen: str) -> None:
        super().__init__(app)
        self.chosen = chosen

    def add_filters(self, column: Column) -> None:
        choosers = (
            column.named_chooser(name, FILTERS[name], value, partial(self._choose, name))
            for name, value in self.chosen.items()
        )
        column.row(*choosers)

    def _choose(self, name: str, value: str) -> None:
        self.chosen[name] = value
        self.refresh()
