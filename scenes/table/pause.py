"""The pause menu."""

from functools import partial

from manni.play.lessons import Lesson
from manni.play.sitting import KeptGame, Sitting
from scenes import routes
from scenes.input.signals import Action, Signal
from scenes.shell.app import App
from scenes.shell.scene import Scene
from scenes.table.lesson_order import skip_lesson
from scenes.widgets.page import Page, Parts


class Pause(Page):
    width = 460

    def __init__(self, app: App, sitting: Sitting, over: Scene, reason: str | None = None) -> None:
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
        body.row(
            body.button("menu.how_to_play", lambda: app.stack.push(routes.HowToPlay(app, rules=sitting.view.rules)))
        )
        body.row(body.button("menu.settings", lambda: app.stack.push(routes.SettingsPage(app))))
        kept = isinstance(sitting, KeptGame)
        body.row(body.button("button.menu" if kept else "pause.leave", partial(app.stack.close, self._over)))
        body.row(body.button("menu.quit", app.quit))
        if kept:
            foot.remark("pause.saved", centred=True)

    def handle(self, signal: Signal) -> None:
        super().handle(Action.BACK if signal is Action.PAUSE else signal)
