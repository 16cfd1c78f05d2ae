"""Going from one lesson to the next, and out of the tutorial."""

from manni.play.lessons import Lesson
from manni.text import Phrase
from scenes import routes
from scenes.shell.app import App
from scenes.shell.scene import Scene


def finish_lesson(app: App, scene: Scene, lesson: Lesson) -> None:
    app.remember(lessons_done=" ".join(sorted({*app.settings.lessons_done.split(), lesson.key})))
    skip_lesson(app, scene, lesson)


def skip_lesson(app: App, scene: Scene, lesson: Lesson) -> None:
    app.stack.return_to(scene)
    if following := lesson.following():
        app.stack.replace(routes.DealScene(app, sitting=following))
    else:
        onward = {"menu.new_game": lambda: app.stack.restart(routes.NewGame(app))}
        words = Phrase("tutorial.done.text")
        app.stack.restart(
            routes.Dialog(app, title="tutorial.done.title", words=words, choices=onward, way_out="button.later")
        )
