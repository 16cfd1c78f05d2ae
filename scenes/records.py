"""The way to the statistics, the high scores and the past games."""

from functools import partial

from scenes.shell.page import Page, Parts


class Records(Page):
    width = 460

    def compose(self, parts: Parts) -> None:
        head, body, _ = parts
        head.title("menu.records")
        for route in ("statistics", "high_scores", "past_games"):
            body.row(body.button(f"menu.{route}", partial(self.app.stack.push, route)))
        body.row(self.back_button(body))
