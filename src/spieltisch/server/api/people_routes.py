"""The routes for a person without an account: their devices, their tables, and their data."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

import sqlalchemy as sa
from fastapi import APIRouter, Request

from spieltisch.server.api.callers import PROBLEMS, OwnDevice, charge_for_a_computation, quotas_of, services_of
from spieltisch.server.api.guards import address_of
from spieltisch.server.api.messages import Id
from spieltisch.server.api.people_messages import (
    Adopted,
    ListedGroup,
    ListedTable,
    Me,
    MySeats,
    MyTables,
    NewDevice,
    NewPerson,
    PrivateLink,
    Renaming,
    SeatTokens,
    Welcome,
)
from spieltisch.server.live.devices import PREFIX
from spieltisch.server.live.people import at_each_table, erase_person
from spieltisch.server.storage import people_rows
from spieltisch.server.storage.transactions import Writing
from spieltisch.server.tables import leaving
from spieltisch.server.tables.refusals import NotFound, SetAside
from spieltisch.server.tables.seat import hash_of, new_secret
from spieltisch.server.tables.table import now

router = APIRouter(prefix="/api", responses=PROBLEMS)


@router.post("/people")
async def new_person(wanted: NewPerson, request: Request) -> Welcome:
    """Makes the caller someone, with this as their first device."""
    quotas_of(request).new_people.spend(address_of(request.scope))
    token = wanted.token or PREFIX + new_secret()
    await _write(request, partial(people_rows.add_person, name=wanted.name, token=token, label=wanted.label))
    return Welcome(token=token)


@router.post("/devices")
async def new_device(wanted: NewDevice, request: Request) -> Welcome:
    """Makes the caller a further device of the person whose private link this is."""
    token = wanted.token or PREFIX + new_secret()
    await _write(request, partial(people_rows.add_device, link=wanted.link, token=token, label=wanted.label))
    return Welcome(token=token)


@router.get("/me")
async def me(device: OwnDevice, request: Request) -> Me:
    person = await services_of(request).database.read(people_rows.read_person, device.person)
    return Me(**vars(person), this_device=device.id)


@router.patch("/me", status_code=204)
async def rename(wanted: Renaming, device: OwnDevice, request: Request) -> None:
    """The name to offer at the next table. Seats keep theirs."""
    await _write(request, partial(people_rows.update, person=device.person, name=wanted.name))


@router.delete("/me", status_code=204)
async def erase(device: OwnDevice, request: Request) -> None:
    """Leaves every table and group, and removes the person's names and words. Others' games stay whole."""
    await erase_person(services_of(request).database, services_of(request).rooms, device.person)


@router.post("/me/link")
async def new_link(device: OwnDevice, request: Request) -> PrivateLink:
    """For further devices. It takes the place of any earlier one."""
    link = new_secret()
    await _write(request, partial(people_rows.update, person=device.person, link_hash=hash_of(link)))
    return PrivateLink(link=link)


@router.delete("/me/link", status_code=204)
async def revoke_link(device: OwnDevice, request: Request) -> None:
    """The devices that have come by it stay."""
    await _write(request, partial(people_rows.update, person=device.person, link_hash=None))


@router.delete("/me/devices/{device_id}", status_code=204)
async def revoke_device(device_id: Id, device: OwnDevice, request: Request) -> None:
    await _write(request, partial(people_rows.revoke_device, person=device.person, device_id=device_id))


@router.post("/me/seats")
async def adopt(wanted: SeatTokens, device: OwnDevice, request: Request) -> Adopted:
    """Makes every seat of these tokens the person's, unless it is another's. The tokens go on working."""
    database, hashes = services_of(request).database, {hash_of(token): token for token in wanted.tokens}
    found = await database.read(people_rows.seats_with_tokens, list(hashes))
    table_ids = sorted({table_id for table_id, _, person in found if person is None})
    edit = partial(leaving.adopted, token_hashes=hashes, person=device.person)
    with suppress(SetAside):  # its token is not among the adopted
        await at_each_table(table_ids, partial(services_of(request).rooms.change, edit=edit))
    found = await database.read(people_rows.seats_with_tokens, list(hashes))
    others = {token_hash for _, token_hash, person in found if person != device.person}
    return Adopted(adopted=sorted({hashes[token_hash] for _, token_hash, _ in found if token_hash not in others}))


@router.delete("/me/seat-tokens", status_code=204)
async def revoke_seat_tokens(device: OwnDevice, request: Request) -> None:
    """From then on, only the person's devices lead to their seats."""
    await _write(request, partial(people_rows.revoke_members_tokens, person=device.person))
    table_ids = await services_of(request).database.read(people_rows.all_tables, device.person, True)
    edit = partial(leaving.without_tokens, person=device.person)
    await at_each_table(table_ids, partial(services_of(request).rooms.change, edit=edit))


@router.put("/me/muted/{speaker}", status_code=204)
async def mute(speaker: Id, device: OwnDevice, request: Request) -> None:
    """Noted for all of the person's devices, which then leave that speaker's lines out."""
    await _write(request, partial(people_rows.set_muted, person=device.person, speaker=speaker, is_muted=True))


@router.delete("/me/muted/{speaker}", status_code=204)
async def unmute(speaker: Id, device: OwnDevice, request: Request) -> None:
    await _write(request, partial(people_rows.set_muted, person=device.person, speaker=speaker, is_muted=False))


@router.get("/me/tables")
async def my_tables(device: OwnDevice, request: Request) -> MyTables:
    """The person's unfinished tables and last ten finished ones, and their groups with others."""
    charge_for_a_computation(request)
    services, found = services_of(request), MyTables(tables=[], groups=[], now=now())
    for table_id, opened_at in await services.database.read(people_rows.tables_to_list, device.person):
        with suppress(NotFound, SetAside):
            found.tables.append(ListedTable.of(await services.rooms.latest(table_id), device, opened_at))
    for group_id in await services.database.read(people_rows.groups_to_list, device.person):
        with suppress(NotFound):
            found.groups.append(ListedGroup.of(await services.groups.latest(group_id), device))
    return found


@router.get("/me/tables/{table_id}")
async def my_seats(table_id: str, device: OwnDevice, request: Request) -> MySeats:
    """The person's seats at one table, whether or not their list has room for it."""
    table = await services_of(request).rooms.latest(table_id)
    return MySeats(
        yours=table.seats_held_by(device), was_removed=any(each.is_held_by(device) for each in table.removed)
    )


async def _write(request: Request, write: Callable[[sa.Connection], list[str]]) -> None:
    await services_of(request).database.commit(Writing(write))
