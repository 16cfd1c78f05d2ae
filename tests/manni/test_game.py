"""What a game refuses, and what its sheet says, beyond the worked games."""

from dataclasses import replace

import pytest

from manni import Game
from manni.engine.feats import best_hand
from manni.engine.moves import Contract
from manni.engine.rules import Rules
from manni.engine.scoring import Row, Sheet
from manni.errors import Illegal
from tests.playing import finished, first


def sheet_of(variant, *rows):
    return Sheet(Rules.read({"variant": variant, "target": 5}), rows)


def grand(*tricks):
    return Row(0, Contract.GRAND, tricks, tuple(taken - 4 for taken in tricks))


def test_a_manni_with_a_card_missing_is_refused():
    record = Game.new(seed=1).to_record()
    record["hands"][0]["manni"] = record["hands"][0]["manni"][3:]
    with pytest.raises(ValueError, match="11"):
        Game.from_record(record)


def test_the_cut_is_one_of_the_dealers_own_cards():
    game = Game.new("hornafjordur", seed=1)
    deal = replace(game.hand.deal, cut=game.hand.held[game.turn][0])
    with pytest.raises(Illegal) as refused:
        replace(game, hands=()).with_deal(deal)
    assert refused.value.phrase.key == "illegal.cut_elsewhere"


@pytest.mark.parametrize("seat", [-1, 3])
def test_only_a_seat_has_a_view(seat):
    with pytest.raises(Illegal, match="no seat"):
        Game.new(seed=1).view(seat)


def test_a_game_that_was_played_out_cannot_be_resigned():
    with pytest.raises(Illegal, match="resign"):
        finished(1).resign(0)


def test_a_game_with_no_deal_number_keeps_the_one_that_its_next_hand_comes_from():
    between_hands = first(lambda game: game.turn is None)
    game = replace(between_hands, seed=None).deal_next()
    assert game == replace(between_hands, seed=game.seed).deal_next()


def test_an_upset_is_reaching_the_target_and_losing():
    sheet = sheet_of("hornafjordur", grand(0, 7, 5), grand(9, 2, 1))
    assert (sheet.reached_target, sheet.winners, sheet.upset) == ((0,), (0, 1), ())
    sheet = sheet_of("hornafjordur", grand(0, 8, 4), grand(9, 2, 1))
    assert (sheet.reached_target, sheet.winners, sheet.upset) == ((0,), (1,), (0,))


def test_declaring_one_of_a_group_uses_it_up_for_that_seat_alone():
    sheet = sheet_of("trjamann", Row(0, Contract.CLUBS, (4, 8, 4), (0, 0, 0)))
    assert sheet.declarations_left(1) == [(Contract.NOLO,), (Contract.GRAND,), (Contract.SPADES,)]
    assert len(sheet.declarations_left(0)) == 4


def test_the_best_hand_scored_something_and_a_feat_beats_a_later_hand_worth_as_much():
    clean_nolo = Row(0, Contract.NOLO, (0, 6, 6), (4, -2, -2))
    assert best_hand(sheet_of("hornafjordur", clean_nolo, grand(8, 2, 2)), 0) == 0
    assert best_hand(sheet_of("hornafjordur", grand(4, 5, 3)), 0) is None
