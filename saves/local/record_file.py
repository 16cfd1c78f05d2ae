"""Game records as files that people bring and take away."""

from pathlib import Path

from manni.errors import Refusal
from manni.play.seated_game import SeatedGame
from manni.record import json_text
from manni.record.shape import Record
from manni.text import Phrase


def read_game(path: Path) -> tuple[SeatedGame, list[Phrase]]:
    """The file's game as an imported one, and warnings about its keys. Raises Refusal."""
    from manni.record.strays import warnings_about

    record = read_record(path)
    seated = SeatedGame.imported(record)
    return seated, warnings_about(record, seated.to_record())


def read_record(path: Path) -> Record:
    """The data in the file, not yet checked by replay."""
    try:
        with path.open("rb") as file:
            data = file.read(json_text.MAX_BYTES + 1)
    except OSError as error:
        raise _refusal("read", path, error) from None
    record: Record = json_text.from_json(data)
    return record


def write_record(path: Path, record: Record) -> None:
    try:
        path.write_text(json_text.to_json(record), encoding="utf-8")
    except OSError as error:
        raise _refusal("write", path, error) from None


def _refusal(doing: str, path: Path, error: OSError) -> Refusal:
    if path.is_dir():
        return Refusal("file.folder", path=path)
    if isinstance(error, FileNotFoundError) and doing == "read":
        return Refusal("file.missing", path=path)
    return Refusal(f"file.cannot_{doing}", path=path, cause=error.strerror or error)
