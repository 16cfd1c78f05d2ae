"""One kept game: its sheet, and the way to review or resume it."""

from functools import partial

from manni.play.report import verdict
from manni.play.seated_game import SeatedGame
from manni.text import Phrase
from scenes import routes
from scenes.shell import flow
from scenes.shell.app import App
from scenes.widgets.page import Parts
from scenes.widgets.score_sheet import ScoreSheetPage
from scenes.widgets.wording import moment


class PastGame(ScoreSheetPage):
    def __init__(self, app: App, seated: SeatedGame) -> None:
        super().__init__(app)
        self._seated = seated

    def compose(self, parts: Parts) -> None:
        head, _, foot = parts
        app, seated, game = self.app, self._seated, self._seated.game
        head.title(verdict(game.sheet) if game.over else "past.unfinished")
        deal = Phrase("past.no_number") if game.seed is None else Phrase("caption.deal", number=game.seed)
        key = "past.about_helped" if seated.helped else "past.about"
        about = Phrase(
            key, when=moment(seated.last_played), level=Phrase(f"level.{seated.seating.level}.name"), deal=deal
        )
        head.remark(about, centred=True)
        self.add_sheet(parts, game.sheet, game.sheet)
        resume = [] if game.over else [foot.button("pause.resume", partial(flow.begin_asking, app, seated))]
        review = (
            [foot.button("button.review", lambda: app.stack.push(routes.Review(app, seated=seated)))]
            if game.sheet.rows
            else []
        )
        foot.row(*resume, *review, self.back_button(foot))
