"""The scenery: the night, the table, and the snow of the title screen."""

import math

import pygame

from sprites import svg
from sprites.art.mountains import mountains
from sprites.art.pen import shape, through
from sprites.art.sky import ramp, sky
from sprites.theme import FELT_DARK, FELT_LIGHT, PAPER

_RADIUS = 1275
_RIM = 34
_BANK_HEIGHT = 190


def night(size: tuple[int, int], scale: float, horizon: int) -> pygame.Surface:
    """The sky, and mountains that stand `horizon` pixels down, mirrored in the sea."""
    width, height = size
    horizon = max(1, horizon)
    image = pygame.Surface(size)
    above = sky((width, horizon), scale)
    reach = width / scale / 2
    peaks = svg.render(mountains(reach).shapes, (-reach, -226, 2 * reach, 226), scale)
    haze = ramp(((0, "#ffffff"), (0.4, "#b0bcd4"), (1, "#38486c")), peaks.height)
    peaks.blit(pygame.transform.scale(haze, peaks.size), (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    above.blit(peaks, (0, horizon - peaks.height))
    image.blit(above)
    if height > horizon:
        sea = pygame.transform.scale(pygame.transform.flip(above, False, True), (width, height - horizon))
        sea.fill((80, 95, 125), special_flags=pygame.BLEND_RGB_MULT)
        image.blit(sea, (0, horizon))
    return image


def rim_drop(dx: float) -> float:
    """How many units below its highest point the table's edge lies, `dx` units from the middle."""
    return _RADIUS - math.sqrt(max(0.0, _RADIUS**2 - dx**2))


def table_top(size: tuple[int, int], scale: float, top: int, high_contrast: bool) -> pygame.Surface:
    """The round table, from its far edge `top` pixels down the window to the window's foot."""
    width, height = size[0], max(1, size[1] - top)
    reach, depth = width / scale / 2, height / scale
    light, dark = ("#0a3d40", "#04191f") if high_contrast else (FELT_LIGHT, FELT_DARK)
    lamp = (
        f'<radialGradient id="lamp" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="760">'
        f'<stop offset="0" stop-color="{light}"/><stop offset="1" stop-color="{dark}"/></radialGradient>'
        f'<rect x="-4000" y="-4000" width="8000" height="8000" fill="url(#lamp)" transform="translate(0 200) scale(1 .6)"/>'
    )
    felt = pygame.transform.smoothscale(svg.render(lamp, (-reach, 0, 2 * reach, depth), 1 / 8), (width, height))
    edge = [(x, (rim_drop(x / scale - reach) + _RIM / 2) * scale) for x in range(0, width + 16, 16)]
    pygame.draw.polygon(felt, (0, 0, 0, 0), [(0, 0), *edge, (width + 16, 0)])
    rim = f'<circle cx="0" cy="{_RADIUS}" r="{_RADIUS - _RIM / 2}" fill="none" stroke="{PAPER}" stroke-width="{_RIM}"/>'
    felt.blit(svg.render(rim, (-reach, 0, 2 * reach, min(depth, rim_drop(reach) + 60)), scale))
    return felt


def snow_bank(width: int, scale: float) -> pygame.Surface:
    reach = width / scale / 2
    crest = [(x, 30 - 20 * math.cos((abs(x) - 430) / 140)) for x in range(-round(reach) - 20, round(reach) + 40, 20)]
    drift = shape(through([*crest, (reach + 40, 200), (-reach - 20, 200)]), "#dbe7fa", 4.5)
    return svg.render(drift.shapes, (-reach, 0, 2 * reach, _BANK_HEIGHT), scale)
