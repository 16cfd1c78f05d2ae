"""The player's games as the window sees them: saving, starting, importing, and news from the disk and the account."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from manni.errors import Refusal
from manni.match import Match
from manni.sitting import KeptGame
from manni.text import Phrase
from saves.cloud.link import Link
from saves.cloud.news import Conflict, Done, Failed
from saves.record_file import read_record
from saves.store import Store

if TYPE_CHECKING:
    from scenes.shell.app import App


class Games:
    """A `spectator`, which is a demo, neither saves nor syncs."""

    def __init__(self, store: Store, spectator: bool = False) -> None:
        self.store, self._spectator = store, spectator
        self.link = Link(store)
        self.outcome: Done | Failed | None = None  # of the last thing asked of the account

    @property
    def unfinished(self) -> Match | None:
        match = self.store.load_game()
        return match if match and not match.game.over else None

    def save(self, match: Match) -> None:
        self.store.save_game(match)
        self.link.poke()

    def put_away(self) -> None:
        """The finished game has been seen, and is now only a past game."""
        self.store.close_game()
        self.link.poke()

    def resume(self, app: "App") -> None:
        if match := self.store.load_game():
            app.stack.restart("deal", sitting=KeptGame(match, self.save))

    def begin(self, app: "App", match: Match) -> None:
        self.store.begin(match)
        self.link.poke()
        self.resume(app)

    def begin_asking(self, app: "App", match: Match) -> None:
        """Asks first if that would put an unfinished game aside."""
        if self.unfinished:
            choices = {"replace.yes": partial(self.begin, app, match)}
            app.stack.push("dialog", title="replace.title", words=Phrase("replace.text"), choices=choices)
        else:
            self.begin(app, match)

    def import_file(self, app: "App", path: Path) -> None:
        if self._spectator:
            return
        try:
            match = Match.imported(read_record(path))
        except Refusal as refusal:
            tell(app, "notice.import", refusal.phrase)
        else:
            self.begin(app, match)

    def poll(self, app: "App") -> None:
        if self._spectator:
            return
        for notice in self.store.take_notices():
            tell(app, "notice.storage", notice)
        for news in self.link.poll(at_table=any(scene.at_table for scene in app.stack)):
            if isinstance(news, Done | Failed):
                self.outcome = news
            match news:
                case Conflict():
                    app.stack.push("conflict")
                case Failed(_, cause):
                    tell(app, "notice.account", cause)
                case Done(_, str(code)):
                    tell(app, "notice.recovery", Phrase("account.recovery_code", code=code))

    def close(self) -> None:
        if not self._spectator:
            self.link.close()
        self.store.release()


def tell(app: "App", title: str, words: Phrase) -> None:
    app.stack.push("dialog", title=title, words=words, way_out="button.ok")
