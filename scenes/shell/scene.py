"""One screen of the game."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import pygame

from scenes.shell.signals import Hint, Signal
from sprites.look import Look

if TYPE_CHECKING:
    from scenes.shell.app import App

# A choice that appears while the player may still be pressing to hurry waits this long before it listens.
DEAF_SECONDS = 0.35


class Scene:
    """Only the scene on top of the stack is updated, drawn and sent signals."""

    typing = False  # whether letters are text here
    at_table = False  # whether the saved game is being played here

    def __init__(self, app: "App") -> None:
        self.app = app

    @property
    def look(self) -> Look:
        return self.app.look

    @property
    def moving(self) -> bool:
        """Whether the next frame would differ from the last, input aside."""
        return False

    def hints(self) -> Sequence[Hint]:
        return ()

    def lay_out(self) -> None:
        """Called on coming to the top, and whenever the look or a setting changes."""

    def cover(self) -> None:
        """Called on leaving the top."""

    def handle(self, signal: Signal) -> None:
        pass

    def interrupt(self) -> None:
        """The player's pad has come unplugged."""

    def update(self, seconds: float) -> None:
        pass

    def draw(self, surface: pygame.Surface, blend: float) -> None:
        """`blend` is how far the frame lies between the last two updates."""

    def draw_scenery(self, surface: pygame.Surface) -> bool:
        """Draws what shows behind a page laid over this scene. False leaves that to the scene below."""
        return False
