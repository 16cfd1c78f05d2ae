"""Ranks those who held the same cards at different tables, which takes the luck of the deal out of three hands."""

from collections.abc import Sequence
from typing import NamedTuple

from manni.career.other_tables import other_games
from manni.engine.rules import SEATS
from manni.engine.scoring import Sheet
from manni.play.seated_game import SeatedGame
from manni.play.seats import Seat


class Ranked(NamedTuple):
    sitter: Seat
    table: int | None  # which of the other tables, or None for the player's own
    points: tuple[int, ...]  # in each hand
    resigned: bool = False

    @property
    def score(self) -> int:
        return sum(self.points)

    @property
    def merit(self) -> tuple[int, ...]:
        """The score; then the points won; then the latest hand, and so on back."""
        return -self.resigned, self.score, sum(max(0, each) for each in self.points), *reversed(self.points)


def standings(seated: SeatedGame, seat: int, hands: int | None = None) -> list[Ranked] | None:
    """Of that seat at every table, best first, after as many hands as the player has finished or after `hands`.

    In a dead heat the player's table comes first. None until the other tables have played.
    """
    if (games := other_games(seated)) is None:
        return None
    ours = seated.game.sheet
    count = len(ours.rows) if hands is None else hands

    def standing(sitter: Seat, table: int | None, sheet: Sheet) -> Ranked:
        return Ranked(sitter, table, tuple(row.points[seat] for row in sheet.rows[:count]), sheet.resigned == seat)

    others = (standing(seated.others[table].seating[seat], table, game.sheet) for table, game in enumerate(games))
    return sorted((standing(seated.seating[seat], None, ours), *others), key=lambda each: each.merit, reverse=True)


def going_on(ranked: Sequence[Ranked]) -> int:
    """How many of them do: a third."""
    return len(ranked) // len(SEATS)


def own_rank(ranked: Sequence[Ranked]) -> int:
    """From 1."""
    return 1 + [each.table for each in ranked].index(None)


def qualifiers(seated: SeatedGame) -> list[Seat]:
    """From every seat, after a finished round."""
    groups = (standings(seated, seat) or [] for seat in SEATS)
    return [each.sitter for ranked in groups for each in ranked[: going_on(ranked)]]
