"""The shape of a game record. Whether its moves are legal is for `Game.from_record` to find."""

import codecs
import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NamedTuple, TypeVar

from manni.cards import write_cards
from manni.deal import Deal, read_seed
from manni.errors import Malformed, RecordError, Refusal, quoted
from manni.hand import Hand
from manni.moves import Move
from manni.notation import read_card, read_cards, read_move
from manni.rules import SEATS, Rules
from manni.text import Phrase

FORMAT = 1
MAX_BYTES = 1_000_000
MAX_DEPTH = 32

Record = dict[str, Any]
T = TypeVar("T")


class Header(NamedTuple):
    rules: Rules
    first_dealer: int
    seed: int | None
    hands: list[Any]


@contextmanager
def blame(hand: int | None = None, move: int | None = None) -> Iterator[None]:
    """Turns a refusal into a RecordError that says where in the record it arose."""
    try:
        yield
    except Refusal as refusal:
        raise RecordError(refusal.phrase, hand, move) from None


def read_header(record: object) -> Header:
    if not isinstance(record, Mapping):
        raise Malformed("malformed.not_a_record")
    version = record.get("format", FORMAT)
    if type(version) is not int or version < 1:
        raise Malformed("malformed.format", format=quoted(version))
    if version > FORMAT:
        raise Malformed("malformed.newer", format=quoted(version), known=FORMAT)
    rules = Rules.read(_field(record, "rules", dict))
    dealer = _field(record, "first_dealer", int)
    if dealer not in SEATS:
        raise Malformed("malformed.dealer", seat=quoted(dealer))
    hands = _field(record, "hands", list)
    if not hands:
        raise Malformed("malformed.no_hands")
    seed = record.get("seed")
    return Header(rules, dealer, None if seed is None else read_seed(seed), hands)


def read_hand(hand: object) -> tuple[Deal, list[Any]]:
    """The deal, and the moves still unread."""
    if not isinstance(hand, Mapping):
        raise Malformed("malformed.not_a_hand")
    seats = _field(hand, "cards", list)
    if len(seats) != len(SEATS) or not all(isinstance(cards, str) for cards in seats):
        raise Malformed("malformed.seats")
    cut = None if hand.get("cut") in (None, "") else read_card(_field(hand, "cut", str))
    deal = Deal(tuple(map(read_cards, seats)), read_cards(_field(hand, "manni", str)), cut)
    return deal, _field(hand, "moves", list) if "moves" in hand else []


def read_recorded_move(move: object) -> Move:
    if not isinstance(move, str):
        raise Malformed("malformed.move", text=quoted(move))
    return read_move(move)


def write_hand(hand: Hand) -> Record:
    deal = hand.deal
    return {
        "cards": [write_cards(cards) for cards in deal.cards],
        "manni": write_cards(deal.manni),
        **({"cut": str(deal.cut)} if deal.cut else {}),
        "moves": [str(move) for move in hand.moves],
    }


def _field(data: Mapping[str, object], key: str, kind: type[T]) -> T:
    if key not in data:
        raise Malformed("malformed.missing", key=key)
    value = data[key]
    if not isinstance(value, kind) or isinstance(value, bool):
        raise Malformed("malformed.kind", key=key, kind=Phrase(f"malformed.kinds.{kind.__name__}"))
    return value


def to_json(record: Record) -> str:
    return json.dumps(record, indent=2) + "\n"


def from_json(data: bytes) -> Any:
    """The data in a record file, however an editor saved it."""
    with blame():
        if len(data) > MAX_BYTES:
            raise Malformed("malformed.too_big")
        text = _decode(data).lstrip("\ufeff")
        if not text.strip():
            raise Malformed("malformed.empty")
        try:
            record = json.loads(text, object_pairs_hook=_with_plain_keys, strict=False)
        except json.JSONDecodeError as error:
            cut_off = text.lstrip().startswith("{") and text.count("{") > text.count("}")
            key = "malformed.cut_off" if cut_off else "malformed.json"
            raise Malformed(key, line=error.lineno, column=error.colno) from None
        except RecursionError:
            raise Malformed("malformed.too_deep") from None
        except Refusal:
            raise
        except ValueError:  # Python refuses to read a number of thousands of digits
            raise Malformed("malformed.long_number") from None
        if nests_deeper_than(MAX_DEPTH, record):
            raise Malformed("malformed.too_deep")
        return record


def _decode(data: bytes) -> str:
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        if error.encoding != "utf-8" or data.startswith(codecs.BOM_UTF8) or "end of data" in error.reason:
            return data.decode(error.encoding, errors="replace")
        return data.decode("cp1252", errors="replace")  # what older Windows editors call ANSI


def _with_plain_keys(pairs: list[tuple[str, Any]]) -> Record:
    """A key in capitals would otherwise pass as unknown, and `"Target": 5` be played to ten."""
    fields: Record = {}
    for key, value in pairs:
        name = key.strip().lower()
        if name in fields and name in _KEYS and fields[name] != value:
            raise Malformed("malformed.repeated", key=name)
        fields.setdefault(name, value)
    return fields


_KEYS = {"format", "rules", "variant", "target", "first_dealer", "seed", "hands", "cards", "manni", "cut", "moves"}


def nests_deeper_than(depth: int, data: object) -> bool:
    level = [data]
    for _ in range(depth):
        nested = [each.values() if isinstance(each, dict) else each for each in level if isinstance(each, dict | list)]
        level = [child for children in nested for child in children]
    return bool(level)
