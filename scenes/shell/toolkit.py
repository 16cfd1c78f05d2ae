"""pygame-gui, dressed in the game's theme. It does not scale, so its widgets are made anew for every layout."""

from typing import Any

import pygame
from pygame_gui import UIManager
from pygame_gui.core import UIContainer
from pygame_gui.elements import UIButton

from sprites import theme
from sprites.look import BODY, Look

RADIUS = 14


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
            self._manager = UIManager(self._look.size, _theme(self._look), enable_live_theme_updates=False)
        return self._manager

    def reset(self, look: Look) -> None:
        if self._manager:
            self._manager.clear_and_reset()
        if self._manager and self._look and look.em(BODY) == self._look.em(BODY):
            self._manager.set_window_resolution(look.size)
        else:
            self._manager = None
        self._look = look

    def viewport(self, box: pygame.Rect) -> UIContainer:
        """Buttons are placed within one, and cut off at its edges."""
        return UIContainer(box, self.manager)

    def button(self, box: pygame.Rect, label: str, viewport: UIContainer) -> UIButton:
        assert self._look
        button: UIButton = _Button(box, "", self.manager, viewport)
        # The library's own rounded shape takes a tenth of a second for each button at 4K.
        fill = theme.BLACK if self._look.high_contrast else theme.RAISED
        button.normal_images = [self._look.panel(box.size, RADIUS, fill).premul_alpha()]
        button.selected_images = [self._look.panel(box.size, RADIUS, theme.GOLD, theme.WHITE, 3).premul_alpha()]
        button.normal_image_positions = button.selected_image_positions = [(0.5, 0.5)]
        button.text = label
        button.rebuild()
        return button

    def draw(self, surface: pygame.Surface) -> None:
        self.manager.ui_group.update(0)
        self.manager.draw_ui(surface)


def _theme(look: Look) -> dict[str, Any]:
    states = ("normal", "hovered", "disabled", "selected", "active")
    colours = {f"{state}_{part}": "#00000000" for state in states for part in ("bg", "border", "text_shadow")}
    font = {"name": "manni", "size": str(look.em(BODY)), "bold": "1"}
    return {
        "button": {
            "colours": colours | {"normal_text": theme.PAPER, "selected_text": theme.INK},
            "font": font | {"regular_path": theme.font_path(bold=False), "bold_path": theme.font_path(bold=True)},
            "misc": {"shape": "rectangle", "border_width": "0", "shadow_width": "0"},
        }
    }
