"""The people who play on this computer, each with a folder of their own.

The data folder itself is the first profile's, and the others lie in its `profiles`. A folder holds its owner's name,
so two windows never write one list.
"""

import time
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from manni.errors import Refusal, quoted
from manni.play.seats import read_name
from manni.text import LANGUAGES, Phrase
from saves.local import disk
from saves.local.backed_up_file import BackedUpFile
from saves.local.data_folder import DataFolder, refusal_of
from saves.local.lock import FolderLock
from saves.local.pickles import Damaged, Newer
from saves.local.stored import read_mapping

PROFILE_VERSION = 1
FIRST = 1


class Profile(NamedTuple):
    number: int
    folder: Path
    name: str = ""  # empty until somebody gives one

    @property
    def label(self) -> Phrase:
        return Phrase("seats.typed", name=self.name) if self.name else Phrase("seats.player", number=self.number)

    def answers_to(self, name: str) -> bool:
        return _key(name) in {_key(self.label.say(language)) for language in LANGUAGES}


class Profiles:
    """Every method that writes raises Refusal if it cannot."""

    def __init__(self, root: Path) -> None:
        self._root, self._others = root, root / "profiles"

    def all(self) -> list[Profile]:
        names = (entry.name for entry in disk.entries(self._others))
        numbers = sorted(int(name) for name in names if name.isascii() and name.isdigit() and name[0] != "0")
        return [self._read(number) for number in dict.fromkeys((FIRST, *numbers))]

    def named(self, name: str) -> Profile | None:
        wanted = _read_name(name)
        return next((profile for profile in self.all() if profile.answers_to(wanted)), None)

    def last_chosen(self) -> Profile:
        chosen = _file(self._others, "chosen", _read_chosen).read() if disk.entries(self._others) else FIRST
        return next((profile for profile in self.all() if profile.number == chosen), None) or self._read(FIRST)

    def choose(self, profile: Profile) -> None:
        _write(self._others, "chosen", _read_chosen, {"number": profile.number})

    def add(self, name: str) -> Profile:
        name = self._unused(name)
        try:
            self._others.mkdir(parents=True, exist_ok=True)
            for number in count(self.all()[-1].number + 1):
                with suppress(FileExistsError):
                    self._folder(number).mkdir()
                    break
        except OSError as error:
            raise refusal_of(DataFolder(self._root).cannot_save(error)) from None
        return self.rename(self._read(number), name)

    def rename(self, profile: Profile, name: str) -> Profile:
        name = self._unused(name, but_for=profile)
        _write(profile.folder, "profile", _read_profile, {"name": name})
        return profile._replace(name=name)

    def remove(self, profile: Profile) -> Path:
        """Takes one other than the first off the list. Its folder is only moved; returns where to."""
        assert profile.number != FIRST
        place, lock = (
            self._others / f"removed-{profile.number}-{time.strftime('%Y%m%d-%H%M%S')}",
            FolderLock(profile.folder),
        )
        try:
            lock.acquire()  # refuses while a window plays in it
            lock.release()  # Windows moves no folder that has a file open
            profile.folder.rename(place)
        except OSError as error:
            raise refusal_of(DataFolder(self._root).cannot_save(error)) from None
        return place

    def _unused(self, name: str, but_for: Profile | None = None) -> str:
        owner = self.named(name)
        if owner and not (but_for and owner.number == but_for.number):
            raise Refusal("profile.taken", name=quoted(name))
        return _read_name(name)

    def _folder(self, number: int) -> Path:
        return self._root if number == FIRST else self._others / str(number)

    def _read(self, number: int) -> Profile:
        folder = self._folder(number)
        return Profile(number, folder, _file(folder, "profile", _read_profile).read() or "")


def _read_name(name: str) -> str:
    if tidy := read_name(name):
        return tidy
    raise Refusal("profile.nameless")


def _key(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()


def _file(folder: Path, name: str, parse: Callable[[Any], Any], may_write: bool = False) -> BackedUpFile[Any]:
    return BackedUpFile(DataFolder(folder, may_write), name, PROFILE_VERSION, parse)


def _write(folder: Path, name: str, parse: Callable[[Any], Any], data: dict[str, object]) -> None:
    file = _file(folder, name, parse, may_write=True)
    file.read()
    try:
        file.write(data)
    except OSError as error:
        raise refusal_of(DataFolder(folder).cannot_save(error)) from None
    except Newer:
        raise Refusal("profile.newer", folder=str(folder)) from None


def _read_profile(data: Any) -> str:
    try:
        return read_name(read_mapping(data).get("name"))
    except Refusal:
        raise Damaged("not a name") from None


def _read_chosen(data: Any) -> object:
    return read_mapping(data).get("number")
