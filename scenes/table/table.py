"""The table as it looks just now. It outlives the phases that take turns at it, and can be set from a snapshot."""

import time
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import product

import pygame

from manni.engine.cards import Card
from manni.engine.hand import Phase
from manni.engine.sorting import sort_hand
from manni.play.client import TableClient
from manni.play.display import ACROSS, Display, Moment, Place, display
from scenes.input.signals import Action, LegendEntry
from scenes.shell.app import App
from scenes.shell.legend import bar_height
from scenes.table.cast import Cast
from scenes.widgets.status_sign import StatusSign
from sprites import theme
from sprites.cards import card_images
from sprites.cards.card import CardSprite
from sprites.cards.card_art import ASPECT
from sprites.characters.avatar_art import painting
from sprites.characters.figure import Mood
from sprites.scenery import scenery
from sprites.table import signs
from sprites.table.hud import Hud
from sprites.table.layout import NEAR_FIGURE, SMALL_CARD, TableLayout
from sprites.table.particles import Particles
from sprites.table.tableau import Tableau

BADGES = {"swap": theme.CORAL, "bulb": theme.GOLD, "spark": theme.MINT, "crown": theme.GOLD}
HURRY = 6
PAINTING_SECONDS = 0.0005


class Table:
    """`view` is behind the client's while a move is being animated. `near` is the seat at the bottom of the screen."""

    def __init__(self, app: App, client: TableClient) -> None:
        self.app, self.client = app, client
        self.layout = self._measure()
        self.hud, self.particles = Hud(self.layout), Particles()
        self.near = (*client.snapshot.seating.people, 0)[0]
        self.hurried = False
        self.marked: tuple[int, list[Card]] = (-1, [])  # at that revision, so that a pause loses none
        self.buttons_top: int | None = None  # while any lie under the prompt
        self._status = StatusSign(app, worded=False)
        self._unpainted: Iterator[object] = iter(())
        self._display: tuple[object, Display] | None = None
        self._drawn: object = None
        self.cast = Cast(app)
        self.clear()

    @property
    def display(self) -> Display:
        made_for = self.view, self.company, self.near, self.moment, self.client.tags
        if self._display is None or self._display[0] != made_for:
            self._display = made_for, display(*made_for)
        return self._display[1]

    @property
    def legend(self) -> tuple[LegendEntry, ...]:
        if self.client.watched:
            return (LegendEntry(Action.BACK, "legend.stop"),)
        return (
            *([] if self.client.shows_no_hand else [LegendEntry(Action.CONFIRM, "legend.select", False)]),
            *self.company_legend,
            *([LegendEntry(Action.HINT, "legend.hint")] if self.client.offers_help else []),
            *([LegendEntry(Action.UNDO, "legend.undo")] if self.client.may_undo else []),
            LegendEntry(Action.LAST_TRICK, "legend.last_trick"),
            LegendEntry(Action.SHEET, "legend.sheet"),
            LegendEntry(Action.PAUSE, "legend.pause"),
        )

    @property
    def company_legend(self) -> list[LegendEntry]:
        """A table over a network has no hints and no undo, so their buttons serve for these."""
        say = [] if self.client.shows_no_hand else [LegendEntry(Action.HINT, "legend.say")]
        return [*say, LegendEntry(Action.UNDO, "legend.players")] if self.client.remote else []

    @property
    def moving(self) -> bool:
        changed = self._status.changed or self._drawn != self._from_client
        return self.cards.moving or self.cast.moving or self.particles.moving or changed

    @property
    def _from_client(self) -> object:
        """What can change at a table over a network while no move is made."""
        return self.client.remote and (self.client.tags, self.client.hold_up, self.company)

    @property
    def own_hand(self) -> list[CardSprite]:
        return self.cards.hands[Place.NEAR]

    def place_of(self, seat: int) -> Place:
        return Place.of(seat, self.near)

    def show(self, moment: Moment | None = None) -> None:
        self.moment = moment or Moment()

    def span(self, seconds: float) -> float:
        """How long a card takes over a flight of `seconds` at normal speed."""
        return 0 if self.app.settings.reduced_motion else seconds * self.app.time_scale

    def arrange(self, seconds: float) -> None:
        self.cards.arrange(self.span(seconds))

    def sort(self, cards: Iterable[Card]) -> list[Card]:
        view = self.view
        played = (card for trick in (*view.tricks, view.trick) for seat, card in trick.plays if seat == view.seat)
        return sort_hand(cards, self.app.settings.hand_order, view.contract, played)

    def sort_own(self) -> None:
        if not self.cards.face_down:
            sprites = {sprite.card: sprite for sprite in self.own_hand if sprite.card}
            self.own_hand[:] = [sprites[card] for card in self.sort(sprites)]

    def catch_up(self) -> None:
        self.view, self.company = self.client.snapshot.view, self.client.company

    def clear(self) -> None:
        """Bare felt, turned to whoever is to look at it next."""
        client = self.client
        self.catch_up()
        self.near = next(seat for seat in (client.viewer, client.next_person, self.near) if seat is not None)
        self.cards, self.buttons_top = Tableau(self.layout), None
        self.cards.face_down = client.viewer is None
        self.badges: dict[Card, str] = {}
        self.cast.seat(self.company.seating, self.near, client.shows_no_hand)
        self.show()

    def rebuild(self) -> None:
        """Sets the table as the client has it: this is resuming, undo, and passing the screen on."""
        self.clear()
        view, cards, anywhere = self.view, self.cards, self.layout.piled(0)
        cards.pile = [CardSprite(anywhere) for _ in range(view.manni_size)]
        for seat, count in enumerate(view.cards_left):
            faces = self.sort(view.held) if seat == view.seat else [None] * count
            cards.hands[self.place_of(seat)] = [CardSprite(anywhere, card) for card in faces]
        cards.trick = {self.place_of(seat): CardSprite(anywhere, card) for seat, card in view.trick.plays}
        cards.shown = CardSprite(anywhere, view.marker) if view.marker else None
        cards.put_by = view.phase in (Phase.TRICKS, Phase.OVER)
        cards.arrange(0)

    def turn_hand_up(self) -> None:
        """For the person who has just been passed the screen. What they drew still sparkles until they play."""
        self.catch_up()
        view, self.cards.face_down = self.view, False
        poses = (
            self.layout.held(Place.NEAR, index, len(view.held))._replace(face=0) for index in range(len(view.held))
        )
        self.own_hand[:] = map(CardSprite, poses, self.sort(view.held))
        if not (view.tricks or view.took_manni(self.near)):
            self.badges = dict.fromkeys(view.drawn, "spark")
        self.arrange(0.3)

    def turn_hand_down(self) -> None:
        self.cards.face_down, self.badges = True, {}
        self.arrange(0.25)

    def lay_out(self) -> None:
        layout = self._measure()
        self.sort_own()
        if (layout.look, layout.bottom) != (self.layout.look, self.layout.bottom):
            self.layout, self.hud = layout, Hud(layout)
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
        for avatar, mood in product(self.cast.avatars[: len(ACROSS)], Mood):
            yield from painting(avatar.character, avatar.inward, look.scale, mood, avatar.gaze, False)

    def _measure(self) -> TableLayout:
        return TableLayout(self.app.look, bar_height(self.app.look, self.legend), self.client.shows_no_hand)

    def update(self, seconds: float) -> None:
        if self.client.remote:
            self.company = self.client.company  # a seat can change hands at any moment
        for seat, words in self.client.take_said():
            if self.app.settings.phrases:
                self.cast.speak(seat, words)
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
        figures = tuple(tuple(layout.figure(place)) for place in ACROSS)
        left, right, *near = self.cast.avatars
        scenery.table(look.size, look.scale, layout.rim, look.high_contrast, figures).draw(surface, [left, right])
        for avatar in near:
            avatar.draw(surface, layout.near_figure(), look.scale * NEAR_FIGURE)
        self._drawn = self._from_client
        self._status.draw(surface)

    def draw(self, surface: pygame.Surface, blend: float, signs_too: bool = True) -> None:
        self.draw_bare(surface)
        shown = self.display
        self.cards.draw_low(surface, blend)
        self.hud.draw_under(surface, shown, self.client.caption, self._manni_box())
        self.cards.draw_high(surface, blend, partial(self._draw_badge, surface, blend))
        if signs_too:
            self._draw_signs(surface, shown)
        self.particles.draw(surface, blend)

    def _draw_signs(self, surface: pygame.Surface, shown: Display) -> None:
        hud, view = self.hud, self.view
        if shown.prompt:
            hud.draw_prompt(surface, shown.prompt, self.buttons_top or self.layout.prompt_bottom)
        if note := self.client.hold_up or shown.note:
            hud.draw_note(surface, *note)
        elif self.cast.bubble and self.client.remote:  # a person's words matter more than the tracker
            hud.draw_bubble(surface, *self.cast.bubble)
        elif self.app.settings.tracker and shown.in_play and not self.cards.face_down:
            hud.draw_tracker(surface, view, self.company)
        # At instant speed a trick is gone before it can be read, and whoever is passed the screen may have missed it.
        if view.tricks and (not self.app.time_scale or self.client.shares_screen or self.client.shows_no_hand):
            hud.draw_last_trick(surface, view, self.company)
        if self.cast.bubble and not self.client.remote:
            hud.draw_bubble(surface, *self.cast.bubble)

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
