"""The routes for who sits where."""

from contextlib import suppress
from functools import partial

from fastapi import APIRouter, Request

from spieltisch.server.api.callers import (
    OPTIONAL_TOKEN,
    DeviceIfAny,
    Player,
    as_device,
    charge_for_a_table,
    device_token,
    services_of,
    write_as,
)
from spieltisch.server.api.messages import (
    GroupLink,
    Invite,
    InvitePreview,
    Join,
    Joined,
    Profile,
    Rematch,
    SeatToken,
    WantedBot,
    WantedCharacter,
)
from spieltisch.server.live.rooms import Update
from spieltisch.server.people import group as groups
from spieltisch.server.people.credentials import new_secret
from spieltisch.server.people.group import Group
from spieltisch.server.sources import SOURCES
from spieltisch.server.storage import member_rows
from spieltisch.server.storage.group_rows import GroupChanged, GroupWrite
from spieltisch.tables import leaving, seating, starting
from spieltisch.tables.refusals import no_rematch_yet
from spieltisch.tables.table import Table

router = APIRouter(prefix="/api/tables/{table_id}")


@router.post("/preview", openapi_extra=OPTIONAL_TOKEN)
async def preview_invite(table_id: str, link: Invite, request: Request, device: DeviceIfAny = None) -> InvitePreview:
    """Tells what an invite leads to, without taking a seat."""
    services = services_of(request)
    table = await services.rooms.latest(table_id)
    group = await services.groups.latest(table.group)
    leads_on = groups.check_invite(group, link.invite) and table.has_started
    own = (await services.tokens.in_group(group.id, device)).seats_at(table) if device else []
    if table.ending == "closed":
        return InvitePreview(state="closed", yours=own, group=None)
    return InvitePreview(
        state="finished" if table.is_over else "full" if table.has_started else "open",
        yours=own,
        group=GroupLink(id=group.id, key=group.key) if leads_on else None,
    )


@router.post("/join", openapi_extra=OPTIONAL_TOKEN)
async def join(table_id: str, guest: Join, request: Request, device: DeviceIfAny = None) -> Joined:
    """Takes the first open seat, with the table's invite. The game starts once no seat is open.

    A person who already has a seat here gets that seat again.
    """
    services, token = services_of(request), guest.token or new_secret()
    credential = device or token

    def joined(seen: Table, group: Group, own: frozenset[str], table: Table) -> Table | Update:
        if table.reseated_in != seen.reseated_in:  # perhaps by a twin of this request, whose member `own` lacks
            raise GroupChanged
        with_guest, seat = groups.with_guest(group, own, seating.as_guest(table, guest.seat))
        seated = seating.joined(table, seat, own, guest.version)
        return table if seated is table else Update(seated, (GroupWrite(group, with_guest, credential),))

    while True:
        seen = await services.rooms.latest(table_id)
        group, own = await services.groups.seen_by(seen.group, credential)
        groups.check_invite(group, guest.invite)
        with suppress(GroupChanged):
            await services.rooms.change(table_id, partial(joined, seen, group, own))
            # Without a seat before, the guest has got the first open one.
            seat = (seen.seats_of(own) or [number for number, each in enumerate(seen.seats) if each.is_open])[0]
            return Joined(seat=seat, token=f"{device_token(request)}.{seat}" if device else token)


@router.post("/start", status_code=204)
async def start(player: Player, wanted: WantedBot | None = None) -> None:
    """A host starts the game without waiting for the open seats.

    The open seats are removed, and the option `players` is lowered to match. Bots fill any seats that the game still
    needs. They are `casual`, unless the body names another level. No person's seat changes its number, so a gap between
    two people gets a bot too. A table that plays on from a record keeps all of its seats.
    """
    level = wanted.bot if wanted else seating.STAND_IN
    await player.change(lambda table, asker: starting.started(table, level, asker, player.present))


