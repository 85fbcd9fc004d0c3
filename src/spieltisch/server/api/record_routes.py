"""Records for replays, guided games and the companion. Nothing here is stored, or secret: the caller has the record."""

import asyncio
import json
from collections.abc import Callable
from dataclasses import replace

from fastapi import APIRouter, Request, Response

from spieltisch.core.state import CHANCE
from spieltisch.records import Record
from spieltisch.records.reading import LARGEST_FILE
from spieltisch.server.api import problems
from spieltisch.server.api.callers import PROBLEMS, in_a_worker
from spieltisch.server.api.messages import Continuation, GameRecord, Position, WantedContinuation, WantedPosition
from spieltisch.server.jobs.scheduler import Arguments, Priority
from spieltisch.server.tables.refusals import BadRequest, no_such_seat

LARGE_RECORD = 64 * 1024
"""In bytes. A larger one is followed by a worker: in a thread, it would slow every table."""

router = APIRouter(responses=PROBLEMS)


@router.post("/api/records", response_model=GameRecord)
async def check_record(request: Request, game: str | None = None) -> Response:
    """The body is a record's file as it was saved, or notes, which are of `game` unless they tell another.

    Gives the record in its usual form, if every step can be.
    """
    data = bytearray()
    async for chunk in request.stream():
        data += chunk
        if len(data) > LARGEST_FILE:
            break
    return await _answer(request, len(data), _checked, bytes(data), game)


@router.post("/api/records/position", response_model=Position)
async def position(wanted: WantedPosition, request: Request) -> Response:
    """The views of some seats after so many of a record's steps."""
    return await _answer(request, len(await request.body()), _position, wanted)


@router.post("/api/records/next", response_model=Continuation)
async def continuation(wanted: WantedContinuation, request: Request) -> Response:
    """For a game that is being entered. A step that cannot be is part of the answer, and no error."""
    return await _answer(request, len(await request.body()), _continuation, wanted)


async def _answer(request: Request, size: int, work: Callable[[*Arguments], bytes], *arguments: *Arguments) -> Response:
    if size > LARGE_RECORD:
        return Response(await in_a_worker(request, Priority.REVIEW, work, *arguments), media_type="application/json")
    return Response(await asyncio.to_thread(work, *arguments), media_type="application/json")


def _checked(data: bytes, game: str | None) -> bytes:
    return Record.loads(data, game).checked().to_bytes()


def _position(wanted: WantedPosition) -> bytes:
    record = Record.from_json(wanted.record)
    check_position(record, wanted.steps, wanted.seats)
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


def _continuation(wanted: WantedContinuation) -> bytes:
    record = Record.from_json(wanted.record)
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


def check_position(record: Record, steps: int, seats: list[int | None]) -> None:
    if steps > len(record.steps):
        raise BadRequest(f"The record has only {len(record.steps)} steps.", "no_such_step", steps=len(record.steps))
    if len(seats) > len(record.players) or any((seat or 0) >= len(record.players) for seat in seats):
        raise no_such_seat(len(record.players))
