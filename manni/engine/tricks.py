"""One trick: who may play what to it, and who wins it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from manni.engine.cards import Card, Suit
from manni.engine.moves import Contract
from manni.engine.rules import SEATS, left_of


class Trick(NamedTuple):
    leader: int
    cards: tuple[Card, ...] = ()

    @property
    def led(self) -> Suit | None:
        return self.cards[0].suit if self.cards else None

    @property
    def full(self) -> bool:
        return len(self.cards) == len(SEATS)

    @property
    def next_seat(self) -> int:
        return left_of(self.leader, len(self.cards))

    @property
    def plays(self) -> list[tuple[int, Card]]:
        """Each card with the seat that played it."""
        return [(left_of(self.leader, place), card) for place, card in enumerate(self.cards)]

    def playable(self, held: Sequence[Card]) -> tuple[Card, ...]:
        led = self.led
        return tuple([card for card in held if card.suit == led] or held)

    def allows(self, card: Card, held: Sequence[Card]) -> bool:
        return not self.cards or card.suit == self.cards[0].suit or card in self.playable(held)

    def best(self, contract: Contract) -> Card:
        best = self.cards[0]
        for card in self.cards[1:]:
            if contract.beats(card, best):
                best = card
        return best

    def winner(self, contract: Contract) -> int:
        return left_of(self.leader, self.cards.index(self.best(contract)))


def voids_shown(tricks: Iterable[Trick]) -> tuple[frozenset[Suit], ...]:
    """For each seat, the suits that it has failed to follow."""
    shown = [(seat, trick.led) for trick in tricks for seat, card in trick.plays if card.suit != trick.led]
    return tuple(frozenset(suit for who, suit in shown if who == seat and suit) for seat in SEATS)
