"""A spell at the table: a match, who plays the first seat, and what becomes of its moves."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from manni.ai.levels import Player
from manni.events import Event, events_between
from manni.match import PLAYER, Match
from manni.moves import Move
from manni.text import Phrase
from manni.view import View


@dataclass(frozen=True)
class Guidance:
    """What a lesson asks of the player now."""

    words: Phrase
    moves: tuple[Move, ...]


class Sitting:
    """Nothing that happens at a plain one is kept: it is for trying a position again."""

    watched = False  # whether the computer plays the first seat too
    offers_help = True

    def __init__(self, match: Match) -> None:
        self.match = match

    @property
    def view(self) -> View:
        return self.match.game.view(PLAYER)

    @property
    def asks_player(self) -> bool:
        return self.match.game.turn == PLAYER and not self.watched

    @property
    def caption(self) -> Phrase | None:
        return Phrase("caption.practice")

    def update(self, match: Match) -> None:
        self.match = match

    def play(self, move: Move) -> list[Event]:
        before = self.view
        self.update(self.match.play(move))
        return events_between(before, self.view)

    def computer_move(self) -> Callable[[], Move]:
        """The choice of the seat on turn, still to be made. It holds that seat's view and nothing else."""
        seat = self.match.game.turn
        assert seat is not None
        return partial(Player(self.match.level, seed=seat).choose, self.match.game.view(seat))

    def narration(self) -> Phrase | None:
        """Takes the next thing to be read before play goes on."""
        return None

    def guidance(self) -> Guidance | None:
        return None

    def accepts(self, move: Move) -> bool:
        return True


class KeptGame(Sitting):
    """The player's real game. Every change is saved before it is shown."""

    def __init__(self, match: Match, save: Callable[[Match], None]) -> None:
        super().__init__(match)
        self._save = save

    @property
    def caption(self) -> Phrase | None:
        if self.match.daily:
            return Phrase("caption.daily", date=self.match.daily)
        seed = self.match.game.seed
        return None if seed is None else Phrase("caption.deal", number=seed)

    def update(self, match: Match) -> None:
        super().update(match)
        self._save(match)


class Demo(Sitting):
    """The computer plays every seat. An `attract` game ends at any input."""

    watched = True
    offers_help = False

    def __init__(self, match: Match, attract: bool = False) -> None:
        super().__init__(match)
        self.attract = attract

    @property
    def caption(self) -> Phrase:
        return Phrase("caption.demo", number=self.match.game.seed)
