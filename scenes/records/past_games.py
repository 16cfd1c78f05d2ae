"""The list of kept games, newest first."""

import math
from functools import partial

from manni.career.results import Result
from manni.errors import Refusal
from manni.text import Phrase
from scenes import routes
from scenes.shell.flow import tell
from scenes.widgets.archive import ArchivePage
from scenes.widgets.column import Control
from scenes.widgets.page import Parts
from scenes.widgets.wording import day
from sprites.table.plate import number

PAGE_LENGTH = 8


class PastGames(ArchivePage):
    width = 860
    tall = True
    _page = 0
    _listed = False

    def compose(self, parts: Parts) -> None:
        head, body, foot = parts
        results = sorted(self.archive.results if self.archive.loaded else (), key=lambda result: -result.order)
        if results and not self._listed:
            self._listed = True
            self.focus_on(results[0].id)
        pages = math.ceil(len(results) / PAGE_LENGTH)
        head.title("menu.past_games")
        if not results:
            body.text("past.none" if self.archive.loaded else "stats.loading", centred=True)
        for result in results[self._page * PAGE_LENGTH :][:PAGE_LENGTH]:
            outcome = "won" if result.won else "lost" if result.over else "open"
            label = self.look.say(f"past.{outcome}", scores=" : ".join(map(number, result.scores)))
            about = Phrase("past.line", day=day(result.last_played), variant=Phrase(f"variant.{result.variant}.name"))
            body.field(about, Control(result.id, label, partial(self._open, result)))
        spell = partial(self._spell_page, pages)
        turner = [foot.chooser("page", range(pages), self._page, spell, self._turn_to)] if pages > 1 else []
        for control in (*turner, self.back_button(foot)):
            foot.row(control)

    def _spell_page(self, pages: int, page: int) -> str:
        return self.look.say("past.page", page=page + 1, pages=pages)

    def _turn_to(self, page: int) -> None:
        self._page = page
        self.refresh(from_top=True)

    def _open(self, result: Result) -> None:
        try:
            seated = self.app.games.store.history.load(result.id)
        except Refusal as refusal:
            tell(self.app, "notice.storage", refusal.phrase)
        else:
            self.app.stack.push(routes.PastGame(self.app, seated=seated))
