"""Checks on the plain data that comes out of a stored file."""

import re
from types import UnionType
from typing import Any, get_origin

from manni.errors import RecordError
from manni.match import ID_PATTERN, Match
from manni.result import Result
from manni.rules import SEATS
from saves.pickles import Damaged, Newer

_FROM_A_LATER_VERSION = ("malformed.newer", "malformed.variant")
_KINDS: list[Any] = [
    kind if isinstance(kind, UnionType) else get_origin(kind) or kind for kind in Result.__annotations__.values()
]


def is_id(text: object) -> bool:
    return isinstance(text, str) and re.fullmatch(ID_PATTERN, text) is not None


def read_mapping(data: Any) -> dict[str, Any]:
    if not isinstance(data, dict):
        raise Damaged("not a mapping")
    return data


def read_match(record: Any) -> Match:
    try:
        return Match.from_record(read_mapping(record))
    except RecordError as error:
        if error.cause.key in _FROM_A_LATER_VERSION:
            raise Newer from None
        raise Damaged(str(error)) from None


def read_result(values: Any) -> Result:
    if not isinstance(values, tuple) or len(values) != len(_KINDS) or not all(map(isinstance, values, _KINDS)):
        raise Damaged("not a result")
    result = Result._make(values)
    if len(result.scores) != len(SEATS) or set(map(type, result.scores + result.winners)) != {int}:
        raise Damaged("not a result")
    return result
