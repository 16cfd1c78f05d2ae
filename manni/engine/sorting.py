"""The orders in which a player may like to hold a hand."""

from collections.abc import Iterable
from functools import cache
from itertools import pairwise, permutations

from manni.engine.cards import Card, Suit
from manni.engine.moves import Contract

HAND_ORDERS = ("high_first", "low_first", "trumps_first", "by_rank")
SUIT_ORDER = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)
_RED = {Suit.HEARTS, Suit.DIAMONDS}


def sort_hand(cards: Iterable[Card], order: str, contract: Contract | None, dealt: Iterable[Card] = ()) -> list[Card]:
    """`dealt` adds cards already played, so that suits do not change places as they run out."""
    hand, power = list(cards), (contract or Contract.GRAND).power
    first = contract.trump if contract and order == "trumps_first" else None
    suits = _alternating(frozenset(card.suit for card in (*hand, *dealt)), first)
    if order == "by_rank":
        return sorted(hand, key=lambda card: (-power(card), suits.index(card.suit)))
    return sorted(hand, key=lambda card: (suits.index(card.suit), power(card) * (1 if order == "low_first" else -1)))


@cache
def _alternating(present: frozenset[Suit], first: Suit | None) -> tuple[Suit, ...]:
    """Red beside black wherever the suits held allow it."""

    def faults(order: tuple[Suit, ...]) -> tuple[bool, int]:
        return first in present and order[0] != first, sum((a in _RED) == (b in _RED) for a, b in pairwise(order))

    return min(permutations(suit for suit in SUIT_ORDER if suit in present), key=faults)
