"""Lundi and Tófa as stacks of pictures that can be moved a little against each other."""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

import pygame

from sprites import fox, puffin
from sprites.art.figure import Gaze, Mood, Part
from sprites.art.pen import Art, cut_out

FIGURE = (300, 320)
_CAST = {1: puffin.pieces, 2: fox.pieces}


class Layer(NamedTuple):
    image: pygame.Surface
    offset: tuple[int, int]
    part: Part


@lru_cache(maxsize=4)
def _pictures(scale: float) -> Callable[[Art], tuple[pygame.Surface, tuple[int, int]]]:
    """Keeps the few hundred pieces at one size. Moods share what they have in common, and a glance costs only eyes."""
    return cache(lambda art: cut_out(art, scale))


def layers(seat: int, scale: float, mood: Mood, gaze: Gaze, blinking: bool) -> list[Layer]:
    """The figure in `seat`, back to front. Offsets are pixels from the top left of its box; the images are shared."""
    return list(painting(seat, scale, mood, gaze, blinking))


def painting(seat: int, scale: float, mood: Mood, gaze: Gaze, blinking: bool) -> Iterator[Layer]:
    """The same, each painted only when it is asked for."""
    picture = _pictures(scale)
    return (Layer(*picture(art), part) for part, art in _CAST[seat](mood, gaze, blinking) if art.shapes)
