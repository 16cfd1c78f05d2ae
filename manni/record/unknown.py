"""Keys of a record that this version does not know. They are carried along, for whoever wrote them."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from manni.engine.rules import HOUSE_RULES
from manni.record.json_text import nests_deeper_than
from manni.record.shape import PLAIN_FORMAT, Record

# What every release can store and sync. A value past either limit is left behind.
MAX_BYTES = 32_000
MAX_DEPTH = 10
_LARGEST_NUMBER = 10**300

KNOWN = {
    "": {
        "format",
        "rules",
        "first_dealer",
        "seed",
        "hands",
        "id",
        "level",
        "helped",
        "played",
        "initials",
        "daily",
        "par",
    },
    "rules": {"variant", "target", *HOUSE_RULES},
    "hands": {"cards", "manni", "cut", "moves"},
    "seats": {"player", "character", "name"},
}
SINCE_FORMAT_2 = {"seats", "resigned"}

Path = tuple[str | int, ...]
Unknown = tuple[tuple[Path, str], ...]  # each key's path, and its value as JSON: so it can be hashed and never changes


def unknown_keys(record: Record) -> Iterator[tuple[Path, Any]]:
    """Of a record that has been read without fault."""
    plain = record.get("format", PLAIN_FORMAT) == PLAIN_FORMAT
    parts: list[tuple[Path, Any, set[str]]] = [
        ((), record, KNOWN[""] if plain else KNOWN[""] | SINCE_FORMAT_2),
        (("rules",), record["rules"], KNOWN["rules"]),
    ]
    for name in ("hands",) if plain else ("hands", "seats"):
        parts += [((name, index), each, KNOWN[name]) for index, each in enumerate(record.get(name) or ())]
    for path, part, known in parts:
        if isinstance(part, Mapping):
            yield from (((*path, key), part[key]) for key in sorted(part.keys() - known, key=str))


def kept_from(record: Record) -> Unknown:
    kept, room = [], MAX_BYTES
    for path, value in unknown_keys(record):
        text = _storable(value) if isinstance(path[-1], str) and _storable(path[-1]) else None
        if text is not None and (size := len(text) + len(json.dumps(path))) <= room:
            kept.append((path, text))
            room -= size
    return tuple(kept)


def restore(record: Record, unknown: Unknown) -> Record:
    """Puts them back into a record just written, wherever it still has the place for them."""
    for (*way, key), text in unknown:
        try:
            part: Any = record
            for step in way:
                part = part[step]
        except LookupError:
            continue
        part.setdefault(key, json.loads(text))
    return record


def _storable(value: object) -> str | None:
    if nests_deeper_than(MAX_DEPTH, value):
        return None
    try:
        text = json.dumps(value, sort_keys=True, separators=(",", ":"), allow_nan=False)
        json.dumps(json.loads(text, parse_int=_within_bounds), ensure_ascii=False).encode()  # half a surrogate pair
    except (TypeError, ValueError):
        return None
    return text


def _within_bounds(digits: str) -> int:
    if abs(number := int(digits)) > _LARGEST_NUMBER:
        raise ValueError(digits)
    return number
