"""Records for replays, guided games and the companion. Nothing here is stored, or secret: the caller has the record."""

import asyncio
import json
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from fastapi import APIRouter, Request, Response

from spieltisch.core.state import CHANCE
from spieltisch.records import BadRecord, Record
from spieltisch.server.api import problems
from spieltisch.server.api.callers import in_a_worker
from spieltisch.server.api.messages import Continuation, GameRecord, Position, WantedContinuation, WantedPosition
from spieltisch.server.api.record_bodies import LARGE_RECORD, body_of, check_position, read_body
from spieltisch.server.jobs.scheduler import Priority

LONGEST_HISTORY = 100_000
"""In steps. A view lists every event, so the views at the end of a 16 MB record would take gigabytes."""

router = APIRouter()


@router.post("/api/records", response_model=GameRecord)
async def check_record(request: Request, game: str | None = None) -> Response:
    """The body is a record's file as it was saved, or notes, which are of `game` unless they tell another.

    Gives the record in its usual form, if every step can be.
    """
    return await _answer(request, partial(_checked, game=game))


@router.post("/api/records/position", response_model=Position, openapi_extra=body_of(WantedPosition))
async def position(request: Request) -> Response:
    """The views of some seats after so many of a record's steps."""
    return await _answer(request, _position)


@router.post("/api/records/next", response_model=Continuation, openapi_extra=body_of(WantedContinuation))
async def continuation(request: Request) -> Response:
    """For a game that is being entered. A step that cannot be is part of the answer, and no error."""
    return await _answer(request, _continuation)


async def _answer(request: Request, work: Callable[[bytes], bytes]) -> Response:
    if len(body := await request.body()) > LARGE_RECORD:
        return Response(await in_a_worker(request, Priority.REVIEW, work, body), media_type="application/json")
    return Response(await asyncio.to_thread(work, body), media_type="application/json")


def _checked(data: bytes, game: str | None) -> bytes:
    return Record.loads(data, game).checked().to_bytes()


def _position(body: bytes) -> bytes:
    wanted, record = read_body(body, WantedPosition)
    check_position(record, wanted.steps, wanted.seats)
    _check_history(wanted.steps)
    account, seats = record.account(), dict.fromkeys(wanted.seats)
    for seat in seats:
        account.check_eyes(seat)
    stops, news, views = [], 0, {}
    for number, scene in enumerate(account.scenes()):
        if scene.state.actor != CHANCE or number == len(record.steps):
            stops.append(number)
            if number < wanted.steps:
                news = scene.state.history.length
        if number == wanted.steps:
            views = {seat: scene.view(seat) for seat in seats}
    legal = [view.spell(step) for view in views.values() for step in view.legal_steps()]
    described = {seat: view.to_json() for seat, view in views.items()}
    answer = {"stops": stops, "news": news, "legal": legal, "views": [described[seat] for seat in wanted.seats]}
    return json.dumps(answer, separators=(",", ":")).encode()


def _continuation(body: bytes) -> bytes:
    wanted, record = read_body(body, WantedContinuation)
    _check_history(len(record.steps))
    account = record.follow(is_terse=wanted.fill)
    *_, scene = account.scenes()
    answer = {
        "record": replace(record, steps=account.follower.steps).to_json(),
        "places": account.places,
        "actors": account.actors,
        "refusal": account.refusal and problems.described(account.refusal),
        "view": scene.view(record.seat).to_json(),
        "seat": account.follower.seat(),
        "legal": account.legal(),
    }
    return json.dumps(answer).encode()  # in ASCII, as a name may be any text


def _check_history(steps: int) -> None:
    if steps > LONGEST_HISTORY:
        message = f"The server shows positions only within a record's first {LONGEST_HISTORY} steps."
        raise BadRecord(message, "too_long", most=LONGEST_HISTORY)
