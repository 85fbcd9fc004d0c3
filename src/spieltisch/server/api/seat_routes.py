"""The routes for who sits where."""

from collections.abc import Callable

from fastapi import APIRouter, Request, Response

from spieltisch.server.api.callers import PROBLEMS, Token, charge_for_a_table, services_of
from spieltisch.server.api.messages import Join, Joined, Rematch, WantedBot
from spieltisch.server.live.rooms import Update
from spieltisch.server.tables import seating
from spieltisch.server.tables.seat import new_secret
from spieltisch.server.tables.table import Table

router = APIRouter(prefix="/api/tables/{table_id}", responses=PROBLEMS)


@router.post("/join")
async def join(table_id: str, guest: Join, request: Request) -> Joined:
    """Claims the first open seat."""
    token = guest.token or new_secret()
    table = await services_of(request).rooms.change(
        table_id, lambda table: seating.joined(table, guest.invite, guest.name, token)
    )
    return Joined(seat=table.seat_held_by(token), token=token)


@router.put("/seats/{seat}", status_code=204)
async def fill_seat(table_id: str, seat: int, wanted: WantedBot, token: Token, request: Request) -> Response:
    """The host gives an open seat to a bot."""
    return await _reseat(
        request, table_id, token, lambda table, asker, present: seating.filled(table, seat, wanted.bot, asker, present)
    )


@router.delete("/seats/{seat}", status_code=204)
async def clear_seat(table_id: str, seat: int, token: Token, request: Request, version: int | None = None) -> Response:
    """Before the start, the host opens a seat again, or a guest gives up their own.

    With the `version` last seen, a request that is sent again cannot hit the next guest.
    """
    return await _reseat(
        request, table_id, token, lambda table, asker, present: seating.cleared(table, seat, asker, present, version)
    )


@router.put("/seats/{seat}/stand-in", status_code=204)
async def hand_over(
    table_id: str, seat: int, token: Token, request: Request, wanted: WantedBot | None = None
) -> Response:
    """Lets a bot play an absent person's seat, or the caller's own."""
    level = wanted.bot if wanted else seating.STAND_IN
    return await _reseat(
        request, table_id, token, lambda table, asker, present: seating.handed_over(table, seat, level, asker, present)
    )


@router.delete("/seats/{seat}/stand-in", status_code=204)
async def take_back(table_id: str, seat: int, token: Token, request: Request) -> Response:
    return await _reseat(request, table_id, token, lambda table, asker, _: seating.taken_back(table, seat, asker))


@router.post("/rematch")
async def rematch(table_id: str, token: Token, request: Request) -> Rematch:
    """The group's next table. Whoever asks first opens it, and everyone's token holds there too."""

    rooms = services_of(request).rooms

    def with_rematch(table: Table) -> Table | Update:
        table.seat_held_by(token)
        following = seating.rematch_of(table)
        return table if table.rematch else Update(table.with_rematch(following.id), also=(rooms.opening(following),))

    await charge_for_a_table(request)
    return Rematch(id=str((await rooms.change(table_id, with_rematch)).rematch))


async def _reseat(
    request: Request, table_id: str, token: str, edit: Callable[[Table, int, list[int]], Table]
) -> Response:
    rooms, presence = services_of(request).rooms, services_of(request).presence
    await rooms.change(table_id, lambda table: edit(table, table.seat_held_by(token), presence.seats_at(table_id)))
    return Response(status_code=204)
