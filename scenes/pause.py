"""The pause menu."""

from functools import partial
from typing import TYPE_CHECKING

from manni.lessons import Lesson
from manni.sitting import KeptGame, Sitting
from scenes.shell.page import Page, Parts
from scenes.shell.scene import Scene
from scenes.shell.signals import Action, Signal
from scenes.table.lesson_order import skip_lesson

if TYPE_CHECKING:
    from scenes.shell.app import App


class Pause(Page):
    width = 460

    def __init__(self, app: "App", sitting: Sitting, over: Scene, reason: str | None = None) -> None:
        super().__init__(app)
        self._sitting, self._over, self._reason = sitting, over, reason

    def compose(self, parts: Parts) -> None:
        head, body, foot = parts
        app, sitting = self.app, self._sitting
        head.title("pause.title")
        if self._reason:
            head.text(self._reason, centred=True)
        body.row(body.button("pause.resume", self.back))
        if isinstance(sitting, Lesson):
            body.row(body.button("pause.skip", partial(skip_lesson, app, self._over, sitting)))
        body.row(body.button("menu.how_to_play", partial(app.stack.push, "how_to_play", rules=sitting.view.rules)))
        body.row(body.button("menu.settings", partial(app.stack.push, "settings")))
        kept = isinstance(sitting, KeptGame)
        body.row(body.button("button.menu" if kept else "pause.leave", partial(app.stack.close, self._over)))
        body.row(body.button("menu.quit", app.quit))
        if kept:
            foot.remark("pause.saved", centred=True)

    def handle(self, signal: Signal) -> None:
        super().handle(Action.BACK if signal is Action.PAUSE else signal)
