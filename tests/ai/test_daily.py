import datetime
from dataclasses import replace

from manni.ai import player
from manni.career.daily import deal_of, par
from manni.career.results import margin
from manni.play.seated_game import SeatedGame

DAY = datetime.date(2027, 1, 31)


def test_a_date_gives_everyone_the_same_short_game():
    seated = SeatedGame.from_record(deal_of(DAY).to_record())
    assert (seated.daily, seated.game.seed, seated.game.rules.target) == ("2027-01-31", 20270131, 5)
    assert seated.game == deal_of(DAY).game


def test_the_next_day_brings_other_cards_and_the_other_variant():
    today, tomorrow = deal_of(DAY).game, deal_of(DAY + datetime.timedelta(1)).game
    assert today.hand.deal != tomorrow.hand.deal
    assert {today.rules.variant.key, tomorrow.rules.variant.key} == {"classic", "hornafjordur"}


def test_the_margin_is_over_the_better_rival():
    assert (margin((5, 1, 3), 0), margin((-2, 4, -2), 2)) == (2, -6)


def test_playing_as_master_does_makes_par_however_far_the_match_has_got(short_search):
    seated = deal_of(DAY)
    game = seated.game
    while not game.over:
        if (seat := game.turn) is None:
            game = game.deal_next()
        else:
            game = game.play(player(seated.seating.level if seat else "master", seed=seat).choose(game.view(seat)))
    assert par(replace(seated, game=game)) == margin(game.sheet.scores, 0)
