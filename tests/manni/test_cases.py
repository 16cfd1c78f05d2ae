import pickle

import pytest

from manni import Game, RecordError
from manni.text import LANGUAGES
from tests.worked_games import ILLEGAL, LEGAL, case_name


@pytest.mark.parametrize("case", LEGAL, ids=case_name)
def test_a_worked_game_has_its_summary(case):
    expected = case["summary"] | {"playable": sorted(case["summary"]["playable"])}
    game = Game.from_record(case["record"])
    assert game.summary() == expected
    assert Game.from_record(game.to_record()) == game


@pytest.mark.parametrize("case", ILLEGAL, ids=case_name)
def test_an_illegal_record_is_refused_in_one_line_in_every_language(case):
    with pytest.raises(RecordError) as refused:
        Game.from_record(case["record"])
    said = [refused.value.phrase.say(language) for language in LANGUAGES]
    assert len(set(said)) == len(LANGUAGES)
    assert all(line and "\n" not in line for line in said)
    assert str(pickle.loads(pickle.dumps(refused.value))) == said[0]


def test_a_refusal_names_the_hand_the_move_and_the_cause():
    with pytest.raises(RecordError) as refused:
        Game.from_record(next(case for case in ILLEGAL if case["name"] == "classic: not following suit")["record"])
    assert (refused.value.hand, refused.value.move) == (1, 8)
    assert str(refused.value) == "Hand 1, move 8: 4C cannot be played: seat 2 must follow suit in hearts."
