"""The limit on guessing. It is counted in the database, so it holds across processes and restarts."""

import ipaddress
import math
import time

from sqlalchemy import Engine, delete
from sqlalchemy.dialects import postgresql, sqlite

from saves.protocol import Denied
from saves.server.credentials import fingerprint
from saves.server.tables import attempts

WINDOW_SECONDS = 15 * 60
PER_NAME = 10
PER_ADDRESS = 60


class Attempts:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def count(self, subject: str, limit: int = PER_NAME) -> None:
        """Call it before checking the secret, so that guesses made at the same moment cannot slip past."""
        now = int(time.time())
        insert = sqlite.insert if self._engine.dialect.name == "sqlite" else postgresql.insert
        first = insert(attempts).values(subject=fingerprint(subject), made=1, expires=now + WINDOW_SECONDS)
        counted = first.on_conflict_do_update(index_elements=["subject"], set_={"made": attempts.c.made + 1})
        with self._engine.begin() as connection:
            connection.execute(delete(attempts).where(attempts.c.expires <= now))
            made, expires = connection.execute(counted.returning(attempts.c.made, attempts.c.expires)).one()
        if made > limit:
            raise Denied("too_many_attempts", minutes=math.ceil((expires - now) / 60))

    def count_address(self, host: str) -> None:
        try:
            address = ipaddress.ip_address(host)
        except ValueError:
            self.count("address unknown", PER_ADDRESS)
            return
        if isinstance(address, ipaddress.IPv6Address):
            address = address.ipv4_mapped or address
        if not address.is_loopback:  # the host itself, or a proxy that names no client and so stands for everyone
            # One household has a whole /64 of IPv6.
            self.count(f"address {address.packed[:8].hex()}", PER_ADDRESS)

    def forgive(self, subject: str) -> None:
        with self._engine.begin() as connection:
            connection.execute(delete(attempts).where(attempts.c.subject == fingerprint(subject)))
