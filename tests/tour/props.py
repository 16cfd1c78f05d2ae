"""What several parts of the tour set up."""

import random

from manni.play.seated_game import SeatedGame
from manni.play.seats import Seating
from tests.playing import finished

FAMILY = Seating.read(
    [{"player": "person", "name": "Sóley"}, {"player": "person", "name": "Þórður Ægir Mjöllson"}, "regular"]
)


def keep_games(store, count):
    rng = random.Random(1)
    games = [finished(seed) for seed in range(count)]
    for number, game in enumerate(games):
        level, initials = rng.choice(["beginner", "regular", "master"]), rng.choice(["ÞÆW", "ANA", ""])
        store.keep(
            SeatedGame(game, Seating.alone(level), last_played=1_790_000_000 + 90_000 * number, initials=initials)
        )
    return games
