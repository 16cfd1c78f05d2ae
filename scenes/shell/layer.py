"""What the stack and the loop ask of a scene."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame

from manni.play.client import TableClient
from scenes.input.signals import LegendEntry, Signal, Target


class Spoken(NamedTuple):
    """A screen in words, in the player's language. All is said on arrival, and after that whatever changes."""

    title: str = ""
    texts: Sequence[str] = ()
    focus: str = ""
    more: Sequence[str] = ()  # said only when the screen is read piece by piece
    focus_key: object = None  # while this stays the same, a change in `focus` is said as `value`, if there is one
    value: str = ""


class Layer:
    """Only the one on top of the stack is updated, drawn and sent signals."""

    typing = False  # whether letters are text here
    pauses = False  # whether one person's game waits while this is in the stack
    in_lobby = False  # whether this is the way in to a table over a network, which stays open meanwhile
    client: TableClient | None = None  # of a scene at the table, polled even while the scene is covered

    @property
    def moving(self) -> bool:
        """Whether the next frame would differ from the last, input aside."""
        return False

    def legend(self) -> Sequence[LegendEntry]:
        return ()

    def spoken(self) -> Spoken:
        """Asked for only in spoken play, after anything that may have changed the picture."""
        return Spoken()

    def lay_out(self) -> None:
        """Called on coming to the top, and whenever the look or a setting changes."""

    def cover(self) -> None:
        """Called on leaving the top."""

    def handle(self, signal: Signal) -> None:
        pass

    def target_at(self, position: tuple[int, int]) -> Target:
        """What a click here would act on, so that sliding off it can cancel the click."""
        return Target()

    def interrupt(self) -> None:
        """The player's pad has come unplugged."""

    def update(self, seconds: float) -> None:
        pass

    def draw(self, surface: pygame.Surface, blend: float) -> None:
        """`blend` is how far the frame lies between the last two updates."""

    def draw_scenery(self, surface: pygame.Surface) -> bool:
        """Draws what shows behind a page laid over this scene. False leaves that to the scene below."""
        return False
