"""Records for the page's replays and guided games. Nothing here is stored, or secret: the caller has the record."""

import asyncio

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from spieltisch.core.state import CHANCE
from spieltisch.records import Record
from spieltisch.records.reading import LARGEST_FILE
from spieltisch.server.api.callers import PROBLEMS
from spieltisch.server.api.messages import GameRecord, Position, WantedPosition
from spieltisch.server.tables.refusals import BadRequest

router = APIRouter(responses=PROBLEMS)


@router.post("/api/records", response_model=GameRecord)
async def check_record(request: Request) -> Response:
    """The body is a record's file as it was saved. Gives the record in its usual form, if every step is legal."""
    data = bytearray()
    async for chunk in request.stream():
        data += chunk
        if len(data) > LARGEST_FILE:
            break
    record = await asyncio.to_thread(_checked, bytes(data))
    return Response(record.to_bytes(), media_type="application/json")


@router.post("/api/records/position", response_model=Position)
def position(wanted: WantedPosition) -> Response:
    """The views of some seats after so many of a record's steps."""
    record = Record.from_json(wanted.record)
    if wanted.steps > len(record.steps):
        raise BadRequest(f"The record has only {len(record.steps)} steps.", "no_such_step", steps=len(record.steps))
    if len(wanted.seats) > len(record.players) or any(seat >= len(record.players) for seat in wanted.seats):
        words = f"Name each seat at most once; they run from 0 to {len(record.players) - 1}."
        raise BadRequest(words, "no_such_seat", seats=len(record.players))
    stops, news, views = [], 0, []
    for number, state in enumerate(record.states()):
        if state.actor != CHANCE or number == len(record.steps):
            stops.append(number)
            if number < wanted.steps:
                news = state.history.length
        if number == wanted.steps:
            views = [state.view(seat) for seat in wanted.seats]
    legal = [view.spell(step) for view in views for step in view.legal_steps()]
    return JSONResponse({"stops": stops, "news": news, "legal": legal, "views": [view.to_json() for view in views]})


def _checked(data: bytes) -> Record:
    record = Record.loads(data)
    return Record.of(record.replay(), record.players)
