"""The player's folder: the game that Continue resumes, the past games and the settings."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from manni.errors import Refusal
from manni.play.seated_game import SeatedGame
from manni.text import Phrase
from saves.lineage import forked, leads_to
from saves.local import disk
from saves.local.backed_up_file import BackedUpFile
from saves.local.data_folder import DataFolder
from saves.local.history import History
from saves.local.lock import Busy, FolderLock
from saves.local.pickles import Damaged, Newer, seal, unseal
from saves.local.stored import read_mapping, read_seated

GAME_VERSION = 1
SETTINGS_VERSION = 1


class Store:
    """Only reads until it is claimed. What cannot be written is held in memory and tried again at the next save."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.home, self._lock = DataFolder(folder), FolderLock(folder)
        self.history = History(self.home)
        self._game_file = BackedUpFile(self.home, "game", GAME_VERSION, _read_game)
        self._settings_file = BackedUpFile(self.home, "settings", SETTINGS_VERSION, read_mapping)
        self._claimed = False
        self._game_read = False
        self._behind = False  # the disk lacks the latest game
        self._game: SeatedGame | None = None
        self._unkept: dict[str, SeatedGame] = {}  # on their way to the history
        self._unsaved_settings: dict[str, object] = {}
        self._trouble: Phrase | None = None  # why the last write failed

    @property
    def unsaved(self) -> Phrase | None:
        """The cause, while any game or setting is held only in memory."""
        return self._trouble if self._behind or self._unkept or self._unsaved_settings else None

    def retry(self) -> bool:
        """Tries now to write whatever is held only in memory. True if nothing is left."""
        if self._behind:
            self._make_current(self._game)
        if self._unkept:
            self._attempt(self._write_history)
        if self._unsaved_settings:
            self.save_settings({})
        return self.unsaved is None

    def claim(self) -> None:
        """Becomes the folder's one writer. Raises Busy if another process is."""
        if not self._claimed:
            try:
                self._take_lock()
            except OSError as error:
                self.home.tell(self.home.cannot_save(error))
            self._claimed, self._game_read = True, False

    def release(self) -> None:
        """Makes a last try at whatever could not be written, and lets another process have the folder."""
        self.retry()
        self._claimed = self.home.may_write = False
        self._lock.release()

    def take_notices(self) -> list[Phrase]:
        return self.home.take_notices()

    def load_game(self) -> SeatedGame | None:
        """The game that Continue resumes. Once claimed and read, this costs nothing."""
        if not (self._claimed and self._game_read):
            self._game, self._game_read = self._game_file.read(), True
            if self._game and self.home.may_write:  # finishes what a kill may have cut short
                if not self._game.game.over:
                    self.history.withdraw(self._game)
                elif self._game.id not in self.history:
                    self.keep(self._game)
        return self._game

    def save_game(self, seated: SeatedGame) -> None:
        self._make_current(seated, by_a_move=True)

    def begin(self, seated: SeatedGame) -> bool:
        """Makes it the current game, after keeping the last one in the history. False if it could not be saved."""
        return self._make_current(seated)

    def close_game(self) -> None:
        self._make_current(None)

    def keep(self, seated: SeatedGame) -> bool:
        """Puts a game that is not the current one in the history. False if it could not be saved."""
        self._unkept[seated.id] = seated
        return self._attempt(self._write_history)

    def last_finished(self) -> SeatedGame | None:
        finished = [listed for listed in self.history.listing() if listed.result.over]
        for listed in sorted(finished, key=lambda each: (each.result.last_played, each.stamp), reverse=True):
            with suppress(Refusal):
                return self.history.load(listed.result.id)
        return None

    def load_settings(self) -> dict[str, object]:
        return (self._settings_file.read() or {}) | self._unsaved_settings

    def save_settings(self, values: dict[str, object]) -> None:
        """Merges them into those stored, so that settings this version does not know are kept."""
        self._unsaved_settings |= {name: value for name, value in values.items() if _is_plain({name: value})}
        if self._attempt(lambda: self._settings_file.write(self.load_settings())):
            self._unsaved_settings = {}

    def _make_current(self, seated: SeatedGame | None, by_a_move: bool = False) -> bool:
        last = self.load_game()
        goes_on = last is not None and seated is not None and last.id == seated.id
        if last and not goes_on and not (last.game.over and last.id in self.history):
            self._unkept[last.id] = last
        if seated and (namesake := self._unkept.pop(seated.id, None)):
            self._keep_beside(seated, namesake)
        self._game = seated
        self._behind = not self._attempt(lambda: self._write_game(seated, goes_on and by_a_move))
        return not self._behind

    def _keep_beside(self, seated: SeatedGame, namesake: SeatedGame) -> None:
        if not leads_to(namesake.to_record(), seated.to_record()):
            fork = forked(namesake)
            self._unkept[fork.id] = fork

    def _write_game(self, seated: SeatedGame | None, one_step_on: bool) -> None:
        self._write_history()  # first: if it fails, the file still holds the game that was put away
        if seated and seated.game.over:
            self._unkept[seated.id] = seated
        try:
            self._game_file.write({"record": seated and seated.to_record()}, one_step_on=one_step_on)
        finally:
            self._write_history()
        if seated and not one_step_on:
            self.history.withdraw(seated)

    def _write_history(self) -> None:
        for seated in list(self._unkept.values()):
            try:
                self.history.keep(seated)
            except Newer:  # a later version has this id: keep both
                if not seated.game.over:
                    self.history.keep(forked(seated))
            del self._unkept[seated.id]

    def _attempt(self, write: Callable[[], None]) -> bool:
        if not self._claimed:
            return False
        try:
            if not self._lock.held:
                self._take_lock_late()
            write()
        except OSError as error:
            self._trouble = self.home.cannot_save(error)
        except Busy as busy:
            self._trouble = busy.phrase
        except Newer:
            self._trouble = self._game_file.newer or self._settings_file.newer
        else:
            self.home.saving_works()
            return True
        if self._trouble:
            self.home.tell(self._trouble)
        return False

    def _take_lock(self) -> None:
        self._lock.acquire()
        self.home.may_write = True
        for file in disk.entries(self.folder):
            disk.remove_if_abandoned(file)

    def _take_lock_late(self) -> None:
        """The folder has become writable, and another window may have played in it meanwhile."""
        self._take_lock()
        if found := self._game_file.read():
            ours = self._game if self._game and self._game.id == found.id else self._unkept.get(found.id)
            if ours:
                self._keep_beside(ours, found)
            else:
                self._unkept[found.id] = found


def _read_game(data: Any) -> SeatedGame | None:
    if "record" not in read_mapping(data):
        raise Damaged("no record")
    return None if data["record"] is None else read_seated(data["record"])


def _is_plain(data: object) -> bool:
    """A value that could not be read back would cost all the other settings too."""
    try:
        unseal(seal(data, SETTINGS_VERSION), SETTINGS_VERSION)
    except Exception:  # pickling an arbitrary object can raise anything
        return False
    return True
