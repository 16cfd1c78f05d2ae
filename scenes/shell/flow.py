"""The ways to a table, and what the window does with news from the disk and the account."""

from functools import partial
from pathlib import Path

from manni.errors import Refusal
from manni.play.seated_game import SeatedGame
from manni.play.sitting import KeptGame
from manni.text import Phrase
from saves.local.record_file import read_record
from saves.sync.news import Conflict, Done, Failed
from scenes import routes
from scenes.shell.app import App


def tell(app: App, title: str, words: Phrase) -> None:
    app.stack.push(routes.Dialog(app, title, words, way_out="button.ok"))


def resume(app: App) -> None:
    if seated := app.games.store.load_game():
        app.stack.restart(routes.DealScene(app, KeptGame(seated, app.games.save)))


def begin(app: App, seated: SeatedGame) -> None:
    app.games.store.begin(seated)
    app.games.sync.poke()
    resume(app)


def begin_asking(app: App, seated: SeatedGame) -> None:
    """Asks first if that would put an unfinished game aside."""
    if app.games.unfinished:
        choices = {"replace.yes": partial(begin, app, seated)}
        app.stack.push(routes.Dialog(app, "replace.title", Phrase("replace.text"), choices))
    else:
        begin(app, seated)


def import_file(app: App, path: Path) -> None:
    if app.games.spectator:
        return
    try:
        seated = SeatedGame.imported(read_record(path))
    except Refusal as refusal:
        tell(app, "notice.import", refusal.phrase)
    else:
        begin(app, seated)


def leave_game(app: App) -> None:
    app.quit()


def keep_up(app: App) -> None:
    """Called every frame, whatever is on the screen and even when nothing is."""
    games = app.games
    if games.spectator:
        return
    for notice in games.store.take_notices():
        tell(app, "notice.storage", notice)
    for news in games.sync.poll(at_table=any(scene.at_table for scene in app.stack)):
        if isinstance(news, Done | Failed):
            games.outcome = news
        match news:
            case Conflict():
                app.stack.push(routes.ConflictPage(app))
            case Failed(_, cause):
                tell(app, "notice.account", cause)
            case Done(_, str(code)):
                tell(app, "notice.recovery", Phrase("account.recovery_code", code=code))
