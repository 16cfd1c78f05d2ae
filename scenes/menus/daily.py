"""The deal of the day."""

import time
from datetime import date
from functools import partial

from manni.career.daily import against_par, deal_of
from manni.career.results import Result
from manni.text import Phrase
from scenes.shell import flow
from scenes.shell.app import App
from scenes.widgets.archive import ArchivePage
from scenes.widgets.page import Parts
from scenes.widgets.wording import day
from sprites import theme


class Daily(ArchivePage):
    width = 680

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._opened = int(time.time())
        self._seated = deal_of(date.fromtimestamp(self._opened))

    def compose(self, parts: Parts) -> None:
        head, body, foot = parts
        games, seated = self.app.games, self._seated
        variant, level = (
            Phrase(f"variant.{seated.game.rules.variant.key}.name"),
            Phrase(f"level.{seated.seating.level}.name"),
        )
        head.title("menu.daily")
        body.text(Phrase("daily.today", date=day(self._opened), variant=variant, level=level), bold=True, centred=True)
        body.text("daily.text", centred=True)
        played = [result for result in self.archive.results if result.daily == seated.daily and result.over]
        if played:
            first = min(played, key=lambda result: result.order)
            body.text(against_par(first), colour=theme.MINT, bold=True, centred=True)
        current = [Result.of(games.current)] if games.current else []
        begun = [
            result for result in (*current, *self.archive.results) if result.daily == seated.daily and not result.over
        ]
        if begun:
            start = foot.button("menu.continue", partial(flow.resume, self.app, begun[0].id))
        else:
            start = foot.button(
                "button.again" if played else "new.start", partial(flow.begin_asking, self.app, seated, True)
            )
            if played:
                body.remark("daily.again", centred=True)
        start.name = "new.start"
        foot.row(start, self.back_button(foot))
