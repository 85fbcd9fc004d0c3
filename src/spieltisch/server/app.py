"""Puts the server together: the API, the page and the answers to errors."""

import mimetypes
from collections.abc import Collection
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.routing import compile_path
from starlette.types import ASGIApp, Receive, Scope, Send

from spieltisch.core.errors import BadOption, IllegalStep
from spieltisch.records import BadRecord
from spieltisch.server import coach_routes, front_desk, live, replays, routes, seat_routes
from spieltisch.server.errors import BadRequest, NoToken, Refusal
from spieltisch.server.guards import Guard
from spieltisch.server.host import Host
from spieltisch.server.limits import Limits
from spieltisch.server.messages import Problem
from spieltisch.server.store import Store

WEB = Path(__file__).parent.parent / "web"


def create_app(
    store: Store, limits: Limits | None = None, origins: Collection[str] = (), address: str | None = None
) -> FastAPI:
    """`origins` may open sockets besides our own page. `address` is where others on the network reach us."""
    host = Host(store, limits or Limits())
    app = FastAPI(
        title="Spieltisch",
        version=version("spieltisch"),
        lifespan=lambda _: host.running(),
        docs_url=None,  # FastAPI's documentation pages load their scripts from another host
        redoc_url=None,
        redirect_slashes=False,  # behind a proxy, a redirect would lose the path's prefix
    )
    app.state.host, app.state.origins, app.state.address = host, origins, address
    for part in (routes, live, seat_routes, replays, coach_routes, front_desk):
        app.include_router(part.router)
    app.add_api_route("/", lambda: FileResponse(WEB / "index.html"), methods=["GET", "HEAD"], include_in_schema=False)
    mimetypes.add_type("text/javascript", ".js")  # Windows' registry can say otherwise, and modules would not load
    app.mount("/web", StaticFiles(directory=WEB))
    app.add_middleware(_compressed_but_for_steps)
    app.add_middleware(Guard, host.limits, host.quotas)
    for error in (Refusal, BadOption, BadRecord, IllegalStep, RequestValidationError):
        app.add_exception_handler(error, _refuse)
    app.add_exception_handler(405, _name_the_methods)
    return app


def _compressed_but_for_steps(app: ASGIApp) -> ASGIApp:
    """Compressing the history would make each step dearer than the one before."""
    compressed = GZipMiddleware(app, compresslevel=5)

    async def either(scope: Scope, receive: Receive, send: Send) -> None:
        await (app if scope.get("path", "").endswith("/steps") else compressed)(scope, receive, send)

    return either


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


async def _name_the_methods(request: Request, _: Exception) -> Response:
    """Starlette would name only the method of the first route that has this path."""
    paths = request.app.openapi()["paths"].items()
    methods = next(
        (each for path, each in paths if compile_path(path)[0].match(request.scope["path"])), ["get", "head"]
    )
    allowed = ", ".join(methods).upper()
    return JSONResponse({"detail": f"This address takes only {allowed}."}, 405, {"Allow": allowed})


def _first_fault(error: RequestValidationError) -> str:
    fault = error.errors()[0]
    if fault["type"] == "json_invalid":
        return f"The body is not valid JSON at character {fault['loc'][-1]}: {fault['ctx']['error']}."
    if fault["loc"] == ("body",):
        return "The body must be a JSON object, sent as application/json."
    place = ".".join(str(part) for part in fault["loc"][1:])
    return f"{place}: {fault['msg'].removeprefix('Value error, ')}."
