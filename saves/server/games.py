"""An account's games. Every write names the revision it replaces, and repeating one changes nothing."""

import json
from typing import Any

from sqlalchemy import Engine, func, insert, select, update

from manni.play.seated_game import SeatedGame
from saves.lineage import compact, digest
from saves.protocol import MAX_GAMES, MAX_STORED_BYTES, PAGE_SIZE, Denied
from saves.server.tables import accounts, games


class AccountGames:
    def __init__(self, engine: Engine, account_id: str) -> None:
        self._engine, self._account_id = engine, account_id
        self._account, self._owned = accounts.c.id == account_id, games.c.account_id == account_id

    def current(self, known: str) -> dict[str, Any]:
        """The game in progress, without its record if the caller has the one with that digest."""
        query = select(accounts.c.revision, accounts.c.digest, accounts.c.changes, accounts.c.record)
        with self._engine.connect() as connection:
            row = connection.execute(query.where(self._account)).first()
        if row is None:
            raise Denied("signed_out")
        answer = {"revision": row.revision, "digest": row.digest, "changes": row.changes}
        return answer | ({"record": json.loads(row.record)} if row.record and row.digest != known else {})

    def put_current(self, seated: SeatedGame, replaces: int) -> int:
        record = seated.to_record()
        mark = digest(record)
        write = update(accounts).where(self._account, accounts.c.revision == replaces, accounts.c.digest != mark)
        with self._engine.begin() as connection:
            connection.execute(write.values(revision=replaces + 1, digest=mark, record=compact(record)))
            query = select(accounts.c.revision).where(self._account, accounts.c.digest == mark)
            revision: int | None = connection.scalar(query)
        if revision is None:
            raise Denied("stale")
        return revision

    def after(self, change: int) -> dict[str, Any]:
        query = select(games.c.id, games.c.digest, games.c.change).where(self._owned, games.c.change > change)
        with self._engine.connect() as connection:
            rows = connection.execute(query.order_by(games.c.change).limit(PAGE_SIZE)).all()
        return {"games": {row.id: row.digest for row in rows}, "last": rows[-1].change if rows else change}

    def finished(self, game_id: str) -> dict[str, Any]:
        with self._engine.connect() as connection:
            row = connection.execute(select(games).where(self._owned, games.c.id == game_id)).first()
        if row is None:
            raise Denied("no_such_game")
        return {"revision": row.digest, "record": json.loads(row.record)}

    def put_finished(self, seated: SeatedGame, replaces: str) -> str:
        record, this_game = seated.to_record(), self._owned & (games.c.id == seated.id)
        mark, text = digest(record), compact(record)
        with self._engine.connect() as connection:  # rolled back unless it reaches the commit
            # Writing the account's row first makes its writers queue, so changes are numbered in the order seen.
            numbered = update(accounts).where(self._account).values(changes=accounts.c.changes + 1)
            totals = (accounts.c.changes, accounts.c.game_count, accounts.c.game_bytes)
            account = connection.execute(numbered.returning(*totals)).first()
            if account is None:
                raise Denied("signed_out")
            found = connection.execute(select(games.c.digest, func.length(games.c.record)).where(this_game)).first()
            old_mark, old_size = found or ("", 0)
            if old_mark == mark:
                return mark
            if old_mark != replaces:
                raise Denied("stale")
            count, size = account.game_count + (found is None), account.game_bytes + len(text) - old_size
            if count > MAX_GAMES or size > MAX_STORED_BYTES:
                raise Denied("full")
            values = {"digest": mark, "change": account.changes, "record": text}
            if found:
                connection.execute(update(games).where(this_game).values(values))
            else:
                connection.execute(insert(games).values(account_id=self._account_id, id=seated.id, **values))
            connection.execute(update(accounts).where(self._account).values(game_count=count, game_bytes=size))
            connection.commit()
        return mark
