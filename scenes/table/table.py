"""The table as it looks just now. It outlives the phases that take turns at it, and can be rebuilt from a view."""

import time
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import product

import pygame

from manni.background import Job
from manni.career.daily import par
from manni.engine.cards import Card
from manni.engine.hand import Phase
from manni.engine.rules import SEATS
from manni.engine.sorting import sort_hand
from manni.engine.view import View
from manni.play.seated_game import PLAYER, SeatedGame
from manni.play.sitting import Demo, Sitting
from scenes import routes
from scenes.input.signals import Action, LegendEntry, Signal
from scenes.shell.app import App
from scenes.shell.legend import bar_height
from scenes.shell.scene import Scene
from scenes.table.cast import Cast
from scenes.widgets.sync_sign import SyncSign
from sprites import theme
from sprites.cards import card_images
from sprites.cards.card import CardSprite
from sprites.cards.card_art import ASPECT
from sprites.characters.avatar_art import painting
from sprites.characters.figure import Mood
from sprites.scenery import scenery
from sprites.table import signs
from sprites.table.hud import Hud
from sprites.table.layout import SMALL_CARD, TableLayout
from sprites.table.particles import Particles
from sprites.table.tableau import Tableau

BADGES = {"swap": theme.CORAL, "bulb": theme.GOLD, "spark": theme.MINT, "crown": theme.GOLD}
HURRY = 6
PAINTING_SECONDS = 0.0005


