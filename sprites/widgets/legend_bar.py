"""The bar along the bottom, which names the buttons of the device in hand and is itself a row of buttons."""

from collections.abc import Sequence
from functools import lru_cache

import pygame

from sprites import shapes, theme
from sprites.look import SMALL, Look

FACE_BUTTONS = {"A": "#7fe08a", "B": theme.CORAL, "X": "#8cc0ff", "Y": theme.GOLD}


def _key_cap(look: Look, name: str, on_pad: bool) -> pygame.Surface:
    height = look.line(SMALL) + look.px(6)
    if name == "sideways":
        arrows = shapes.beside([shapes.icon(way, look.em(SMALL), theme.INK) for way in ("left", "right")], 0)
        label = shapes.beside([arrows, shapes.clear((1, look.line(SMALL)))], 0)
    else:
        label = look.text(name, SMALL, theme.INK, bold=True)
    if on_pad and name in FACE_BUTTONS:
        return shapes.on_disc(label, height + look.px(2), FACE_BUTTONS[name])
    return look.framed(label, (8, 3), 14 if on_pad else 6, theme.PAPER, theme.PAPER)


@lru_cache(maxsize=48)
def item(look: Look, label: str, button: str | None, on_pad: bool) -> pygame.Surface:
    """With no key to name, for a mouse or a finger, it looks like the button that it is."""
    if button:
        return shapes.beside([_key_cap(look, button, on_pad), look.text(label, SMALL + 1)], look.px(8))
    return look.framed(look.text(label, SMALL + 1, bold=True), (14, 6 - 3 * (look.text_scale - 1)), 18, theme.RAISED)


def row_height(look: Look) -> int:
    return max(look.px(48), look.line(SMALL) + look.px(10))


def rows(look: Look, items: Sequence[pygame.Surface]) -> list[range]:
    return shapes.in_rows([each.get_width() for each in items], look.size[0] - look.px(24), look.px(24))


def bar(look: Look, items: Sequence[pygame.Surface], height: int) -> tuple[pygame.Surface, list[pygame.Rect]]:
    """The bar, and where in the window each item may be pressed."""
    image = pygame.Surface((look.size[0], height))
    image.fill(theme.BLACK if look.high_contrast else theme.NIGHT)
    image.fill(theme.RAISED, (0, 0, look.size[0], max(1, look.px(1))))
    lines, gap, targets = rows(look, items), look.px(24), []
    for number, line in enumerate(lines):
        left = (look.size[0] - sum(items[index].get_width() + gap for index in line)) // 2
        for index in line:
            box = pygame.Rect(left, number * height // len(lines), items[index].get_width() + gap, height // len(lines))
            image.blit(items[index], items[index].get_rect(center=box.center))
            targets.append(box.move(0, look.size[1] - height))
            left = box.right
    return image, targets
