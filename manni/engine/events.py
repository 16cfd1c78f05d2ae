"""What a move made happen, as one seat saw it.

Events are read off two views, so none can tell a seat more than it may know.
"""

from dataclasses import dataclass

from manni.engine.cards import ACE, Card
from manni.engine.feats import Feat
from manni.engine.hand import Phase
from manni.engine.moves import Contract
from manni.engine.scoring import Row
from manni.engine.tricks import Trick
from manni.engine.view import TableView


@dataclass(frozen=True, slots=True)
class Dealt:
    seat: int  # the dealer


@dataclass(frozen=True, slots=True)
class ContractChosen:
    seat: int
    contract: Contract


@dataclass(frozen=True, slots=True)
class Exchanged:
    """`given_up` and `drawn` are empty for all but the seat that exchanged."""

    seat: int
    count: int
    took_manni: bool
    given_up: tuple[Card, ...]
    drawn: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class CardPlayed:
    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class TrickWon:
    """`trumped` is the seat whose card would have won but for a trump."""

    seat: int
    trick: Trick
    past_quota: bool
    trumped: int | None
    nolo: bool

    @property
    def feat(self) -> Feat | None:
        lost_an_ace = self.trumped is not None and dict(self.trick.plays)[self.trumped].rank == ACE
        return Feat.TRUMPED_ACE if lost_an_ace else None


@dataclass(frozen=True, slots=True)
class HandEnded:
    row: Row


Event = Dealt | ContractChosen | Exchanged | CardPlayed | TrickWon | HandEnded


def events_between(before: TableView, after: TableView) -> list[Event]:
    """The events of the one move or deal that led from `before` to `after`."""
    seat, quotas = before.turn, after.quotas
    if seat is None:
        return [Dealt(after.dealer)]
    assert after.contract and quotas
    if before.phase is Phase.CONTRACT:
        return [ContractChosen(seat, after.contract)]
    if before.phase is Phase.EXCHANGE:
        own = (after.given_up, after.drawn) if seat == after.seat else ((), ())
        return [Exchanged(seat, before.manni_size - after.manni_size, after.took_manni(seat), *own)]
    events: list[Event] = [CardPlayed(seat, after.played[-1])]
    if len(after.tricks) > len(before.tricks):
        trick, winner = after.tricks[-1], after.winners[-1]
        untrumped = trick.winner(Contract.GRAND) if after.trump else winner
        past_quota = after.tricks_taken[winner] > quotas[winner]
        events.append(TrickWon(winner, trick, past_quota, None if untrumped == winner else untrumped, after.nolo))
    if after.phase is Phase.OVER:
        events.append(HandEnded(after.sheet.rows[-1]))
    return events
