"""The title screen and main menu."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from manni.engine.game import Game
from manni.play.seated_game import SeatedGame
from manni.play.sitting import Demo
from manni.text import Phrase
from scenes import routes
from scenes.input.signals import Action, LegendEntry, Signal
from scenes.shell import flow
from scenes.shell.app import App
from scenes.widgets.page import Page, Parts
from scenes.widgets.sync_sign import SyncSign
from sprites.characters.avatar import Avatar
from sprites.characters.avatar_art import FIGURE
from sprites.characters.figure import Mood
from sprites.scenery import scenery
from sprites.scenery.logo import logo

ATTRACT_AFTER = 45  # seconds
FIGURE_SIZE = 1.25
Opener = Callable[[App], Page]
ROWS: tuple[dict[str, Opener], ...] = (  # lambdas, so that no page is imported before it is opened
    {"menu.new_game": lambda app: routes.NewGame(app)},
    {"menu.tutorial": lambda app: routes.Tutorial(app), "menu.daily": lambda app: routes.Daily(app)},
    {"menu.how_to_play": lambda app: routes.HowToPlay(app), "menu.records": lambda app: routes.Records(app)},
    {"menu.settings": lambda app: routes.SettingsPage(app), "menu.account": lambda app: routes.AccountPage(app)},
)


class Menu(Page):
    width = 520
    growth = 0.45

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.avatars = [Avatar("lundi", 1), Avatar("tofa", -1)]
        self._sync_sign = SyncSign(app)
        self._saved = app.games.store.load_game()

    def legend(self) -> Sequence[LegendEntry]:
        return LegendEntry(Action.CONFIRM, "legend.select", False), LegendEntry(
            Action.FULL_SCREEN, "settings.full_screen"
        )

    def compose(self, parts: Parts) -> None:
        head, body, _ = parts
        look, app = self.look, self.app
        saved, self._saved = self._saved, app.games.store.load_game()
        if self._saved is not saved:
            self.focus_on("menu.continue" if self._saved else "menu.new_game")
        head.picture(logo(look.px(580 - 190 * (look.text_scale - 1))))
        if self._saved:
            body.row(body.button("menu.continue", partial(flow.resume, app)))
        for row in ROWS:
            body.row(*(body.button(key, partial(self._open, page)) for key, page in row.items()))
        body.row(body.button("menu.quit", partial(flow.leave_game, app)))

    def _open(self, page: Opener) -> None:
        self.app.stack.push(page(self.app))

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
            app.stack.push(routes.DealScene(app, sitting=Demo(SeatedGame(Game.new("classic", target=5)), attract=True)))

    def _offer_tutorial(self) -> None:
        from manni.play.lessons import Lesson, scripts

        app = self.app
        app.remember(tutorial_offered=True)
        if not self._saved:
            learn = {
                "tutorial.offer.yes": lambda: app.stack.push(
                    routes.DealScene(app, sitting=Lesson(next(iter(scripts()))))
                )
            }
            title, words, no = "tutorial.offer.title", Phrase("tutorial.offer.text"), "tutorial.offer.no"
            app.stack.push(routes.Dialog(app, title, words, learn, no, focus="tutorial.offer.yes", with_logo=True))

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
