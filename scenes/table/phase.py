"""What every scene at the table does: run its script, let it be hurried, and wait for the player."""

from collections.abc import Sequence

import pygame

from manni.engine.hand import Phase
from manni.play.lessons import Lesson
from manni.play.sitting import KeptGame
from manni.text import Phrase
from scenes import routes
from scenes.input.signals import Action, Click, LegendEntry, Signal
from scenes.shell.app import App
from scenes.shell.scene import DEAF_SECONDS, Scene
from scenes.table.lesson_order import finish_lesson
from scenes.table.script import Runner, Script
from scenes.table.table import HURRY, Table
from sprites.table.hud import Note


class PhaseScene(Scene):
    def __init__(self, app: App, table: Table) -> None:
        super().__init__(app)
        self.table = table
        self.at_table = isinstance(table.sitting, KeptGame)
        self.waiting = False  # for the player
        self._deaf_for = 0.0
        self._seen = self._reading = False
        self.runner = Runner(self.script())

    def script(self) -> Script[None]:
        raise NotImplementedError

    def respond(self, signal: Signal) -> None:
        """Handles what the player does while a choice is on offer."""

    @property
    def listening(self) -> bool:
        return self.waiting and self._seen and self._deaf_for <= 0

    @property
    def moving(self) -> bool:
        return self.table.moving or not (self.waiting and self._seen)

    def legend(self) -> Sequence[LegendEntry]:
        return self.table.legend

    def wait_for_player(self) -> Script[None]:
        self.waiting, self._seen, self.table.hurried = True, False, False
        self._deaf_for = DEAF_SECONDS if self.app.time_scale else 0
        while self.waiting:
            yield None

    def narrate(self) -> Script[bool]:
        """Shows what a lesson has to say here. Returns whether the lesson has ended, and this scene with it."""
        sitting = self.table.sitting
        while words := sitting.narration():
            self.table.hud.note, self._reading = Note(words, Phrase("table.go_on")), True
            yield from self.wait_for_player()
            self.table.hud.note, self._reading = None, False
        if isinstance(sitting, Lesson) and sitting.finished:
            finish_lesson(self.app, self, sitting)
            return True
        return False

    def move_on(self, fade: bool = False) -> None:
        """To the scene for the phase that the hand is now in."""
        app, table, phase = self.app, self.table, self.table.sitting.view.phase
        if phase is Phase.OVER:
            app.stack.replace(routes.AfterHand(app, table))
        elif phase is Phase.TRICKS:
            app.stack.replace(routes.TrickScene(app, table), fade)
        elif phase is Phase.EXCHANGE:
            app.stack.replace(routes.ExchangeScene(app, table), fade)
        else:
            app.stack.replace(routes.ContractScene(app, table), fade)

    def lay_out(self) -> None:
        self.table.lay_out()

    def interrupt(self) -> None:
        self.table.pause(self, "pause.unplugged")

    def handle(self, signal: Signal) -> None:
        pressed = signal is Action.CONFIRM or isinstance(signal, Click)
        if self.table.handle(self, signal):
            return
        if not self.waiting:
            self.table.hurried |= isinstance(signal, Action | Click)
        elif pressed and not self.listening:
            return
        elif not self._reading:
            self.respond(signal)
        elif pressed:
            self.waiting = False

    def update(self, seconds: float) -> None:
        self._deaf_for -= seconds
        if not self.waiting:
            self.app.quiet_for = 0
        self.table.update(seconds)
        self.runner.advance(seconds * (HURRY if self.table.hurried else 1), self.app.time_scale)

    def draw(self, surface: pygame.Surface, blend: float) -> None:
        self._seen = True
        self.table.draw(surface, blend)
        if not self.table.cards.moving:
            self.table.paint_ahead()

    def draw_scenery(self, surface: pygame.Surface) -> bool:
        self.table.draw(surface, 1, signs_too=False)
        return True
