"""The last picture of one scene, dissolving into the next."""

import pygame

SECONDS = 0.18


class Fade:
    def __init__(self) -> None:
        self._picture: pygame.Surface | None = None
        self._left = 0.0

    @property
    def moving(self) -> bool:
        return self._picture is not None

    def start(self, surface: pygame.Surface) -> None:
        self._picture, self._left = surface.copy(), SECONDS

    def stop(self) -> None:
        self._picture = None

    def update(self, seconds: float) -> None:
        self._left -= seconds

    def draw(self, surface: pygame.Surface) -> None:
        if self._picture and self._left > 0:
            self._picture.set_alpha(round(250 * self._left / SECONDS))
            surface.blit(self._picture, (0, 0))
        else:
            self.stop()
