"""Going from one lesson to the next, and out of the tutorial."""

from manni.play.client import TableClient
from manni.text import Phrase
from scenes import routes
from scenes.shell.app import App
from scenes.shell.scene import Scene


def finish_lesson(app: App, scene: Scene, client: TableClient) -> None:
    app.remember(lessons_done=" ".join(sorted({*app.settings.lessons_done.split(), client.lesson or ""})))
    skip_lesson(app, scene, client)


def skip_lesson(app: App, scene: Scene, client: TableClient) -> None:
    app.stack.return_to(scene)
    if following := client.following():
        app.stack.replace(routes.DealScene(app, following))
    else:
        onward, words = {"menu.new_game": lambda: app.stack.restart(routes.NewGame(app))}, Phrase("tutorial.done.text")
        app.stack.restart(routes.Dialog(app, "tutorial.done.title", words, onward, "button.later", "menu.new_game"))
