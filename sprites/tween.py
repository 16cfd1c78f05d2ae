"""Poses, and the curves by which one becomes another."""

import math
from typing import NamedTuple


class Pose(NamedTuple):
    """A card's centre and width in pixels, its tilt in degrees, and how far it is turned face up, from 0 to 1."""

    x: float
    y: float
    angle: float
    width: float
    face: float = 0

    def toward(self, other: "Pose", share: float) -> "Pose":
        x, y, angle, width, face = self  # spelt out, since a deal asks for thousands of these a second
        return Pose(
            x + (other.x - x) * share,
            y + (other.y - y) * share,
            angle + (other.angle - angle) * share,
            width + (other.width - width) * share,
            face + (other.face - face) * share,
        )


def ease_out(share: float) -> float:
    return 1 - (1 - share) ** 3


def settle(share: float) -> float:
    """Runs a little past the end and comes back."""
    rest = share - 1
    return 1 + 1.8 * rest**3 + 0.8 * rest**2


def hump(share: float) -> float:
    return math.sin(math.pi * share)
