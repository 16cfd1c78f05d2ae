"""Opens the window, runs the game in it, and stands between an unexpected error and the player."""

import sys
import time
from contextlib import closing, suppress
from dataclasses import dataclass, replace

import pygame

from manni.errors import Refusal
from manni.match import Match
from manni.sitting import Demo
from manni.text import Phrase
from saves.crash import write_log
from saves.folder import data_folder
from saves.lock import Busy
from saves.settings import Settings
from saves.store import Store
from scenes.shell.app import App
from scenes.shell.games import Games, tell
from scenes.shell.window import Window

BUSY_NOTICE_SECONDS = 6
RECOVERED_AFTER = 3  # seconds; an error that comes back sooner than this would only loop


@dataclass(frozen=True)
class Options:
    """From the command line. They hold for this run only."""

    speed: str | None = None
    size: tuple[int, int] | None = None


def open_app(games: Games, options: Options) -> App:
    settings = Settings.read(games.store.load_settings())
    settings = replace(settings, speed=options.speed or settings.speed)
    if options.size:
        settings = replace(settings, width=options.size[0], height=options.size[1], full_screen=False)
    return App(games, settings, Window((settings.width, settings.height), shrink_to_fit=not options.size))


def play(options: Options, new: Match | None = None) -> bool:
    """False, once the player has been told so, if another window has the folder."""
    store = Store(data_folder())
    try:
        store.claim()
    except Busy as busy:
        _say_busy(store, options, busy)
        return False
    with closing(open_app(Games(store), options)) as app:
        app.stack.push("menu")
        if new:
            app.games.begin(app, new)
        run_guarded(app)
    return True


def demo(options: Options, match: Match) -> None:
    with closing(open_app(Games(Store(data_folder()), spectator=True), options)) as app:
        app.stack.push("deal", sitting=Demo(match))
        app.run()


def run_guarded(app: App) -> None:
    """After an error the game is saved, and the player is at the menu with a note of where the log is."""
    last_error = -float("inf")
    while app.running:
        try:
            app.run()
        except Exception as error:
            if match := app.games.store.load_game():
                app.games.store.save_game(match)
            if time.monotonic() - last_error < RECOVERED_AFTER:
                raise
            last_error, log = time.monotonic(), write_log(app.games.store.folder, error)
            app.stack.reset("menu")
            tell(app, "notice.error", Phrase("error.logged" if log else "error.unlogged", log=log))


def _say_busy(store: Store, options: Options, busy: Busy) -> None:
    """On standard error, and for a while in a window too: one started from an icon has no other way to say it."""
    print(busy, file=sys.stderr, flush=True)
    with suppress(Refusal), closing(open_app(Games(store, spectator=True), options)) as app:
        tell(app, "notice.busy", busy.phrase)
        pygame.time.set_timer(pygame.QUIT, 1000 * BUSY_NOTICE_SECONDS, loops=1)
        app.run()
        pygame.time.set_timer(pygame.QUIT, 0)  # or it would close the next window that this process opens