@router.post("/leave", status_code=204)
async def leave(player: Player) -> None:
    """Gives up the caller's seat for good.

    Before the start, the seat is open again. After the start, `casual` takes over, and the snapshot lists the seat in
    `left`. A person whom a host has removed from a lobby calls this to take the table off their list.
    """
    caller = player.caller

    def left(table: Table) -> Table:
        if caller.was_removed_from(table) and not caller.seats_at(table):
            return leaving.told_of_removal(table, caller.members)
        return leaving.left(table, caller.seat_at(table))

    await player.services.rooms.change(player.table_id, left)


@router.post("/seats/{seat}/token")
async def new_seat_token(seat: int, player: Player, request: Request) -> SeatToken:
    """Makes a seat token for someone who shares the calling device and wants to move to their own.

    This needs a device token. The new token replaces any earlier one for that seat. The other device sends it to `POST
    /api/me/seats`.
    """
    device, token = as_device(player.caller.credential), new_secret()
    table, asker = await player.latest()
    member = seating.own_seat(table, seat, asker).member
    await write_as(request, device, member_rows.set_link_token, device, member, token)
    return SeatToken(token=token)


@router.put("/seats/{seat}", status_code=204)
async def fill_seat(seat: int, wanted: WantedCharacter, player: Player) -> None:
    """A host gives an open seat to a bot."""
    await player.change(
        lambda table, asker: seating.filled(table, seat, wanted.bot, asker, player.present, wanted.character)
    )


@router.patch("/seats/{seat}", status_code=204)
async def change_seat(seat: int, profile: Profile, player: Player) -> None:
    """Changes the name, portrait or colour of the caller's own seat, here and in the group's next games."""

    def changed(table: Table) -> Table | Update:
        after = seating.with_profile(table, seat, player.caller.seat_at(table), profile.given)
        if not profile.given:
            return table
        return Update(
            after, (partial(member_rows.set_profile, member=after.seats[seat].member, profile=profile.given),)
        )

    await player.services.rooms.change(player.table_id, changed)


@router.delete("/seats/{seat}", status_code=204)
async def clear_seat(seat: int, player: Player, version: int | None = None) -> None:
    """Opens a seat again, before the start. A host can clear any guest's seat, and a guest can clear their own.

    Send the `version` that you last saw. Without it, a retry could remove the next guest who has taken that seat. A
    removed guest gets the error `seat_cleared`.
    """
    await player.change(lambda table, asker: seating.cleared(table, seat, asker, player.present, version))


@router.put("/seats/{seat}/stand-in", status_code=204)
async def hand_over(seat: int, player: Player, wanted: WantedBot | None = None) -> None:
    """Lets a bot play a person's seat until they take it back.

    The seat's owner can do this at any time, and can name the bot's level. Any other player can hand an absent seat to
    `casual`. A seat is absent if it has no socket open, or has kept the table waiting for two minutes. At a table with
    a clock, no seat counts as absent.
    """
    level = wanted.bot if wanted else seating.STAND_IN
    await player.change(lambda table, asker: seating.handed_over(table, seat, level, asker, player.present))


@router.delete("/seats/{seat}/stand-in", status_code=204)
async def take_back(seat: int, player: Player) -> None:
    """The seat's owner takes it back from the bot that was standing in."""
    await player.change(lambda table, asker: seating.taken_back(table, seat, asker))


@router.post("/rematch")
async def rematch(player: Player, request: Request) -> Rematch:
    """Agrees to play the same game again, once this one is over.

    The new game starts when everyone with a seat in it has agreed, and your token works there too. If someone has
    changed the group's next game meanwhile, the error is `plan_changed`.
    """
    table, _ = await player.latest()
    if not table.is_over or not table.has_started:
        raise no_rematch_yet()
    await charge_for_a_table(request)
    agreed = partial(groups.agreed_to_rematch, table_id=table.id, sources=SOURCES)
    group, _ = await player.services.groups.change(table.group, player.caller.credential, agreed)
    following = await player.services.groups.game_after(group, table.id)
    undecided = set() if following else {seat.member for seat in group.plan.seats if seat.member} - {*group.agreed}
    return Rematch(id=following, waiting_for=[member.name for member in group.members_among(undecided)])
