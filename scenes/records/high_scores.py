"""The high-score table of each variant."""

from manni.career.results import Result
from manni.career.statistics import TABLE_LENGTH, arcade_score, high_scores
from scenes.shell.app import App
from scenes.widgets.archive import FilteredPage
from scenes.widgets.page import Parts
from scenes.widgets.wording import day
from sprites import theme
from sprites.look import SMALL

SHARES = (0.9, 1.5, 1.6, 2.6, 3)


class HighScores(FilteredPage):
    def __init__(self, app: App, newest: Result | None = None) -> None:
        helped, variant = (newest.helped, newest.variant) if newest else (False, app.settings.variant)
        super().__init__(app, variant=variant, aid="helped" if helped else "unaided")
        self._newest = newest
        if newest:
            self.focus_on("button.back")

    def compose(self, parts: Parts) -> None:
        head, body, foot = parts
        say, chosen = self.look.say, self.chosen
        head.title("menu.high_scores")
        self.add_filters(head)
        best = high_scores(self.archive.results, chosen["variant"], chosen["aid"] == "helped")
        if best:
            body.cells(
                [say(f"scores.columns.{place}") for place in range(len(SHARES))], SHARES, self.look.soft_ink, SMALL
            )
        else:
            body.text("scores.none" if self.archive.loaded else "stats.loading", centred=True)
        for rank, result in enumerate(best, 1):
            newest = self._newest is not None and result.id == self._newest.id
            cells = f"{rank}.{' »' * newest}", result.initials or "···", str(arcade_score(result))
            about = say(f"level.{result.level}.name"), say(day(result.last_played))
            body.cells((*cells, *about), SHARES, theme.GOLD if newest else theme.PAPER)
        for rank in range(len(best) + 1, TABLE_LENGTH + 1) if best else ():
            body.cells((f"{rank}.", "", "", "", ""), SHARES, self.look.soft_ink)
        body.space(18)
        body.text("scores.formula", SMALL + 1, self.look.soft_ink, centred=True)
        foot.row(self.back_button(foot))
