"""The night sky: stars, and an aurora hung ray by ray."""

import math
import random
from typing import NamedTuple

import pygame

from sprites.art.figure import sparkle
from sprites.art.pen import cut_out

Stops = tuple[tuple[float, str], ...]
# The aurora is soft, so it is painted at this many design units to the pixel and then stretched.
_GRAIN = 2.5
_DUSK: Stops = ((0, "#060c22"), (0.45, "#0c1c40"), (0.8, "#173562"), (1, "#2b5585"))
_GREEN: Stops = (
    (0, "#000000"),
    (0.25, "#12061e"),
    (0.5, "#161a34"),
    (0.7, "#0e4a3e"),
    (0.86, "#22905a"),
    (0.93, "#58d088"),
    (0.965, "#1c5038"),
    (1, "#000000"),
)
_VIOLET: Stops = (
    (0, "#000000"),
    (0.35, "#1c0628"),
    (0.65, "#38165a"),
    (0.88, "#20587c"),
    (0.94, "#2a8488"),
    (1, "#000000"),
)


class _Curtain(NamedTuple):
    """Heights are shares of the sky's."""

    colours: Stops
    hem: float
    swing: float
    height: float
    strength: float
    phase: float


_CURTAINS = (
    _Curtain(_VIOLET, 0.27, 0.09, 0.36, 0.55, 4.1),
    _Curtain(_GREEN, 0.56, 0.06, 0.3, 0.36, 2.3),
    _Curtain(_GREEN, 0.39, 0.13, 0.5, 0.86, 0.4),
)


def ramp(stops: Stops, length: int) -> pygame.Surface:
    """A column of pixels that runs through the colours from top to bottom."""
    column = pygame.Surface((1, length), pygame.SRCALPHA)
    stop = 1
    for y in range(length):
        share = y / max(1, length - 1)
        while share > stops[stop][0]:
            stop += 1
        (start, above), (end, below) = stops[stop - 1], stops[stop]
        column.set_at((0, y), pygame.Color(above).lerp(below, (share - start) / (end - start)))
    return column


def sky(size: tuple[int, int], scale: float) -> pygame.Surface:
    small = max(8, round(size[0] / scale / _GRAIN)), max(8, round(size[1] / scale / _GRAIN))
    lights = pygame.Surface(small)
    for curtain in _CURTAINS:
        _hang(curtain, lights)
    glow = pygame.transform.box_blur(pygame.transform.smoothscale(lights, (small[0] // 8, small[1] // 8)), 3)
    glow.fill((110, 120, 130), special_flags=pygame.BLEND_RGB_MULT)
    lights.blit(pygame.transform.smoothscale(glow, small), (0, 0), special_flags=pygame.BLEND_RGB_ADD)
    lights.blit(pygame.transform.scale(ramp(_DUSK, small[1]), small), (0, 0), special_flags=pygame.BLEND_RGB_ADD)
    image = pygame.transform.smoothscale(lights, size)
    _scatter_stars(image, scale)
    return image


def _hang(curtain: _Curtain, lights: pygame.Surface) -> None:
    """Adds up rays along a hem that doubles back on itself, so that the folds glow brighter, as real ones do."""
    width, height = lights.get_size()
    sin, phase = math.sin, curtain.phase
    rays = pygame.Surface((64, 128))
    rays.blit(pygame.transform.scale(ramp(curtain.colours, 128), (64, 128)))
    dimmer = pygame.transform.rotate(pygame.transform.scale(ramp(((0, "#000000"), (1, "#ffffff")), 64), (128, 64)), 90)
    rays.blit(dimmer, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    columns = [rays.subsurface((level, 0, 1, 128)) for level in range(64)]

    def across(along: float) -> float:
        return along + 19 * sin(along / 21 + phase * 3) + 9 * sin(along / 47 + phase)

    along = -width / 2 - 30
    while along < width / 2 + 30:
        x = across(along)
        spread = abs(across(along + 0.5) - across(along - 0.5))
        step = min(1.0, 1 / max(spread, 0.01))
        hem = curtain.hem + curtain.swing * (
            0.8 * sin(along / 62 + phase * 9) + 0.3 * sin(along / 21 + phase * 3 + 1.4)
        )
        flicker = sin(along * 0.83 + 2 * sin(along * 0.19)) * 0.5 + sin(along * 0.31 + phase) * 0.5
        tall = max(2, round(height * curtain.height * (0.85 + 0.13 * flicker + 0.18 * sin(along / 33 + phase))))
        level = curtain.strength * (0.7 + 0.1 * flicker + 0.2 * sin(along / 53 + phase * 5)) * min(1.0, 0.4 + spread)
        ray = pygame.transform.scale(columns[round(63 * level)], (1, tall))
        lights.blit(ray, (round(width / 2 + x), round(height * hem) - tall), special_flags=pygame.BLEND_RGB_ADD)
        along += step


def _scatter_stars(image: pygame.Surface, scale: float) -> None:
    width, height = image.get_size()
    stars = []
    for size, alpha in ((0.16, 130), (0.2, 170), (0.26, 230), (0.5, 255)):
        stars.append(cut_out(sparkle(0, 0, size, "#eef5ff"), scale)[0])
        stars[-1].set_alpha(alpha)
    chance = random.Random(9)
    # Scattered over the widest sky and from its middle, so that no star jumps when the window is resized.
    for star in chance.choices(stars, (12, 8, 4, 1), k=round(2.2 * height / scale)):
        x, y = chance.uniform(-1600, 1600), chance.random() ** 1.4
        image.blit(star, (width / 2 + x * scale, y * height * 0.9))
