"""The title screen and main menu."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

import pygame

from manni.game import Game
from manni.match import Match
from manni.sitting import Demo
from manni.text import Phrase
from scenes.shell.page import Page, Parts
from scenes.shell.signals import Action, Hint, Signal
from scenes.shell.sync_sign import SyncSign
from sprites import scenery
from sprites.art.figure import Mood
from sprites.avatar import Avatar
from sprites.avatar_art import FIGURE
from sprites.logo import logo

if TYPE_CHECKING:
    from scenes.shell.app import App

ATTRACT_AFTER = 45  # seconds
FIGURE_SIZE = 1.25


class Menu(Page):
    width = 520
    growth = 0.45

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.avatars = [Avatar(1), Avatar(2)]
        self._sync_sign = SyncSign(app)
        self._saved = app.games.store.load_game()

    def hints(self) -> Sequence[Hint]:
        return Hint(Action.CONFIRM, "hint.select", False), Hint(Action.FULL_SCREEN, "settings.full_screen")

    def compose(self, parts: Parts) -> None:
        head, body, _ = parts
        look, app = self.look, self.app
        saved, self._saved = self._saved, app.games.store.load_game()
        if self._saved is not saved:
            self.focus_on("menu.continue" if self._saved else "menu.new_game")
        head.picture(logo(look.px(580 - 190 * (look.text_scale - 1))))
        if self._saved:
            body.row(body.button("menu.continue", partial(app.games.resume, app)))
        for routes in (("new_game",), ("tutorial", "daily"), ("how_to_play", "records"), ("settings", "account")):
            body.row(*(body.button(f"menu.{route}", partial(app.stack.push, route)) for route in routes))
        body.row(body.button("menu.quit", app.quit))

    def back(self) -> None:
        self.ring.put(self.ring.named("menu.quit"))

    def handle(self, signal: Signal) -> None:
        before = self.ring.focus
        super().handle(signal)
        if self.ring.focus is not before and self.ring.focus:
            lundi, tofa = self.avatars
            if self.ring.focus.name == "menu.quit":
                lundi.feel(Mood.SHOCKED, 1.2)
                tofa.feel(Mood.GLUM, 1.2)
            elif self.ring.focus.name in ("menu.new_game", "menu.continue"):
                lundi.feel(Mood.PLEASED, 1.2)
                tofa.feel(Mood.PLEASED, 1.2)

    @property
    def moving(self) -> bool:
        return super().moving or self._sync_sign.changed or any(avatar.moving for avatar in self.avatars)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        app = self.app
        for avatar in self.avatars:
            avatar.update(seconds, app.lively)
        if app.games.store.load_game() is not self._saved:  # one has come from another device
            self.refresh()
        elif not app.settings.tutorial_offered:
            self._offer_tutorial()
        elif app.quiet_for > ATTRACT_AFTER and not app.settings.reduced_motion:
            app.stack.push("deal", sitting=Demo(Match(Game.new("classic", target=5)), attract=True))

    def _offer_tutorial(self) -> None:
        from manni.lessons import Lesson, scripts

        app = self.app
        app.remember(tutorial_offered=True)
        if not self._saved:
            learn = {"tutorial.offer.yes": lambda: app.stack.push("deal", sitting=Lesson(next(iter(scripts()))))}
            offer = {"title": "tutorial.offer.title", "words": Phrase("tutorial.offer.text"), "choices": learn}
            app.stack.push("dialog", **offer, way_out="tutorial.offer.no", focus="tutorial.offer.yes", with_logo=True)

    def draw_scenery(self, surface: pygame.Surface) -> bool:
        if not self.app.started:
            return False  # it fades in from the next frame, so that the logo and the buttons need not wait for it
        look, px = self.look, self.look.px
        figure = pygame.Rect(0, 0, px(FIGURE[0] * FIGURE_SIZE), px(FIGURE[1] * FIGURE_SIZE))
        waist = look.size[1] - px(128)
        boxes = tuple(tuple(figure.move_to(midbottom=(look.size[0] // 2 + px(x), waist))) for x in (-440, 440))
        scenery.title(look.size, look.scale, boxes, look.scale * FIGURE_SIZE).draw(surface, self.avatars)
        return True

    def draw_ground(self, surface: pygame.Surface, blend: float) -> None:
        self.app.stack.draw_scenery(surface)
        self._sync_sign.draw(surface)

    def position(self, panel: pygame.Rect, room: pygame.Rect) -> None:
        panel.midtop = room.centerx, room.top + (room.height - panel.height) // 3
