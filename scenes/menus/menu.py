"""The title screen and main menu."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from manni.ai.levels import DEFAULT_LEVEL
from manni.engine.game import Game
from manni.engine.rules import SEATS
from manni.play.seated_game import SeatedGame
from manni.play.seats import Seating
from manni.text import Phrase
from saves.local.archive import Archive
from saves.local.location import data_folder
from saves.local.profiles import Profiles
from scenes import routes
from scenes.input.signals import Action, LegendEntry, Signal
from scenes.shell import flow
from scenes.shell.app import App
from scenes.shell.notices import quit_asking
from scenes.widgets.page import Page, Parts
from scenes.widgets.status_sign import StatusSign
from sprites.characters.avatar import Avatar
from sprites.characters.avatar_art import FIGURE
from sprites.characters.figure import Mood
from sprites.scenery import scenery
from sprites.scenery.logo import logo

ATTRACT_AFTER = 45  # seconds
FIGURE_SIZE = 1.25
Opener = Callable[[App], Page]
ROWS: tuple[dict[str, Opener], ...] = (  # lambdas, so that no page is imported before it is opened
    {"menu.new_game": lambda app: routes.NewGame(app), "menu.together": lambda app: routes.Together(app)},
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
        self._status = StatusSign(app)
        self._looked_at: object = None  # how the folder stood when `_archive` began to read it
        self._archive: Archive | None = None
        self._has_table = False
        self._shown: tuple[object, bool] | None = None

    @property
    def _to_continue(self) -> list[str | None]:
        """The ids of the current game and of the unfinished ones found so far, and None for a table over a network."""
        current = self.app.games.current
        others = [result.id for result in self._archive.results if not result.over] if self._archive else []
        return list(dict.fromkeys([*[None] * self._has_table, *([current.id] if current else []), *others]))

    def _look_for_unfinished(self) -> bool:
        """Reads a little more of the history, and begins again if it has changed. True if there may be news."""
        games = self.app.games
        standing = games.profile, games.current and games.current.id, games.store.history.changes, games.arrivals
        if self._archive is None or standing != self._looked_at:
            self._looked_at, self._archive = standing, Archive(games.store)
        elif self._archive.loaded:
            return False
        self._archive.advance()
        return True

    def _continue(self) -> None:
        app = self.app
        while self._look_for_unfinished() and len(self._to_continue) < 2:
            pass
        match self._to_continue:
            case [None]:
                app.stack.push(routes.ComingBack(app))
            case [str(game_id)]:
                flow.resume(app, game_id)
            case _:
                app.stack.push(routes.Unfinished(app))

    def legend(self) -> Sequence[LegendEntry]:
        select = LegendEntry(Action.CONFIRM, "legend.select", False)
        return select, LegendEntry(Action.FULL_SCREEN, "settings.full_screen")

    def compose(self, parts: Parts) -> None:
        head, body, _ = parts
        look, app = self.look, self.app
        self._has_table = app.games.has_table
        if app.started or not app.games.current:
            self._look_for_unfinished()
        shown, self._shown = self._shown, self._standing
        if shown != self._shown:
            self.focus_on("menu.continue" if self._to_continue else "menu.new_game")
        head.picture(logo(look.px(580 - 190 * (look.text_scale - 1))))
        if self._to_continue:
            body.row(body.button("menu.continue", self._continue))
        for row in ROWS:
            body.row(*(body.button(key, partial(self._open, page)) for key, page in row.items()))
        profiles = body.button("menu.profiles", lambda: app.stack.push(routes.ProfilesPage(app)))
        body.row(profiles, body.button("menu.quit", partial(quit_asking, app)))
        profile = app.games.profile
        if profile.name or len(Profiles(data_folder()).all()) > 1:
            profiles.label = (
                look.say("menu.profile", name=profile.name) if profile.name else look.say(profile.label)
            )  # after the layout, so that a long name is shortened to fit

    @property
    def _standing(self) -> tuple[object, bool]:
        games = self.app.games
        return (games.profile.number, games.current and games.current.game), bool(self._to_continue)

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
        return super().moving or self._status.changed or any(avatar.moving for avatar in self.avatars)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        app = self.app
        for avatar in self.avatars:
            avatar.update(seconds, app.lively)
        if app.started and self._look_for_unfinished() and self._standing != self._shown:
            self.refresh()
        elif not app.settings.tutorial_offered:
            self._offer_tutorial()
        elif app.quiet_for > ATTRACT_AFTER and not app.settings.reduced_motion:
            self._attract()

    def _attract(self) -> None:
        from manni.play.local_client import DemoClient

        seated = SeatedGame(Game.new("classic", target=5), Seating.of([DEFAULT_LEVEL] * len(SEATS)))
        self.app.stack.push(routes.DealScene(self.app, DemoClient(seated, self.app.thinker, fleeting=True)))

    def _offer_tutorial(self) -> None:
        from manni.play.lessons import LessonClient, scripts

        app = self.app
        app.remember(tutorial_offered=True)
        if not self._to_continue:
            learn = {
                "tutorial.offer.yes": lambda: app.stack.push(
                    routes.DealScene(app, LessonClient(next(iter(scripts())), app.thinker))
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
        self._status.draw(surface)

    def position(self, panel: pygame.Rect, room: pygame.Rect) -> None:
        panel.midtop = room.centerx, room.top + (room.height - panel.height) // 3
