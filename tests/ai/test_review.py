import pickle

import pytest

from manni.ai.advice import advise
from manni.ai.review import is_decision, judge
from manni.engine.notation import read_move
from tests.ai.positions import every_table, hand_from, one_hand, rearranged
from tests.playing import after, finished

HANDS = [
    "AH KH QH JH TH 9H AS KS AD KD AC KC",
    "3C 4C 5C 6C 3D 4D 5D 6D 3S 4S 5S 6S",
    "7C 8C 9C TC 7D 8D 9D TD 7S 8S 9S TS",
]


def review_hand(game, hand_index, seat=0):
    verdicts, position = [], game.rewound(hand_index, 0)
    for move_index, move in enumerate(game.hands[hand_index].moves):
        if is_decision(view := position.view(seat)):
            verdicts.append(judge(view, move, move_index))
        position = position.play(move)
    return tuple(verdicts)


def test_giving_up_a_fine_hand_is_a_costly_mistake():
    (verdict,) = review_hand(hand_from(HANDS, "take"), 0)
    assert (verdict.move_index, str(verdict.played), str(verdict.better), verdict.mistake) == (0, "take", "keep", True)
    assert verdict.gain > 3 > 0.3 > verdict.error > 0
    assert pickle.loads(pickle.dumps(verdict)) == verdict


def test_throwing_a_king_under_an_ace_is_a_mistake():
    hands = [
        "AS 7S 8S 7C 8C 9C 7D 8D 9D 3H 4H 5H",
        "KS 3S 4S AC KC 3C AD 3D AH KH QH 6H",
        "5S 6S 9S TS 4C 5C 6C 4D 5D 6D 7H 8H",
    ]
    verdict = judge(hand_from(hands, "keep,keep,keep,AS").view(1), read_move("KS"), 4)
    assert (str(verdict.better), verdict.mistake) == ("3S", True)


def test_a_card_as_good_as_the_hint_is_no_mistake():
    view = hand_from(HANDS, "keep,keep,keep,AH,3C").view(2)
    hint = advise(view).move
    assert judge(view, hint, 5).gain == 0
    verdict = judge(view, read_move(f"8{hint.card.suit}"), 5)
    assert not verdict.mistake
    assert verdict.gain < 2 * verdict.error


def test_a_verdict_does_not_depend_on_how_the_cards_lay(short_search):
    game = [game for game in one_hand("regular", 2, variant="hornafjordur") if len(game.hand.playable) > 3][2]
    other, move = rearranged(game, 1), f"{game.hand.playable[0]}"
    assert other.hand.held != game.hand.held
    assert review_hand(other.play(move), 0, game.turn) == review_hand(game.play(move), 0, game.turn)


@every_table
def test_each_real_decision_of_an_unfinished_hand_has_a_verdict(table, short_search):
    game = after(9, 6, **table)
    seat = game.rewound(0, 0).turn
    before = [game.rewound(0, index) for index in range(9)]
    due = [index for index, each in enumerate(before) if each.turn == seat and len(each.hand.playable) != 1]
    verdicts = review_hand(game, 0, seat)
    assert [verdict.move_index for verdict in verdicts] == due
    for verdict in verdicts:
        assert verdict.played == game.hand.moves[verdict.move_index]
        assert before[verdict.move_index].play(verdict.better)
        assert (verdict.gain > 0) == (verdict.better != verdict.played)
        assert not verdict.mistake or verdict.gain > 2 * verdict.error


@pytest.mark.slow
@every_table
def test_the_last_hand_of_a_game_of_random_moves_has_mistakes(table):
    game = finished(1, **table)
    assert any(verdict.mistake for seat in range(3) for verdict in review_hand(game, len(game.hands) - 1, seat))
