"""The routes for who sits where."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from fastapi import APIRouter, Request, Response

from spieltisch.server.api.callers import (
    OPTIONAL_TOKEN,
    PROBLEMS,
    DeviceIfAny,
    OwnDevice,
    Token,
    charge_for_a_table,
    services_of,
    token_for_a_seat,
)
from spieltisch.server.api.messages import GroupLink, Invite, InvitePreview, Join, Joined, Rematch, SeatToken, WantedBot
from spieltisch.server.live.rooms import Update
from spieltisch.server.storage.group_rows import GroupChanged, GroupWrite
from spieltisch.server.tables import leaving, seating
from spieltisch.server.tables.group import Group, after_a_start
from spieltisch.server.tables.seat import Credential, hash_of, new_secret
from spieltisch.server.tables.table import Table

router = APIRouter(prefix="/api/tables/{table_id}", responses=PROBLEMS)


@router.post("/preview", openapi_extra=OPTIONAL_TOKEN)
async def preview_invite(table_id: str, link: Invite, request: Request, device: DeviceIfAny = None) -> InvitePreview:
    """What an invite leads to, for someone who has yet to give a name."""
    table, group = await _invited_to(request, table_id, link.invite)
    own = table.seats_held_by(device) if device else []
    if table.ending == "closed":
        return InvitePreview(state="closed", yours=own, group=None)
    leads_on = table.has_started and hash_of(link.invite) in (group.first_invite_hash, hash_of(group.invite))
    return InvitePreview(
        state="finished" if table.is_over else "full" if table.has_started else "open",
        yours=own,
        group=GroupLink(id=group.id, key=group.key) if leads_on else None,
    )


@router.post("/join", openapi_extra=OPTIONAL_TOKEN)
async def join(table_id: str, guest: Join, request: Request, device: DeviceIfAny = None) -> Joined:
    """Claims the first open seat. A person who has one here already gets that one."""
    holder = replace(device, seat=None) if device else guest.token or new_secret()
    await _invited_to(request, table_id, guest.invite)
    table = await services_of(request).rooms.change(
        table_id, lambda table: seating.joined(table, guest.name, holder, guest.version)
    )
    seat = table.seat_held_by(holder)
    return Joined(seat=seat, token=holder if isinstance(holder, str) else token_for_a_seat(request, seat))


@router.post("/leave", status_code=204)
async def leave(table_id: str, token: Token, request: Request) -> None:
    """Gives the seat up for good. Before the start it is open again, and after it a bot takes over."""
    await services_of(request).rooms.change(table_id, lambda table: leaving.left(table, token))


@router.post("/seats/{seat}/token")
async def new_seat_token(table_id: str, seat: int, device: OwnDevice, request: Request) -> SeatToken:
    """For someone who shares the person's device, and moves to their own. It replaces the seat's earlier one."""
    token = new_secret()
    await _reseat(
        request, table_id, device, lambda table, asker, _: leaving.with_token(table, seat, asker, hash_of(token))
    )
    return SeatToken(token=token)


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
    """The same game again, at once. Whoever asks first opens it, and everyone's token holds there too."""
    rooms = services_of(request).rooms

    def with_rematch(group: Group, table: Table) -> Table | Update:
        table.seat_held_by(token)
        following = seating.rematch_of(table, [member.id for member in group.members])
        if any(game.id == table.rematch for game in group.games):  # retention may have removed it
            return table
        group.members_held_by(token)
        if not group.games[-1].is_over:
            if group.games[-1].id == table.id:  # it has ended since the group was read
                raise GroupChanged
            return table.with_rematch(group.games[-1].id)
        return Update(
            table.with_rematch(following.id), (rooms.opening(following), GroupWrite(group, after_a_start(group)))
        )

    await charge_for_a_table(request)
    while True:
        group = await services_of(request).groups.latest((await rooms.latest(table_id)).group)
        with suppress(GroupChanged):
            return Rematch(id=str((await rooms.change(table_id, partial(with_rematch, group))).rematch))


async def _invited_to(request: Request, table_id: str, invite: str) -> tuple[Table, Group]:
    table = await services_of(request).rooms.latest(table_id)
    group = await services_of(request).groups.latest(table.group)
    seating.check_invite(table, invite, group.invite)
    return table, group


async def _reseat(
    request: Request, table_id: str, token: Credential, edit: Callable[[Table, int, list[int]], Table]
) -> Response:
    rooms, presence = services_of(request).rooms, services_of(request).presence
    await rooms.change(table_id, lambda table: edit(table, table.seat_held_by(token), presence.seats_at(table_id)))
    return Response(status_code=204)
