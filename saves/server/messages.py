"""Reading a request within its limits, and wording a refusal."""

import asyncio
import logging
from typing import Any

from fastapi import Request
from fastapi.responses import JSONResponse
from starlette.requests import ClientDisconnect

from manni.errors import RecordError
from saves.protocol import MAX_REQUEST_BYTES, STATUSES, Denied, read_message

BODY_SECONDS = 15.0


async def message_of(request: Request) -> dict[str, Any]:
    if int(request.headers.get("content-length", 0)) > MAX_REQUEST_BYTES:
        raise Denied("too_big")
    body = bytearray()
    try:
        async with asyncio.timeout(BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > MAX_REQUEST_BYTES:
                    raise Denied("too_big")
    except (TimeoutError, ClientDisconnect):
        raise Denied("too_slow") from None
    return read_message(bytes(body))


def token_of(request: Request) -> str:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() != "bearer":
        raise Denied("signed_out")
    return token


async def refuse(_: Request, error: Exception) -> JSONResponse:
    denied = error if isinstance(error, Denied) else Denied("bad_record")
    detail = str(error if isinstance(error, RecordError) else denied).encode(errors="replace").decode()
    answer: dict[str, object] = {"error": denied.code, "detail": detail}
    headers = {"WWW-Authenticate": "Bearer"} if denied.code == "signed_out" else {}
    if denied.minutes:
        answer["minutes"], headers["Retry-After"] = denied.minutes, str(60 * denied.minutes)
    return JSONResponse(answer, STATUSES[denied.code], headers)


async def refuse_malformed(request: Request, _: Exception) -> JSONResponse:
    return await refuse(request, Denied("bad_request"))


async def refuse_for_database(request: Request, error: Exception) -> JSONResponse:
    logging.getLogger("uvicorn.error").error("The database failed: %s", str(error).partition("\n")[0])
    return await refuse(request, Denied("unavailable"))
