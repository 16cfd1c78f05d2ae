import pytest

from manni.engine.cards import write_cards
from manni.engine.moves import Contract
from manni.engine.notation import read_cards
from manni.engine.sorting import sort_hand


@pytest.mark.parametrize(
    ("order", "contract", "expected"),
    [
        ("high_first", Contract.GRAND, "AS 3S KH 9C 4D"),
        ("low_first", Contract.GRAND, "3S AS KH 9C 4D"),
        ("high_first", Contract.NOLO, "3S AS KH 9C 4D"),
        ("trumps_first", Contract.DIAMONDS, "4D AS 3S KH 9C"),
        ("by_rank", None, "AS KH 9C 4D 3S"),
        ("high_first", None, "KH AS 3S 4D"),
    ],
)
def test_a_hand_is_sorted_with_red_beside_black(order, contract, expected):
    assert write_cards(sort_hand(sorted(read_cards(expected)), order, contract)) == expected


def test_suits_keep_their_places_as_they_run_out():
    assert write_cards(sort_hand(read_cards("4D KH AS"), "high_first", None, read_cards("9C"))) == "AS KH 4D"
