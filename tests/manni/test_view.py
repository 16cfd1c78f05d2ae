"""What a seat is told, and what it can work out."""

from dataclasses import replace
from itertools import pairwise

from manni import Game
from manni.engine.events import TrickWon, events_between
from manni.engine.moves import Contract, Swap
from manni.engine.scoring import Row
from tests.playing import first, positions


def with_scores(view, *scores):
    return replace(view, sheet=replace(view.sheet, rows=(Row(0, Contract.GRAND, (4, 4, 4), scores),)))


def test_each_seat_knows_what_it_drew_and_no_longer_looks_for_what_it_gave_up():
    game = first(lambda game: game.turn == 2, variant="hornafjordur").rewound(0, 0)
    for count in (3, 2, 1):
        before = game.view(game.turn)
        game = game.play(Swap(before.held[:count]))
        view = game.view(before.seat)
        assert set(view.drawn) == set(view.held) - set(before.held)
        assert set(view.unseen) == set(before.unseen) - set(view.drawn)


def test_no_more_can_be_swapped_than_the_manni_has_left_and_only_a_whole_one_is_taken():
    game = Game.new(seed=1, partial_exchange=True)
    game = game.play(Swap(game.view(game.turn).held[:5]))
    assert (game.view(game.turn).swap_limit, game.view(game.turn).may_take) == (7, False)


def test_swapping_as_many_cards_as_the_manni_has_is_not_taking_it_where_nobody_may():
    game = Game.new("trjamann", seed=1).play("choose grand")
    declarer = game.view(game.turn)
    assert not game.play(Swap(declarer.held[:4])).public_view().took_manni(declarer.seat)


def test_a_trick_tells_who_was_trumped_and_whether_it_is_past_the_quota():
    kinds = set()
    for seed in range(3):
        for before, after in pairwise(game.public_view() for game in positions(seed, variant="hornafjordur")):
            for event in (each for each in events_between(before, after) if isinstance(each, TrickWon)):
                followed = {seat: card.rank for seat, card in event.trick.plays if card.suit == event.trick.led}
                assert event.trumped == (None if event.seat in followed else max(followed, key=followed.get))
                assert event.past_quota == (before.winners.count(event.seat) >= 4)
                kinds.add((event.nolo, event.trumped is not None))
    assert len(kinds) == 3


def test_points_in_nolo_bring_nobody_nearer_the_target_until_the_hand_is_over():
    view = first(lambda game: game.hand.contract.nolo and game.hand.playable, variant="hornafjordur").view(0)
    assert with_scores(view, 0, 2, -2).points_to_go == (5, 3, 5)


def test_there_is_no_match_point_once_the_game_is_over():
    view = Game.new(target=5, seed=1).view(0)
    assert [with_scores(view, 4, rival, 0).at_match_point for rival in (3, 5)] == [(0,), ()]
