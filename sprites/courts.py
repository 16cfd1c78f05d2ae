"""The twelve court figures, dressed in their suit's ink.

Each is `art/courts/<card>.svg`, drawn about the middle of the face. There `$suit` stands for the outline of the pip, and
`$cloth`, `$shade`, `$light` and `$haze` for tones of the ink.
"""

from string import Template

import pygame

from manni.cards import Card
from sprites import svg
from sprites.suits import OUTLINES

# The opening through which the figure is seen, in hundredths of the card's width. It steps around both indices.
WINDOW = "M33 6H90Q94 6 94 10V101Q94 105 90 105H83Q78 105 78 110V130Q78 134 74 134H10Q6 134 6 130V52Q6 48 10 48H23Q29 48 29 42V10Q29 6 33 6Z"


def portrait(card: Card, ink: str) -> str:
    """The figure before its sky, as SVG shapes. They spill past WINDOW, so a mount has to be laid over them."""
    darkest = max(pygame.Color(ink).hsla[2], 31)  # Black cloth would swallow the outlines.
    tones = {"cloth": darkest, "shade": 0.68 * darkest, "light": 70, "haze": 81}
    figure = Template(svg.drawing(f"courts/{card}")).substitute(
        {name: _tone(ink, lightness) for name, lightness in tones.items()}, suit=OUTLINES[card.suit]
    )
    return f'<path fill="{_tone(ink, 89)}" d="{WINDOW}"/><g transform="translate(60.5 57) scale(1.1)">{figure}</g>'


def _tone(ink: str, lightness: float) -> str:
    hue, saturation, _, _ = pygame.Color(ink).hsla
    return pygame.Color.from_hsla(hue, min(saturation, 80), lightness, 100).hex[:7]
