"""What the lists and statistics need to know of a kept game, without replaying it."""

from collections.abc import Sequence
from typing import NamedTuple

from manni.match import PLAYER, Match


class Result(NamedTuple):
    """Plain values only, so that it can be stored as it is."""

    id: str
    variant: str
    target: int | None
    level: str
    helped: bool
    last_played: int
    over: bool
    hands: int  # finished ones
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    hands_swapped: int  # those in which the player drew from the manni
    points_swapped: int
    initials: str
    daily: str
    par: int | None

    @classmethod
    def of(cls, match: Match) -> "Result":
        game, sheet = match.game, match.game.sheet
        swapped = [row for row, hand in zip(sheet.rows, game.hands, strict=False) if hand.given_up_by(PLAYER)]
        return cls(
            id=match.id,
            variant=game.rules.variant.key,
            target=game.rules.target,
            level=match.level,
            helped=match.helped,
            last_played=match.last_played,
            over=game.over,
            hands=len(sheet.rows),
            scores=sheet.scores,
            winners=sheet.winners,
            hands_swapped=len(swapped),
            points_swapped=sum(row.points[PLAYER] for row in swapped),
            initials=match.initials,
            daily=match.daily,
            par=match.par,
        )

    @property
    def won(self) -> bool:
        return PLAYER in self.winners

    @property
    def margin(self) -> int:
        return margin(self.scores)


def margin(scores: Sequence[int]) -> int:
    """The player's score less that of the better rival."""
    return scores[PLAYER] - max(score for seat, score in enumerate(scores) if seat != PLAYER)
