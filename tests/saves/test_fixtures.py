"""A folder as version 1 of each format wrote it. Every later release must still read it."""

import shutil
from pathlib import Path

import pytest

from saves.local import history
from saves.local.pickles import unseal
from saves.sync.account import Account, account_file
from tests.saves.games import claimed, notices, results

FOLDER = Path(__file__).parent / "fixtures" / "v1"


@pytest.fixture
def old(data_folder):
    store = claimed(shutil.copytree(FOLDER, data_folder))
    yield store
    assert notices(store) == []


def test_the_game(old):
    seated = old.load_game()
    assert (seated.seating.level, seated.game.seed, len(seated.game.hand.moves), seated.helped) == (
        "regular",
        1,
        9,
        False,
    )


def test_the_settings(old):
    assert old.load_settings() == {"language": "is", "speed": "fast", "volume": 0.5}


def test_the_history(old):
    [result] = results(old)
    assert (result.variant, result.over, result.initials) == ("hornafjordur", True, "ÞÆÖ")
    assert old.history.load(result.id).game.sheet.scores == result.scores


def test_the_index():
    [file] = FOLDER.glob("history/*/index")
    index = unseal(file.read_bytes(), history.INDEX_VERSION)
    [(_, _, values)] = index["rows"]
    assert dict(zip(index["fields"], values, strict=True))["initials"] == "ÞÆÖ"


def test_the_account(old):
    assert account_file(old.home).read() == Account("http://127.0.0.1:8000", "Þórður", "", revision=7)
