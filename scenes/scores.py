"""A look at the score sheet in the middle of a hand."""

from typing import TYPE_CHECKING

from manni.scoring import Sheet
from scenes.shell.page import Parts
from scenes.shell.signals import Action, Signal
from scenes.table.sheet_page import SheetPage

if TYPE_CHECKING:
    from scenes.shell.app import App


class Scores(SheetPage):
    def __init__(self, app: "App", sheet: Sheet) -> None:
        super().__init__(app)
        self._sheet = sheet

    def compose(self, parts: Parts) -> None:
        parts.head.title("hint.sheet")
        self.add_sheet(parts, self._sheet, self._sheet)
        parts.foot.row(self.back_button(parts.foot))

    def handle(self, signal: Signal) -> None:
        super().handle(Action.BACK if signal is Action.SHEET else signal)
