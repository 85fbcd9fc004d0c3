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
from spieltisch.server.refusals import SetAside
from spieltisch.server.sources import now
from spieltisch.server.storage import device_rows, journal_rows, member_rows, people_rows, talk_rows
from spieltisch.server.storage.opening import opening_for
from spieltisch.tables import daily, proposals
from spieltisch.tables.refusals import NotFound
from spieltisch.tables.snapshots import outline
from spieltisch.tables.table import Table

OLDEST_GAME = timedelta(days=3650)

router = APIRouter(prefix="/api")


class FromADevice(Incoming):
    label: Name | None = Field(default=None, description="What the list of devices calls this one.")
    token: str | None = Field(
        default=None,
        pattern=r"^device\.[A-Za-z0-9_-]{22,128}$",
        description="A random token of your own making. With it, the request can be sent again without harm.",
    )


class NewPerson(Profile, FromADevice):
    pass


class NewDevice(FromADevice):
    link: str


class OtherDevice(Incoming):
    token: str


class SeatTokens(Incoming):
    tokens: list[str] = Field(max_length=500)


class Welcome(BaseModel):
    token: str


class PrivateLink(BaseModel):
    link: str


class Adopted(BaseModel):
    adopted: list[str] = Field(description="The tokens whose seats are all the person's now.")


class AddedGame(BaseModel):
    id: str = Field(description="Its table's.")


class MySeats(BaseModel):
    yours: list[int]
    was_removed: bool = Field(description="Whether a host has removed the person from the lobby.")


