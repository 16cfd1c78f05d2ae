"""The window itself."""

import os

import pygame

from manni.errors import Refusal
from saves.local.settings import SMALLEST_WINDOW
from sprites.scenery.logo import icon

_INVISIBLE_DRIVERS = ("offscreen", "dummy", "evdev")
_SDL_DEFAULTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_VIDEO_X11_WMCLASS": "manni",
    "SDL_VIDEO_WAYLAND_WMCLASS": "manni",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
}


class Window:
    def __init__(self, size: tuple[int, int], shrink_to_fit: bool) -> None:
        for name, value in _SDL_DEFAULTS.items():
            os.environ.setdefault(name, value)
        try:
            pygame.display.init()
            pygame.font.init()
            driver = pygame.display.get_driver()
            if driver in _INVISIBLE_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
                raise Refusal("command.no_screen")
            if driver == "x11":
                # Frames are drawn in software. Passing them through OpenGL costs 22 ms each where there is no GPU.
                os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
            if shrink_to_fit and driver not in _INVISIBLE_DRIVERS:
                desktop = pygame.display.get_desktop_sizes()[0]
                size = _within(size[0], desktop[0], 0), _within(size[1], desktop[1], 1)
            self._window = pygame.Window("Manni", size, resizable=True, allow_high_dpi=True)
            self._window.minimum_size = SMALLEST_WINDOW
            self._window.get_surface()  # images can be converted only once there is one
        except pygame.error as error:
            raise Refusal("command.no_window", cause=error) from None
        self.full_screen = False

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    @property
    def size(self) -> tuple[int, int]:
        """In points, which on a dense screen are more than one pixel each."""
        width, height = self._window.size
        return width, height

    @size.setter
    def size(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def show_icon(self) -> None:
        self._window.set_icon(icon(64))

    def set_full_screen(self, full: bool) -> None:
        if full == self.full_screen:
            return
        try:
            self._window.set_fullscreen(desktop=True) if full else self._window.set_windowed()
        except pygame.error:
            return
        self.full_screen = full

    def flip(self) -> None:
        self._window.flip()

    def close(self) -> None:
        self._window.destroy()


def _within(length: int, desktop: int, axis: int) -> int:
    return max(SMALLEST_WINDOW[axis], min(length, desktop))


def refresh_rate() -> int:
    try:
        return min(120, max(60, *pygame.display.get_desktop_refresh_rates()))
    except pygame.error:
        return 60


def system_language(known: list[str]) -> str:
    """The first of the system's languages that the game speaks, or else the first of `known`."""
    spoken = (locale["language"] for locale in pygame.system.get_pref_locales())
    return next((language for language in spoken if language in known), known[0])
