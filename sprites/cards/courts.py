"""The twelve court figures, dressed in their suit's ink.

Each is `art/courts/<card>.svg`, drawn about the middle of the face. There `$suit` stands for the outline of the pip,
and `$cloth`, `$shade`, `$light` and `$haze` for tones of the ink.
"""

from string import Template

import pygame

from manni.engine.cards import Card
from sprites import svg
from sprites.cards.suits import OUTLINES

# The opening through which the figure is seen, in hundredths of the card's width. It steps around both indices.
WINDOW = (
    "M32 6H90Q94 6 94 10V99Q94 103 90 103H83Q78 103 78 108V130Q78 134 74 134H10Q6 134 6 130"
    "V52.5Q6 48.5 10 48.5H22Q28 48.5 28 42.5V10Q28 6 32 6Z"
)


def figure(card: Card, ink: str) -> str:
    """The figure and its landscape, as SVG shapes. They spill past WINDOW, so a mount has to be laid over them."""
    darkest = max(pygame.Color(ink).hsla[2], 31)  # Black cloth would swallow the outlines.
    tones = {"cloth": darkest, "shade": 0.68 * darkest, "light": 70, "haze": 81}
    shapes = Template(svg.drawing(f"courts/{card}")).substitute(
        {name: _tone(ink, lightness) for name, lightness in tones.items()}, suit=OUTLINES[card.suit]
    )
    return f'<g transform="translate(60.5 57) scale(1.1)">{shapes}</g>'


def sky(ink: str) -> str:
    return _tone(ink, 89)


def _tone(ink: str, lightness: float) -> str:
    hue, saturation, _, _ = pygame.Color(ink).hsla
    muted = min(saturation, 80) * (0.65 if lightness > 50 else 1)  # The landscape stays behind the figure.
    return pygame.Color.from_hsla(hue, muted, lightness, 100).hex[:7]
