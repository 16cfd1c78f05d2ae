"""Where everything lies on the table, for any window and any size of text."""

import pygame

from manni.play.display import ACROSS, Place
from sprites.cards.card_art import ASPECT
from sprites.characters.avatar_art import FIGURE
from sprites.look import DESIGN_SIZE, SMALL, STRONG, Look
from sprites.scenery.backdrop import rim_drop
from sprites.tween import Pose

CARD, SMALL_CARD, PILE_CARD = 128, 66, 92
SIDE_OFFSET = 440
SIDES = {Place.NEAR: 0, Place.LEFT: -1, Place.RIGHT: 1}
NEAR_FIGURE = 0.72  # its size, against the others'
LIFT = 24  # of the card in focus; a marked card rises twice as far
LEAST_STEP, WIDEST_STEP = 46, 84  # the least keeps every card of sixteen a target for a finger


class TableLayout:
    def __init__(self, look: Look, bar_height: int, bare: bool = False) -> None:
        """A `bare` table shows no hand: the near seat has a small fan and a figure, like the other two."""
        self.look, self.bare, px = look, bare, look.px
        width, height = look.size
        self.centre, self.bottom = width // 2, height - bar_height
        self.rim = px(215) + (height - px(DESIGN_SIZE[1])) // 2
        reach = min(width // 2, px(720)) - px(14)
        self.left, self.right = self.centre - reach, self.centre + reach
        self.card_width = px(CARD)

        plate = pygame.Rect(0, 0, look.grown(250, 0.36), look.line(STRONG) + 2 * look.line(SMALL) + px(22))
        own = plate.move_to(bottomleft=(self.left, self.bottom - px(12)))
        if bare:
            own.centerx = self.centre
        top = min(self.rim + px(168), own.top - look.line(SMALL) - px(4) - plate.height)
        self.plates = [own, *(plate.move_to(midtop=(self._x_of(place), top)) for place in ACROSS)]

        self.hand_top = self.bottom - px(192 - 46 * (look.text_scale - 1))
        self.prompt_bottom = self.hand_top - px(LIFT + 26)
        if bare:
            self.prompt_bottom = min(self.prompt_bottom, own.top - look.line(SMALL) - px(2))
        self.prompt_width = self.plates[Place.RIGHT].left - self.plates[Place.LEFT].right - px(16)
        self.sky_top = px(24) + look.line(STRONG) + px(22)
        half_card = px(CARD * ASPECT) / 2
        above_prompt = self.prompt_bottom - look.line(STRONG) - px(24) - half_card
        # Where large text leaves no room for both, the prompt covers the cards' feet, not the sky their indices.
        below_sky = self.sky_top + 4 * look.line(SMALL) + px(48) + half_card
        self._trick_y = max(below_sky, min(above_prompt, (self.rim + self.prompt_bottom) / 2 + px(20)))

    def _x_of(self, place: Place) -> int:
        return self.centre + SIDES[place] * self.look.px(SIDE_OFFSET)

    def figure(self, place: Place) -> pygame.Rect:
        px = self.look.px
        waist = self._x_of(place), self.rim + px(rim_drop(SIDE_OFFSET) + 50)
        return pygame.Rect(0, 0, px(FIGURE[0]), px(FIGURE[1])).move_to(midbottom=waist)

    def near_figure(self) -> tuple[int, int]:
        """The top left corner of its box, at a bare table."""
        px = self.look.px
        return self.plates[Place.NEAR].left - px(FIGURE[0] * NEAR_FIGURE + 6), self.bottom - px(
            (FIGURE[1] - 30) * NEAR_FIGURE
        )

    def held(self, place: Place, index: int, count: int, lift: float = 0) -> Pose:
        px, off_centre = self.look.px, index - (count - 1) / 2
        if place != Place.NEAR or self.bare:
            plate, spread = self.plates[place], off_centre * min(1, 9 / count)
            x, top = (plate.right + px(130), plate.bottom) if place is Place.NEAR else (self._x_of(place), plate.top)
            y: float = top - px(50) + px(spread**2 * 0.9)
            return Pose(x + px(spread * 17), y, round(-spread * 5), px(SMALL_CARD))
        left = self.plates[Place.NEAR].right + px(28)
        gaps = max(1, count - 1)
        even = (2 * (self.centre - left) - self.card_width) / gaps
        step = min(px(WIDEST_STEP), max(px(LEAST_STEP), even))
        middle = max(self.centre, left + (step * (count - 1) + self.card_width) / 2)
        bend = off_centre * step / px(330)
        y = self.hand_top + self.card_width * ASPECT / 2 + px(16 * bend**2 / self.look.text_scale - LIFT * lift)
        return Pose(middle + off_centre * step, y, round(-bend * 5), self.card_width, 1)

    def played(self, place: Place) -> Pose:
        px, side = self.look.px, SIDES[place]
        return Pose(self.centre + side * px(142), self._trick_y - px(26) * abs(side), -side * 7, self.card_width, 1)

    def gathered(self, place: Place) -> Pose:
        """Where a trick vanishes into its winner's plate."""
        return Pose(*self.plates[place].center, SIDES[place] * 40 - 20, self.look.px(22))

    def piled(self, index: int, shift: float = 0, floor: int | None = None) -> Pose:
        """The deck, and then the manni, in the middle. `floor` is the top of anything that it must stay above."""
        px = self.look.px
        y = min(self._trick_y - px(30), (floor or self.bottom) - px(PILE_CARD * ASPECT / 2 + 12))
        return Pose(self.centre + px(shift + index * 0.12), y - px(index * 0.45), 0, px(PILE_CARD))

    def put_by(self, index: int, shift: float = 0) -> Pose:
        """The manni in its corner, once the exchange is over."""
        px = self.look.px
        y = self.bottom - px(18 + SMALL_CARD * ASPECT / 2) - px(index * 0.4)
        return Pose(self.right - px(46 - shift), y, 4 if shift else -4, px(SMALL_CARD))

    def discarded(self, place: Place) -> Pose:
        """Off the table, on that side."""
        px = self.look.px
        x = self.centre + (SIDES[place] or 0.3) * (self.centre + px(90))
        return Pose(x, self.plates[place].bottom + px(160 if place == Place.NEAR else 30), 50, px(SMALL_CARD))

    def aside(self, size: tuple[int, int]) -> pygame.Rect | None:
        """Room on the felt under the left plate, if the text is small enough to leave any."""
        px, plate = self.look.px, self.plates[Place.LEFT]
        box = pygame.Rect((0, 0), size).move_to(midtop=(plate.centerx, plate.bottom + px(10)))
        box.right = min(box.right, self.plates[Place.NEAR].right)
        return box if box.bottom <= self.plates[Place.NEAR].top - self.look.line(SMALL) else None

    def in_sky(self, size: tuple[int, int]) -> pygame.Rect:
        return pygame.Rect((0, 0), size).move_to(midtop=(self.centre, self.sky_top))

    def curtain(self) -> pygame.Rect:
        """Over the near hand, from its plate to the same distance on the other side."""
        left, top = self.plates[Place.NEAR].right + self.look.px(10), self.prompt_bottom + self.look.px(12)
        return pygame.Rect(left, top, 2 * (self.centre - left), self.bottom - top)
