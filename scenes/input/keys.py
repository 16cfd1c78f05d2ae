"""What a key means, on any layout."""

import pygame

from scenes.input.signals import Action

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
KEYPAD = {pygame.K_KP8: Action.UP, pygame.K_KP2: Action.DOWN, pygame.K_KP4: Action.LEFT, pygame.K_KP6: Action.RIGHT}
LETTERS = {"L": Action.LAST_TRICK, "S": Action.SHEET, "H": Action.HINT, "U": Action.UNDO, "T": Action.TRACKER}
KEY_NAMES = {action: letter for letter, action in LETTERS.items()} | {
    Action.CONFIRM: "Enter",
    Action.BACK: "Esc",
    Action.PAUSE: "Esc",
    Action.NEXT: "Tab",
    Action.FULL_SCREEN: "F11",
    Action.ERASE: "Backspace",
    Action.RIGHT: "sideways",
}
MODIFIERS = range(pygame.K_LCTRL, pygame.K_RGUI + 1)
_COMMAND_KEYS = pygame.KMOD_CTRL | pygame.KMOD_GUI
_LATIN = range(1, 0x250)


def key_action(event: pygame.Event, typing: bool) -> Action | None:
    """While `typing`, letters are text and not shortcuts."""
    action, modifiers = KEYS.get(event.key), getattr(event, "mod", 0)
    if action is Action.CONFIRM and modifiers & pygame.KMOD_ALT:
        return Action.FULL_SCREEN
    if action is Action.NEXT and modifiers & (pygame.KMOD_SHIFT | pygame.KMOD_ALT):
        return None if modifiers & pygame.KMOD_ALT else Action.PREVIOUS
    if event.key in KEYPAD and not (typing and modifiers & pygame.KMOD_NUM):
        return KEYPAD[event.key]
    if action or typing:
        return action
    if event.key == pygame.K_SPACE:
        return Action.CONFIRM
    if modifiers & _COMMAND_KEYS:
        return Action.UNDO if _letter(event) == "Z" else None
    return LETTERS.get(_letter(event))


def pastes(event: pygame.Event) -> bool:
    modifiers = getattr(event, "mod", 0)
    if event.key == pygame.K_INSERT:
        return bool(modifiers & pygame.KMOD_SHIFT)
    # Windows reports AltGr as Ctrl and Alt, and with V that is how some layouts type @.
    return _letter(event) == "V" and bool(modifiers & _COMMAND_KEYS) and not modifiers & pygame.KMOD_ALT


def _letter(event: pygame.Event) -> str:
    """The key's own if it is Latin, or else the one that a US keyboard has in its place."""
    if event.key in _LATIN:
        return chr(event.key).upper()
    place = getattr(event, "scancode", 0)
    return chr(ord("A") + place - pygame.KSCAN_A) if pygame.KSCAN_A <= place <= pygame.KSCAN_Z else ""
