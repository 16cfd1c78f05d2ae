"""Contracts and the five kinds of move. `str(move)` is the notation of a record."""

from dataclasses import dataclass
from enum import StrEnum

from manni.engine.cards import ACE, Card, Suit, write_cards


class Contract(StrEnum):
    NOLO = "nolo"
    GRAND = "grand"
    SPADES = "S"
    HEARTS = "H"
    DIAMONDS = "D"
    CLUBS = "C"

    @property
    def trump(self) -> Suit | None:
        return _TRUMPS.get(self)

    @property
    def nolo(self) -> bool:
        return self is Contract.NOLO

    def power(self, card: Card) -> int:
        """The card's standing within its suit."""
        return 1 if card.rank == ACE and self is Contract.NOLO else card.rank

    def beats(self, card: Card, best: Card) -> bool:
        """Whether `card` takes over a trick that `best` is winning."""
        return self.power(card) > self.power(best) if card.suit == best.suit else card.suit == self.trump


_TRUMPS = {Contract(suit): suit for suit in Suit}


@dataclass(frozen=True, slots=True)
class Choose:
    contract: Contract

    def __str__(self) -> str:
        return f"choose {self.contract}"


@dataclass(frozen=True, slots=True)
class Keep:
    def __str__(self) -> str:
        return "keep"


@dataclass(frozen=True, slots=True)
class Take:
    def __str__(self) -> str:
        return "take"


@dataclass(frozen=True, slots=True)
class Swap:
    cards: tuple[Card, ...]

    def __str__(self) -> str:
        return f"swap {write_cards(self.cards)}"


@dataclass(frozen=True, slots=True)
class Play:
    card: Card

    def __str__(self) -> str:
        return str(self.card)


Move = Choose | Keep | Take | Swap | Play


def swap_or_keep(cards: tuple[Card, ...]) -> Swap | Keep:
    return Swap(cards) if cards else Keep()