class ListedTable(TableOutline):
    opened_at: datetime
    group: str | None = Field(description="Null for someone who was removed.")
    yours: list[int] = Field(description="Empty if the host has removed the person from the lobby.")
    asked_for_consent: list[int]
    unread: int = Field(description="How many lines of its group's talk the person has not read.")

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
    games: int = Field(description="How many have been played to their end.")
    last_played_at: datetime
    awaits_you: bool = Field(description="Whether others have agreed to a next game that the person has not.")
    unread: int = Field(description="How many lines of its talk the person has not read.")

    @classmethod
    def of(cls, group: Group, own: set[str], unread: int) -> Self:
        undecided = {seat.member for seat in group.plan.seats} - set(group.agreed)
        return cls(
            id=group.id,
            names=[member.name for member in group.members],
            members=[Portrayed.model_validate(member, from_attributes=True) for member in group.members],
            games=sum(game.outcome is not None for game in group.games),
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
    """Makes the caller someone, with this as their first device."""
    quotas_of(request).new_people.spend(address_of(request.scope))
    token = wanted.token or PREFIX + new_secret()
    await services_of(request).database.write(people_rows.add_person, wanted.given, token, wanted.label)
    return Welcome(token=token)


@router.post("/devices", openapi_extra=OPTIONAL_TOKEN)
async def new_device(wanted: NewDevice, request: Request, device: DeviceIfAny = None) -> Welcome:
    """Makes the caller a device of the person whose private link this is. If it is someone's already, the two merge."""
    token = device_token(request) if device else wanted.token or PREFIX + new_secret()
    await services_of(request).database.write(people_rows.follow_link, wanted.link, token, wanted.label)
    return Welcome(token=token)


@router.get("/me")
async def me(device: OwnDevice, request: Request) -> people_rows.Me:
    return await services_of(request).database.read(people_rows.read_person, device)


@router.patch("/me", status_code=204)
async def change_profile(wanted: Profile, device: OwnDevice, request: Request) -> None:
    """The name, portrait and colour to offer at the next table. Seats keep theirs."""
    await write_as(request, device, people_rows.update, **wanted.given)


@router.delete("/me", status_code=204)
async def erase(device: OwnDevice, request: Request, response: Response) -> None:
    """Leaves every table and group, and removes the person's names and words. Others' games stay whole."""
    services = services_of(request)
    # Asked again afterwards: a merge may have made the device another person's meanwhile.
    while found := await services.database.read(device_rows.find, device_token(request)):
        await erase_person(services.database, services.rooms, found[0].person)
    await set_cookie(request, response, None)


@router.post("/me/merge", status_code=204)
async def merge(other: OtherDevice, device: OwnDevice, request: Request) -> None:
    """For a browser that holds a second device's token. That device ends, and its person is merged into the caller."""
    await write_as(request, device, people_rows.take_over, device, other.token)


@router.post("/me/link")
async def new_link(device: OwnDevice, request: Request) -> PrivateLink:
    """For further devices. It takes the place of any earlier one."""
    link = new_secret()
    await write_as(request, device, people_rows.update, link_hash=hash_of(link))
    return PrivateLink(link=link)


@router.delete("/me/link", status_code=204)
async def revoke_link(device: OwnDevice, request: Request) -> None:
    """The devices that have come by it stay."""
    await write_as(request, device, people_rows.update, link_hash=None)


@router.delete("/me/devices/{device_id}", status_code=204)
async def revoke_device(device_id: Id, device: OwnDevice, request: Request) -> None:
    """Also ends the private link, and the seat tokens that this device may know."""
    await write_as(request, device, people_rows.revoke_device, device_id)


@router.post("/me/seats")
async def adopt(wanted: SeatTokens, device: OwnDevice, request: Request) -> Adopted:
    """Makes these tokens' seats the person's. A seat leaves another person only by a token that they made for it."""
    adopted: set[str] = set()
    await write_as(request, device, member_rows.adopt, device, wanted.tokens, adopted)
    return Adopted(adopted=sorted(adopted))


@router.delete("/me/seat-tokens", status_code=204)
async def revoke_seat_tokens(device: OwnDevice, request: Request) -> None:
    """From then on, only the person's devices lead to their seats."""
    await write_as(request, device, member_rows.revoke_tokens)


@router.put("/me/muted/{speaker}", status_code=204)
async def mute(speaker: Id, device: OwnDevice, request: Request) -> None:
    """Noted for all of the person's devices, which then leave that speaker's lines out."""
    await write_as(request, device, people_rows.set_muted, speaker, is_muted=True)


@router.delete("/me/muted/{speaker}", status_code=204)
async def unmute(speaker: Id, device: OwnDevice, request: Request) -> None:
    await write_as(request, device, people_rows.set_muted, speaker, is_muted=False)


@router.get("/me/tables")
async def my_tables(device: OwnDevice, request: Request) -> MyTables:
    """The person's unfinished tables and last ten finished ones, and their groups with others."""
    charge_for_a_computation(request)
    services, found = services_of(request), MyTables(tables=[], groups=[], now=now())
    person = await services.database.read(device_rows.owner, device)
    tables = await services.database.read(people_rows.tables_to_list, person)
    groups = await services.database.read(people_rows.groups_to_list, person)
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
    """Adds a daily game that was played on a device, so that the person's groups see its result."""
    check_key(request, game.key)
    if game.daily is None:
        raise daily.not_daily("it names its date", "daily")
    charge_for_a_computation(request)
    table, founding, *_ = opening_for(game, device, f"{device.person} finished {game.secret}", is_finished=True)
    await in_a_worker(request, Priority.HINT, daily.check_luck, table.state.game, game.daily, table.steps)
    terms = replace(table.terms, starts_at=0)  # its steps are the person's own, and not a record's
    opened_at = min(max(game.opened_at, now() - OLDEST_GAME), now()).astimezone(UTC)  # a device's clock may be wrong
    no_game = partial(journal_rows.leave_out, device=device, table_id=table.id)
    await add_once(request, replace(table, terms=terms, asked_at=opened_at), founding, no_game, may_be_known=True)
    return AddedGame(id=table.id)


@router.get("/me/tables/{table_id}")
async def my_seats(table_id: str, device: OwnDevice, request: Request) -> MySeats:
    """The person's seats at one table, whether or not their list has room for it."""
    table = await services_of(request).rooms.latest(table_id)
    caller = await services_of(request).tokens.in_group(table.group, device)
    return MySeats(yours=caller.seats_at(table), was_removed=caller.was_removed_from(table))
