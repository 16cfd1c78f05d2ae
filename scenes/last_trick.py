"""A look at the last trick."""

from typing import TYPE_CHECKING

from manni.view import View
from scenes.shell.page import Page, Parts
from scenes.shell.signals import Action, Signal
from sprites.spreads import trick_spread

if TYPE_CHECKING:
    from scenes.shell.app import App


class LastTrick(Page):
    width = 560

    def __init__(self, app: "App", view: View) -> None:
        super().__init__(app)
        self._view = view

    def compose(self, parts: Parts) -> None:
        head, body, foot = parts
        view = self._view
        head.title("hint.last_trick")
        if view.tricks and view.contract:
            body.picture(trick_spread(self.look, view.tricks[-1], view.contract, 128))
            body.text(f"table.took.{view.winners[-1]}", centred=True)
        else:
            body.text("table.no_trick_yet", centred=True)
        foot.row(self.back_button(foot))

    def handle(self, signal: Signal) -> None:
        super().handle(Action.BACK if signal is Action.LAST_TRICK else signal)
