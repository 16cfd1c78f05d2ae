"""A page that shows a score sheet."""

from collections.abc import Callable

import pygame

from manni.engine.scoring import Sheet
from manni.play.report import upsets
from scenes.widgets.page import Page, Parts
from sprites.table import score_lines as lines


class ScoreSheetPage(Page):
    width = 640

    def add_sheet(self, parts: Parts, sheet: Sheet, totals: Sheet) -> Callable[[pygame.Surface], None]:
        """Returns a way to repaint the totals."""
        head, body, foot = parts
        look, width = self.look, body.width
        head.picture(lines.names(look, width, sheet.winners))
        for index in range(len(sheet.rows)):
            body.picture(lines.hand_line(look, width, sheet, index), gap=1)
        if not sheet.rows:
            body.text("sheet.empty", colour=look.soft_ink, centred=True)
        # Large text leaves no room to hold the totals still while the hands scroll.
        end = foot if look.text_scale <= 1.25 else body
        end.space(8)
        repaint = end.picture(lines.totals(look, width, totals))
        if sheet.rules.variant.declarations and not sheet.over:
            end.picture(lines.contracts_left(look, width, sheet))
        for sentence in upsets(sheet):
            end.text(sentence, centred=True)
        return repaint

    def lay_out(self) -> None:
        at_end = all(pane.goal == pane.overflow for pane in self.ring.panes)
        super().lay_out()
        if at_end:
            body = self.ring.panes[1]
            body.scroll(body.overflow, at_once=True)
