"""File operations that a kill or a power cut cannot leave half done."""

import os
import re
import sys
import time
from contextlib import suppress
from itertools import count
from pathlib import Path

from saves.local.pickles import MAX_BYTES

_OWNER_ONLY = 0o600
_DRAFT = re.compile(r"\.[0-9]+\.tmp$")
_ABANDONED_SECONDS = 600


def read(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(min(os.fstat(file.fileno()).st_size, MAX_BYTES + 1))


def write(path: Path, content: bytes, *, backup: Path | None = None, durable: bool = True) -> None:
    """Replaces the file in one step. The file that was there becomes `backup`."""
    _make_folder(path.parent)
    draft = path.with_name(f"{path.name}.{os.getpid()}.tmp")
    try:
        with open(draft, "wb", opener=lambda name, flags: os.open(name, flags, _OWNER_ONLY)) as file:
            file.write(content)
            file.flush()
            if durable:
                os.fsync(file.fileno())
        if backup:
            with suppress(FileNotFoundError):
                _rename(path, backup)
        _rename(draft, path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
    if durable:
        _flush_names(path.parent)


def set_aside(path: Path, folder: Path) -> Path:
    """Moves a damaged file into `folder`, under a name that no earlier one has."""
    _make_folder(folder)
    place = next(place for number in count(1) if not (place := folder / f"{path.name}.{number}").exists())
    _rename(path, place)
    return place


def entries(folder: Path) -> list[os.DirEntry[str]]:
    try:
        return list(os.scandir(folder))
    except OSError:
        return []


def remove_if_abandoned(file: os.DirEntry[str]) -> None:
    """Clears away a draft that a killed process left. A recent one may be the sync process's, still in use."""
    with suppress(OSError):
        if _DRAFT.search(file.name) and time.time() - file.stat().st_mtime > _ABANDONED_SECONDS:
            Path(file.path).unlink()


def _make_folder(folder: Path) -> None:
    if not folder.is_dir():
        folder.mkdir(parents=True, exist_ok=True)
        _flush_names(folder.parent)


def _rename(old: Path, new: Path) -> None:
    # Windows refuses while a reader, such as a virus scanner, has either file open.
    for _ in range(10 if sys.platform == "win32" else 0):
        with suppress(PermissionError):
            old.replace(new)
            return
        time.sleep(0.005)
    old.replace(new)


def _flush_names(folder: Path) -> None:
    with suppress(OSError):  # Windows and some network drives cannot
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
