"""Keeps the legend bar true to the scene and to the device last used."""

from collections.abc import Sequence

import pygame

from scenes.input.devices import button_name
from scenes.input.signals import Action, Device, LegendEntry
from sprites.look import Look
from sprites.widgets import legend_bar


def bar_height(look: Look, legend: Sequence[LegendEntry]) -> int:
    """Room enough for any device, so that picking up another one moves nothing."""
    shown = ([image for _, image in _items(look, legend, device)] for device in Device)
    return legend_bar.row_height(look) * max(1, *(len(legend_bar.rows(look, images)) for images in shown))


def _items(look: Look, legend: Sequence[LegendEntry], device: Device) -> list[tuple[LegendEntry, pygame.Surface]]:
    if device in (Device.MOUSE, Device.TOUCH):
        return [(hint, legend_bar.item(look, look.say(hint.key), None, False)) for hint in legend if hint.pressable]
    named = [(hint, button_name(hint.action, device)) for hint in legend]
    return [
        (hint, legend_bar.item(look, look.say(hint.key), name, device is Device.PAD)) for hint, name in named if name
    ]


class Legend:
    def __init__(self) -> None:
        self.targets: list[tuple[LegendEntry, pygame.Rect]] = []
        self._made_for: object = None
        self._image = pygame.Surface((0, 0))

    def action_at(self, position: tuple[int, int]) -> Action | None:
        return next((hint.action for hint, box in self.targets if hint.pressable and box.collidepoint(position)), None)

    def draw(self, surface: pygame.Surface, look: Look, legend: Sequence[LegendEntry], device: Device) -> None:
        if self._made_for != (look, legend, device):
            self._made_for, items = (look, legend, device), _items(look, legend, device)
            self._image, boxes = legend_bar.bar(look, [image for _, image in items], bar_height(look, legend))
            self.targets = [(hint, box) for (hint, _), box in zip(items, boxes, strict=True)]
        surface.blit(self._image, (0, look.size[1] - self._image.get_height()))
