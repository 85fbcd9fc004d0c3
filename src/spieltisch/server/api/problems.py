"""Every error leaves the server as the JSON that `messages.Problem` describes."""

import json
import logging

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.routing import compile_path

from spieltisch.extras import MissingLibrary
from spieltisch.queries.problems import ERRORS, Error, described, status_of
from spieltisch.server.api.metrics import REFUSALS
from spieltisch.server.api.record_bodies import bad_json, bad_value
from spieltisch.tables.refusals import Refusal

HEADERS_BY_CODE = {"no_token": {"WWW-Authenticate": "Bearer"}, "too_many_requests": {"Retry-After": "1"}}
CALLER_HAS_GONE = 499

log = logging.getLogger(__name__)


def as_json(error: Error) -> str:
    return json.dumps(described(error), separators=(",", ":"))


def response(error: Error, status: int | None = None, headers: dict[str, str] | None = None) -> Response:
    REFUSALS.labels(error.code).inc()
    headers = headers or HEADERS_BY_CODE.get(error.code)
    return Response(as_json(error), status or status_of(error), headers, "application/json")


def add_handlers(app: FastAPI) -> None:
    for kind in ERRORS:
        app.exception_handler(kind)(_refused)
    app.exception_handler(MissingLibrary)(_lacking)
    app.exception_handler(RequestValidationError)(_malformed)
    app.exception_handler(HTTPException)(_turned_away)
    app.exception_handler(ClientDisconnect)(_unheard)
    app.exception_handler(Exception)(_failed)


async def _refused(_: Request, error: Error) -> Response:
    return response(error)


async def _lacking(_: Request, error: MissingLibrary) -> Response:
    """The cause may name the host's files, so only the log has it."""
    log.warning("%s", error)
    words = f"This needs the library {error.library}, which this server lacks. Its host can install it."
    return response(Refusal(words, "missing_library", library=error.library), 501)


async def _malformed(_: Request, error: RequestValidationError) -> Response:
    fault = error.errors()[0]
    if fault["type"] == "json_invalid":
        return response(bad_json(fault["loc"][-1], fault["ctx"]["error"]))
    return response(bad_value(fault["loc"][1:], fault["msg"]))


async def _turned_away(request: Request, error: HTTPException) -> Response:
    """By FastAPI itself, which also wraps whatever is raised while it reads a body."""
    if isinstance(error.__cause__, Refusal):
        return response(error.__cause__)
    if error.status_code == 405:
        allowed = _methods(request)
        refusal = Refusal(f"This address takes only {', '.join(allowed)}.", "wrong_method", allowed=allowed)
        return response(refusal, 405, {"Allow": ", ".join(allowed)})
    return response(
        Refusal(error.detail, "bad_json" if error.status_code == 400 else "no_such_address"), error.status_code
    )


async def _unheard(_: Request, error: ClientDisconnect) -> Response:
    return Response(status_code=CALLER_HAS_GONE)


async def _failed(request: Request, error: Exception) -> Response:
    """The traceback follows in the log. A path names its table, and holds no secret."""
    log.error("%s %r has failed.", request.method, request.scope["path"])
    return response(Refusal("The server has made a mistake. Its log says which.", "server_fault"), 500)


def _methods(request: Request) -> list[str]:
    """Starlette would name only the method of the first route that has this path."""
    paths = request.app.openapi()["paths"].items()
    found = (methods for path, methods in paths if compile_path(path)[0].match(request.scope["path"]))
    return [method.upper() for method in next(found, ["get", "head"])]
