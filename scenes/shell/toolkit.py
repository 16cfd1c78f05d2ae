"""pygame-gui, dressed in the game's theme. It does not scale, so its widgets are made anew for every layout."""

from collections.abc import Callable
from functools import cache

import pygame
from pygame_gui import UIManager
from pygame_gui.core import UIContainer
from pygame_gui.elements import UIButton

from sprites.look import Look

Face = Callable[[tuple[int, int], bool], pygame.Surface]  # at a size, and in focus or not


class _Button(UIButton):
    """Shows a face of our own: the library's shapes are slow to make, in five states, and its text has one font."""

    def __init__(self, box: pygame.Rect, face: Face, manager: UIManager, viewport: UIContainer) -> None:
        self._face = cache(lambda focused: face(box.size, focused).premul_alpha())
        super().__init__(box, "", manager, viewport)

    def rebuild(self) -> None:
        self._set_image(self._face(self.is_selected))

    def select(self) -> None:
        self.is_selected = True
        self.rebuild()

    def unselect(self) -> None:
        self.is_selected = False
        self.rebuild()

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
            self._manager = UIManager(self._look.size, enable_live_theme_updates=False)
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
        return _Button(box, face, self.manager, viewport)

    def draw(self, surface: pygame.Surface) -> None:
        self.manager.ui_group.update(0)
        self.manager.draw_ui(surface)
