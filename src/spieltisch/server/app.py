"""Puts the server together: the API, the page and the answers to errors."""

import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from spieltisch.core.errors import BadOption, IllegalStep
from spieltisch.records import BadRecord
from spieltisch.server import live, replays, routes
from spieltisch.server.errors import BadRequest, NoToken, Refusal
from spieltisch.server.host import Host
from spieltisch.server.messages import Problem
from spieltisch.server.store import Store
from spieltisch.server.tables import Tables

WEB = Path(__file__).parent.parent / "web"
HEADERS = {
    "Cache-Control": "no-cache",  # the page's modules have no version in their names
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
}


def create_app(store: Store) -> FastAPI:
    host = Host(Tables(store))

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        yield
        await host.close()
        store.close()

    # FastAPI's documentation pages load their scripts from another host.
    app = FastAPI(title="Spieltisch", version=version("spieltisch"), docs_url=None, redoc_url=None, lifespan=lifespan)
    app.state.store, app.state.host = store, host
    app.include_router(routes.router)
    app.include_router(replays.router)
    app.include_router(live.router)
    app.add_api_route("/", lambda: FileResponse(WEB / "index.html"), methods=["GET", "HEAD"], include_in_schema=False)
    mimetypes.add_type("text/javascript", ".js")  # Windows' registry can say otherwise, and modules would not load
    app.mount("/web", StaticFiles(directory=WEB))
    app.add_middleware(GZipMiddleware, compresslevel=5)
    app.add_middleware(_with_headers)
    for error in (Refusal, BadOption, BadRecord, IllegalStep, RequestValidationError):
        app.add_exception_handler(error, _refuse)
    return app


def _with_headers(app: ASGIApp) -> ASGIApp:
    async def wrapped(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        await app(scope, receive, send_with_headers)

    return wrapped


async def _refuse(_: Request, error: Exception) -> Response:
    detail = _first_fault(error) if isinstance(error, RequestValidationError) else str(error)
    problem = Problem(detail=detail.encode(errors="backslashreplace").decode())
    if isinstance(error, BadRecord):
        problem.cause, problem.facts = error.cause, error.facts
    return JSONResponse(
        problem.model_dump(exclude_none=True),
        status_code=error.status if isinstance(error, Refusal) else BadRequest.status,
        headers={"WWW-Authenticate": "Bearer"} if isinstance(error, NoToken) else None,
    )


def _first_fault(error: RequestValidationError) -> str:
    fault = error.errors()[0]
    if fault["type"] == "json_invalid":
        return f"The body is not valid JSON at character {fault['loc'][-1]}: {fault['ctx']['error']}."
    if fault["loc"] == ("body",):
        return "The body must be a JSON object, sent as application/json."
    place = ".".join(str(part) for part in fault["loc"][1:])
    return f"{place}: {fault['msg'].removeprefix('Value error, ')}."
