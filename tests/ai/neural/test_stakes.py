from dataclasses import replace

import numpy as np
import pytest

from manni import Game
from manni.ai.neural.network import trained
from manni.ai.neural.stakes import expected_stakes, near_the_end, stakes, winning_chance
from manni.ai.neural.trials import Trials
from manni.engine.moves import Contract, Take
from manni.engine.rules import Rules
from manni.engine.scoring import Row, Sheet
from tests.ai.positions import with_scores


def sheet(*points, variant="classic"):
    return Sheet(Rules.read({"variant": variant}), tuple(Row(2, Contract.HEARTS, (4, 4, 4), each) for each in points))


def test_the_end_is_near_within_four_of_the_target_or_in_the_last_hand():
    assert not near_the_end(sheet((5, 0, 0)))
    assert near_the_end(sheet((0, 6, 0)))
    assert near_the_end(sheet((6, -3, -3), (-6, 3, 3), variant="hornafjordur"))
    assert [near_the_end(sheet(*[(0, 0, 0)] * hands, variant="trjamann")) for hands in (10, 11)] == [False, True]


def test_chances_follow_the_scores_and_are_exact_at_the_end():
    chances = [winning_chance(sheet((8, 5, 2)), seat) for seat in range(3)]
    assert chances == sorted(chances, reverse=True)
    assert sum(chances) == pytest.approx(1)
    assert [winning_chance(sheet((10, 10, 2)), seat) for seat in range(3)] == [0.5, 0.5, 0]


@pytest.mark.parametrize("dealer", [0, 1, 2])
def test_stopping_the_seat_about_to_win_is_worth_more_than_a_point(dealer):
    forehand, scores = (dealer + 1) % 3, [0, 0, 0]
    scores[forehand], scores[(dealer + 2) % 3] = 6, 9
    worth = stakes(sheet(tuple(scores)), Contract.SPADES, dealer, forehand)
    assert worth[4, 4] > worth[6, 5]


def test_a_game_of_fixed_length_is_played_to_win_in_its_last_hand():
    rules = replace(Rules.read({"variant": "classic"}), target=None, length=3)
    sheets = [replace(sheet(*[(2, 0, 0)] * hands), rules=rules) for hands in (1, 2, 3)]
    assert [near_the_end(each) for each in sheets[:2]] == [False, True]
    first, second, last = (winning_chance(each, 0) for each in sheets)
    assert 1 / 3 < first < second < last == 1


@pytest.mark.parametrize("dealer", [0, 1, 2])
@pytest.mark.parametrize("contract", [Contract.SPADES, Contract.NOLO])
def test_before_the_play_it_matters_which_rival_can_expect_the_points(contract, dealer):
    forehand, scores = (dealer + 1) % 3, [-13] * 3
    scores[forehand], scores[(dealer + 2) % 3] = 5, 8
    margins = np.array([[0, -2, 2], [0, 2, -2], [2, 0, -2]])
    harmless, to_the_leader, mine = expected_stakes(
        sheet(tuple(scores), variant="hornafjordur"), contract, dealer, forehand, margins
    )
    assert to_the_leader + 0.5 < min(harmless, mine)


def test_an_exchange_is_judged_by_the_score_only_near_the_end():
    game = Game.new(seed=1)
    early, behind, ahead = (
        Trials(trained("master"), with_scores(game.view(game.turn), scores), np.random.default_rng(0)).run([Take()], 4)
        for scores in ((0, 0, 0), *(tuple(9 * ((seat == game.turn) == leads) for seat in range(3)) for leads in (0, 1)))
    )
    assert (early.points == early.worth).all() and (early.points == ahead.points).all()
    assert (ahead.worth > behind.worth + 3).all()
