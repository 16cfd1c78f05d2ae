from dataclasses import replace

import pytest

from manni.foregone import is_forced
from manni.match import Match
from tests.playing import after, finished, positions


def test_undo_walks_back_through_every_decision_of_the_hand_and_no_further():
    games = [game for game in positions(2, variant="hornafjordur") if len(game.hands) == 2][:30]
    match, met = Match(games[-1]), []
    while match := match.undone():
        assert match.helped
        met.append(match.game)
    assert met == [game for game in reversed(games[:-1]) if game.turn == 0]


def test_undo_passes_over_turns_that_were_automatic():
    game = next(game for game in positions(1) if game.turn == 0 and is_forced(game.view(0)))
    match = Match(game.play(str(game.hand.playable[0])))
    assert match.undone().game == game
    assert len(match.undone(is_forced).game.hand.moves) < len(game.hand.moves)


def test_a_finished_game_cannot_be_undone():
    assert Match(finished(1)).undone() is None


def test_a_record_keeps_all_that_a_match_holds():
    match = Match(after(9, 1), "master", initials="ÞÆÖ", daily="2027-01-31", par=0)
    assert Match.from_record(match.to_record()) == match


def test_an_imported_game_is_helped_and_cannot_replace_its_original():
    match = Match(after(9, 1), "expert", initials="ABC", daily="2027-01-31")
    imported = Match.imported(match.to_record())
    assert imported.id != match.id
    assert imported == replace(
        match, id=imported.id, last_played=imported.last_played, helped=True, initials="", daily=""
    )


@pytest.mark.parametrize("nonsense", [None, [], {}, -(10**30), "../x" * 9, 1.5])
def test_added_keys_that_make_no_sense_count_as_absent(nonsense):
    added = dict.fromkeys(["id", "level", "played", "initials", "daily", "par"], nonsense)
    match = Match.from_record(after(9, 1).to_record() | added)
    assert (len(match.id), match.level, match.initials, match.daily, match.par) == (32, "regular", "", "", None)
