"""The list of lessons."""

from functools import partial

from manni.play.lessons import LessonClient, scripts
from scenes import routes
from scenes.widgets.column import Control
from scenes.widgets.page import Page, Parts


class Tutorial(Page):
    width = 720

    def compose(self, parts: Parts) -> None:
        head, body, foot = parts
        done = self.app.settings.lessons_done.split()
        head.title("menu.tutorial")
        head.remark("tutorial.line", centred=True)
        for key in scripts():
            label = self.look.say("tutorial.again" if key in done else "tutorial.play")
            body.field(f"lesson.{key}.name", Control(key, label, partial(self._open, key)))
        if self.ring.focus is None:
            self.focus_on(next((key for key in scripts() if key not in done), "button.back"))
        foot.row(self.back_button(foot))

    def _open(self, key: str) -> None:
        self.app.stack.push(routes.DealScene(self.app, LessonClient(key, self.app.thinker)))
