"""Lundi and Tófa as stacks of pictures that can be moved a little against each other."""

from functools import lru_cache
from typing import NamedTuple

import pygame

from sprites import fox, puffin
from sprites.art.figure import Gaze, Mood, Part
from sprites.art.pen import cut_out

__all__ = ["FIGURE", "Layer", "Mood", "layers"]

FIGURE = (300, 320)
_CAST = {1: puffin.pieces, 2: fox.pieces}
# Pieces are cached rather than figures, so moods share what they have in common and a glance costs only the eyes.
_picture = lru_cache(maxsize=96)(cut_out)


class Layer(NamedTuple):
    image: pygame.Surface
    offset: tuple[int, int]
    part: Part


def layers(seat: int, scale: float, mood: Mood, gaze: Gaze, blinking: bool) -> list[Layer]:
    """The figure in `seat`, back to front. Offsets are pixels from the top left of its box; the images are shared."""
    pieces = _CAST[seat](mood, gaze, blinking)
    return [Layer(*_picture(art, scale), part) for part, art in pieces if art.shapes]
