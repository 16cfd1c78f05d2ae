"""A look at the score sheet in the middle of a hand."""

from scenes.input.signals import Action, Signal
from scenes.widgets.page import Parts
from scenes.widgets.score_sheet import ScoreSheetPage


class ScoresSoFar(ScoreSheetPage):
    def compose(self, parts: Parts) -> None:
        parts.head.title("legend.sheet")
        self.add_sheet(parts)
        parts.foot.row(self.back_button(parts.foot))

    def handle(self, signal: Signal) -> None:
        super().handle(Action.BACK if signal is Action.SHEET else signal)
