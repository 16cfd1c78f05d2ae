"""Statistics by variant and level."""

from manni.career.statistics import Tally
from scenes.shell.app import App
from scenes.widgets.archive import FilteredPage
from scenes.widgets.page import Parts
from sprites.widgets.chart import margin_chart


class Statistics(FilteredPage):
    def __init__(self, app: App) -> None:
        super().__init__(app, variant=app.settings.variant, level="any", aid="unaided")

    def compose(self, parts: Parts) -> None:
        head, body, foot = parts
        say, chosen = self.look.say, self.chosen
        head.title("menu.statistics")
        self.add_filters(head)
        foot.row(self.back_button(foot))
        tally = Tally.of(
            result
            for result in self.archive.results
            if result.variant == chosen["variant"]
            and chosen["level"] in ("any", result.level)
            and result.helped == (chosen["aid"] == "helped")
        )
        if not tally.games:
            body.text("stats.none" if self.archive.loaded else "stats.loading", centred=True)
            return
        figures = {
            "games": str(tally.games),
            "wins": f"{tally.wins} ({tally.wins / tally.games:.0%})",
            "streak": str(tally.streak),
            "best_streak": str(tally.best_streak),
            "points": self.look.decimal(tally.points_a_hand),
            "swapping": self.look.decimal(tally.after_swapping),
            "keeping": self.look.decimal(tally.after_keeping),
        }
        for name, figure in figures.items():
            body.cells((say(f"stats.{name}"), figure), (3, 1))
        body.heading("stats.chart")
        body.picture(margin_chart(self.look, body.width, tally.margins))
