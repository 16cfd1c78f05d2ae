"""The score sheet after a hand, and the end of the game."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

import pygame

from manni.game import Game
from manni.match import PLAYER, Match
from manni.report import verdict
from manni.result import Result, margin
from manni.scoring import Sheet
from manni.sitting import KeptGame
from manni.stats import arcade_score, high_scores
from manni.text import Phrase
from scenes.shell.archive import Archive
from scenes.shell.column import Column, Control
from scenes.shell.page import Parts
from scenes.shell.signals import Action, Hint, Signal
from scenes.shell.wording import against_par
from scenes.table.script import Runner, Script
from scenes.table.sheet_page import SheetPage
from scenes.table.table import Table
from sounds.cues import Cue
from sprites import sheet as lines
from sprites import theme

if TYPE_CHECKING:
    from scenes.shell.app import App


class ScoreSheet(SheetPage):
    width = 610  # so that both faces stay in sight
    unasked = True

    def __init__(self, app: "App", table: Table) -> None:
        super().__init__(app)
        self.table, self.sitting, self.sheet = table, table.sitting, table.sitting.match.game.sheet
        self.at_table = isinstance(self.sitting, KeptGame)
        table.clear()
        self._counted = 0
        self._archive = Archive(app.games.store) if self.at_table and PLAYER in self.sheet.winners else None
        self._shown = self.sitting.match
        self._repaint_totals: Callable[[pygame.Surface], None] | None = None
        self._frame: pygame.Surface | None = None
        self._runner = Runner(self._script())

    def _script(self) -> Script[None]:
        app, sheet = self.app, self.sheet
        yield 0.4
        for step in range(max(map(abs, sheet.rows[-1].points))):
            self._counted = step + 1
            app.sound.play(Cue.POINT, step)
            if self._repaint_totals:
                self._repaint_totals(lines.totals(self.look, self.ring.panes[1].box.width, self._so_far))
            yield 0.16
        self.table.cast.hand_ended(sheet)
        if sheet.over:
            app.sound.play(Cue.WIN if PLAYER in sheet.winners else Cue.LOSS)
        if PLAYER in sheet.winners and not app.settings.reduced_motion:
            self.table.particles.confetti(self.look.size, self.look.scale)
            app.rumble(0.7)
        if self.sitting.watched:
            yield 4 if sheet.over else 2
            yield None
            self._leave() if sheet.over else self._next_hand()

    @property
    def _so_far(self) -> Sheet:
        """The sheet with the last hand's points counted as far as they have been."""
        *earlier, last = self.sheet.rows
        points = tuple(max(-self._counted, min(self._counted, each)) for each in last.points)
        return Sheet(self.sheet.rules, (*earlier, last._replace(points=points)))

    def hints(self) -> Sequence[Hint]:
        if self.sitting.watched:
            return self.table.hints
        looks = Hint(Action.LAST_TRICK, "hint.last_trick"), Hint(Action.PAUSE, "hint.pause")
        return Hint(Action.CONFIRM, "hint.select", False), *looks

    def compose(self, parts: Parts) -> None:
        head, _, foot = parts
        match = self._shown = self.sitting.match
        head.title(verdict(self.sheet) if self.sheet.over else Phrase("sheet.after", hand=len(self.sheet.rows)))
        if match.daily and self.sheet.over:
            head.text(against_par(margin(self.sheet.scores), match.par), colour=theme.MINT, centred=True)
        self._repaint_totals = self.add_sheet(parts, self.sheet, self._so_far)
        if self._is_high_score():
            foot.row(foot.button("sheet.high_score", self._ask_for_initials, score=arcade_score(Result.of(match))))
        if not self.sitting.watched:
            foot.row(*self._buttons(foot))
        self._frame = None

    def _buttons(self, foot: Column) -> list[Control]:
        if not self.at_table:
            return [foot.button("sheet.back_to_review", self._leave)]
        review = foot.button("button.review", lambda: self.app.stack.push("review", match=self.sitting.match))
        if self.sheet.over:
            return [foot.button("button.menu", self._leave), foot.button("button.again", self._play_again), review]
        return [foot.button("sheet.next", self._next_hand), review]

    def _is_high_score(self) -> bool:
        if not (self._archive and self._archive.loaded) or self.sitting.match.initials:
            return False
        ours = Result.of(self.sitting.match)
        others = [result for result in self._archive.results if result.id != ours.id]
        return ours in high_scores([*others, ours], ours.variant, ours.helped)

    def _ask_for_initials(self) -> None:
        asked = {"title": "scores.initials_title", "kind": "initials", "text": self.app.settings.initials}
        self.app.stack.push("keyboard", **asked, done=self._sign)

    def _sign(self, initials: str) -> None:
        self.app.remember(initials=initials)
        self._archive = None
        self.sitting.update(replace(self.sitting.match, initials=initials))
        self.app.stack.push("high_scores", newest=Result.of(self.sitting.match))

    def _next_hand(self) -> None:
        self.sitting.update(self.sitting.match.deal_next())
        self.app.stack.replace("deal", sitting=self.sitting, table=self.table)

    def _play_again(self) -> None:
        self.app.games.begin(self.app, Match(Game.under(self.sheet.rules), self.sitting.match.level))

    def _leave(self) -> None:
        if self.at_table:
            self.app.games.put_away()
        self.app.stack.close(self)

    def interrupt(self) -> None:
        self.table.pause(self, "pause.unplugged")

    def handle(self, signal: Signal) -> None:
        if signal is Action.SHEET or not self.table.handle(self, signal):
            super().handle(signal)

    def lay_out(self) -> None:
        self.table.lay_out()
        super().lay_out()

    @property
    def moving(self) -> bool:
        return super().moving or self.table.moving or self._runner.timed or self.sitting.watched

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.table.update(seconds)
        if self._archive and self._archive.advance() and self._is_high_score():
            self.focus_on("sheet.high_score")
            self.refresh()
        elif self.sitting.match is not self._shown:  # the par has come
            self.refresh()
        self._runner.advance(seconds, self.app.pace)

    def draw_scenery(self, surface: pygame.Surface) -> bool:
        self.table.draw_bare(surface)
        return True

    def draw_ground(self, surface: pygame.Surface, blend: float) -> None:
        self.draw_scenery(surface)
        self._frame = self._frame or self.look.dialog(self.panel.size)
        surface.blit(self._frame, self.panel)

    def draw(self, surface: pygame.Surface, blend: float) -> None:
        super().draw(surface, blend)
        self.table.particles.draw(surface, blend)
