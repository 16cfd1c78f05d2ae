"""A person's game against the computer: the game itself, and what is kept beside it."""

import re
import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from manni.ai.levels import DEFAULT_LEVEL, LEVELS
from manni.game import Game
from manni.moves import Move
from manni.record import Record
from manni.view import View

PLAYER = 0  # the person's seat

ID_PATTERN = "[0-9a-f]{32}"
_LAST_SECOND = 2**35  # every system can still show it as a date


def _fresh_id() -> str:
    return secrets.token_hex(16)


def _now() -> int:
    return int(time.time())


@dataclass(frozen=True, slots=True)
class Match:
    game: Game
    level: str = DEFAULT_LEVEL
    id: str = field(default_factory=_fresh_id)
    helped: bool = False  # by undo or a hint, or imported
    last_played: int = field(default_factory=_now)  # Unix time
    initials: str = ""
    daily: str = ""  # the date, for a deal of the day
    par: int | None = None

    @classmethod
    def from_record(cls, record: Record) -> "Match":
        """Replays a record. The added keys are optional, so one that makes no sense counts as absent."""
        game, level, par, when = Game.from_record(record), record.get("level"), record.get("par"), record.get("played")
        return cls(
            game,
            level=level if isinstance(level, str) and level in LEVELS else DEFAULT_LEVEL,
            id=_text(record.get("id"), ID_PATTERN) or _fresh_id(),
            helped=record.get("helped") is not False,
            last_played=when if type(when) is int and 0 <= when < _LAST_SECOND else _now(),
            initials=_text(record.get("initials"), r"\w{1,3}"),
            daily=_text(record.get("daily"), r"[0-9]{4}-[0-9]{2}-[0-9]{2}"),
            par=par if type(par) is int and abs(par) < 1000 else None,
        )

    @classmethod
    def imported(cls, record: Record) -> "Match":
        """A game brought from outside. It gets an id of its own, so that it cannot replace the one it came from."""
        match = cls.from_record(record)
        return cls(match.game, match.level, helped=True)

    def to_record(self) -> Record:
        kept = {"id": self.id, "level": self.level, "helped": self.helped, "played": self.last_played}
        optional = {"initials": self.initials or None, "daily": self.daily or None, "par": self.par}
        return self.game.to_record() | kept | {key: value for key, value in optional.items() if value is not None}

    def play(self, move: Move) -> "Match":
        return replace(self, game=self.game.play(move), last_played=_now())

    def deal_next(self) -> "Match":
        return replace(self, game=self.game.deal_next(), last_played=_now())

    def with_help(self) -> "Match":
        return replace(self, helped=True)

    def undone(self, automatic: Callable[[View], bool] = lambda view: False) -> "Match | None":
        """Back at the player's latest decision in this hand, or None if there is none.

        Turns that were `automatic` were no decisions, and would at once be played again.
        """
        if self.game.over:
            return None
        for move_count in reversed(range(len(self.game.hand.moves))):
            game = self.game.rewound(len(self.game.hands) - 1, move_count)
            if game.turn == PLAYER and not automatic(game.view(PLAYER)):
                return replace(self, game=game, helped=True, last_played=_now())
        return None


def _text(value: Any, pattern: str) -> str:
    return value if isinstance(value, str) and re.fullmatch(pattern, value) else ""