class Table:
    def __init__(self, app: App, sitting: Sitting) -> None:
        self.app, self.sitting = app, sitting
        self.layout = self._measure()
        self.cards = Tableau(self.layout)
        self.hud = Hud(self.layout, sitting.view, sitting.caption)
        self.cast, self.particles = Cast(app, self.hud), Particles()
        self.badges: dict[Card, str] = {}
        self.hurried = False
        self._sync_sign = SyncSign(app, worded=False)
        self._par = _start_on_par(app, sitting.seated)
        self._unpainted: Iterator[object] = iter(())

    @property
    def view(self) -> View:
        """As shown, which is behind the engine while a move is being animated."""
        return self.hud.view

    @property
    def legend(self) -> tuple[LegendEntry, ...]:
        if self.sitting.watched:
            return (LegendEntry(Action.BACK, "legend.stop"),)
        helps = (
            (LegendEntry(Action.HINT, "legend.hint"), LegendEntry(Action.UNDO, "legend.undo"))
            if self.sitting.offers_help
            else ()
        )
        looks = LegendEntry(Action.LAST_TRICK, "legend.last_trick"), LegendEntry(Action.SHEET, "legend.sheet")
        return (
            LegendEntry(Action.CONFIRM, "legend.select", False),
            *helps,
            *looks,
            LegendEntry(Action.PAUSE, "legend.pause"),
        )

    @property
    def moving(self) -> bool:
        return self.cards.moving or self.cast.moving or self.particles.moving or self._sync_sign.changed

    def span(self, seconds: float) -> float:
        """How long a card takes over a flight of `seconds` at normal speed."""
        return 0 if self.app.settings.reduced_motion else seconds * self.app.time_scale

    def arrange(self, seconds: float) -> None:
        self.cards.arrange(self.span(seconds))

    def sort(self, cards: Iterable[Card]) -> list[Card]:
        view = self.view
        played = (card for trick in (*view.tricks, view.trick) for seat, card in trick.plays if seat == PLAYER)
        return sort_hand(cards, self.app.settings.hand_order, view.contract, played)

    def sort_own(self) -> None:
        sprites = {sprite.card: sprite for sprite in self.cards.hands[PLAYER] if sprite.card}
        self.cards.hands[PLAYER] = [sprites[card] for card in self.sort(sprites)]

    def clear(self) -> None:
        """Bare felt, and the engine's view of things."""
        self.cards, self.badges = Tableau(self.layout), {}
        self.hud.view, self.hud.prompt, self.hud.note = self.sitting.view, None, None
        self.hud.dealing, self.hud.contract_known, self.hud.trick_winner = False, True, None
        self.cast.calm()

    def rebuild(self) -> None:
        """Sets the table as the engine has it: this is resuming, and undo."""
        self.clear()
        view, cards, anywhere = self.view, self.cards, self.layout.piled(0)
        cards.pile = [CardSprite(anywhere) for _ in range(view.manni_size)]
        cards.hands = [[CardSprite(anywhere) for _ in range(view.cards_left[seat])] for seat in SEATS]
        cards.hands[PLAYER] = [CardSprite(anywhere, card) for card in self.sort(view.held)]
        cards.trick = {seat: CardSprite(anywhere, card) for seat, card in view.trick.plays}
        cards.shown = CardSprite(anywhere, view.marker) if view.marker else None
        cards.put_by = view.phase in (Phase.TRICKS, Phase.OVER)
        cards.arrange(0)

    def lay_out(self) -> None:
        layout, settings = self._measure(), self.app.settings
        self.hud.shows_tracker = settings.tracker
        self.hud.shows_last_trick = not self.app.time_scale  # at instant speed a trick is gone before it can be read
        self.sort_own()
        if layout.look != self.layout.look:
            self.layout = layout
            self.hud.lay_out(layout)
            self.cards.lay_out(layout)
        self.arrange(0.2)
        self._unpainted = self._painting()

    def _painting(self) -> Iterator[object]:
        """Each step paints one small thing, in the order in which a deal will need them."""
        layout, look, held = self.layout, self.layout.look, self.view.held
        for width in (layout.card_width, look.px(SMALL_CARD)):
            yield card_images.bare(None, width, look.deck)
        for card in sorted(self.view.rules.variant.deck, key=lambda card: card not in held):
            yield card_images.bare(card, layout.card_width, look.deck)
        for avatar, mood in product(self.cast.avatars, Mood):
            yield from painting(avatar.character, avatar.inward, look.scale, mood, avatar.gaze, False)

    def _measure(self) -> TableLayout:
        return TableLayout(self.app.look, bar_height(self.app.look, self.legend))

    def handle(self, scene: Scene, signal: Signal) -> bool:
        """What works the same in every scene at the table. Returns whether the signal was one of those things."""
        app, pausing = self.app, signal in (Action.BACK, Action.PAUSE)
        if isinstance(self.sitting, Demo) and (pausing or self.sitting.attract):
            app.stack.close(scene)
        elif pausing:
            self.pause(scene)
        elif signal is Action.SHEET:
            app.stack.push(routes.ScoresSoFar(app, sheet=self.view.sheet))
        elif signal is Action.LAST_TRICK:
            app.stack.push(routes.LastTrick(app, view=self.view))
        elif signal is Action.TRACKER:
            app.change(tracker=not app.settings.tracker)
        else:
            return False
        return True

    def pause(self, scene: Scene, reason: str | None = None) -> None:
        if not self.sitting.watched:
            self.app.stack.push(routes.Pause(self.app, sitting=self.sitting, over=scene, reason=reason))

    def update(self, seconds: float) -> None:
        if self._par and self._par.done:
            self.sitting.update(replace(self.sitting.seated, par=self._par.result))
            self._par = None
        self.cards.update(seconds * (HURRY if self.hurried else 1))
        self.cast.update(seconds)
        self.particles.update(seconds)

    def paint_ahead(self) -> None:
        """For a frame with little else to do, so that nothing need be painted in the middle of a flight."""
        stop = time.perf_counter() + PAINTING_SECONDS
        for _ in self._unpainted:
            if time.perf_counter() > stop:
                return

    def draw_bare(self, surface: pygame.Surface) -> None:
        if self.layout.look != self.app.look:  # it changed while a page lay over the table
            self.lay_out()
        layout, look = self.layout, self.layout.look
        figures = tuple(tuple(layout.figure(1 if avatar.inward > 0 else 2)) for avatar in self.cast.avatars)
        scenery.table(look.size, look.scale, layout.rim, look.high_contrast, figures).draw(surface, self.cast.avatars)
        self._sync_sign.draw(surface)

    def draw(self, surface: pygame.Surface, blend: float, signs_too: bool = True) -> None:
        self.draw_bare(surface)
        self.cards.draw_low(surface, blend)
        self.hud.draw_under(surface, self._manni_box())
        self.cards.draw_high(surface, blend, partial(self._draw_badge, surface, blend))
        if signs_too:
            self.hud.draw_over(surface)
        self.particles.draw(surface, blend)

    def _draw_badge(self, surface: pygame.Surface, blend: float, sprite: CardSprite) -> None:
        if sprite.card and sprite.pose.face > 0.95 and (name := self.badges.get(sprite.card)):
            badge = signs.badge(self.layout.look, name, BADGES[name])
            across, down = (0.5, -0.05) if name == "crown" else (0.17, 0.66)
            surface.blit(badge, badge.get_rect(center=sprite.spot(across, down, blend)))

    def _manni_box(self) -> pygame.Rect | None:
        """Where the manni lies, once it has been put by."""
        if not (self.cards.pile and self.cards.put_by) or self.cards.pile[0].moving:
            return None
        pose = self.cards.pile[0].target
        return pygame.Rect(0, 0, pose.width, pose.width * ASPECT).move_to(center=(pose.x, pose.y))


def _start_on_par(app: App, seated: SeatedGame) -> Job[int] | None:
    """A deal of the day's par is worked out while it is played."""
    return app.analyst.submit(partial(par, seated)) if seated.daily and seated.par is None else None
