"""What the server and the game agree on: limits, names, passwords, refusals and the shape of a message."""

import unicodedata
from typing import Any, TypeVar

from manni.errors import RecordError, Refusal
from manni.play.seated_game import SeatedGame
from manni.record.json_text import from_json
from saves.local.stored import is_id

MAX_REQUEST_BYTES = 128_000
MAX_GAMES = 20_000
MAX_STORED_BYTES = 150_000_000
PAGE_SIZE = 2_000
MAX_NAME = 40
MIN_PASSWORD, MAX_PASSWORD = 8, 256

STATUSES = {
    "bad_request": 400,
    "bad_name": 400,
    "bad_password": 400,
    "signed_out": 401,
    "wrong_login": 403,
    "wrong_password": 403,
    "wrong_code": 403,
    "no_such_game": 404,
    "too_slow": 408,
    "name_taken": 409,
    "stale": 409,
    "too_big": 413,
    "full": 413,
    "bad_record": 422,
    "too_many_attempts": 429,
    "unavailable": 503,
}
_LIMITS = {
    "longest_name": MAX_NAME,
    "shortest": MIN_PASSWORD,
    "longest": MAX_PASSWORD,
    "kilobytes": MAX_REQUEST_BYTES // 1000,
    "games": MAX_GAMES,
    "megabytes": MAX_STORED_BYTES // 1_000_000,
}
_JOINERS = dict.fromkeys((0x200C, 0x200D))  # invisible, but Persian and Indic names need them

T = TypeVar("T")


class Denied(Refusal):
    """A refusal with a code. Only the code crosses the network, so the game never shows a server's own words."""

    def __init__(self, code: str, minutes: int = 0) -> None:
        super().__init__(f"cloud.denied.{code}", count=minutes, **_LIMITS)
        self.code, self.minutes = code, minutes


def clean_name(name: str) -> str:
    name = unicodedata.normalize("NFC", name).strip()
    visible = name.translate(_JOINERS).replace("\u3000", " ")
    if not (visible.strip() and visible.isprintable() and len(name) <= MAX_NAME):
        raise Denied("bad_name")
    return name


def name_key(name: str) -> str:
    """The same for names that differ only in case, width or spacing."""
    folded = unicodedata.normalize("NFKC", clean_name(name)).casefold().translate(_JOINERS)
    return " ".join(unicodedata.normalize("NFKC", folded).split())


def password_bytes(password: str) -> bytes:
    """The same however a keyboard composes its letters."""
    return unicodedata.normalize("NFKC", password).encode(errors="surrogatepass")


def check_new_password(password: str) -> None:
    if not MIN_PASSWORD <= len(unicodedata.normalize("NFC", password)) <= MAX_PASSWORD:
        raise Denied("bad_password")


def read_message(body: bytes) -> dict[str, Any]:
    try:
        message = from_json(body)
    except RecordError:
        raise Denied("bad_request") from None
    if not isinstance(message, dict):
        raise Denied("bad_request")
    return message


def field(message: dict[str, Any], key: str, kind: type[T]) -> T:
    value = message.get(key)
    if not isinstance(value, kind) or isinstance(value, bool) or (isinstance(value, int) and not 0 <= value < 2**62):
        raise Denied("bad_request")
    return value


def replayed(message: dict[str, Any]) -> SeatedGame:
    """The game in a message. Raises RecordError for one that the rules do not allow."""
    record = field(message, "record", dict)
    seated = SeatedGame.from_record(record)
    if not is_id(record.get("id")):
        raise Denied("bad_record")
    return seated
