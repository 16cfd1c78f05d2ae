"""The game's name in its own lettering, and its icon."""

import pygame

from sprites import puffin, svg
from sprites.art.figure import Mood
from sprites.art.pen import group, shape
from sprites.theme import GOLD, NIGHT

_BOX = (0, 0, 560, 200)
_M = "M-56 52L-56 -52L-24 -52L0 -12L24 -52L56 -52L56 52L27 52L27 -4L8 28L-8 28L-27 -4L-27 52Z"
_A = "M-50 52L-18 -52L18 -52L50 52L19 52L15 36L-15 36L-19 52Z"
_N = "M-42 52L-42 -52L-15 -52L14 -3L14 -52L42 -52L42 52L15 52L-14 3L-14 52Z"
_I = "M-15 52L-15 -52L15 -52L15 52Z"
_WORD = ((_M, 84, 108, -7), (_A, 206, 97, -3), (_N, 314, 96, 1), (_N, 416, 101, 5), (_I, 494, 110, 8))


def logo(width: int) -> pygame.Surface:
    word = group(*(shape(path, GOLD, 8).moved(x, y, turn) for path, x, y, turn in _WORD))
    return svg.render(word.shapes, _BOX, width / _BOX[2])


def icon(size: int) -> pygame.Surface:
    tile = f'<rect x="28" y="0" width="256" height="256" rx="52" fill="{NIGHT}"/>'
    return svg.render(tile + group(*puffin.head(Mood.CALM, (1, 0), False)).shapes, (28, 0, 256, 256), size / 256)
