"""Records for replays, guided games and the companion. Nothing here is stored, or secret: the caller has the record."""

from collections.abc import Callable
from functools import partial

from fastapi import APIRouter, Request, Response

from spieltisch.queries import records
from spieltisch.server.api import record_work
from spieltisch.server.api.callers import work_on
from spieltisch.server.api.record_bodies import body_of
from spieltisch.server.api.record_messages import Continuation, GameRecord, Position, WantedContinuation, WantedPosition

router = APIRouter()


@router.post("/api/records", response_model=GameRecord)
async def check_record(request: Request, game: str | None = None) -> Response:
    """Checks a record, and gives it back in its usual form.

    The body is a record's file as it was saved, or a game written in plain words (docs/research/notes.md). Add `game`
    if those notes do not say which game they are about.
    """
    return await _answer(request, partial(records.checked, game=game))


@router.post("/api/records/position", response_model=Position, openapi_extra=body_of(WantedPosition))
async def position(request: Request) -> Response:
    """Gives the views of some seats at one position in a record."""
    return await _answer(request, record_work.position)


@router.post("/api/records/next", response_model=Continuation, openapi_extra=body_of(WantedContinuation))
async def continuation(request: Request) -> Response:
    """Tells which steps can come next in a game that is being entered step by step.

    An impossible step does not fail the request. The answer has the steps before it, and its error as `refusal`.
    """
    return await _answer(request, record_work.continuation)


async def _answer(request: Request, work: Callable[[bytes], bytes]) -> Response:
    return Response(await work_on(request, work, await request.body()), media_type="application/json")
