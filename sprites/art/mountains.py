"""A range after Vestrahorn: sharp horns over long skirts of scree. The origin is the middle of the shore."""

import random

from sprites.art.pen import Art, Point, group, shape, through

# Place, height and half-width of each horn, back to front.
_HORNS = (
    (-1330, 150, 260), (1290, 165, 280), (-1040, 185, 270), (1010, 140, 250), (-800, 130, 220), (770, 175, 250),
    (-590, 150, 230), (585, 128, 220), (-330, 140, 220), (330, 150, 230), (-95, 196, 200), (190, 182, 200),
    (-190, 172, 190), (45, 222, 250),
)  # fmt: skip


def mountains(reach: float) -> Art:
    """Every horn that shows within `reach` units of the middle."""
    return group(*(_horn(*horn) for horn in _HORNS if abs(horn[0]) - horn[2] < reach))


def _horn(x: float, height: float, half: float) -> Art:
    chance = random.Random(x)

    def ridge(side: int) -> list[Point]:
        points = [(x, -height)]
        for step in range(1, 11):
            down = step / 10
            crag = chance.uniform(0.02, 0.075) * (1 if step % 2 else -0.7) * (1 - down)
            points.append((x + side * half * (0.5 * down + 0.5 * down**2.6), -height * (1 - down - 1.6 * crag)))
        return points

    def gullies(edge: list[Point], side: int) -> str:
        paths = []
        for px, py in edge[1:7]:
            long = chance.uniform(0.16, 0.3) * height
            px, py, lean = px - side * 4, py + 7, side * chance.uniform(-0.25, 0.1) * long
            paths.append(
                through(
                    [
                        (px, py),
                        (px + lean * 0.3 - side * 9, py + long * 0.45),
                        (px + lean, py + long),
                        (px + lean * 0.3, py + long * 0.4),
                    ]
                )
            )
        return "".join(paths)

    left, right = ridge(-1), ridge(1)
    spine = [
        (x + (step % 2 * 2 - 1) * chance.uniform(3, 13) + step * 5, -height * (1 - step / 7)) for step in range(1, 8)
    ]
    return group(
        shape(through(left[::-1] + spine), "#b4d0ea"),
        shape(through(right + spine[::-1]), "#4d6ba3"),
        shape(gullies(left, -1), "#5c7cb0"),
        shape(gullies(right, 1), "#2b4273"),
    )
