"""Every reason is checked against the whole deal, for every legal card and not only the good ones."""

import pickle
import random
from collections import Counter
from itertools import islice

import pytest

from manni.ai import player
from manni.ai.advice import advise
from manni.ai.reasons import reason_for
from manni.engine.cards import ACE, KING, TEN, Suit
from manni.engine.moves import Choose, Contract, Keep, Play, Take, swap_or_keep
from manni.text import LANGUAGES, catalogue
from tests.ai.positions import every_table, one_hand
from tests.playing import TABLES, positions


class Facts:
    """A move, seen with all the cards face up."""

    def __init__(self, game, move):
        self.game, self.hand, self.seat, self.move = game, game.hand, game.turn, move
        self.view, self.held = game.view(game.turn), game.hand.held[game.turn]
        self.trump, self.power = self.view.trump, (self.hand.contract or Contract.GRAND).power
        self.theirs = [card for seat, cards in enumerate(self.hand.held) if seat != self.seat for card in cards]
        self.given = getattr(move, "cards", ())
        self.kept = [card for card in self.held if card not in self.given]
        self.card = getattr(move, "card", None)
        if self.card:
            self.suit = self.of_suit(self.held, self.card.suit)
            self.follows = self.card.suit == self.hand.trick.led
            self.winning = [card for card in self.hand.playable if self.takes_over(card)]

    def of_suit(self, cards, suit):
        return sorted((card for card in cards if card.suit == suit), key=self.power)

    def trumps(self, cards):
        return len(self.of_suit(cards, self.trump))

    def over(self, cards, card=None):
        card = card or self.card
        return [other for other in self.of_suit(cards, card.suit) if self.power(other) > self.power(card)]

    def under(self, cards):
        return [other for other in self.of_suit(cards, self.card.suit) if other not in self.over(cards)]

    def takes_over(self, card):
        trick, contract = self.hand.trick, self.hand.contract
        return not trick.cards or contract.beats(card, trick.best(contract))

    def always_wins(self, hand=None):
        hand = hand or self.hand.play(self.move)
        if not hand.trick.cards:
            return hand.winners[-1] == self.seat
        return all(self.always_wins(hand.play(Play(card))) for card in hand.playable)

    def like(self, card):
        same_rivals = self.over(self.theirs, card) == self.over(self.theirs)
        return card.suit == self.card.suit and same_rivals and self.takes_over(card) == self.takes_over(self.card)

    def clears_a_suit(self):
        return {card.suit for card in self.held} != {card.suit for card in self.kept}

    def lows(self, cards):
        return sum(card.rank == ACE or card.rank <= 5 for card in cards)


