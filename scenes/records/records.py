"""The way to practice, the statistics, the high scores and the past games."""

from scenes import routes
from scenes.records.practice import Practice
from scenes.widgets.page import Page, Parts


class Records(Page):
    width = 460

    def compose(self, parts: Parts) -> None:
        head, body, _ = parts
        head.title("menu.records")
        app = self.app
        body.row(body.button("practice.title", lambda: app.stack.push(Practice(app))))
        body.row(body.button("menu.statistics", lambda: app.stack.push(routes.Statistics(app))))
        body.row(body.button("menu.high_scores", lambda: app.stack.push(routes.HighScores(app))))
        body.row(body.button("menu.past_games", lambda: app.stack.push(routes.PastGames(app))))
        body.row(self.back_button(body))
