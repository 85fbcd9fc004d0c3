"""The routes for opening a table and playing at it."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query, Request, Response

from spieltisch.records import Record
from spieltisch.server import seating
from spieltisch.server.callers import PROBLEMS, Token, TokenOrSpectator, host_of
from spieltisch.server.errors import NotNow
from spieltisch.server.guards import address_of
from spieltisch.server.messages import Answer, NewTable, Opened, Snapshot
from spieltisch.server.snapshots import snapshot
from spieltisch.server.table import Table

History = Annotated[Literal["all", "none"], Query(description="`none` leaves the view's history empty.")]

router = APIRouter(prefix="/api/tables", responses=PROBLEMS)


def shown(table: Table, token: str | None, history: History = "all") -> Response:
    return Response(
        snapshot(table, table.seat_of(token), 0 if history == "all" else None), media_type="application/json"
    )


@router.post("/{table_id}/steps", response_model=Snapshot)
async def take_step(
    table_id: str, answer: Answer, token: Token, request: Request, history: History = "all"
) -> Response:
    """Answers a prompt. Success means that the step is stored."""

    def answered(table: Table) -> Table:
        seat = table.seat_held_by(token)
        if table.seats[seat].stand_in and not table.state.is_over:
            raise NotNow("A bot is playing this seat. Take it back first.")
        return table.answered(seat, str(answer.prompt), answer.step)

    return shown(await host_of(request).change(table_id, answered), token, history)


@router.get("/{table_id}", response_model=Snapshot, openapi_extra={"security": [{}]})  # the token is optional
async def look(table_id: str, token: TokenOrSpectator, request: Request, history: History = "all") -> Response:
    """The table as the token's seat sees it, or as a spectator does."""
    return shown(await host_of(request).latest(table_id), token, history)


@router.post("")
async def open_table(wanted: NewTable, request: Request) -> Opened:
    table, opened = seating.new_table(wanted)
    await host_of(request).make_room_for_a_table(address_of(request.scope))
    await host_of(request).open(table)
    return opened


@router.get("/{table_id}/record")
async def record(table_id: str, request: Request, response: Response) -> dict[str, Any]:
    table = await host_of(request).latest(table_id)
    if not table.state.is_over:
        raise NotNow("The record shows every secret, so it waits until the game is over.")
    response.headers["Content-Disposition"] = f'attachment; filename="{table.state.game.name}-{table.id[:8]}.json"'
    return Record.of(table.state, [seat.name for seat in table.seats]).to_json()
