"""Vector shapes that know their own bounds, so that only the pixels they cover are ever rendered."""

import math
import re
from collections.abc import Iterable
from typing import NamedTuple

import pygame

from sprites import svg

Point = tuple[float, float]
OUTLINE = "#0a1026"
LINE = 4.5
_NUMBER = re.compile(r"-?[\d.]+")


class Art(NamedTuple):
    shapes: str
    left: float
    top: float
    right: float
    bottom: float

    def moved(self, dx: float = 0, dy: float = 0, turn: float = 0, about: Point = (0, 0), size: float = 1) -> "Art":
        """Resized and turned clockwise (in degrees) about a point, then shifted."""
        cos, sin = size * math.cos(math.radians(turn)), size * math.sin(math.radians(turn))
        x, y = about
        return self._mapped(cos, sin, -sin, cos, x + dx - cos * x + sin * y, y + dy - sin * x - cos * y)

    def mirrored(self, axis: float = 0) -> "Art":
        return self._mapped(-1, 0, 0, 1, 2 * axis, 0)

    def _mapped(self, a: float, b: float, c: float, d: float, e: float, f: float) -> "Art":
        if not self.shapes:
            return self
        corners = [(x, y) for x in (self.left, self.right) for y in (self.top, self.bottom)]
        xs, ys = [a * x + c * y + e for x, y in corners], [b * x + d * y + f for x, y in corners]
        shapes = f'<g transform="matrix({a:.5f} {b:.5f} {c:.5f} {d:.5f} {e:.2f} {f:.2f})">{self.shapes}</g>'
        return Art(shapes, min(xs), min(ys), max(xs), max(ys))


NOTHING = Art("", math.inf, math.inf, -math.inf, -math.inf)


def group(*parts: Art) -> Art:
    """The parts, back to front."""
    shapes, lefts, tops, rights, bottoms = zip(NOTHING, *parts, strict=True)
    return Art("".join(shapes), min(lefts), min(tops), max(rights), max(bottoms))


def shape(path: str, fill: str, width: float = 0, stroke: str = OUTLINE, opacity: float = 1) -> Art:
    """A path of absolute M, L, Q, C and Z commands, outlined if `width` is given."""
    numbers = list(map(float, _NUMBER.findall(path)))
    xs, ys, reach = numbers[::2], numbers[1::2], width / 2
    edge = f' stroke="{stroke}" stroke-width="{width}" stroke-linejoin="round" stroke-linecap="round"' if width else ""
    element = f'<path d="{path}" fill="{fill}" opacity="{opacity}"{edge}/>'
    return Art(element, min(xs) - reach, min(ys) - reach, max(xs) + reach, max(ys) + reach)


def line(path: str, width: float = LINE, colour: str = OUTLINE, opacity: float = 1) -> Art:
    return shape(path, "none", width, colour, opacity)


def oval(x: float, y: float, rx: float, ry: float, fill: str, width: float = 0, opacity: float = 1) -> Art:
    edge = f' stroke="{OUTLINE}" stroke-width="{width}"' if width else ""
    element = f'<ellipse cx="{x}" cy="{y}" rx="{rx}" ry="{ry}" fill="{fill}" opacity="{opacity}"{edge}/>'
    return Art(element, x - rx - width / 2, y - ry - width / 2, x + rx + width / 2, y + ry + width / 2)


def shaded(path: str, fill: str, *details: Art, width: float = LINE) -> Art:
    """A shape with its details under its outline, which hides their edges as a clip would."""
    return group(shape(path, fill), *details, line(path, width))


def through(points: Iterable[Point], closed: bool = True) -> str:
    return "M" + "L".join([f"{x:.1f} {y:.1f}" for x, y in points]) + ("Z" if closed else "")


def rose(radius: float, first: str, second: str, opacity: float = 1) -> Art:
    """The eight-petal rose of Icelandic knitting, about the origin, its petals in two alternating colours."""
    petal = "M0 -4L0 -58L-39 -97L-39 -43Z"
    pair = group(shape(petal, first, opacity=opacity).moved(-2), shape(petal, second, opacity=opacity).mirrored(1))
    return group(*(pair.moved(turn=turn) for turn in range(0, 360, 90))).moved(size=radius / 100)


def cut_out(art: Art, scale: float) -> tuple[pygame.Surface, tuple[int, int]]:
    """The art's own pixels, and where their top left lies. Every cut-out at one scale shares one pixel grid."""
    left, top = math.floor(art.left * scale), math.floor(art.top * scale)
    width, height = math.ceil(art.right * scale) - left, math.ceil(art.bottom * scale) - top
    image = svg.render(art.shapes, (left / scale, top / scale, width / scale, height / scale), scale)
    inked = image.get_bounding_rect()
    return image.subsurface(inked).copy(), (left + inked.x, top + inked.y)
