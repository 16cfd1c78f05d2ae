"""Gamepads, through SDL's controller mapping."""

from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from scenes.input.signals import Action

BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: (Action.UP, "sideways"),
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: (Action.DOWN, "sideways"),
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: (Action.LEFT, "sideways"),
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: (Action.RIGHT, "sideways"),
    pygame.CONTROLLER_BUTTON_A: (Action.CONFIRM, "A"),
    pygame.CONTROLLER_BUTTON_B: (Action.BACK, "B"),
    pygame.CONTROLLER_BUTTON_X: (Action.LAST_TRICK, "X"),
    pygame.CONTROLLER_BUTTON_Y: (Action.SHEET, "Y"),
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: (Action.UNDO, "LB"),
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: (Action.HINT, "RB"),
    pygame.CONTROLLER_BUTTON_BACK: (Action.TRACKER, "Select"),
    pygame.CONTROLLER_BUTTON_START: (Action.PAUSE, "Start"),
}
BUTTON_NAMES = dict(BUTTONS.values()) | {Action.ERASE: "X"}
_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: (Action.LEFT, Action.RIGHT),
    pygame.CONTROLLER_AXIS_LEFTY: (Action.UP, Action.DOWN),
}
# A stick must pass the first to count and fall below the second to let go, so one that trembles does nothing.
PUSHED, LET_GO = 0.6 * 32767, 0.45 * 32767


class Pads:
    def __init__(self) -> None:
        self.in_use: int | None = None
        self._open: dict[int, controller.Controller] = {}  # a Controller that is not kept stops sending events
        self._leaning: dict[int, tuple[int, Action]] = {}

    def start(self) -> None:
        """SDL then announces the pads that are already plugged in."""
        with suppress(pygame.error):
            pygame.joystick.init()
            controller.init()

    def plug_in(self, index: int) -> None:
        with suppress(pygame.error):  # gone again already, or no gamepad
            pad = controller.Controller(index)
            self._open[pad.as_joystick().get_instance_id()] = pad

    def unplug(self, identity: int) -> None:
        self._leaning.pop(identity, None)
        if pad := self._open.pop(identity, None):
            pad.quit()

    def lean(self, identity: int, axis: int, value: int) -> tuple[Action | None, Action | None]:
        """The direction that this movement of the left stick lets go of, and the one that it presses."""
        if axis not in _AXES:
            return None, None
        direction, released = _AXES[axis][value > 0], None
        if identity in self._leaning:
            held_axis, held = self._leaning[identity]
            if axis != held_axis or (direction is held and abs(value) > LET_GO):
                return None, None
            released = held
            del self._leaning[identity]
        if abs(value) < PUSHED:
            return released, None
        self._leaning[identity] = axis, direction
        return released, direction

    def rumble(self, strength: float) -> None:
        if self.in_use in self._open:
            with suppress(pygame.error):
                self._open[self.in_use].rumble(strength * 0.6, strength, 90)
