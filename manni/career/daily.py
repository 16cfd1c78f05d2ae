"""The deal of the day: one short game, the same for everyone, with a par that takes the luck out of the result."""

import datetime

from manni.ai.levels import player
from manni.career.results import Result, margin
from manni.engine.game import Game
from manni.play.seated_game import SeatedGame
from manni.play.seats import Seating
from manni.text import Phrase, number

_VARIANTS = ("classic", "hornafjordur")
_TARGET = 5
_LEVEL = "expert"


def deal_of(date: datetime.date) -> SeatedGame:
    """Classic and Hornafjörður take turns. The deal number is the date, as in 20270131."""
    variant = _VARIANTS[date.toordinal() % len(_VARIANTS)]
    game = Game.new(variant, _TARGET, seed=date.year * 10_000 + date.month * 100 + date.day)
    return SeatedGame(game, Seating.alone(_LEVEL), daily=f"{date.year:04}-{date.month:02}-{date.day:02}")


def par(seated: SeatedGame) -> int:
    """The margin that master gets with the player's cards, from the start and against the same rivals."""
    players = [player(seat.level or "master", seed=index) for index, seat in enumerate(seated.seating)]
    game = seated.game.rewound(0, 0)
    while not game.over:
        seat = game.turn
        game = game.deal_next() if seat is None else game.play(players[seat].choose(game.view(seat)))
    return margin(game.sheet.scores, seated.seating.people[0])


def against_par(result: Result) -> Phrase:
    mine, due = number(result.margin, signed=True), result.par
    if result.resigned is not None:
        return Phrase("daily.resigned")
    if due is None:
        return Phrase("daily.no_par", margin=mine)
    key = "daily.beat" if result.margin > due else "daily.level" if result.margin == due else "daily.short"
    return Phrase(key, margin=mine, par=number(due, signed=True))
