"""The routes for opening a table and playing at it."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query, Request, Response

from spieltisch.records import Record
from spieltisch.server.api.callers import (
    OPTIONAL_TOKEN,
    PROBLEMS,
    DeviceIfAny,
    Player,
    PlayerOrSpectator,
    charge_for_a_table,
    check_key,
    device_token,
    services_of,
)
from spieltisch.server.api.messages import Answer, GameRecord, NewTable, Opened
from spieltisch.server.api.metrics import STEP_SECONDS
from spieltisch.server.live.messages import Snapshot
from spieltisch.server.people.credentials import Caller
from spieltisch.server.storage.opening import opening_for
from spieltisch.tables import answers, leaving
from spieltisch.tables.refusals import NotFound, NotNow
from spieltisch.tables.snapshots import snapshot
from spieltisch.tables.table import Table

History = Annotated[Literal["all", "none"], Query(description="`none` leaves the view's history empty.")]

router = APIRouter(prefix="/api/tables", responses=PROBLEMS)


def shown(table: Table, caller: Caller | None, history: History = "all") -> Response:
    return Response(
        snapshot(table, caller.seat_at(table) if caller else None, 0 if history == "all" else None),
        media_type="application/json",
    )


@router.post("/{table_id}/steps", response_model=Snapshot)
async def take_step(
    table_id: str, answer: Answer, caller: Player, request: Request, history: History = "all"
) -> Response:
    """Answers a prompt. Success means that the step is stored."""

    def answered(table: Table) -> Table:
        return answers.answered(table, caller.seat_at(table), str(answer.prompt), answer.step)

    with STEP_SECONDS.time():
        return shown(await services_of(request).rooms.change(table_id, answered), caller, history)


@router.get("/{table_id}", response_model=Snapshot, openapi_extra=OPTIONAL_TOKEN)
async def look(table_id: str, caller: PlayerOrSpectator, request: Request, history: History = "all") -> Response:
    """The table as the token's seat sees it, or as a spectator does."""
    return shown(await services_of(request).rooms.latest(table_id), caller, history)


@router.post("", openapi_extra=OPTIONAL_TOKEN)
async def open_table(wanted: NewTable, request: Request, device: DeviceIfAny = None) -> Opened:
    """With a device's token, the named seats are its person's."""
    check_key(request, wanted.key)
    seed = wanted.secret and f"{device and device.person} {wanted!a}"
    table, founding, tokens, invite = opening_for(wanted, device, seed)
    if not (seed and await _exists(request, table.id)):
        await charge_for_a_table(request)
        await services_of(request).rooms.add(table, founding)
    if device:
        tokens = [seat.member and f"{device_token(request)}.{number}" for number, seat in enumerate(table.seats)]
    return Opened(id=table.id, tokens=tokens, invite=invite)


@router.delete("/{table_id}", status_code=204)
async def close_table(table_id: str, caller: Player, request: Request) -> None:
    """A host closes a table that has not started, or one with no other person."""
    await services_of(request).rooms.change(
        table_id, lambda table: leaving.closed(table, caller.seat_at(table), caller.seats_at(table))
    )


@router.get("/{table_id}/record", response_model=GameRecord, response_model_exclude_unset=True)
async def record(table_id: str, request: Request, response: Response) -> dict[str, Any]:
    table = await services_of(request).rooms.latest(table_id)
    if not table.is_over:
        raise NotNow("The record shows every secret, so it waits until the game is over.", "not_over")
    game = table.state.game
    response.headers["Content-Disposition"] = f'attachment; filename="{game.name}-{table.id[:8]}.json"'
    return Record(game.name, game.options, [seat.name for seat in table.seats], list(table.steps)).to_json()


async def _exists(request: Request, table_id: str) -> bool:
    try:
        await services_of(request).rooms.latest(table_id)
    except NotFound:
        return False
    return True
