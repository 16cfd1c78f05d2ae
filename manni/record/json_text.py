"""A record as text: written plainly, and read however an editor saved it."""

import codecs
import json
from typing import Any

from manni.errors import Malformed, Refusal
from manni.record.shape import Record, blame

MAX_BYTES = 1_000_000
MAX_DEPTH = 32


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
