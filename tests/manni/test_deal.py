from collections import Counter

import pytest

from manni import Game
from manni.engine.deal import shuffled
from manni.engine.rules import VARIANTS
from tests.worked_games import DEALS


@pytest.mark.parametrize("pinned", DEALS, ids=lambda pinned: f"{pinned['variant']} {pinned['seed']}")
def test_a_deal_number_gives_the_same_cards_in_every_release_however_they_are_played(pinned):
    game = Game.new(pinned["variant"], target=15, seed=pinned["seed"])
    while (turn := game.turn) is not None:
        view = game.view(turn)
        game = game.play(str(view.playable[0]) if view.playable else "choose grand" if view.contracts else "keep")
    record = game.deal_next().to_record()
    assert record["first_dealer"] == pinned["first_dealer"]
    assert [{key: hand[key] for key in hand if key != "moves"} for hand in record["hands"]] == pinned["hands"]


def test_every_card_is_about_as_likely_to_be_cut():
    cuts = Counter(shuffled(VARIANTS["hornafjordur"], seed, 0, 0).cut for seed in range(52 * 60))
    assert len(cuts) == 52
    assert sum((count - 60) ** 2 / 60 for count in cuts.values()) < 88  # chi-squared, one in a thousand


@pytest.mark.parametrize("seed", [-1, 2**64, 1.5, "7", True])
def test_what_is_no_deal_number_is_refused(seed):
    with pytest.raises(ValueError, match="deal number"):
        Game.new(seed=seed)
