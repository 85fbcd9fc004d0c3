"""The routes for what may need the others' consent: a takeback, and abandoning the game."""

from collections.abc import Callable

from fastapi import APIRouter, Request, Response

from spieltisch.server.api.callers import PROBLEMS, Player, services_of
from spieltisch.server.api.messages import Seen, Vote
from spieltisch.server.api.table_routes import History, shown
from spieltisch.server.live.messages import Snapshot
from spieltisch.server.people.credentials import Caller
from spieltisch.tables import proposals
from spieltisch.tables.table import Table

router = APIRouter(prefix="/api/tables/{table_id}", responses=PROBLEMS)


@router.post("/takeback", response_model=Snapshot)
async def takeback(table_id: str, seen: Seen, caller: Player, request: Request, history: History = "all") -> Response:
    """Takes back this seat's latest step: at once where no consent is needed, and otherwise it asks the others."""
    table = await _change(
        request, table_id, caller, lambda table, seat: proposals.asked_to_take_back(table, seat, seen.version)
    )
    return shown(table, caller, history)


@router.post("/abandon", response_model=Snapshot)
async def abandon(table_id: str, caller: Player, request: Request, history: History = "all") -> Response:
    """Proposes to end the game without a result, or agrees to it."""
    return shown(await _change(request, table_id, caller, proposals.asked_to_abandon), caller, history)


@router.put("/proposals/{version}", response_model=Snapshot)
async def vote(
    table_id: str, version: int, answer: Vote, caller: Player, request: Request, history: History = "all"
) -> Response:
    """Answers the proposal of that version. Its own seat withdraws it by a no."""
    table = await _change(
        request, table_id, caller, lambda table, seat: proposals.voted(table, seat, version, answer.agrees)
    )
    return shown(table, caller, history)


async def _change(request: Request, table_id: str, caller: Caller, edit: Callable[[Table, int], Table]) -> Table:
    return await services_of(request).rooms.change(table_id, lambda table: edit(table, caller.seat_at(table)))
