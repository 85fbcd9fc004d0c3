"""Records for replays, guided games and the companion. Nothing here is stored, or secret: the caller has the record."""

import asyncio
import json
from collections.abc import Callable
from functools import partial

from fastapi import APIRouter, Request, Response

from spieltisch.queries import records
from spieltisch.server.api.callers import in_a_worker
from spieltisch.server.api.record_bodies import LARGE_RECORD, body_of, read_body
from spieltisch.server.api.record_messages import Continuation, GameRecord, Position, WantedContinuation, WantedPosition
from spieltisch.server.jobs.scheduler import Priority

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
    return await _answer(request, _position)


@router.post("/api/records/next", response_model=Continuation, openapi_extra=body_of(WantedContinuation))
async def continuation(request: Request) -> Response:
    """Tells which steps can come next in a game that is being entered step by step.

    An impossible step does not fail the request. The answer has the steps before it, and its error as `refusal`.
    """
    return await _answer(request, _continuation)


async def _answer(request: Request, work: Callable[[bytes], bytes]) -> Response:
    if len(body := await request.body()) > LARGE_RECORD:
        return Response(await in_a_worker(request, Priority.REVIEW, work, body), media_type="application/json")
    return Response(await asyncio.to_thread(work, body), media_type="application/json")


def _position(body: bytes) -> bytes:
    wanted, record = read_body(body, WantedPosition)
    return json.dumps(records.position(record, wanted.steps, wanted.seats), separators=(",", ":")).encode()


def _continuation(body: bytes) -> bytes:
    wanted, record = read_body(body, WantedContinuation)
    return json.dumps(records.continuation(record, wanted.fill)).encode()  # in ASCII, as a name may be any text
