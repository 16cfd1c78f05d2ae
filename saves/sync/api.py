"""Requests to the server. No redirect is followed, and every answer is bounded in size and time."""

import http.client
import json
import re
import socket
import ssl
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import truststore

from manni.errors import RecordError, Refusal
from manni.play.seated_game import SeatedGame
from manni.record.json_text import MAX_BYTES
from manni.record.shape import Record
from saves.local.stored import is_id
from saves.protocol import MAX_REQUEST_BYTES, STATUSES, Denied, field, read_message, replayed
from saves.sync.address import Address, needs_consent

TIMEOUT_SECONDS = 15.0


class Unreachable(Refusal):
    """No usable answer. Trying again later may help."""


class Api:
    def __init__(self, url: str, token: str = "", *, allow_http: bool) -> None:
        self._address, self._token = Address.read(url), token
        self.url = str(self._address)
        if needs_consent(url) and not allow_http:
            raise Refusal("cloud.needs_consent", url=self.url)
        self._connection: http.client.HTTPConnection | None = None

    def sign_up(self, name: str, password: str) -> tuple[str, str]:
        """The token and the recovery code."""
        return self._token_and_code(self._ask("POST", "accounts", {"name": name, "password": password}))

    def sign_in(self, name: str, password: str) -> str:
        return self._secret(self._ask("POST", "sessions", {"name": name, "password": password}), "token")

    def reset_password(self, name: str, recovery_code: str, password: str) -> tuple[str, str]:
        message = {"name": name, "recovery_code": recovery_code, "password": password}
        return self._token_and_code(self._ask("POST", "account/reset", message))

    def change_password(self, old: str, new: str) -> None:
        self._confirm("POST", "account/password", {"password": old, "new_password": new})

    def delete_account(self, password: str) -> None:
        self._confirm("POST", "account/delete", {"password": password})

    def sign_out(self) -> None:
        self._confirm("DELETE", "session")

    def current(self, known: str, known_game: SeatedGame | None) -> tuple[int, SeatedGame | None, int]:
        """The revision, the game in progress, and the number of the latest change among the finished games."""
        answer = self._ask("GET", f"current?known={known}")
        with self._reading():
            revision, changes = field(answer, "revision", int), field(answer, "changes", int)
            unchanged = field(answer, "digest", str) == known and "record" not in answer
            return revision, known_game if unchanged else replayed(answer) if revision else None, changes

    def put_current(self, record: Record, revision: int) -> int:
        answer = self._ask("PUT", "current", {"revision": revision, "record": record})
        with self._reading():
            return field(answer, "revision", int)

    def games_after(self, change: int) -> tuple[dict[str, str], int]:
        """A page of finished games' ids and revisions, and the number of the last change on it."""
        answer = self._ask("GET", f"games?after={change}")
        with self._reading():
            games = field(answer, "games", dict)
            if not all(map(is_id, (*games, *games.values()))):
                raise self.nonsense()
            return games, field(answer, "last", int)

    def game(self, game_id: str) -> SeatedGame:
        answer = self._ask("GET", f"games/{game_id}")
        with self._reading():
            seated = replayed(answer)
        if seated.id != game_id or not seated.game.over:
            raise self.nonsense()
        return seated

    def put_game(self, record: Record, revision: str) -> str:
        answer = self._ask("PUT", f"games/{record['id']}", {"revision": revision, "record": record})
        with self._reading():
            return field(answer, "revision", str)

    def hang_up(self) -> None:
        if self._connection:
            self._connection.close()

    def nonsense(self) -> Unreachable:
        return Unreachable("cloud.nonsense", url=self.url)

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except RecordError as error:
            raise Refusal("cloud.bad_game", cause=error.phrase) from None
        except Denied:
            raise self.nonsense() from None

    def _token_and_code(self, answer: dict[str, Any]) -> tuple[str, str]:
        return self._secret(answer, "token"), self._secret(answer, "recovery_code")

    def _secret(self, answer: dict[str, Any], key: str) -> str:
        secret = answer.get(key)
        if not isinstance(secret, str) or not re.fullmatch("[A-Za-z0-9_-]{16,64}", secret):
            raise self.nonsense()
        return secret

    def _confirm(self, method: str, route: str, message: object = None) -> None:
        if self._ask(method, route, message).get("done") is not True:
            raise self.nonsense()

    def _ask(self, method: str, route: str, message: object = None) -> dict[str, Any]:
        body = None if message is None else json.dumps(message, separators=(",", ":")).encode()
        if body and len(body) > MAX_REQUEST_BYTES:
            raise Denied("too_big")
        status, content = self._exchange(method, f"{self._address.path}/v1/{route}", body)
        if 300 <= status < 400:
            raise Unreachable("cloud.redirected", url=self.url)
        if status >= 500:
            raise Unreachable("cloud.denied.unavailable")
        with self._reading():
            answer = read_message(content)
            if status == 200:
                return answer
            code = field(answer, "error", str)
            minutes = min(field(answer, "minutes", int), 24 * 60) if "minutes" in answer else 0
        raise Denied(code, minutes) if STATUSES.get(code) == status else self.nonsense()

    def _exchange(self, method: str, path: str, body: bytes | None) -> tuple[int, bytes]:
        headers = {"Content-Type": "application/json"}
        headers |= {"Authorization": f"Bearer {self._token}"} if self._token else {}
        try:
            connection = self._connected()
            with _deadline(connection.sock):
                connection.request(method, path, body, headers)
                with connection.getresponse() as response:
                    content = response.read(MAX_BYTES + 1)
                    if len(content) > MAX_BYTES:
                        raise http.client.HTTPException
                    if response.length:
                        raise ConnectionResetError
                    return response.status, content
        except (OSError, http.client.HTTPException, ValueError) as error:
            self.hang_up()
            raise Unreachable(_cause(error), url=self.url) from None

    def _connected(self) -> http.client.HTTPConnection:
        if self._connection is None:
            secure, host, port, _ = self._address
            if secure:  # OpenSSL alone finds no certificates on macOS, nor in a build made on another Linux
                trust = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
                self._connection = http.client.HTTPSConnection(
                    host, port or 443, timeout=TIMEOUT_SECONDS, context=trust
                )
            else:
                self._connection = http.client.HTTPConnection(host, port or 80, timeout=TIMEOUT_SECONDS)
        if self._connection.sock is None:
            self._connection.connect()
        return self._connection


@contextmanager
def _deadline(line: socket.socket) -> Iterator[None]:
    """A socket's own timeout starts afresh with every byte, so a trickle could hold it for ever."""
    passed = threading.Event()

    def cut() -> None:
        passed.set()
        with suppress(OSError):
            socket.socket.shutdown(line, socket.SHUT_RDWR)

    timer = threading.Timer(TIMEOUT_SECONDS, cut)
    timer.daemon = True
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
        if passed.is_set():
            raise TimeoutError


def _cause(error: Exception) -> str:
    if isinstance(error, TimeoutError):
        return "cloud.timeout"
    if isinstance(error, ssl.SSLCertVerificationError):
        return "cloud.certificate"
    if isinstance(error, ssl.SSLError):
        return "cloud.not_secure"
    if isinstance(error, socket.gaierror):
        return "cloud.unknown_host"
    return "cloud.unreachable" if isinstance(error, OSError) else "cloud.nonsense"
