"""Draws what is written on and over the table. It decides nothing, and keeps each picture until its words change."""

from collections.abc import Callable

import pygame

from manni.engine.view import TableView
from manni.play.company import Company
from manni.play.display import Display, Place, Plate, Prompt, Tone
from manni.text import Phrase
from sprites import theme
from sprites.cards.spreads import trick_spread
from sprites.characters.cast import drawing
from sprites.look import SMALL
from sprites.table import signs
from sprites.table.layout import SIDES, TableLayout
from sprites.table.plate import plate, tag
from sprites.table.tracker import tracker

EDGES = {Tone.PLAIN: None, Tone.ASKING: theme.GOLD, Tone.GOOD: theme.MINT, Tone.REFUSING: theme.CORAL}


class Hud:
    def __init__(self, layout: TableLayout) -> None:
        self.layout = layout
        self.boxes: dict[str, pygame.Rect] = {}  # where each part was last drawn
        self._images: dict[str, tuple[object, pygame.Surface]] = {}

    def prompt_image(self, prompt: Prompt) -> pygame.Surface:
        look, width = self.layout.look, self.layout.prompt_width
        edge = drawing(prompt.character).colour if prompt.character else EDGES[prompt.tone]
        return self._kept(
            "prompt", prompt, lambda: signs.prompt(look, look.say(prompt.words), width, prompt.sign, edge)
        )

    def draw_under(
        self, surface: pygame.Surface, shown: Display, caption: Phrase | None, manni_box: pygame.Rect | None
    ) -> None:
        """What the player's cards and the trick may pass over. Begins a frame."""
        layout, look, words = self.layout, self.layout.look, (shown.title, shown.detail)
        self.boxes = {}
        for place in Place:
            self._draw_plate(surface, place, shown.plates[place])
        banner = self._kept("banner", words, lambda: signs.banner(look, shown.contract, *map(look.say, words)))
        self._put(surface, "banner", banner, banner.get_rect(midtop=(layout.centre, look.px(12))))
        if caption:
            room = self.boxes["banner"].left - look.px(40)
            label = self._kept("caption", caption, lambda: signs.caption(look, look.say(caption), room))
            self._put(surface, "caption", label, label.get_rect(topleft=(look.px(8), look.px(8))))
        if manni_box:
            name = look.text(look.say("table.manni"), SMALL, bold=True)
            box = name.get_rect(midbottom=manni_box.midtop).move(0, -look.px(12 + 24 * (look.text_scale - 1)))
            self._put(surface, "manni", name, box)

    def draw_prompt(self, surface: pygame.Surface, prompt: Prompt, bottom: int) -> None:
        image = self.prompt_image(prompt)
        self._put(surface, "prompt", image, image.get_rect(midbottom=(self.layout.centre, bottom)))

    # The sky holds one thing at a time, so of these four the first that is drawn there keeps the rest out.

    def draw_note(self, surface: pygame.Surface, words: Phrase, footnote: Phrase | None) -> None:
        look = self.layout.look
        texts = [look.say(each) for each in (words, footnote) if each]
        self._in_sky(surface, self._kept("note", texts, lambda: signs.note(look, *texts)))

    def draw_tracker(self, surface: pygame.Surface, view: TableView, company: Company) -> None:
        made_for = view.played, view.held, company
        self._in_sky(surface, self._kept("tracker", made_for, lambda: tracker(self.layout.look, view, company)))

    def draw_last_trick(self, surface: pygame.Surface, view: TableView, company: Company) -> None:
        look, last, contract = self.layout.look, view.tricks[-1], view.contract
        assert contract
        image = self._kept(
            "last", (last, company), lambda: look.framed(trick_spread(look, last, contract, 54, company), (8, 3), 12)
        )
        if box := self.layout.aside(image.get_size()):
            self._put(surface, "last", image, box)
        else:
            self._in_sky(surface, image)

    def draw_bubble(self, surface: pygame.Surface, place: Place, words: Phrase) -> None:
        layout, look, left = self.layout, self.layout.look, place is not Place.RIGHT
        image = self._kept("bubble", (words, left), lambda: signs.bubble(look, look.say(words), points_left=left))
        if place is Place.NEAR:
            corner = layout.plates[place].move(look.px(12), -look.line(SMALL) // 2).topleft
            self._put(surface, "own bubble", image, image.get_rect(bottomleft=corner))
        elif "sky" not in self.boxes:
            mouth = layout.figure(place).centerx - SIDES[place] * look.px(135)
            box = layout.in_sky(image.get_size()).move(0, look.px(4))
            self._put(surface, "sky", image, box.move_to(left=mouth) if left else box.move_to(right=mouth))

    def _in_sky(self, surface: pygame.Surface, image: pygame.Surface) -> None:
        if "sky" not in self.boxes:
            self._put(surface, "sky", image, self.layout.in_sky(image.get_size()))

    def _draw_plate(self, surface: pygame.Surface, place: Place, shown: Plate) -> None:
        look, box = self.layout.look, self.layout.plates[place]
        self._put(
            surface, f"plate {place}", self._kept(f"plate {place}", shown, lambda: plate(look, shown, box.size)), box
        )
        top = box.top + look.px(9)
        if shown.deals:
            image = self._kept("dealer", None, lambda: tag(look, look.say("plate.dealer")))
            self._put(surface, "dealer", image, image.get_rect(bottomleft=(box.left + look.px(4), top)))
        if words := shown.tag or shown.exchange:
            fill = theme.CORAL if shown.tag else theme.MINT if shown.drew else theme.MIST
            image = self._kept(f"swap {place}", words, lambda: tag(look, look.say(words), fill))
            self._put(surface, f"swap {place}", image, image.get_rect(bottomright=(box.right - look.px(4), top)))

    def _put(self, surface: pygame.Surface, name: str, image: pygame.Surface, box: pygame.Rect) -> None:
        self.boxes[name] = box
        surface.blit(image, box)

    def _kept(self, name: str, made_for: object, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        if name not in self._images or self._images[name][0] != made_for:
            self._images[name] = made_for, make()
        return self._images[name][1]
