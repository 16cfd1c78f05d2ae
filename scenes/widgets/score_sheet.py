"""A page that shows a score sheet."""

from collections.abc import Callable

from manni.engine.scoring import Sheet
from manni.play.company import Company
from manni.play.narration import why_not_the_leader
from scenes.shell.app import App
from scenes.widgets.page import Page, Parts
from sprites.table import score_lines as lines


class ScoreSheetPage(Page):
    width = 640

    def __init__(self, app: App, sheet: Sheet, company: Company) -> None:
        super().__init__(app)
        self.sheet, self.company = sheet, company

    def add_sheet(self, parts: Parts, totals: Sheet | None = None) -> Callable[[Sheet], None]:
        """Returns a way to repaint the totals."""
        head, body, foot = parts
        look, width, sheet, seats = self.look, body.width, self.sheet, self.company.in_order
        head.picture(lines.names(look, width, self.company, sheet.winners))
        for index in range(len(sheet.rows)):
            body.picture(lines.hand_line(look, width, sheet, index, seats), gap=1)
        if not (sheet.rows or sheet.over):
            body.text("sheet.empty", colour=look.soft_ink, centred=True)
        # Large text leaves no room to hold the totals still while the hands scroll.
        end = foot if look.text_scale <= 1.25 else body
        end.space(8)
        repaint = end.picture(lines.totals(look, width, totals or sheet, seats))
        if sheet.rules.variant.declarations and not sheet.over:
            end.picture(lines.contracts_left(look, width, sheet, seats))
        for sentence in why_not_the_leader(sheet, self.company):
            end.text(sentence, centred=True)
        return lambda totals: repaint(lines.totals(look, width, totals, seats))

    def lay_out(self) -> None:
        at_end = all(pane.goal == pane.overflow for pane in self.ring.panes)
        super().lay_out()
        if at_end:
            body = self.ring.panes[1]
            body.scroll(body.overflow, at_once=True)
