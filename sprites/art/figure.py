"""What Lundi and Tófa have in common: moods, eyes, sweaters, sleeves and the cartoon marks about their heads."""

import math
from enum import Enum, auto
from typing import Literal, NamedTuple

from sprites.art.pen import LINE, OUTLINE, Art, Point, group, line, oval, shaded, shape, through
from sprites.theme import GOLD, PAPER

Part = Literal["tail", "body", "head"]
Piece = tuple[Part, Art]
Gaze = tuple[int, int]
WATER = "#8fdcff"
BLUSH = "#ff9fa0"
MOUTH = "#6b1730"
TONGUE = "#ff7f8e"


class Mood(Enum):
    CALM = auto()
    THINKING = auto()
    PLEASED = auto()
    SHOCKED = auto()
    GLUM = auto()
    TRIUMPHANT = auto()
    DEFEATED = auto()


class Socket(NamedTuple):
    """Where an eye sits. `outward` is 1 if its outer corner is on the right, -1 if on the left."""

    x: float
    y: float
    rx: float
    ry: float
    outward: int
    iris: str
    almond: float = 0


class Look(NamedTuple):
    """How an eye is held. Lids are shares of its height; `slant` lowers the upper lid's outer end."""

    upper: float = 0
    lower: float = 0
    slant: float = 0
    size: float = 1
    pupil: float = 1
    shut: Literal["", "smiling", "resting"] = ""


class Wool(NamedTuple):
    main: str
    shade: str
    dark: str


def eye(socket: Socket, look: Look, gaze: Gaze, blinking: bool) -> Art:
    rx, ry = socket.rx * look.size, socket.ry * look.size
    lift = -socket.almond * socket.outward * ry

    def placed(points: list[Point], closed: bool = True) -> str:
        return through([(socket.x + u * rx, socket.y + v * ry + u * lift) for u, v in points], closed)

    across = [-math.cos(math.pi * step / 12) for step in range(13)]
    if look.shut or blinking:
        bow = -0.62 if look.shut == "smiling" else 0.36
        return line(
            placed([(u, 0.2 + (bow * (1 - u * u)) + look.slant * socket.outward * u) for u in across], False), 5
        )

    def opening(u: float) -> Point:
        edge = max(0.0, 1 - u * u) ** (0.5 + socket.almond)
        bottom = max(-edge, min(edge, 1 - 2 * look.lower + (0.45 * u * u if look.lower else 0)))
        lid = 2 * look.upper - 1 + look.slant * socket.outward * u + 0.12 * u * u
        return min(bottom, max(-edge, lid)), bottom

    def disc(x: float, y: float, radius: float, colour: str) -> Art:
        """There are no clips, so a disc is squeezed between the lids instead."""
        points = []
        for step in range(20):
            u = max(-1.0, min(1.0, x + radius * math.cos(step * math.pi / 10)))
            top, bottom = opening(u)
            points.append((u, max(top, min(bottom, y + radius * math.sin(step * math.pi / 10) * 1.1 * rx / ry))))
        return shape(placed(points), colour)

    spans = [(u, *opening(u)) for u in across]
    seen = [index for index, (_, top, bottom) in enumerate(spans) if bottom > top]
    spans = spans[max(0, seen[0] - 1) : seen[-1] + 2]
    upper = [(u, top) for u, top, _ in spans]
    white = placed(upper + [(u, bottom) for u, _, bottom in reversed(spans)])
    x, y = 0.36 * gaze[0], 0.3 * gaze[1] + 0.45 * look.upper - 0.4 * look.lower
    radius = 0.64 * look.pupil
    return group(
        shape(white, "#ffffff"),
        disc(x, y, radius, socket.iris),
        disc(x, y, radius * 0.64, OUTLINE),
        disc(x - radius * 0.36, y - radius * 0.3, radius * 0.3, "#ffffff"),
        disc(x + radius * 0.4, y + radius * 0.42, radius * 0.13, "#ffffff"),
        line(white, 2.8),
        line(placed(upper, False), 4.8),
    )


