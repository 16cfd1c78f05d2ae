"""What was on the screen, dissolving into what has taken its place: a new scene, or a picture that came late."""

from dataclasses import dataclass

import pygame

from scenes.shell.canvas import Canvas

SECONDS = 0.18


@dataclass
class _Patch:
    picture: pygame.Surface
    box: pygame.Rect
    left: float = SECONDS


class Fade:
    def __init__(self) -> None:
        self._patches: list[_Patch] = []
        self._wanted = False
        self._spare = pygame.Surface((0, 0))  # new memory for a whole window costs several times the copying

    @property
    def moving(self) -> bool:
        return self._wanted or bool(self._patches)

    def start(self) -> None:
        """Over whatever the next frame changes."""
        self._wanted = True

    def stop(self) -> None:
        self._patches, self._wanted = [], False

    def update(self, seconds: float) -> None:
        for patch in self._patches:
            patch.left -= seconds

    def draw(self, canvas: Canvas, window: pygame.Surface) -> None:
        """The window still shows the last frame."""
        for box in canvas.mark(compare=self._wanted):
            if any(
                patch.left > SECONDS / 2 and patch.box.contains(box) and patch.box != box for patch in self._patches
            ):
                continue  # it is still mostly hidden
            self._patches = [patch for patch in self._patches if not box.contains(patch.box)]
            self._patches.append(_Patch(self._copy(window, box), box))
        self._patches, self._wanted = [patch for patch in self._patches if patch.left > 0], False
        for patch in self._patches:
            patch.picture.set_alpha(round(250 * patch.left / SECONDS))
            canvas.blit(patch.picture, patch.box)

    def _copy(self, window: pygame.Surface, box: pygame.Rect) -> pygame.Surface:
        if box.size != window.size:
            return window.subsurface(box).copy()
        if self._spare.size != window.size:
            self._spare = pygame.Surface(window.size, 0, window)
        self._spare.blit(window)
        return self._spare.subsurface(box)  # a new picture, as far as the canvas can tell
