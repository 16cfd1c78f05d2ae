"""Points for a hand, and the score sheet that they add up to."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from manni.moves import Contract
from manni.rules import SEATS, Rules, Variant, left_of


def quotas(variant: Variant, contract: Contract, dealer: int) -> tuple[int, ...]:
    """For each seat, the number of tricks that scores nothing."""
    from_forehand = variant.nolo_quotas if contract.nolo else variant.quotas
    return tuple(from_forehand[left_of(seat, -left_of(dealer))] for seat in SEATS)


def hand_points(variant: Variant, contract: Contract, dealer: int, tricks: Sequence[int]) -> tuple[int, ...]:
    sign = -1 if contract.nolo else 1
    points = (sign * (taken - due) for taken, due in zip(tricks, quotas(variant, contract, dealer), strict=True))
    return tuple(points if variant.loses_points else (max(0, each) for each in points))


class Row(NamedTuple):
    """A finished hand."""

    dealer: int
    contract: Contract
    tricks: tuple[int, ...]
    points: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Sheet:
    """The finished hands of a game. Every tuple of numbers is by seat."""

    rules: Rules
    rows: tuple[Row, ...] = ()

    @property
    def won(self) -> tuple[int, ...]:
        return tuple(sum(max(0, row.points[seat]) for row in self.rows) for seat in SEATS)

    @property
    def lost(self) -> tuple[int, ...]:
        return tuple(won - score for won, score in zip(self.won, self.scores, strict=True))

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(sum(row.points[seat] for row in self.rows) for seat in SEATS)

    @property
    def race(self) -> tuple[int, ...]:
        """The points that count toward the target."""
        return self.won if self.rules.variant.races_on_points_won else self.scores

    @property
    def reached_target(self) -> tuple[int, ...]:
        target = self.rules.target
        return tuple(seat for seat, points in enumerate(self.race) if target and points >= target)

    @property
    def over(self) -> bool:
        return bool(self.reached_target) or len(self.rows) == self.rules.variant.hand_count

    @property
    def winners(self) -> tuple[int, ...]:
        scores = self.scores
        return tuple(seat for seat in SEATS if scores[seat] == max(scores)) if self.over else ()

    def contracts_left(self, seat: int) -> tuple[Contract, ...]:
        return self.rules.variant.contracts_left(row.contract for row in self.rows if left_of(row.dealer) == seat)

    def with_row(self, row: Row) -> "Sheet":
        return Sheet(self.rules, (*self.rows, row))
