"""The scene stack. Scenes reach one another by route name: phases replace, overlays push."""

from collections.abc import Iterator
from importlib import import_module
from typing import TYPE_CHECKING

import pygame

from scenes.shell.scene import Scene
from sprites import theme

if TYPE_CHECKING:
    from scenes.shell.app import App


def scene_class(route: str) -> type[Scene]:
    """The route `score_sheet` is the class ScoreSheet in scenes/score_sheet.py, imported when first visited."""
    found: type[Scene] = getattr(import_module(f"scenes.{route}"), route.title().replace("_", ""))
    return found


class Stack:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._scenes: list[Scene] = []

    def __iter__(self) -> Iterator[Scene]:
        return iter(self._scenes)

    def __bool__(self) -> bool:
        return bool(self._scenes)

    @property
    def top(self) -> Scene:
        return self._scenes[-1]

    def push(self, route: str, **arguments: object) -> None:
        self._become(self._scenes, route, arguments)

    def replace(self, route: str, /, *, fade: bool = True, **arguments: object) -> None:
        self._become(self._scenes[:-1], route, arguments, fade)

    def restart(self, route: str, **arguments: object) -> None:
        """Leaves only the bottom scene under the new one."""
        self._become(self._scenes[:1], route, arguments)

    def reset(self, route: str) -> None:
        self._become([], route)

    def close(self, scene: Scene) -> None:
        """Removes the scene and all that lie over it."""
        self._become(self._scenes[: self._scenes.index(scene)])

    def return_to(self, scene: Scene) -> None:
        self._become(self._scenes[: self._scenes.index(scene) + 1])

    def draw_scenery(self, surface: pygame.Surface) -> None:
        if not any(scene.draw_scenery(surface) for scene in reversed(self._scenes)):
            surface.fill(theme.NIGHT)

    def _become(
        self, kept: list[Scene], route: str = "", arguments: dict[str, object] | None = None, fade: bool = True
    ) -> None:
        if self._scenes:
            self.top.cover()
        self._scenes = [*kept, scene_class(route)(self._app, **(arguments or {}))] if route else kept
        self._app.scene_changed(fade)
