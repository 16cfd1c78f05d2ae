"""Which key and which pad button does what. Whatever is chosen or stored, the menus can still be worked.

A key or a button is known by a name, such as "H", "enter" or "right_trigger", and both are called buttons here.
"""

import json
from collections.abc import Mapping
from functools import cached_property, lru_cache

from scenes.input.keys import is_key, types_text
from scenes.input.pads import PAD_BUTTONS
from scenes.input.signals import Action, Device

_USUAL = {
    Action.UP: ("up", "pad_up"),
    Action.DOWN: ("down", "pad_down"),
    Action.LEFT: ("left", "pad_left"),
    Action.RIGHT: ("right", "pad_right"),
    Action.CONFIRM: ("enter", "a"),
    Action.BACK: ("escape", "b"),
    Action.NEXT: ("tab", None),
    Action.PREVIOUS: (None, None),
    Action.ERASE: ("backspace", None),
    Action.FULL_SCREEN: ("F11", None),
    Action.PAUSE: (None, "start"),
    Action.HINT: ("H", "right_shoulder"),
    Action.UNDO: ("U", "left_shoulder"),
    Action.LAST_TRICK: ("L", "x"),
    Action.SHEET: ("S", "y"),
    Action.TRACKER: ("T", "select"),
    Action.SPEECH: ("F2", "right_click"),
    Action.SAY_KEYS: ("F1", "stick_right"),
    Action.SAY_AGAIN: ("F3", "stick_left"),
    Action.SAY_SCREEN: ("F4", "left_click"),
    Action.READ_PREVIOUS: ("page_up", "stick_up"),
    Action.READ_NEXT: ("page_down", "stick_down"),
    Action.SAY_HAND: ("C", "left_trigger"),
    Action.SAY_TRICK: ("B", "right_trigger"),
    Action.SAY_TRUMPS: ("N", None),
    Action.SAY_SCORES: ("M", None),
    Action.SAY_SPADES: ("1", None),
    Action.SAY_HEARTS: ("2", None),
    Action.SAY_DIAMONDS: ("3", None),
    Action.SAY_CLUBS: ("4", None),
}
BOUND = tuple(_USUAL)
SPOKEN = BOUND[BOUND.index(Action.SPEECH) :]
ESSENTIAL = (Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT, Action.CONFIRM, Action.BACK)
DEVICES = (Device.KEYBOARD, Device.PAD)
USUAL = {
    device: {action: button for action, both in _USUAL.items() if (button := both[side])}
    for side, device in enumerate(DEVICES)
}
# These work too, for as long as they are given to nothing else.
_SPARE = {button: action for usual in USUAL.values() for action, button in usual.items() if action in ESSENTIAL} | {
    "space": Action.CONFIRM,
    "keypad8": Action.UP,
    "keypad2": Action.DOWN,
    "keypad4": Action.LEFT,
    "keypad6": Action.RIGHT,
    "R": Action.SAY_AGAIN,
}


class Buttons:
    """Those of one device: at most one to an action, and no two actions to one."""

    def __init__(self, device: Device, given: Mapping[Action, str]) -> None:
        self.device, self._given = device, given
        self._holders = {button: action for action, button in given.items()}

    def of(self, action: Action) -> str | None:
        return self._given.get(action)

    def holder(self, button: str) -> Action | None:
        return self._holders.get(button)

    def meaning(self, button: str) -> Action | None:
        return self.holder(button) or _SPARE.get(button)

    def giving(self, action: Action, button: str) -> "Buttons":
        """An action that had the button gets the one set free, if there is one. The result may not be `sound`."""
        given: dict[Action, str | None] = {**self._given}
        if other := self.holder(button):
            given[other] = self.of(action)
        given[action] = button
        return Buttons(self.device, {each: name for each, name in given.items() if name})

    @property
    def sound(self) -> bool:
        exists = is_key if self.device is Device.KEYBOARD else PAD_BUTTONS.__contains__
        distinct = len(self._holders) == len(self._given)
        return distinct and all(map(exists, self._holders)) and all(map(self.of, ESSENTIAL))

    @property
    def changes(self) -> dict[str, str | None]:
        usual = USUAL[self.device]
        return {action.name.lower(): self.of(action) for action in BOUND if self.of(action) != usual.get(action)}

    @classmethod
    def read(cls, device: Device, changes: object) -> "Buttons":
        """The usual ones, if the changes make no sense."""
        usual = cls(device, USUAL[device])
        if not isinstance(changes, dict) or not all(isinstance(each, str | None) for each in changes.values()):
            return usual
        chosen = {action: changes[action.name.lower()] for action in BOUND if action.name.lower() in changes}
        kept = {action: button for action, button in USUAL[device].items() if button not in chosen.values()}
        buttons = cls(device, {action: button for action, button in (kept | chosen).items() if button is not None})
        return buttons if buttons.sound else usual

    @cached_property
    def while_typing(self) -> "Buttons":
        """Letters are then text. If that takes away a key that editing needs, those keys are all the usual ones."""
        left = {action: key for action, key in self._given.items() if not types_text(key)}
        editing = {action: USUAL[self.device][action] for action in (*ESSENTIAL, Action.ERASE)}
        if editing.keys() <= left.keys():
            return Buttons(self.device, left)
        others = {action: key for action, key in left.items() if key not in editing.values()}
        return Buttons(self.device, others | editing)


Bindings = Mapping[Device, Buttons]


@lru_cache(maxsize=2)
def read_bindings(setting: str) -> Bindings:
    try:
        stored = json.loads(setting)
    except (ValueError, RecursionError):
        stored = None
    stored = stored if isinstance(stored, dict) else {}
    return {device: Buttons.read(device, stored.get(device.name.lower())) for device in DEVICES}


def write_bindings(bindings: Bindings) -> str:
    """Only what differs from the usual, and so nothing at all for most players."""
    changed = {device.name.lower(): buttons.changes for device, buttons in bindings.items() if buttons.changes}
    return json.dumps(changed) if changed else ""
