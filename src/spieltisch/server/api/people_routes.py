"""The routes for a person without an account: their devices, their tables, and their data."""

from collections import Counter
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Self

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from spieltisch.server.api.callers import (
    OPTIONAL_TOKEN,
    DeviceIfAny,
    OwnDevice,
    charge_for_a_computation,
    charge_for_steps,
    check_key,
    device_token,
    in_a_worker,
    quotas_of,
    services_of,
    write_as,
)
from spieltisch.server.api.cookie_routes import set_cookie
from spieltisch.server.api.guards import address_of
from spieltisch.server.api.messages import FinishedGame, Id, Name, Profile
from spieltisch.server.api.table_routes import add_once
from spieltisch.server.jobs.scheduler import Priority
from spieltisch.server.live.erasing import erase_person
from spieltisch.server.live.incoming import Incoming
from spieltisch.server.live.messages import Portrayed, TableOutline
from spieltisch.server.people.credentials import PREFIX, hash_of, new_secret
from spieltisch.server.people.group import Group
from spieltisch.server.people.tally import total
from spieltisch.server.refusals import SetAside
from spieltisch.server.sources import now
from spieltisch.server.storage import device_rows, journal_rows, listing_rows, member_rows, people_rows, talk_rows
from spieltisch.server.storage.opening import opening_for
from spieltisch.tables import daily, proposals
from spieltisch.tables.refusals import NotFound
from spieltisch.tables.snapshots import outline
from spieltisch.tables.table import Table

REQUESTS_WORTH_A_TOKEN = 5
OLDEST_GAME = timedelta(days=3650)

router = APIRouter(prefix="/api")


class FromADevice(Incoming):
    label: Name | None = Field(default=None, description="The device's name in the list of devices.")
    token: str | None = Field(
        default=None,
        pattern=r"^device\.[A-Za-z0-9_-]{22,128}$",
        description="A random device token of your own making. It makes the request safe to send again.",
    )


class NewPerson(Profile, FromADevice):
    pass


class NewDevice(FromADevice):
    link: str = Field(description="The secret of the private link.")


class OtherDevice(Incoming):
    token: str = Field(description="The other device's token.")


class SeatTokens(Incoming):
    tokens: list[str] = Field(max_length=500)


class Welcome(BaseModel):
    token: str = Field(description="The device token.")


class PrivateLink(BaseModel):
    link: str = Field(description="The secret that a new device sends to `POST /api/devices`.")


class Adopted(BaseModel):
    adopted: list[str] = Field(description="The tokens whose seats now all belong to the person.")


class AddedGame(BaseModel):
    id: str = Field(description="The id of the game's table.")


class MySeats(BaseModel):
    yours: list[int] = Field(description="The person's seats.")
    was_removed: bool = Field(description="Whether a host has removed the person from the lobby.")


class ListedTable(TableOutline):
    opened_at: datetime
    group: str | None = Field(description="The group's id. It is null for someone whom a host has removed.")
    yours: list[int] = Field(
        description="The person's seats. There are none if a host has removed them from the lobby."
    )
    asked_for_consent: list[int] = Field(description="The seats that must still answer a proposal.")
    unread: int = Field(
        description="The unread lines in the group's chat, without the person's own and those of muted speakers."
    )

    @classmethod
    def of(cls, table: Table, members: Collection[str], opened_at: datetime, unread: int) -> Self:
        own, asked = table.seats_of(members), proposals.awaited(table)
        group = table.group if own else None
        return cls(
            **outline(table), opened_at=opened_at, group=group, yours=own, asked_for_consent=asked, unread=unread
        )


class ListedGroup(BaseModel):
    id: str
    names: list[str]
    members: list[Portrayed]
    games: int = Field(description="How many games were played to their end.")
    last_played_at: datetime
    awaits_you: bool = Field(description="Whether others have agreed to the next game, and the person has not yet.")
    unread: int = Field(description="The number of unread lines in the group's chat.")

    @classmethod
    def of(cls, group: Group, own: set[str], unread: int) -> Self:
        undecided = {seat.member for seat in group.plan.seats} - set(group.agreed)
        return cls(
            id=group.id,
            names=[member.name for member in group.members],
            members=[Portrayed.model_validate(member, from_attributes=True) for member in group.members],
            games=total(group.tally, "finished"),
            last_played_at=group.games[-1].opened_at,
            awaits_you=bool(group.agreed and own & undecided),
            unread=unread,
        )


