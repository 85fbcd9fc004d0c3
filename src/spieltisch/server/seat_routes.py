"""The routes for who sits where."""

from collections.abc import Callable

from fastapi import APIRouter, Request, Response

from spieltisch.server import seating
from spieltisch.server.callers import PROBLEMS, Token, host_of
from spieltisch.server.guards import address_of
from spieltisch.server.messages import Join, Joined, Rematch, WantedBot
from spieltisch.server.seat import new_secret
from spieltisch.server.store import Change
from spieltisch.server.table import Table

router = APIRouter(prefix="/api/tables/{table_id}", responses=PROBLEMS)


@router.post("/join")
async def join(table_id: str, guest: Join, request: Request) -> Joined:
    """Claims the first open seat."""
    token = guest.token or new_secret()
    table = await host_of(request).change(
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

    def with_rematch(table: Table) -> Table | Change:
        table.seat_held_by(token)
        following = seating.rematch_of(table)
        return table if table.rematch else Change(table, table.with_rematch(following.id), following)

    host = host_of(request)
    await host.make_room_for_a_table(address_of(request.scope))
    following = str((await host.change(table_id, with_rematch)).rematch)
    await host.change(following, lambda table: table)  # wakes its bots
    return Rematch(id=following)


async def _reseat(
    request: Request, table_id: str, token: str, edit: Callable[[Table, int, list[int]], Table]
) -> Response:
    host = host_of(request)
    await host.change(table_id, lambda table: edit(table, table.seat_held_by(token), host.presence.seats_at(table_id)))
    return Response(status_code=204)
