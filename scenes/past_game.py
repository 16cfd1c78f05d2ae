"""One kept game: its sheet, and the way to review or resume it."""

from functools import partial
from typing import TYPE_CHECKING

from manni.match import Match
from manni.report import verdict
from manni.text import Phrase
from scenes.shell.page import Parts
from scenes.shell.wording import moment
from scenes.table.sheet_page import SheetPage

if TYPE_CHECKING:
    from scenes.shell.app import App


class PastGame(SheetPage):
    def __init__(self, app: "App", match: Match) -> None:
        super().__init__(app)
        self._match = match

    def compose(self, parts: Parts) -> None:
        head, _, foot = parts
        app, match, game = self.app, self._match, self._match.game
        head.title(verdict(game.sheet) if game.over else "past.unfinished")
        deal = Phrase("past.no_number") if game.seed is None else Phrase("caption.deal", number=game.seed)
        key = "past.about_helped" if match.helped else "past.about"
        about = Phrase(key, when=moment(match.last_played), level=Phrase(f"level.{match.level}.name"), deal=deal)
        head.remark(about, centred=True)
        self.add_sheet(parts, game.sheet, game.sheet)
        resume = [] if game.over else [foot.button("pause.resume", partial(app.games.begin_asking, app, match))]
        review = (
            [foot.button("button.review", partial(app.stack.push, "review", match=match))] if game.sheet.rows else []
        )
        foot.row(*resume, *review, self.back_button(foot))