class MyTables(BaseModel):
    tables: list[ListedTable]
    groups: list[ListedGroup]
    now: datetime


@router.post("/people")
async def new_person(wanted: NewPerson, request: Request) -> Welcome:
    """Creates a person, with the caller as their first device."""
    quotas_of(request).new_people.spend(address_of(request.scope))
    token = wanted.token or PREFIX + new_secret()
    await services_of(request).database.write(people_rows.add_person, wanted.given, token, wanted.label)
    return Welcome(token=token)


@router.post("/devices", openapi_extra=OPTIONAL_TOKEN)
async def new_device(wanted: NewDevice, request: Request, device: DeviceIfAny = None) -> Welcome:
    """Adds the caller as a device of the person whose private link this is. A person may have 20 devices.

    If the caller already is someone's device, that person is merged into the link's owner, as with `POST
    /api/me/merge`.
    """
    if device:
        charge_for_a_computation(request)  # a merge moves all that a person has
    token = device_token(request) if device else wanted.token or PREFIX + new_secret()
    await services_of(request).database.write(people_rows.follow_link, wanted.link, token, wanted.label)
    return Welcome(token=token)


@router.get("/me")
async def me(device: OwnDevice, request: Request) -> people_rows.Me:
    """Gives the person, with their devices and the speakers whom they have muted."""
    return await services_of(request).database.read(people_rows.read_person, device)


@router.patch("/me", status_code=204)
async def change_profile(wanted: Profile, device: OwnDevice, request: Request) -> None:
    """Changes the name, portrait or colour that the person's devices offer at the next table. No seat changes."""
    await write_as(request, device, people_rows.update, **wanted.given)


@router.delete("/me", status_code=204)
async def erase(device: OwnDevice, request: Request, response: Response) -> None:
    """Deletes the person. They leave every table and group, and their chat and journal are deleted.

    A group that has nobody else is deleted with its tables. In other people's games, the person gets a name such as
    `Player 2`. If one of their tables is broken, the server does this work at all the others, and then answers
    `table_set_aside`.
    """
    services = services_of(request)
    # Asked again afterwards: a merge may have made the device another person's meanwhile.
    while found := await services.database.read(device_rows.find, device_token(request)):
        await erase_person(services.database, services.rooms, found[0].person)
    await set_cookie(request, response, None)


@router.post("/me/merge", status_code=204)
async def merge(other: OtherDevice, device: OwnDevice, request: Request) -> None:
    """Merges another device's person into the caller. This cannot be undone, so ask the player first.

    The caller gets the other person's devices, seats, groups, chat, notices, mutes and journal. The other person's
    private link stops working, and so does the token in the body.
    """
    charge_for_a_computation(request)
    await write_as(request, device, people_rows.take_over, device, other.token)


@router.post("/me/link")
async def new_link(device: OwnDevice, request: Request) -> PrivateLink:
    """Makes a private link, with which the person can add further devices. Any earlier link stops working."""
    link = new_secret()
    await write_as(request, device, people_rows.update, link_hash=hash_of(link))
    return PrivateLink(link=link)


@router.delete("/me/link", status_code=204)
async def revoke_link(device: OwnDevice, request: Request) -> None:
    """Revokes the private link. The devices that were added with it stay."""
    await write_as(request, device, people_rows.update, link_hash=None)


@router.delete("/me/devices/{device_id}", status_code=204)
async def revoke_device(device_id: Id, device: OwnDevice, request: Request) -> None:
    """Removes one of the person's devices, and closes its sockets.

    The private link stops working too, and so do the seat tokens that this device may know.
    """
    await write_as(request, device, people_rows.revoke_device, device_id)


