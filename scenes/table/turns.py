"""A phase in which the seats take turns: the computer's thinking, the player's choosing, hints and undo."""

from functools import partial
from typing import ClassVar

from manni.ai.advice import Advice, advise
from manni.ai.levels import QUICK_LEVELS
from manni.background import Job
from manni.engine.foregone import is_forced, is_foregone
from manni.engine.hand import Phase
from manni.engine.moves import Move, Play
from manni.engine.view import View
from manni.play.lessons import Lesson
from manni.play.seated_game import PLAYER
from manni.text import Phrase
from scenes.input.signals import Action, Signal
from scenes.shell.app import App
from scenes.table.animations import perform
from scenes.table.phase import PhaseScene
from scenes.table.script import Script
from scenes.table.table import Table
from sounds.cues import Cue
from sprites import theme
from sprites.cards.card_images import Finish
from sprites.table.hud import Note, Prompt

MASTER_PAUSE = 0.7  # seconds: longer than its search, or a slow answer would show that it had a choice of cards


class TurnScene(PhaseScene):
    phase: ClassVar[Phase]
    thinking_time = 0.45

    def __init__(self, app: App, table: Table) -> None:
        super().__init__(app, table)
        self.offered = False
        self.suggested: tuple[Move, ...] = ()
        self._chosen: Move | None = None
        self._hint: Job[Advice] | None = None

    def offer(self) -> None:
        """Sets up the player's choice."""

    def suggest(self, by_hint: bool) -> None:
        """Points out the moves in `suggested`."""

    def present(self) -> None:
        """Shows the state of the choice, after any change to it."""

    def script(self) -> Script[None]:
        table, sitting = self.table, self.table.sitting
        while not (yield from self.narrate()):
            if sitting.view.phase is not self.phase:
                self.move_on()
                return
            table.hurried = False
            table.cast.watch(sitting.view.turn)
            move = yield from (self._ask() if sitting.asks_player else self._think())
            yield from perform(table, move)
            if sitting.watched and sitting.view.turn == PLAYER:
                yield None  # or at instant speed a whole hand would pass between two frames

    def _think(self) -> Script[Move]:
        sitting, seat = self.table.sitting, self.table.view.turn
        self.table.hud.prompt = Prompt(Phrase(f"table.thinking.{self.phase.name.lower()}.{seat}"))
        if sitting.seated.seating.level in QUICK_LEVELS or isinstance(sitting, Lesson):
            yield self.thinking_time
            return sitting.computer_move()()
        job = self.app.thinker.submit(sitting.computer_move())
        yield max(self.thinking_time, MASTER_PAUSE if sitting.seated.seating.level == "master" else 0)
        while not job.done:
            yield None
        return job.result

    def _automatic(self, view: View) -> bool:
        settings = self.app.settings
        wanted = (settings.play_forced and is_forced(view)) or (settings.finish_hand and is_foregone(view))
        return wanted and self.table.sitting.offers_help

    def _ask(self) -> Script[Move]:
        table, view = self.table, self.table.view
        if self._automatic(view):
            table.hud.prompt = Prompt(Phrase("table.forced" if is_forced(view) else "table.foregone"))
            yield 0.5
            return Play(table.sort(view.playable)[0])
        self.offered, self.suggested = True, ()
        self.offer()
        if guidance := table.sitting.guidance():
            table.hud.note, self.suggested = Note(guidance.words), guidance.moves
            self.suggest(by_hint=False)
        self.present()
        if self.app.time_scale:
            self.app.sound.play(Cue.YOUR_TURN)
        yield from self.wait_for_player()
        assert self._chosen
        return self._chosen

    def choose(self, move: Move) -> None:
        if not self.table.sitting.accepts(move):
            self.refuse(Phrase("table.follow_lesson"))
            return
        self._chosen, self._hint, self.offered, self.waiting = move, None, False, False
        self.withdraw()
        self.runner.advance(0, self.app.time_scale)

    def withdraw(self) -> None:
        """Clears the choice away."""
        table = self.table
        table.cards.lifts = {}
        table.badges = {card: name for card, name in table.badges.items() if name == "spark"}
        for sprite in table.cards.hands[PLAYER]:
            sprite.finish = Finish.PLAIN

    def refuse(self, why: Phrase) -> None:
        self.table.hud.prompt = Prompt(why, edge=theme.CORAL)
        self.app.sound.play(Cue.REFUSAL)
        self.app.rumble(0.3)

    def handle(self, signal: Signal) -> None:
        helping = self.table.sitting.offers_help
        if signal is Action.UNDO and helping:
            self._undo()
        elif signal is Action.HINT and helping and self.offered:
            self._ask_for_hint()
        else:
            super().handle(signal)

    def _undo(self) -> None:
        table = self.table
        if earlier := table.sitting.seated.undone(PLAYER, self._automatic):
            table.sitting.update(earlier)
            self.withdraw()
            table.rebuild()
            self.app.sound.play(Cue.MENU_BACK)
            self.move_on(fade=True)  # a new scene, so whatever this one was waiting for is dropped with it
        else:
            self.refuse(Phrase("table.nothing_to_undo"))

    def _ask_for_hint(self) -> None:
        if self._hint is None:
            self._hint = self.app.thinker.submit(partial(advise, self.table.view))
            self.table.hud.note = Note(Phrase("table.hint_coming"))

    @property
    def moving(self) -> bool:
        return super().moving or self._hint is not None

    def update(self, seconds: float) -> None:
        if self._hint and self._hint.done:
            advice, self._hint, sitting = self._hint.result, None, self.table.sitting
            sitting.update(sitting.seated.with_help())
            self.table.hud.note, self.suggested = Note(advice.reason), (advice.move,)
            self.suggest(by_hint=True)
            self.present()
        super().update(seconds)

    def lay_out(self) -> None:
        super().lay_out()
        if self.offered:
            self.present()
