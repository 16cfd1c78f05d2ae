import random
from collections import Counter
from dataclasses import replace
from itertools import chain, pairwise
from statistics import mean

import pytest

from manni import Game
from manni.ai import player
from manni.engine.cards import DECK
from manni.engine.events import CardPlayed, Exchanged, HandEnded, TrickWon, events_between
from manni.engine.rules import SEATS
from tests.playing import TABLES, finished, positions, table_name

every_table = pytest.mark.parametrize("table", TABLES, ids=table_name)


@every_table
def test_no_card_is_made_or_lost(table):
    for game in positions(1, **table):
        hand = game.hand
        played = (card for trick in (*hand.tricks, hand.trick) for card in trick.cards)
        assert Counter(chain(*hand.held, hand.manni, *hand.given_up, played)) == Counter(game.rules.variant.deck)


@every_table
def test_tricks_and_points_add_up(table):
    game = finished(2, **table)
    for row in game.sheet.rows:
        assert sum(row.tricks) == game.rules.variant.hand_size
        assert sum(row.points) == 0 if game.rules.variant.loses_points else min(row.points) >= 0
    assert {game.sheet.scores[seat] for seat in game.sheet.winners} == {max(game.sheet.scores)}
    with pytest.raises(ValueError, match="game is over"):
        game.deal_next()


@every_table
def test_a_record_round_trips(table):
    for game in list(positions(3, **table))[::37]:
        assert Game.from_record(game.to_record()) == game


@every_table
def test_a_view_never_depends_on_unseen_cards(table):
    rng = random.Random(4)
    for game in list(positions(4, **table))[:120]:
        for seat in SEATS:
            view, hand = game.view(seat), game.hand
            other = dict(zip(view.unseen, rng.sample(view.unseen, len(view.unseen)), strict=True))

            def moved(cards, other=other):
                return tuple(other.get(card, card) for card in cards)

            deal = replace(hand.deal, cards=tuple(map(moved, hand.deal.cards)), manni=moved(hand.deal.manni))
            piles = {"held": tuple(map(moved, hand.held)), "given_up": tuple(map(moved, hand.given_up))}
            twin = hand._replace(deal=deal, manni=moved(hand.manni), **piles)
            assert replace(game, seed=None, hands=(*game.hands[:-1], twin)).view(seat) == view


@every_table
def test_exactly_the_playable_cards_can_be_played(table):
    for game in list(positions(5, **table))[:45:4]:
        accepted = set()
        for card in DECK:
            try:
                game.play(str(card))
            except ValueError:
                continue
            accepted.add(str(card))
        assert accepted == set(game.summary()["playable"])


@every_table
def test_events_retell_a_hand_and_hide_the_others_cards(table):
    games = [game for game in positions(6, **table) if len(game.hands) == 1]
    events = [event for before, after in pairwise(games) for event in events_between(before.view(0), after.view(0))]
    hand = games[-1].hand
    assert tuple(event.seat for event in events if isinstance(event, TrickWon)) == hand.winners
    assert tuple(event.card for event in events if isinstance(event, CardPlayed)) == games[-1].view(0).played
    assert events[-1] == HandEnded(hand.row)
    for event in events:
        if isinstance(event, Exchanged):
            assert len(event.drawn) == len(event.given_up) == (event.count if event.seat == 0 else 0)


@pytest.mark.slow
@pytest.mark.parametrize("table", TABLES[:5], ids=table_name)
def test_a_game_lasts_about_as_long_as_the_new_game_page_says(table):
    lengths = []
    for seed in range(80):
        game = Game.new(target=10, seed=seed, **table)
        while not game.over:
            game = game.deal_next() if game.turn is None else game.play(player().choose(game.view(game.turn)))
        lengths.append(len(game.hands))
    assert mean(lengths) == pytest.approx(game.rules.usual_hands, rel=0.25)
