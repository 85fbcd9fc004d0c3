"""Records for the page's replays and guided games. Nothing here is stored, or secret: the caller has the record."""

import asyncio

from fastapi import APIRouter, Request, Response

from spieltisch.core.state import CHANCE
from spieltisch.records import Record
from spieltisch.records.reading import LARGEST_FILE
from spieltisch.server.callers import PROBLEMS
from spieltisch.server.errors import BadRequest
from spieltisch.server.messages import Position, WantedPosition

router = APIRouter(responses=PROBLEMS)


@router.post("/api/records")
async def check_record(request: Request) -> Response:
    """The body is a record's file as it was saved. Gives the record in its usual form, if every step is legal."""
    data = bytearray()
    async for chunk in request.stream():
        data += chunk
        if len(data) > LARGEST_FILE:
            break
    record = await asyncio.to_thread(_checked, bytes(data))
    return Response(record.dumps().encode(errors="backslashreplace"), media_type="application/json")


@router.post("/api/records/position")
def position(wanted: WantedPosition) -> Position:
    """The views of some seats after so many of a record's steps."""
    record = Record.from_json(wanted.record)
    if wanted.steps > len(record.steps):
        raise BadRequest(f"The record has only {len(record.steps)} steps.")
    if len(wanted.seats) > len(record.players) or any(seat >= len(record.players) for seat in wanted.seats):
        raise BadRequest(f"Name each seat at most once; they run from 0 to {len(record.players) - 1}.")
    found = Position(stops=[], news=0, legal=[], views=[])
    for number, state in enumerate(record.states()):
        if state.actor != CHANCE or number == len(record.steps):
            found.stops.append(number)
            if number < wanted.steps:
                found.news = len(state.history.events)
        if number == wanted.steps:
            views = [state.view(seat) for seat in wanted.seats]
            found.legal = [view.spell(step) for view in views for step in view.legal_steps()]
            found.views = [view.to_json() for view in views]
    return found


def _checked(data: bytes) -> Record:
    record = Record.loads(data)
    return Record.of(record.replay(), record.players)
