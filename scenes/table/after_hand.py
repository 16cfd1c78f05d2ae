"""The score sheet after a hand, and the end of the game."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import pygame

from manni.career.results import Result, margin
from manni.career.statistics import arcade_score, high_scores
from manni.engine.game import Game
from manni.engine.scoring import Sheet
from manni.play.report import verdict
from manni.play.seated_game import PLAYER, SeatedGame
from manni.play.sitting import KeptGame
from manni.text import Phrase
from scenes import routes
from scenes.input.signals import Action, LegendEntry, Signal
from scenes.shell import flow
from scenes.shell.app import App
from scenes.table.script import Runner, Script
from scenes.table.table import Table
from scenes.widgets.archive import Archive
from scenes.widgets.column import Column, Control
from scenes.widgets.page import Parts
from scenes.widgets.score_sheet import ScoreSheetPage
from scenes.widgets.wording import against_par
from sounds.cues import Cue
from sprites import theme
from sprites.table import score_lines as lines


class AfterHand(ScoreSheetPage):
    width = 610  # so that both faces stay in sight
    unasked = True

    def __init__(self, app: App, table: Table) -> None:
        super().__init__(app)
        self.table, self.sitting, self.sheet = table, table.sitting, table.sitting.seated.game.sheet
        self.at_table = isinstance(self.sitting, KeptGame)
        table.clear()
        self._counted = 0
        self._archive = Archive(app.games.store) if self.at_table and PLAYER in self.sheet.winners else None
        self._shown = self.sitting.seated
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

    def legend(self) -> Sequence[LegendEntry]:
        if self.sitting.watched:
            return self.table.legend
        looks = LegendEntry(Action.LAST_TRICK, "legend.last_trick"), LegendEntry(Action.PAUSE, "legend.pause")
        return LegendEntry(Action.CONFIRM, "legend.select", False), *looks

    def compose(self, parts: Parts) -> None:
        head, _, foot = parts
        seated = self._shown = self.sitting.seated
        head.title(verdict(self.sheet) if self.sheet.over else Phrase("sheet.after", hand=len(self.sheet.rows)))
        if seated.daily and self.sheet.over:
            head.text(against_par(margin(self.sheet.scores, PLAYER), seated.par), colour=theme.MINT, centred=True)
        self._repaint_totals = self.add_sheet(parts, self.sheet, self._so_far)
        if self._is_high_score():
            foot.row(foot.button("sheet.high_score", self._ask_for_initials, score=arcade_score(Result.of(seated))))
        if not self.sitting.watched:
            foot.row(*self._buttons(foot))
        self._frame = None

    def _buttons(self, foot: Column) -> list[Control]:
        if not self.at_table:
            return [foot.button("sheet.back_to_review", self._leave)]
        review = foot.button(
            "button.review", lambda: self.app.stack.push(routes.Review(self.app, seated=self.sitting.seated))
        )
        if self.sheet.over:
            return [foot.button("button.menu", self._leave), foot.button("button.again", self._play_again), review]
        return [foot.button("sheet.next", self._next_hand), review]

    def _is_high_score(self) -> bool:
        if not (self._archive and self._archive.loaded) or self.sitting.seated.initials:
            return False
        ours = Result.of(self.sitting.seated)
        others = [result for result in self._archive.results if result.id != ours.id]
        return ours in high_scores([*others, ours], ours.variant, ours.helped)

    def _ask_for_initials(self) -> None:
        self.app.stack.push(
            routes.Keyboard(self.app, "scores.initials_title", "initials", self.app.settings.initials, done=self._sign)
        )

    def _sign(self, initials: str) -> None:
        self.app.remember(initials=initials)
        self._archive = None
        self.sitting.update(replace(self.sitting.seated, initials=initials))
        self.app.stack.push(routes.HighScores(self.app, newest=Result.of(self.sitting.seated)))

    def _next_hand(self) -> None:
        self.sitting.update(self.sitting.seated.deal_next())
        self.app.stack.replace(routes.DealScene(self.app, sitting=self.sitting, table=self.table))

    def _play_again(self) -> None:
        flow.begin(self.app, SeatedGame(Game.under(self.sheet.rules), self.sitting.seated.seating))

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
        elif self.sitting.seated is not self._shown:  # the par has come
            self.refresh()
        self._runner.advance(seconds, self.app.time_scale)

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
