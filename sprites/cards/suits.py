"""The shapes of the four suits."""

import pygame

from manni.engine.cards import Suit
from sprites import svg

# Each fits a square of side 100 about the origin.
OUTLINES = {
    Suit.CLUBS: (
        "M-18 50Q-5 39-3.5 16C-8 26-16 32-26 32C-39 32-48 22-48 10C-48-7-31-18-13-9"
        "C-19-15-22-21-22-28C-22-40-12-50 0-50C12-50 22-40 22-28C22-21 19-15 13-9"
        "C31-18 48-7 48 10C48 22 39 32 26 32C16 32 8 26 3.5 16Q5 39 18 50Z"
    ),
    Suit.DIAMONDS: "M0-50Q17-22 41 0Q17 22 0 50Q-17 22-41 0Q-17-22 0-50Z",
    Suit.HEARTS: (
        "M0 48C-12 26-47 6-47-21C-47-36-37-45-24-45C-12-45-3-37 0-26"
        "C3-37 12-45 24-45C37-45 47-36 47-21C47 6 12 26 0 48Z"
    ),
    Suit.SPADES: (
        "M0-50C12-29 45-14 45 11C45 24 36 32 25 32C16 32 8 27 3.5 19Q5 40 18 50H-18"
        "Q-5 40-3.5 19C-8 27-16 32-25 32C-36 32-45 24-45 11C-45-14-12-29 0-50Z"
    ),
}


def pip(suit: Suit, x: float, y: float, size: float, colour: str, upside_down: bool = False) -> str:
    """The suit as an SVG shape, `size` units tall and centred on (x, y)."""
    scale = (-size if upside_down else size) / 100
    return f'<path transform="translate({x} {y}) scale({scale})" fill="{colour}" d="{OUTLINES[suit]}"/>'


def suit_icon(suit: Suit, size: int, colour: str) -> pygame.Surface:
    """The suit alone on a clear square, `size` pixels a side."""
    return svg.render(pip(suit, 50, 50, 100, colour), (0, 0, 100, 100), size / 100)