CLAIMS = {
    "forced": lambda f: len(f.hand.playable) == 1,
    "all_alike": lambda f: all(map(f.like, f.hand.playable)),
    "last_trump": lambda f: f.of_suit([*f.held, *f.theirs], f.trump) == [f.card],
    "only_trumps": lambda f: f.card.suit == f.trump and not f.trumps(f.theirs),
    "top_trump": lambda f: f.card.suit == f.trump and f.always_wins(),
    "draws_trumps": lambda f: f.card.suit == f.trump and not f.hand.trick.cards,
    "suit_is_yours": lambda f: not f.of_suit(f.theirs, f.card.suit) and not f.trumps(f.theirs),
    "sure_winner": lambda f: f.always_wins(),
    "forces_trump": lambda f: f.trump and any(not f.of_suit(cards, f.card.suit) for cards in f.hand.held),
    "top_of_suit": lambda f: not f.over(f.theirs),
    "empties_suit": lambda f: f.suit == [f.card] and f.card.suit != f.trump and f.trumps(f.held),
    "one_above": lambda f: len(f.over(f.view.unseen)) == 1,
    "long_suit": lambda f: len(f.suit) == max(Counter(card.suit for card in f.held).values()),
    "keeps_higher": lambda f: f.over(f.held),
    "spares_others": lambda f: f.suit == [f.card],
    "overtrumps": lambda f: not f.follows and f.card in f.winning and f.trumps(f.hand.trick.cards),
    "trumps_and_wins": lambda f: not f.follows and f.always_wins(),
    "trumps": lambda f: not f.follows and f.card.suit == f.trump,
    "cheapest_winner": lambda f: len(f.hand.trick.cards) == 2 and f.like(min(f.winning, key=f.power)),
    "cheapest_cover": lambda f: f.like(min(f.winning, key=f.power)),
    "forces_high": lambda f: f.card in f.winning,
    "cannot_beat": lambda f: not f.winning and f.card == f.suit[0],
    "holds_back": lambda f: f.card not in f.winning and f.over(f.held),
    "saves_trumps": lambda f: f.card not in f.winning and f.trumps(f.winning) and f.hand.trick.led != f.trump,
    "throws_loser": lambda f: not f.winning and f.over(f.view.unseen),
    "cannot_win": lambda f: not f.winning,
    "nothing_lower": lambda f: not f.under(f.theirs),
    "empties_for_discards": lambda f: f.suit == [f.card],
    "mostly_higher": lambda f: len(f.over(f.view.unseen)) > len(f.under(f.view.unseen)),
    "sheds_early": lambda f: f.card == f.suit[-1],
    "keeps_lower": lambda f: f.card != f.suit[0],
    "may_be_overtaken": lambda f: f.over(f.view.unseen) and len(f.hand.trick.cards) < 2,
    "stuck_with_it": lambda f: f.always_wins() and len(f.winning) == len(f.suit) and f.card == f.suit[-1],
    "highest_duck": lambda f: not f.takes_over(f.card) and all(map(f.takes_over, f.over(f.held))),
    "sheds_top": lambda f: not f.over(f.theirs) and not f.winning,
    "free_discard": lambda f: not f.follows and f.card == f.suit[-1],
    "swap_for_discards": lambda f: f.view.nolo and f.clears_a_suit(),
    "swap_high": lambda f: f.view.nolo and all(8 <= card.rank <= KING for card in f.given),
    "swap_keeps_low": lambda f: f.lows(f.kept) == f.lows(f.held) > 0,
    "swap_for_trumping": lambda f: f.clears_a_suit() and f.trumps(f.kept) == f.trumps(f.held) > 0,
    "swap_keeps_trumps": lambda f: f.trumps(f.kept) == f.trumps(f.held) > 0,
    "swap_keeps_long": lambda f: any(len(f.of_suit(f.kept, s)) >= 4 and not f.of_suit(f.given, s) for s in Suit),
    "swap_low": lambda f: all(card.rank <= TEN for card in f.given),
    "swap_keeps_high": lambda f: all(card.rank < KING for card in f.given),
    "take_no_trumps": lambda f: not f.trumps(f.held),
    "take_no_aces": lambda f: all(card.rank != ACE for card in f.held),
    "last_contract": lambda f: len(f.hand.open_contracts) == 1,
    "saves_contracts": lambda f: len(f.hand.open_contracts) > 1,
}
COUNTS = {
    "keep_trumps": lambda f: f.trumps(f.held),
    "take_few_trumps": lambda f: f.trumps(f.held),
    "many_trumps": lambda f: len(f.of_suit(f.held, f.move.contract.trump)),
    "top_cards": lambda f: sum(card.rank >= KING for card in f.held),
    "low_cards": lambda f: f.lows(f.held),
}
OPINIONS = {"promising", "keep", "take"}


def moves_of(view, luck):
    if view.contracts or view.playable:
        return [*map(Choose, view.contracts), *map(Play, view.playable)]
    swaps = [swap_or_keep(tuple(luck.sample(view.held, luck.randint(0, view.swap_limit)))) for _ in range(8)]
    return [Keep(), *swaps, *([Take()] if view.may_take else [])]


def test_every_reason_is_true_and_every_one_is_used():
    luck, used = random.Random(0), set()
    games = [game for table in TABLES for game in islice(positions(2, **table), 620)]
    games += [game for seed in range(12) for game in one_hand("regular", seed, variant="hornafjordur")]
    games += [next(one_hand("regular", seed, **table)) for seed in range(100) for table in (TABLES[0], TABLES[4])]
    for game in (game for game in games if game.turn is not None):
        view = game.view(game.turn)
        for move in moves_of(view, luck):
            reason, facts = reason_for(view, move), Facts(game, move)
            used.add(name := reason.key.removeprefix("coach."))
            if name in COUNTS:
                assert reason.values == {"count": COUNTS[name](facts)}, name
            else:
                assert name in OPINIONS or CLAIMS[name](facts), (name, move, game.to_record())
    assert used == {*CLAIMS, *COUNTS, *OPINIONS}
    assert used == {key.split(".")[1] for key in catalogue("en") if key.startswith("coach.")}


@pytest.mark.parametrize("language", LANGUAGES)
def test_reasons_are_short(language):
    assert max(len(text) for key, text in catalogue(language).items() if key.startswith("coach.")) <= 70


@every_table
def test_the_hint_is_masters_move_with_a_reason_in_each_language(table, short_search):
    for game in islice(one_hand("regular", 1, **table), 4):
        view = game.view(game.turn)
        advice = pickle.loads(pickle.dumps(advise(view)))
        assert advice.move == player("master").choose(view)
        assert advice.reason.say("en") != advice.reason.say("is")
