"""pygame-gui, dressed in the game's theme. It does not scale, so its widgets are made anew for every layout."""

from collections.abc import Callable
from typing import Any

import pygame
from pygame_gui import UIManager
from pygame_gui.core import UIContainer
from pygame_gui.elements import UIButton

from sprites.look import Look

Face = Callable[[tuple[int, int], bool], pygame.Surface]  # at a size, and in focus or not


class _Button(UIButton):
    def can_hover(self) -> bool:
        """The pointer moves the focus, so there is no second highlight to tell from it."""
        return False


class Widgets:
    def __init__(self) -> None:
        self._look: Look | None = None
        self._manager: UIManager | None = None

    @property
    def manager(self) -> UIManager:
        assert self._look
        if self._manager is None:
            self._manager = UIManager(self._look.size, _theme(), enable_live_theme_updates=False)
        return self._manager

    def reset(self, look: Look) -> None:
        if self._manager:
            self._manager.clear_and_reset()
            self._manager.set_window_resolution(look.size)
        self._look = look

    def viewport(self, box: pygame.Rect) -> UIContainer:
        """Buttons are placed within one, and cut off at its edges."""
        return UIContainer(box, self.manager)

    def button(self, box: pygame.Rect, face: Face, viewport: UIContainer) -> UIButton:
        # The library's own rounded shape takes a tenth of a second for each button at 4K, and its text has one font.
        button: UIButton = _Button(box, "", self.manager, viewport)
        button.normal_images = [face(box.size, False).premul_alpha()]
        button.selected_images = [face(box.size, True).premul_alpha()]
        button.normal_image_positions = button.selected_image_positions = [(0.5, 0.5)]
        button.rebuild()
        return button

    def draw(self, surface: pygame.Surface) -> None:
        self.manager.ui_group.update(0)
        self.manager.draw_ui(surface)


def _theme() -> dict[str, Any]:
    states = ("normal", "hovered", "disabled", "selected", "active")
    colours = {f"{state}_{part}": "#00000000" for state in states for part in ("bg", "border", "text_shadow")}
    return {"button": {"colours": colours, "misc": {"shape": "rectangle", "border_width": "0", "shadow_width": "0"}}}