@router.post("/me/seats")
async def adopt(wanted: SeatTokens, device: OwnDevice, request: Request) -> Adopted:
    """Makes the seats of these seat tokens the person's own.

    The tokens go on working until `DELETE /api/me/seat-tokens`. A seat that belongs to another person can be adopted
    only with a token from `POST /api/tables/{table_id}/seats/{seat}/token`. That member then leaves the shared device
    with their seats and their chat, and the token stops working.
    """
    quotas_of(request).requests.spend(address_of(request.scope), REQUESTS_WORTH_A_TOKEN * len(wanted.tokens))
    adopted: set[str] = set()
    await write_as(request, device, member_rows.adopt, device, wanted.tokens, adopted)
    return Adopted(adopted=sorted(adopted))


@router.delete("/me/seat-tokens", status_code=204)
async def revoke_seat_tokens(device: OwnDevice, request: Request) -> None:
    """Revokes the person's seat tokens. From then on, only their devices can use their seats."""
    await write_as(request, device, member_rows.revoke_tokens)


@router.put("/me/muted/{speaker}", status_code=204)
async def mute(speaker: Id, device: OwnDevice, request: Request) -> None:
    """Mutes a speaker on all of the person's devices. The server still sends the lines, and the devices hide them."""
    await write_as(request, device, people_rows.set_muted, speaker, is_muted=True)


@router.delete("/me/muted/{speaker}", status_code=204)
async def unmute(speaker: Id, device: OwnDevice, request: Request) -> None:
    """Ends the muting of a speaker."""
    await write_as(request, device, people_rows.set_muted, speaker, is_muted=False)


@router.get("/me/tables")
async def my_tables(device: OwnDevice, request: Request) -> MyTables:
    """Lists up to 50 of the person's unfinished tables, their last 10 finished ones, and up to 20 groups."""
    charge_for_a_computation(request)
    services, found = services_of(request), MyTables(tables=[], groups=[], now=now())
    person = await services.database.read(device_rows.owner, device)
    tables = await services.database.read(listing_rows.tables_to_list, person)
    groups = await services.database.read(listing_rows.groups_to_list, person)
    in_sight = {*groups, *(group_id for *_, group_id in tables)}
    own = await services.database.read(people_rows.member_ids, person, *in_sight)
    unread = Counter(await services.database.read(talk_rows.count_unread, person, own))
    for table_id, opened_at, _ in tables:
        with suppress(NotFound, SetAside):
            table = await services.rooms.latest(table_id)
            found.tables.append(ListedTable.of(table, own, opened_at, unread[table.group]))
    for group_id in groups:
        with suppress(NotFound):
            found.groups.append(ListedGroup.of(await services.groups.latest(group_id), own, unread[group_id]))
    return found


@router.post("/me/games")
async def add_game(game: FinishedGame, device: OwnDevice, request: Request) -> AddedGame:
    """Adds a daily game that was played on a device, so that the person's groups see its result.

    It can be sent on any later day. The server checks its cards and dice. It counts as a new table toward the limits,
    and adds nothing to the journal.
    """
    check_key(request, game.key)
    if game.daily is None:
        raise daily.not_daily("it names its date", "daily")
    charge_for_a_computation(request)
    charge_for_steps(request, game.steps)
    table, founding, *_ = opening_for(game, device, f"{device.person} finished {game.secret}", is_finished=True)
    await in_a_worker(request, Priority.RECORD, daily.check_luck, table.state.game, game.daily, table.steps)
    terms = replace(table.terms, starts_at=0)  # its steps are the person's own, and not a record's
    opened_at = min(max(game.opened_at, now() - OLDEST_GAME), now()).astimezone(UTC)  # a device's clock may be wrong
    no_game = partial(journal_rows.leave_out, device=device, table_id=table.id)
    await add_once(request, replace(table, terms=terms, asked_at=opened_at), founding, no_game, may_be_known=True)
    return AddedGame(id=table.id)


@router.get("/me/tables/{table_id}")
async def my_seats(table_id: str, device: OwnDevice, request: Request) -> MySeats:
    """Tells which seats at this table are the person's."""
    table = await services_of(request).rooms.latest(table_id)
    caller = await services_of(request).tokens.in_group(table.group, device)
    return MySeats(yours=caller.seats_at(table), was_removed=caller.was_removed_from(table))
