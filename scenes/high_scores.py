"""The high-score table of each variant."""

from functools import partial
from typing import TYPE_CHECKING

from manni.result import Result
from manni.rules import VARIANTS
from manni.stats import TABLE_LENGTH, arcade_score, high_scores
from scenes.shell.archive import ArchivePage
from scenes.shell.page import Parts
from scenes.shell.wording import day
from sprites import theme
from sprites.look import SMALL

if TYPE_CHECKING:
    from scenes.shell.app import App

FILTERS = {"variant": tuple(VARIANTS), "aid": ("unaided", "helped")}
SHARES = (0.9, 1.5, 1.6, 2.6, 3)


class HighScores(ArchivePage):
    width = 860
    tall = True

    def __init__(self, app: "App", newest: Result | None = None) -> None:
        super().__init__(app)
        self._newest = newest
        helped, variant = (newest.helped, newest.variant) if newest else (False, app.settings.variant)
        self._chosen = {"variant": variant, "aid": FILTERS["aid"][helped]}
        if newest:
            self.focus_on("button.back")

    def compose(self, parts: Parts) -> None:
        head, body, foot = parts
        say, chosen = self.look.say, self._chosen
        head.title("menu.high_scores")
        head.row(*(head.named_chooser(name, FILTERS[name], chosen[name], partial(self._set, name)) for name in FILTERS))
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

    def _set(self, name: str, value: str) -> None:
        self._chosen[name] = value
        self.refresh()
