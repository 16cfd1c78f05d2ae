"""Decides what spoken play says, and when."""

from collections.abc import Callable

from manni.text import Phrase


class Announcer:
    def __init__(self, language: Callable[[], str]) -> None:
        self.on = False
        self._language = language

    @property
    def busy(self) -> bool:
        """Whether an event is still to be heard to its end."""
        return False

    def turn(self, on: bool) -> None:
        self.on = on

    def tell(self, *words: Phrase | str) -> None:
        """An event: it waits its turn, and is never dropped. A `str` is the words themselves, not a key."""

    def answer(self, *words: Phrase | str) -> None:
        """A reply to what the player has just done: it interrupts, and may be interrupted."""
