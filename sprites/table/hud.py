"""Everything written on and over the table. It shows a view, which lags the engine while cards are in the air."""

from collections.abc import Callable
from typing import NamedTuple

import pygame

from manni.engine.hand import Phase
from manni.engine.moves import Contract
from manni.engine.rules import SEATS
from manni.engine.view import View
from manni.play.seated_game import PLAYER
from manni.text import Phrase
from sprites import theme
from sprites.cards.spreads import trick_spread
from sprites.look import SMALL
from sprites.table import signs
from sprites.table.layout import SIDES, TableLayout
from sprites.table.plate import plate, tag
from sprites.table.tracker import tracker


class Prompt(NamedTuple):
    words: Phrase
    sign: Contract | None = None
    edge: str | None = None


class Note(NamedTuple):
    words: Phrase
    footnote: Phrase | None = None


class Hud:
    def __init__(self, layout: TableLayout, view: View, caption: Phrase | None) -> None:
        self.layout, self.view, self.caption = layout, view, caption
        self.dealing = False  # while true nobody is on turn
        self.contract_known = True
        self.trick_winner: int | None = None  # while a finished trick is being read
        self.prompt: Prompt | None = None
        self.prompt_bottom: int | None = None  # above any buttons
        self.note: Note | None = None
        self.bubble: tuple[int, Phrase] | None = None
        self.shows_tracker = self.shows_last_trick = False
        self.boxes: dict[str, pygame.Rect] = {}  # where each part was last drawn
        self._images: dict[str, tuple[object, pygame.Surface]] = {}

    def lay_out(self, layout: TableLayout) -> None:
        self.layout, self._images = layout, {}

    def prompt_image(self, prompt: Prompt) -> pygame.Surface:
        look, width = self.layout.look, self.layout.prompt_width
        text = look.say(prompt.words)
        return self._kept("prompt", (text, prompt[1:]), lambda: signs.prompt(look, text, width, *prompt[1:]))

    def draw_under(self, surface: pygame.Surface, manni_box: pygame.Rect | None) -> None:
        """What the player's cards and the trick may pass over."""
        layout, look, view = self.layout, self.layout.look, self.view
        self.boxes = {}
        for seat in SEATS:
            self._draw_plate(surface, seat)
        contract = view.contract if self.contract_known else None
        title = look.say(f"banner.{contract}" if contract else f"variant.{view.rules.variant.key}.name")
        in_play = view.phase is Phase.TRICKS and not self.dealing
        detail = look.say(
            "banner.trick" if in_play else "banner.hand", trick=len(view.tricks) + 1, hand=view.hand_number
        )
        banner = self._kept("banner", (title, detail), lambda: signs.banner(look, contract, title, detail))
        self._put(surface, "banner", banner, banner.get_rect(midtop=(layout.centre, look.px(12))))
        if self.caption:
            room = self.boxes["banner"].left - look.px(40)
            text = look.say(self.caption)
            label = self._kept("caption", text, lambda: signs.caption(look, text, room))
            self._put(surface, "caption", label, label.get_rect(topleft=(look.px(8), look.px(8))))
        if manni_box:
            name = look.text(look.say("table.manni"), SMALL, bold=True)
            box = name.get_rect(midbottom=manni_box.midtop).move(0, -look.px(12 + 24 * (look.text_scale - 1)))
            self._put(surface, "manni", name, box)

    def draw_over(self, surface: pygame.Surface) -> None:
        layout, look, view = self.layout, self.layout.look, self.view
        if self.prompt:
            image, bottom = self.prompt_image(self.prompt), self.prompt_bottom or layout.prompt_bottom
            self._put(surface, "prompt", image, image.get_rect(midbottom=(layout.centre, bottom)))
        # The sky holds one thing at a time, and these are in order of importance.
        in_sky: tuple[str, pygame.Surface] | None = None
        if self.note:
            texts = [look.say(words) for words in self.note if words]
            in_sky = "note", self._kept("note", texts, lambda: signs.note(look, *texts))
        elif self.shows_tracker and view.phase is Phase.TRICKS and not self.dealing:
            in_sky = "tracker", self._kept("tracker", (view.played, view.held), lambda: tracker(look, view))
        if self.shows_last_trick and view.tricks and (contract := view.contract):
            last = view.tricks[-1]
            image = self._kept("last", last, lambda: look.framed(trick_spread(look, last, contract, 54), (8, 3), 12))
            if box := layout.aside(image.get_size()):
                self._put(surface, "last", image, box)
            else:
                in_sky = in_sky or ("last", image)
        if in_sky:
            self._put(surface, *in_sky, layout.in_sky(in_sky[1].get_size()))
        elif self.bubble:
            seat, text = self.bubble[0], look.say(self.bubble[1])
            image = self._kept("bubble", text, lambda: signs.bubble(look, text, points_left=seat == 1))
            mouth = layout.figure(seat).centerx - SIDES[seat] * look.px(135)
            box = layout.in_sky(image.get_size()).move(0, look.px(4))
            self._put(surface, "bubble", image, box.move_to(left=mouth) if seat == 1 else box.move_to(right=mouth))

    def _draw_plate(self, surface: pygame.Surface, seat: int) -> None:
        look, view, box = self.layout.look, self.view, self.layout.plates[seat]
        turn = view.turn if self.trick_winner is None else self.trick_winner
        on_turn, known = turn == seat and not self.dealing, self.contract_known
        shown = view.hand_number, view.contract, view.tricks_taken[seat], len(view.sheet.rows), on_turn, known
        image = self._kept(f"plate {seat}", shown, lambda: plate(look, view, seat, box.size, on_turn, known))
        self._put(surface, f"plate {seat}", image, box)
        top = box.top + look.px(9)
        if seat == view.dealer:
            image = self._kept("dealer", None, lambda: tag(look, look.say("plate.dealer")))
            self._put(surface, "dealer", image, image.get_rect(bottomleft=(box.left + look.px(4), top)))
        if (count := view.swapped[seat]) is not None and (seat != PLAYER or not view.played):
            variant = view.rules.variant
            took = variant.may_take and count == variant.manni_size
            text = look.say("plate.took" if took else "plate.swapped" if count else "plate.kept", number=count)
            image = self._kept(f"swap {seat}", text, lambda: tag(look, text, theme.MINT if count else theme.MIST))
            self._put(surface, f"swap {seat}", image, image.get_rect(bottomright=(box.right - look.px(4), top)))

    def _put(self, surface: pygame.Surface, name: str, image: pygame.Surface, box: pygame.Rect) -> None:
        self.boxes[name] = box
        surface.blit(image, box)

    def _kept(self, name: str, made_for: object, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        if name not in self._images or self._images[name][0] != made_for:
            self._images[name] = made_for, make()
        return self._images[name][1]
