"""One stored value, in a file and its backup."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, Generic, TypeVar

from manni.text import Phrase
from saves.local import disk
from saves.local.data_folder import DataFolder
from saves.local.pickles import Damaged, Newer, seal, unseal

T = TypeVar("T")


class BackedUpFile(Generic[T]):
    """`parse` checks the plain data and makes the value. It raises Damaged or Newer."""

    def __init__(self, home: DataFolder, name: str, version: int, parse: Callable[[Any], T]) -> None:
        self._home, self._name, self._version, self._parse = home, name, version, parse
        self._file, self._backup = home.folder / f"{name}.save", home.folder / f"{name}.backup"
        self.newer: Phrase | None = None  # the notice, while a later version's file is in the way
        self._damaged: list[Path] = []  # still to be moved out of the way
        self._backup_follows = False

    def read(self) -> T | None:
        """The value, from the backup if need be. Read before writing: this is what finds newer and damaged files."""
        self.newer, self._damaged, self._backup_follows = None, [], False
        # The first name comes twice because the writer's renames can take it away from under a reader.
        for path in (self._file, self._backup, self._file):
            try:
                sealed = disk.read(path)
                value = self._parse(unseal(sealed, self._version))
            except (FileNotFoundError, NotADirectoryError):
                continue
            except Newer:
                self._leave_newer(path)
                return None
            except (Damaged, OSError):
                self._damaged += [] if path in self._damaged else [path]
                continue
            if path == self._file:
                self._check_backup()
            else:
                self._put_aside("restored")
            self._repair(sealed, lacking=path != self._file or not self._backup.exists())
            return value
        self._put_aside("lost")
        return None

    def write(self, data: object, *, one_step_on: bool = False) -> None:
        """Raises OSError or Newer. For data `one_step_on` from the last, the last serves as its backup."""
        self._store(seal(data, self._version), one_step_on)

    def erase(self) -> None:
        for path in (self._backup, self._file):
            path.unlink(missing_ok=True)

    def _store(self, sealed: bytes, one_step_on: bool = False) -> None:
        if self.newer:
            raise Newer
        while self._damaged:
            with suppress(FileNotFoundError):
                disk.set_aside(self._damaged[-1], self._home.folder / "damaged")
            self._damaged.pop()
        rotate, self._backup_follows = one_step_on and self._backup_follows, False
        disk.write(self._file, sealed, backup=self._backup if rotate else None)
        if not rotate:
            disk.write(self._backup, sealed)
        self._backup_follows = True

    def _check_backup(self) -> None:
        try:
            unseal(disk.read(self._backup), self._version)
        except FileNotFoundError:
            pass
        except Newer:
            self._leave_newer(self._backup)
        except (Damaged, OSError):
            self._damaged.append(self._backup)
            self._put_aside("backup_damaged")

    def _repair(self, sealed: bytes, lacking: bool) -> None:
        if lacking and self._home.may_write:
            with suppress(OSError, Newer):
                self._store(sealed)

    def _leave_newer(self, path: Path) -> None:
        self.newer = Phrase(f"storage.{self._name}.newer", file=str(path))
        self._home.tell(self.newer)

    def _put_aside(self, outcome: str) -> None:
        places = [self._home.set_aside(path) for path in self._damaged]
        self._damaged = [path for path in self._damaged if path in places]
        if places:
            key = "storage.backup_damaged" if outcome == "backup_damaged" else f"storage.{self._name}.{outcome}"
            self._home.tell(Phrase(key, file=str(places[0])))
