"""Keeps the hint bar true to the scene and to the device last used."""

from collections.abc import Sequence

import pygame

from scenes.shell.input import button_name
from scenes.shell.signals import Action, Device, Hint
from sprites import hint_bar
from sprites.look import Look


def bar_height(look: Look, hints: Sequence[Hint]) -> int:
    """Room enough for any device, so that picking up another one moves nothing."""
    shown = ([image for _, image in _items(look, hints, device)] for device in Device)
    return hint_bar.row_height(look) * max(1, *(len(hint_bar.rows(look, images)) for images in shown))


def _items(look: Look, hints: Sequence[Hint], device: Device) -> list[tuple[Hint, pygame.Surface]]:
    if device in (Device.MOUSE, Device.TOUCH):
        return [(hint, hint_bar.item(look, look.say(hint.key), None, False)) for hint in hints if hint.pressable]
    named = [(hint, button_name(hint.action, device)) for hint in hints]
    return [(hint, hint_bar.item(look, look.say(hint.key), name, device is Device.PAD)) for hint, name in named if name]


class Legend:
    def __init__(self) -> None:
        self.targets: list[tuple[Hint, pygame.Rect]] = []
        self._made_for: object = None
        self._image = pygame.Surface((0, 0))

    def action_at(self, position: tuple[int, int]) -> Action | None:
        return next((hint.action for hint, box in self.targets if hint.pressable and box.collidepoint(position)), None)

    def draw(self, surface: pygame.Surface, look: Look, hints: Sequence[Hint], device: Device) -> None:
        if self._made_for != (look, hints, device):
            self._made_for, items = (look, hints, device), _items(look, hints, device)
            self._image, boxes = hint_bar.bar(look, [image for _, image in items], bar_height(look, hints))
            self.targets = [(hint, box) for (hint, _), box in zip(items, boxes, strict=True)]
        surface.blit(self._image, (0, look.size[1] - self._image.get_height()))
