"""The list of lessons."""

from functools import partial

from manni.play.lessons import LessonClient, courses, scripts
from scenes import routes
from scenes.menus.usual_seats import at_level, last_seating, remember_seating
from scenes.shell.app import App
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
            label = self.look.say("tutorial.is_done" if key in done else "tutorial.done.play")
            body.field(f"lesson.{key}.name", Control(key, label, partial(open_lesson, self.app, key)))
        if self.ring.focus is None:
            self.focus_on(next((key for key in scripts() if key not in done), "button.back"))
        foot.row(self.back_button(foot))


def open_lesson(app: App, key: str | None = None) -> None:
    """The first, unless told. A learner's next game is against beginners, wherever they leave the tutorial."""
    basics = next(iter(courses().values()))
    key = key or basics[0]
    if key in basics or not app.settings.lessons_done:
        remember_seating(app, at_level(last_seating(app), "beginner"))
    app.stack.push(routes.DealScene(app, LessonClient(key, app.thinker)))
