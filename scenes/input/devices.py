"""Turns the events of every device into signals."""

import math
from collections.abc import Iterator

import pygame

from scenes.input.pads import BUTTON_NAMES, BUTTONS, Pads
from scenes.input.signals import SIDEWAYS, UPRIGHT, Action, Click, Device, Drag, Point, Signal, Typed, Wheel

KEYS = {
    pygame.K_UP: Action.UP,
    pygame.K_DOWN: Action.DOWN,
    pygame.K_LEFT: Action.LEFT,
    pygame.K_RIGHT: Action.RIGHT,
    pygame.K_TAB: Action.NEXT,
    pygame.K_RETURN: Action.CONFIRM,
    pygame.K_KP_ENTER: Action.CONFIRM,
    pygame.K_ESCAPE: Action.BACK,
    pygame.K_BACKSPACE: Action.ERASE,
    pygame.K_F11: Action.FULL_SCREEN,
}
LETTERS = {"L": Action.LAST_TRICK, "S": Action.SHEET, "H": Action.HINT, "U": Action.UNDO, "T": Action.TRACKER}
_LETTER_PLACES = {getattr(pygame, f"KSCAN_{letter}"): action for letter, action in LETTERS.items()}
_KEY_NAMES = {action: letter for letter, action in LETTERS.items()} | {
    Action.CONFIRM: "Enter",
    Action.BACK: "Esc",
    Action.PAUSE: "Esc",
    Action.NEXT: "Tab",
    Action.FULL_SCREEN: "F11",
    Action.ERASE: "Backspace",
    Action.RIGHT: "sideways",
}
_COMMAND_KEYS = pygame.KMOD_CTRL | pygame.KMOD_GUI

REPEATING = {*SIDEWAYS, *UPRIGHT, Action.ERASE}
REPEAT_DELAY, REPEAT_INTERVAL = 0.38, 0.09
SLIP = 12  # points that a finger may slide and still be tapping


def button_name(action: Action, device: Device) -> str | None:
    return (BUTTON_NAMES if device is Device.PAD else _KEY_NAMES).get(action)


class Input:
    def __init__(self) -> None:
        self.device = Device.KEYBOARD
        self.pads = Pads()
        self.density = 1.0  # pixels to a point of the pointer's position
        self.window_shifted = False  # since the pointer last moved
        self._held: Action | None = None
        self._until_repeat = 0.0
        self._pressed_at: tuple[int, int] | None = None
        self._dragged = False

    @property
    def holding(self) -> bool:
        return self._held is not None

    def repeats(self, seconds: float) -> Iterator[Action]:
        """Only moving and erasing repeat: a held key confirms nothing."""
        self._until_repeat -= seconds
        if self._held and self._until_repeat <= 0:
            self._until_repeat = REPEAT_INTERVAL
            yield self._held

    def signal(self, event: pygame.Event, typing: bool) -> Signal | None:
        """While `typing`, letters are text and not shortcuts."""
        match event.type:
            case pygame.KEYDOWN:
                self.device = Device.KEYBOARD
                if typing and event.key == pygame.K_v and getattr(event, "mod", 0) & _COMMAND_KEYS:
                    return Typed(_clipboard())
                return self._press(_key_action(event, typing) or Action.OTHER)
            case pygame.KEYUP:
                self._release(KEYS.get(event.key))
            case pygame.TEXTINPUT if typing:
                return Typed(event.text)
            case pygame.WINDOWFOCUSLOST:
                self._held = None
            case pygame.MOUSEMOTION | pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP:
                return self._pointer(event)
            case pygame.MOUSEWHEEL:
                return Wheel(-event.y)
            case _:
                return self._pad(event)
        return None

    def _press(self, action: Action) -> Action:
        self._held, self._until_repeat = action if action in REPEATING else None, REPEAT_DELAY
        return action

    def _release(self, action: Action | None) -> None:
        if action is self._held:
            self._held = None

    def _pointer(self, event: pygame.Event) -> Signal | None:
        """A mouse clicks as its button goes down; a finger as it lifts, for it may be about to scroll."""
        touch = getattr(event, "touch", False)
        position = round(event.pos[0] * self.density), round(event.pos[1] * self.density)
        if event.type == pygame.MOUSEMOTION:
            if self._pressed_at is None:
                # A window that opens or grows under a resting pointer is told of a motion that nobody made.
                moved, self.window_shifted = any(event.rel) and not self.window_shifted, False
                return Point(position) if moved and not touch else None
            self._dragged |= math.dist(position, self._pressed_at) > SLIP * self.density
            return Drag(self._pressed_at, round(event.rel[1] * self.density)) if self._dragged else None
        if event.button != pygame.BUTTON_LEFT:
            return None
        self.device = Device.TOUCH if touch else Device.MOUSE
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._pressed_at, self._dragged = position, False
            return None if touch else Click(position)
        tapped, self._pressed_at = self._pressed_at, None
        return Click(tapped) if touch and tapped and not self._dragged else None

    def _pad(self, event: pygame.Event) -> Action | None:
        pressed = None
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                self.pads.plug_in(event.device_index)
            case pygame.CONTROLLERDEVICEREMOVED:
                self.pads.unplug(event.instance_id)
            case pygame.CONTROLLERBUTTONDOWN:
                pressed = BUTTONS[event.button][0] if event.button in BUTTONS else Action.OTHER
            case pygame.CONTROLLERBUTTONUP if event.button in BUTTONS:
                self._release(BUTTONS[event.button][0])
            case pygame.CONTROLLERAXISMOTION:
                released, pressed = self.pads.lean(event.instance_id, event.axis, event.value)
                self._release(released)
        if pressed is None:
            return None
        self.device, self.pads.in_use = Device.PAD, event.instance_id
        return self._press(pressed)

    def loses_pad(self, event: pygame.Event) -> bool:
        """Whether this is the pad in use being unplugged. If so the keyboard takes over."""
        if event.type != pygame.CONTROLLERDEVICEREMOVED or self.device is not Device.PAD:
            return False
        if event.instance_id != self.pads.in_use:
            return False
        self.device, self._held = Device.KEYBOARD, None
        return True


def _key_action(event: pygame.Event, typing: bool) -> Action | None:
    action, modifiers = KEYS.get(event.key), getattr(event, "mod", 0)
    if action is Action.CONFIRM and modifiers & pygame.KMOD_ALT:
        return Action.FULL_SCREEN
    if action is Action.NEXT and modifiers & (pygame.KMOD_SHIFT | pygame.KMOD_ALT):
        return None if modifiers & pygame.KMOD_ALT else Action.PREVIOUS
    if action or typing:
        return action
    if event.key == pygame.K_SPACE:
        return Action.CONFIRM
    if modifiers & _COMMAND_KEYS:
        return Action.UNDO if event.key == pygame.K_z else None
    if 0 < event.key < 128:
        return LETTERS.get(chr(event.key).upper())
    return _LETTER_PLACES.get(getattr(event, "scancode", 0))  # a layout with no such letter: go by the key's place


def _clipboard() -> str:
    try:
        return pygame.scrap.get_text()
    except pygame.error:
        return ""
