"""Checks a record by the rules, replaying only the hands that differ from those already checked."""

import json
from collections.abc import Iterable
from typing import Any, NamedTuple

from manni.engine.game import Game
from manni.engine.hand import Hand
from manni.engine.moves import Contract
from manni.engine.rules import left_of
from manni.engine.scoring import Row, Sheet
from manni.errors import Illegal
from manni.play.seated_game import SeatedGame
from manni.record.keys import KNOWN
from manni.record.shape import Header, Record, blame, read_hand, read_header, read_recorded_move, write_hand
from manni.record.unknown import Unknown, kept_from, restore
from saves.lineage import bare, compact, digest_of_text, inherit


class Checked(NamedTuple):
    """A record as it is stored."""

    record: Record
    text: str
    digest: str
    sheet: str
    over: bool


class Stored(NamedTuple):
    record: Record
    sheet: str | None  # None if it was not kept


def check(record: Record, stored: Iterable[Stored]) -> Checked:
    """Gives what a whole replay would, plus the unknown keys of a stored state of that game. Raises RecordError."""
    with blame():
        header = read_header(record)
    namesakes = [each for each in stored if each.record["id"] == record["id"]]
    hands, rows = max((_unchanged(header, each) for each in namesakes), key=lambda some: len(some[1]), default=([], []))
    sheet = Sheet(header.rules, tuple(rows))
    for index in range(len(hands), len(header.hands)):
        hand = _replay(header, index, sheet)
        sheet = sheet.with_row(row) if (row := hand.row) else sheet
        hands.append(write_hand(hand))
    game = Game(sheet, header.first_dealer, header.seed)
    with blame():
        seated = SeatedGame.beside(game if header.resigned is None else game.resign(header.resigned), record)

    def written(unknown: Unknown) -> Record:
        return restore(bare(seated).to_record() | {"hands": [dict(hand) for hand in hands]}, unknown)

    unknown = seated.unknown
    for each in namesakes:
        if theirs := kept_from(each.record):
            unknown = inherit(written(unknown), theirs, each.record["format"])
    text = compact(plain := written(unknown))
    return Checked(plain, text, digest_of_text(text), compact(sheet.rows), seated.game.over)


def may_repeat(record: Record, stored: Record | None) -> bool:
    """False, without a replay, for nearly every record that would not be stored as that one."""
    try:
        return stored is not None and _outline(record) == _outline(stored)
    except (AttributeError, LookupError, TypeError):
        return False


def _outline(record: Record) -> object:
    return record["id"], [len(hand.get("moves", ())) for hand in record["hands"]]


def _unchanged(header: Header, stored: Stored) -> tuple[list[Record], list[Row]]:
    """The finished hands that both begin with."""
    hands: list[Record] = []
    rows: list[Row] = []
    if stored.sheet and header[:2] == read_header(stored.record)[:2]:  # the rules and the first dealer
        for sent, kept, row in zip(header.hands, stored.record["hands"], json.loads(stored.sheet), strict=False):
            if not isinstance(sent, dict) or _known(sent) != (hand := _known(kept)):
                break
            hands.append(hand)
            rows.append(Row(row[0], Contract(row[1]), tuple(row[2]), tuple(row[3])))
    return hands, rows


def _known(hand: dict[str, Any]) -> Record:
    return hand if hand.keys() <= KNOWN["hands"] else {key: hand[key] for key in KNOWN["hands"] if key in hand}


def _replay(header: Header, index: int, sheet: Sheet) -> Hand:
    with blame(index + 1):
        deal, moves = read_hand(header.hands[index])
        if sheet.over or len(sheet.rows) < index:
            raise Illegal("illegal.game_over" if sheet.over else "illegal.hand_unfinished")
        dealer = left_of(header.first_dealer, index)
        hand = Hand.dealt(header.rules.variant, index, dealer, deal, sheet.contracts_left(left_of(dealer)))
    for number, move in enumerate(moves, 1):
        with blame(index + 1, number):
            hand = hand.play(read_recorded_move(move))
    return hand
