"""The score sheet after a hand, and the end of the game."""

from collections.abc import Callable, Sequence

import pygame

from manni.engine.scoring import Sheet
from manni.play.client import TableClient
from manni.play.narration import GameEnded, narrate
from manni.text import Phrase
from scenes import routes
from scenes.input.signals import Action, LegendEntry, Signal
from scenes.shell.app import App
from scenes.table import controls
from scenes.table.script import Runner, Script
from scenes.table.table import Table
from scenes.widgets.column import Column, Control
from scenes.widgets.page import Parts
from scenes.widgets.score_sheet import ScoreSheetPage
from sounds.cues import Cue
from sprites import theme


class AfterHand(ScoreSheetPage):
    width = 610  # so that both faces stay in sight
    unasked = True
    client: TableClient

    def __init__(self, app: App, table: Table) -> None:
        table.clear()
        super().__init__(app, table.view.sheet, table.company)
        self.table, self.client = table, table.client
        self._to_count = self.sheet.rows[-1].points if self.sheet.resigned is None else ()
        self._counted = 0
        self._shown = self._extras
        self._repaint_totals: Callable[[Sheet], None] | None = None
        self._frame: pygame.Surface | None = None
        self._runner = Runner(self._script())

    def _script(self) -> Script[None]:
        app, sheet = self.app, self.sheet
        yield 0.4
        for step in range(max(map(abs, self._to_count), default=0)):
            self._counted = step + 1
            app.sound.play(Cue.POINT, step)
            if self._repaint_totals:
                self._repaint_totals(self._so_far)
            yield 0.16
        self.table.cast.hand_ended(sheet)
        won = any(self.client.is_here(seat) or self.client.shows_no_hand for seat in sheet.winners)
        if sheet.over:
            app.sound.play(Cue.WIN if won else Cue.LOSS)
        if won and not app.settings.reduced_motion:
            self.table.particles.confetti(self.look.size, self.look.scale)
            app.rumble(0.7)
        if self.client.watched:
            yield 4 if sheet.over else 2
            yield None
            self._leave() if sheet.over else self.client.ready()

    @property
    def _so_far(self) -> Sheet:
        """The sheet with the last hand's points counted as far as they have been."""
        if not self._to_count:
            return self.sheet
        *earlier, last = self.sheet.rows
        points = tuple(max(-self._counted, min(self._counted, each)) for each in last.points)
        return Sheet(self.sheet.rules, (*earlier, last._replace(points=points)))

    @property
    def _extras(self) -> tuple[Phrase | None, int | None, Phrase | None]:
        """These may come, or change, after the page is up."""
        return self.client.against_par, self.client.high_score, self._waiting_for

    @property
    def _waiting_for(self) -> Phrase | None:
        if hold_up := self.client.hold_up:
            return hold_up.words
        if awaited := self.client.awaited:
            names = ", ".join(self.look.say(self.company.name(seat)) for seat in awaited)
            return Phrase("sheet.not_ready_again" if self.sheet.over else "sheet.not_ready", names=names)
        return None

    def legend(self) -> Sequence[LegendEntry]:
        if self.client.watched:
            return self.table.legend
        looks = LegendEntry(Action.LAST_TRICK, "legend.last_trick"), LegendEntry(Action.PAUSE, "legend.pause")
        return LegendEntry(Action.CONFIRM, "legend.select", False), *self.table.company_legend, *looks

    def compose(self, parts: Parts) -> None:
        head, _, foot = parts
        self._shown, self._frame = self._extras, None
        sheet, (against_par, high_score, waiting_for) = self.sheet, self._shown
        head.title(
            narrate(GameEnded(sheet), self.company) if sheet.over else Phrase("sheet.after", hand=len(sheet.rows))
        )
        if against_par:
            head.text(against_par, colour=theme.MINT, centred=True)
        self._repaint_totals = self.add_sheet(parts, self._so_far)
        if high_score:
            foot.row(foot.button("sheet.high_score", self._ask_for_initials, score=high_score))
        if waiting_for:
            foot.text(waiting_for, colour=theme.MINT, centred=True)
        if not self.client.watched:
            foot.row(*self._buttons(foot))

    def _buttons(self, foot: Column) -> list[Control]:
        if not self.client.kept:
            return [foot.button("sheet.back_to_review", self._leave)]
        review = [foot.button("button.review", self._review)] if self.sheet.rows else []
        client, over = self.client, self.sheet.over
        onward = foot.button("button.again", client.play_again) if over else foot.button("sheet.next", client.ready)
        if client.awaited:
            onward.label = self.look.say("sheet.waiting")
        leave = [foot.button("pause.leave" if client.remote else "button.menu", self._leave)] if over else []
        return [*([] if client.shows_no_hand else [onward]), *review, *leave]

    def _review(self) -> None:
        self.app.stack.push(routes.Review(self.app, self.client.finished_hands(), self.client.viewer))

    def _ask_for_initials(self) -> None:
        app = self.app
        app.stack.push(routes.Keyboard(app, "scores.initials_title", "initials", app.settings.initials, self._sign))

    def _sign(self, initials: str) -> None:
        self.app.remember(initials=initials)
        self.client.sign(initials)
        self.app.stack.push(routes.HighScores(self.app))

    def _leave(self) -> None:
        if self.client.remote:
            self.app.stack.push(routes.LeaveTable(self.app, self))
            return
        self.client.leave()
        self.app.stack.close(self)

    def interrupt(self) -> None:
        controls.pause(self.table, self, "pause.unplugged")

    def handle(self, signal: Signal) -> None:
        if not self.client.behind and (signal is Action.SHEET or not controls.handle(self.table, self, signal)):
            super().handle(signal)

    def lay_out(self) -> None:
        self.table.lay_out()
        super().lay_out()

    @property
    def moving(self) -> bool:
        return super().moving or self.table.moving or self._runner.timed or self.client.watched

    def update(self, seconds: float) -> None:
        if self.client.behind:
            self.client.step()
            self.app.stack.replace(routes.DealScene(self.app, self.client, self.table))
            return
        super().update(seconds)
        self.table.update(seconds)
        if (extras := self._extras) != self._shown:
            if extras[1] and not self._shown[1]:
                self.focus_on("sheet.high_score")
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
        if self.client.remote and (bubble := self.table.cast.bubble):
            self.table.hud.boxes.clear()
            self.table.hud.draw_bubble(surface, *bubble)
        self.table.particles.draw(surface, blend)
