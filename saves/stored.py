"""Checks on the plain data that comes out of a stored file."""

import re
from typing import Any

from manni.errors import RecordError
from manni.match import ID_PATTERN, Match
from manni.result import Result
from saves.pickles import Damaged, Newer

_FROM_A_LATER_VERSION = ("malformed.newer", "malformed.variant")
_RESULT_TYPES = (str, str, str, bool, int, bool, int, tuple, tuple, int, int, str, str)  # and then par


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


def read_result(row: Any) -> Result:
    if not isinstance(row, tuple) or tuple(map(type, row[:-1])) != _RESULT_TYPES:
        raise Damaged("not a result")
    result = Result(*row)
    numbers = (*result.scores, *result.winners, 0 if result.par is None else result.par)
    if len(result.scores) != 3 or set(map(type, numbers)) != {int}:
        raise Damaged("not a result")
    return result
