"""The table that this window hosts, and its way back to the one that it sits at.

Both are apart from the saved game, so that no export or sync ever meets a hand that other people are playing.

    tables = TableFile(store.home)
    if tables.exists:                       # cheap: it reads nothing
        hosted, ticket = tables.hosted(), tables.ticket()
    tables.save_ticket(visit.ticket)        # whenever it changes
    tables.forget()                         # on leaving for good
"""

from contextlib import suppress
from dataclasses import asdict
from typing import Any

from manni.together.ticket import Ticket
from saves.local import disk
from saves.local.backed_up_file import BackedUpFile
from saves.local.data_folder import DataFolder
from saves.local.pickles import Damaged, Newer
from saves.local.stored import read_mapping

VERSION = 1
_HOSTED, _TICKET = "table", "ticket"


class TableFile:
    """As with the saved game, a failure to write becomes a notice and play goes on."""

    def __init__(self, home: DataFolder) -> None:
        self._home = home
        self._hosted = BackedUpFile(home, "table", VERSION, read_mapping, _HOSTED)
        self._ticket = BackedUpFile(home, "table", VERSION, _read_ticket, _TICKET)
        self._read: set[BackedUpFile[Any]] = set()

    @property
    def exists(self) -> bool:
        names = (f"{stem}.{ending}" for stem in (_HOSTED, _TICKET) for ending in ("save", "backup"))
        return any(disk.exists(self._home.folder / name) for name in names)

    def hosted(self) -> dict[str, Any] | None:
        """For `HomeTable.reopen`, whose `ticket` is then the one to use."""
        return self._hosted.read()

    def ticket(self) -> Ticket | None:
        return self._ticket.read()

    def save_hosted(self, data: dict[str, Any] | None) -> None:
        """A HomeTable's `store`."""
        self._write(self._hosted, data)

    def save_ticket(self, ticket: Ticket | None) -> None:
        self._write(self._ticket, asdict(ticket) if ticket else None)

    def forget(self) -> None:
        self.save_hosted(None)
        self.save_ticket(None)

    def _write(self, file: BackedUpFile[Any], data: dict[str, Any] | None) -> None:
        if not self._home.may_write:
            return
        if file not in self._read or file.obstacle:
            file.read()
            self._read.add(file)
        try:
            with suppress(Newer):  # reading it gave the notice
                if data is not None:
                    file.write(data, one_step_on=file is self._hosted)
                elif not file.newer:
                    file.erase()
        except OSError as error:
            self._home.tell(self._home.cannot_save(error))


def _read_ticket(data: Any) -> Ticket:
    usual, stored = asdict(Ticket("")), read_mapping(data)
    if any(type(stored.get(name)) is not type(value) for name, value in usual.items()):
        raise Damaged("not a ticket")
    return Ticket(**{name: stored[name] for name in usual})
