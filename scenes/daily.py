"""The deal of the day."""

import time
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from manni.ai.daily import deal_of
from manni.text import Phrase
from scenes.shell.archive import ArchivePage
from scenes.shell.page import Parts
from scenes.shell.wording import against_par, day
from sprites import theme

if TYPE_CHECKING:
    from scenes.shell.app import App


class Daily(ArchivePage):
    width = 680

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._opened = int(time.time())
        self._match = deal_of(date.fromtimestamp(self._opened))

    def compose(self, parts: Parts) -> None:
        head, body, foot = parts
        games, match = self.app.games, self._match
        variant, level = Phrase(f"variant.{match.game.rules.variant.key}.name"), Phrase(f"level.{match.level}.name")
        head.title("menu.daily")
        body.text(Phrase("daily.today", date=day(self._opened), variant=variant, level=level), bold=True, centred=True)
        body.text("daily.text", centred=True)
        played = [result for result in self.archive.results if result.daily == match.daily and result.over]
        if played:
            first = min(played, key=lambda result: result.last_played)
            body.text(against_par(first.margin, first.par), colour=theme.MINT, bold=True, centred=True)
        if games.unfinished and games.unfinished.daily == match.daily:
            start = foot.button("menu.continue", partial(games.resume, self.app))
        else:
            again = match.with_help() if played else match  # the cards have been seen
            start = foot.button("button.again" if played else "new.start", partial(games.begin_asking, self.app, again))
        foot.row(start, self.back_button(foot))
