"""The championship's map."""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import pygame

from sprites import svg
from sprites.pen import Point, around, group, shape
from sprites.scenery.coast import COAST, GLACIERS, flat, traced

_SPAN = 1060, 740  # units that must show, about the origin
_STOPS = {
    "heimaey": flat(63.30, 20.36),
    "laugarvatn": flat(64.22, 20.73),
    "hornstrandir": flat(66.38, 22.50),
    "myvatn": flat(65.62, 17.00),
    "hofn": flat(64.30, 15.15),
}
_BENDS = (
    "63.56,20.08 63.78,20.26 63.96,20.85",
    "64.32,21.15 64.62,21.45 64.92,21.25 65.25,21.45 65.62,21.85 65.90,22.05 66.15,22.45",
    "66.52,21.80 66.28,20.95 65.85,20.70 65.55,20.15 65.55,19.35 65.45,18.70 65.56,18.05 65.72,17.50",
    "65.62,16.30 65.45,15.55 65.32,14.65 64.98,14.70 64.62,14.80",
)
_STEP = 4  # units between the points of a road


class RoadMap(NamedTuple):
    """Places are in pixels. `roads[n]` leads from stop n to the next, in even steps, with both ends."""

    picture: pygame.Surface
    stops: dict[str, Point]
    roads: list[list[Point]]
    scale: float


@lru_cache(maxsize=1)
def road_map(size: tuple[int, int], room: tuple[int, int, int, int] | None = None) -> RoadMap:
    """The sea fills `size`, and the island fills `room` within it, or all of it."""
    box = pygame.Rect(room or (0, 0, *size))
    scale = max(0.01, min(box.width / _SPAN[0], box.height / _SPAN[1]))

    def placed(point: Point) -> Point:
        return box.centerx + point[0] * scale, box.centery + point[1] * scale

    picture = pygame.Surface(size)
    picture.fill("#1d5f8f")
    land = group(shape(around(COAST), "#7fb86a", 4), *(shape(around(ice), "#ffffff", 2) for ice in GLACIERS.values()))
    picture.blit(
        svg.render(land.shapes, (-box.centerx / scale, -box.centery / scale, size[0] / scale, size[1] / scale), scale)
    )
    stops = {key: placed(point) for key, point in _STOPS.items()}
    return RoadMap(picture, stops, [list(map(placed, road)) for road in _roads()], scale)


def _roads() -> list[list[Point]]:
    legs = zip(pairwise(_STOPS.values()), _BENDS, strict=True)
    return [_paced([start, *traced(bends), end]) for (start, end), bends in legs]


def _paced(bends: list[Point]) -> list[Point]:
    """Rounds the bends off by cutting corners, and walks the line in even steps."""
    line = [pygame.Vector2(bend) for bend in bends]
    for _ in range(3):
        line = [line[0], *(a.lerp(b, share) for a, b in pairwise(line) for share in (0.25, 0.75)), line[-1]]
    length = sum(a.distance_to(b) for a, b in pairwise(line))
    step, walked, points = length / round(length / _STEP), 0.0, [bends[0]]
    for a, b in pairwise(line):
        start, walked = walked, walked + a.distance_to(b)
        while (next_at := len(points) * step) < min(walked, length - step / 2):
            x, y = a.lerp(b, (next_at - start) / (walked - start))
            points.append((x, y))
    return [*points, bends[-1]]
