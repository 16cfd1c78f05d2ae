"""Statistics by variant and level."""

from manni.career.statistics import Tally, latest_of
from manni.text import Phrase
from scenes.shell.app import App
from scenes.widgets.archive import FilteredPage
from scenes.widgets.column import Column
from scenes.widgets.page import Parts
from sprites.widgets.chart import margin_chart


class Statistics(FilteredPage):
    def __init__(self, app: App) -> None:
        super().__init__(app, variant=app.settings.variant, level="any", aid="any")

    def read_all(self) -> None:
        if latest := latest_of(result for result in self.archive.results if result.over and result.seat is not None):
            self.chosen["variant"] = latest.variant

    def compose(self, parts: Parts) -> None:
        head, body, foot = parts
        chosen = self.chosen
        head.title("menu.statistics")
        self.add_filters(head)
        foot.row(self.back_button(foot))
        tally = Tally.of(
            result
            for result in self.archive.results
            if result.variant == chosen["variant"]
            and chosen["level"] in ("any", result.level)
            and self.helped in (None, result.helped)
        )
        if not self.archive.loaded:
            body.text("stats.loading", centred=True)
        elif tally.games:
            self._add_figures(body, tally)
        else:
            body.text("stats.none", centred=True)
        if shared := self.archive.loaded and sum(
            result.over and result.seat is None for result in self.archive.results
        ):
            body.text(Phrase("stats.shared", count=shared), colour=self.look.soft_ink, centred=True)

    def _add_figures(self, body: Column, tally: Tally) -> None:
        say = self.look.say
        figures = {
            "games": str(tally.games),
            "helped": str(sum(tally.helped)),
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
        body.picture(margin_chart(self.look, body.width, tally))
        if any(tally.helped):
            body.remark("stats.hollow")
