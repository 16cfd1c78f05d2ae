"""The routes. Each reads its request and hands the work to a thread."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Annotated, Any, TypeVar

from fastapi import FastAPI, Query, Request
from fastapi.exceptions import RequestValidationError
from sqlalchemy import Engine, select
from sqlalchemy.exc import SQLAlchemyError

from manni.errors import RecordError
from saves.local.stored import is_id
from saves.protocol import Denied, field, replayed
from saves.server import messages, tables
from saves.server.accounts import Accounts, Caller
from saves.server.games import AccountGames
from saves.server.messages import message_of, token_of

T = TypeVar("T")
Answer = dict[str, Any]


def create_app(engine: Engine) -> FastAPI:
    app = FastAPI(title="Manni", openapi_url=None, redirect_slashes=False)
    app.add_exception_handler(Denied, messages.refuse)
    app.add_exception_handler(RecordError, messages.refuse)
    app.add_exception_handler(RequestValidationError, messages.refuse_malformed)
    app.add_exception_handler(SQLAlchemyError, messages.refuse_for_database)
    desk = _Desk(engine)
    _add_account_routes(app, desk)
    _add_game_routes(app, desk)

    @app.get("/health")
    def health() -> Answer:
        with engine.connect() as connection:
            connection.execute(select(tables.accounts.c.id).limit(1))
        return {"ready": True}

    return app


class _Desk:
    """Passwords have their own threads: that bounds Argon2's memory, and a flood of them does not stop syncing."""

    def __init__(self, engine: Engine) -> None:
        self.engine, self.accounts = engine, Accounts(engine)
        self._password_threads, self._game_threads = ThreadPoolExecutor(2), ThreadPoolExecutor(2)

    async def with_password(self, request: Request, work: Callable[..., T], *keys: str, caller: bool = False) -> T:
        """Calls `work` with the caller, if asked, and the message's texts under those keys."""
        message = await message_of(request)
        texts = [field(message, key, str) for key in keys]

        def run() -> T:
            self.accounts.attempts.count_address(request.client.host if request.client else "")
            return work(self._caller(request), *texts) if caller else work(*texts)

        return await asyncio.wrap_future(self._password_threads.submit(run))

    async def signed_in(self, request: Request, work: Callable[[Caller], T]) -> T:
        return await asyncio.wrap_future(self._game_threads.submit(lambda: work(self._caller(request))))

    async def with_games(self, request: Request, work: Callable[[AccountGames], T]) -> T:
        return await self.signed_in(request, lambda caller: work(AccountGames(self.engine, caller.account_id)))

    def _caller(self, request: Request) -> Caller:
        return self.accounts.identify(token_of(request))


def _add_account_routes(app: FastAPI, desk: _Desk) -> None:
    accounts = desk.accounts

    @app.post("/v1/accounts")
    async def sign_up(request: Request) -> Answer:
        return await desk.with_password(request, accounts.sign_up, "name", "password")

    @app.post("/v1/sessions")
    async def sign_in(request: Request) -> Answer:
        return await desk.with_password(request, accounts.sign_in, "name", "password")

    @app.delete("/v1/session")
    async def sign_out(request: Request) -> Answer:
        await desk.signed_in(request, accounts.sign_out)
        return {"done": True}

    @app.post("/v1/account/reset")
    async def reset_password(request: Request) -> Answer:
        return await desk.with_password(request, accounts.reset_password, "name", "recovery_code", "password")

    @app.post("/v1/account/password")
    async def change_password(request: Request) -> Answer:
        await desk.with_password(request, accounts.change_password, "password", "new_password", caller=True)
        return {"done": True}

    @app.post("/v1/account/delete")
    async def delete_account(request: Request) -> Answer:
        await desk.with_password(request, accounts.delete, "password", caller=True)
        return {"done": True}


def _add_game_routes(app: FastAPI, desk: _Desk) -> None:
    @app.get("/v1/current")
    async def get_current(request: Request, known: str = "") -> Answer:
        return await desk.with_games(request, lambda games: games.current(known))

    @app.put("/v1/current")
    async def put_current(request: Request) -> Answer:
        message = await message_of(request)
        replaces = field(message, "revision", int)
        return {
            "revision": await desk.with_games(request, lambda games: games.put_current(replayed(message), replaces))
        }

    @app.get("/v1/games")
    async def list_games(request: Request, after: Annotated[int, Query(ge=0, lt=2**62)] = 0) -> Answer:
        return await desk.with_games(request, lambda games: games.after(after))

    @app.get("/v1/games/{game_id}")
    async def get_game(request: Request, game_id: str) -> Answer:
        if not is_id(game_id):
            raise Denied("no_such_game")
        return await desk.with_games(request, lambda games: games.finished(game_id))

    @app.put("/v1/games/{game_id}")
    async def put_game(request: Request, game_id: str) -> Answer:
        message = await message_of(request)
        replaces = field(message, "revision", str)

        def put(games: AccountGames) -> str:
            seated = replayed(message)
            if seated.id != game_id or not seated.game.over:
                raise Denied("bad_record")
            return games.put_finished(seated, replaces)

        return {"revision": await desk.with_games(request, put)}
