"""A spell at the table: a match, who plays the first seat, and what becomes of its moves."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from manni.ai.levels import Player
from manni.engine.events import Event, events_between
from manni.engine.moves import Move
from manni.engine.view import View
from manni.play.seated_game import PLAYER, SeatedGame
from manni.text import Phrase


@dataclass(frozen=True)
class Guidance:
    """What a lesson asks of the player now."""

    words: Phrase
    moves: tuple[Move, ...]


class Sitting:
    """Nothing that happens at a plain one is kept: it is for trying a position again."""

    watched = False  # whether the computer plays the first seat too
    offers_help = True

    def __init__(self, seated: SeatedGame) -> None:
        self.seated = seated

    @property
    def view(self) -> View:
        return self.seated.game.view(PLAYER)

    @property
    def asks_player(self) -> bool:
        return self.seated.game.turn == PLAYER and not self.watched

    @property
    def caption(self) -> Phrase | None:
        return Phrase("caption.practice")

    def update(self, seated: SeatedGame) -> None:
        self.seated = seated

    def play(self, move: Move) -> list[Event]:
        before = self.view
        self.update(self.seated.play(move))
        return events_between(before, self.view)

    def computer_move(self) -> Callable[[], Move]:
        """The choice of the seat on turn, still to be made. It holds that seat's view and nothing else."""
        seat = self.seated.game.turn
        assert seat is not None
        return partial(Player(self.seated.seating.level, seed=seat).choose, self.seated.game.view(seat))

    def narration(self) -> Phrase | None:
        """Takes the next thing to be read before play goes on."""
        return None

    def guidance(self) -> Guidance | None:
        return None

    def accepts(self, move: Move) -> bool:
        return True


class KeptGame(Sitting):
    """The player's real game. Every change is saved before it is shown."""

    def __init__(self, seated: SeatedGame, save: Callable[[SeatedGame], None]) -> None:
        super().__init__(seated)
        self._save = save

    @property
    def caption(self) -> Phrase | None:
        if self.seated.daily:
            return Phrase("caption.daily", date=self.seated.daily)
        seed = self.seated.game.seed
        return None if seed is None else Phrase("caption.deal", number=seed)

    def update(self, seated: SeatedGame) -> None:
        super().update(seated)
        self._save(seated)


class Demo(Sitting):
    """The computer plays every seat. An `attract` game ends at any input."""

    watched = True
    offers_help = False

    def __init__(self, seated: SeatedGame, attract: bool = False) -> None:
        super().__init__(seated)
        self.attract = attract

    @property
    def caption(self) -> Phrase:
        return Phrase("caption.demo", number=self.seated.game.seed)