def sweater(centre: float, girth: float, wool: Wool) -> Art:
    """A lopapeysa from collar to waist. Its yoke is knitted in the round, so the pattern narrows at the sides."""

    def at(around: float, down: float) -> Point:
        angle = around * math.pi / 2
        half = girth * (0.42 + 0.58 * math.sin(min(1.0, down / 105) * math.pi / 2) ** 0.85)
        return centre + half * math.sin(angle), 176 + down + 21 * math.cos(angle)

    def ring(down: float, points: float = 0) -> list[Point]:
        return [at(step / 9 - 1, down + points * (step % 2)) for step in range(19)]

    def side(around: float, start: int, end: int) -> list[Point]:
        return [at(around, start + (end - start) * step / 8) for step in range(9)]

    def band(start: int, end: int, colour: str, above: float = 0, below: float = 0) -> Art:
        edge = ring(start, above) + side(1, start, end) + ring(end, below)[::-1] + side(-1, end, start)
        return shape(through(edge), colour)

    def diamonds(down: float, size: float, colour: str, first: int) -> Art:
        corners = ((-size / 110, 0), (0, -size), (size / 110, 0), (0, size))
        paths = (through(at(step / 9 - 1 + u, down + v) for u, v in corners) for step in range(first, 18, 2))
        return shape("".join(paths), colour)

    hem = [(centre + girth, 317), (centre - girth, 317)]
    return shaded(
        through(side(1, 0, 105) + hem + side(-1, 105, 0)),
        wool.main,
        band(14, 44, PAPER, below=13),
        band(12, 18, wool.dark, below=8),
        band(50, 55, wool.dark, above=13, below=13),
        diamonds(39, 7.5, wool.main, 1),
        diamonds(70, 4.5, PAPER, 2),
        band(0, 12, wool.shade),
        shape(
            through(side(1, 0, 105) + [hem[0], (centre + girth * 0.8, 317)] + side(0.6, 105, 0)), OUTLINE, 0, "", 0.16
        ),
    )


def arm(shoulder: Point, elbow: Point, wrist: Point, hand: Art, wool: Wool, bend: float = 0) -> Art:
    """A sleeve that curves past the elbow. The hand is drawn pointing up from the origin."""
    path = "M{} {}Q{} {} {} {}".format(*shoulder, *elbow, *wrist)
    turn = math.degrees(math.atan2(wrist[0] - elbow[0], elbow[1] - wrist[1]))
    cuff = shaded(
        "M-17 -4Q0 -8 17 -4L18 12Q0 15 -18 12Z",
        PAPER,
        line("M-16 7L-10 1L-5 7L0 1L5 7L10 1L16 7", 2.6, wool.dark),
        width=4,
    )
    end = group(hand.moved(turn=bend), cuff).moved(*wrist, turn)
    return group(line(path, 29 + 2 * LINE), line(path, 29, wool.main), end)


def heart(x: float, y: float, size: float, turn: float = 0, width: float = 3) -> Art:
    path = "M0 11C-18 -1 -11 -15 0 -6C11 -15 18 -1 0 11Z"
    return shape(path, "#f23b55", width / size).moved(x, y, turn, size=size)


def sparkle(x: float, y: float, size: float, colour: str = GOLD) -> Art:
    return shape("M0 -12Q2 -2 10 0Q2 2 0 12Q-2 2 -10 0Q-2 -2 0 -12Z", colour).moved(x, y, size=size)


def drop(x: float, y: float, size: float, turn: float = 0) -> Art:
    return shape("M0 -11C3 -5 7 -1 7 3C7 12 -7 12 -7 3C-7 -1 -3 -5 0 -11Z", WATER, 2.5).moved(x, y, turn, size=size)


def jolt(x: float, y: float, turn: float) -> Art:
    """Three strokes of alarm, fanning upwards."""
    stroke = shape("M-4.5 -44L4.5 -44L1.5 -22L-1.5 -22Z", GOLD, 2, GOLD)
    return group(*(stroke.moved(x, y, turn + spread) for spread in (-30, 0, 30)))


def rain_cloud(x: float, y: float) -> Art:
    cloud = "M-24 12C-40 12 -39 -8 -24 -7C-23 -22 -2 -25 4 -13C14 -21 27 -14 25 -5C39 -5 38 12 25 12Z"
    rain = line("M-19 20L-22 28M-5 22L-9 33M9 20L6 28M22 21L19 30", 3.2, WATER)
    under = shape("M-34 5Q0 9 34 4L28 12L-28 12Z", "#66779f")
    return group(rain, shaded(cloud, "#8fa0c6", under, width=3.5)).moved(x, y)


def thought(x: float, y: float, towards: int) -> Art:
    """Three growing bubbles."""
    bubbles = ((0, 0, 4), (12, -14, 6.5), (31, -28, 10))
    return group(*(oval(x + dx * towards, y + dy, radius, radius, PAPER, 2.5) for dx, dy, radius in bubbles))
