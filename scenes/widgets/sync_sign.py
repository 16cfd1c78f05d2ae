"""A quiet sign in the corner of how the account stands. With no account there is none."""

from functools import lru_cache

import pygame

from saves.sync.news import SyncState
from scenes.shell.app import App
from sprites import shapes, theme
from sprites.look import SMALL, Look

MARKS = {SyncState.SYNCED: ("tick", theme.MINT), SyncState.SYNCING: ("swap", theme.MIST)}
TROUBLED = ("cross", theme.CORAL)


class SyncSign:
    def __init__(self, app: App, worded: bool = True) -> None:
        self._app, self._worded = app, worded
        self._drawn = SyncState.SIGNED_OUT

    @property
    def changed(self) -> bool:
        return self._drawn is not self._app.games.sync.state

    def draw(self, surface: pygame.Surface) -> None:
        look, self._drawn = self._app.look, self._app.games.sync.state
        if self._drawn is not SyncState.SIGNED_OUT:
            image = _sign(look, self._drawn, self._worded)
            surface.blit(image, image.get_rect(topright=(look.size[0] - look.px(10), look.px(8))))


@lru_cache(maxsize=4)
def _sign(look: Look, state: SyncState, worded: bool) -> pygame.Surface:
    name, colour = MARKS.get(state, TROUBLED)
    cloud, mark = shapes.icon("cloud", look.px(34), colour).copy(), shapes.icon(name, look.px(13), theme.INK)
    cloud.blit(mark, mark.get_rect(center=(cloud.get_width() // 2, look.px(19))))
    if not worded:
        return cloud
    words = look.text(look.say(f"sync.{state.name.lower()}"), SMALL, look.soft_ink)
    return look.framed(shapes.beside([words, cloud], look.px(8)), (10, 0), 12, edge=theme.RAISED)
