"""The routes that keep a person's journal in step between their devices."""

import json
from contextlib import suppress

from fastapi import APIRouter, Request, Response

from spieltisch.server.api.callers import (
    REQUESTS_WORTH_A_COMPUTATION,
    OwnDevice,
    charge_for_a_computation,
    check_key,
    in_a_worker,
    quotas_of,
    services_of,
    write_as,
)
from spieltisch.server.api.guards import address_of
from spieltisch.server.api.journal_messages import EnteredGame, JournalChanges, JournalNews
from spieltisch.server.api.journal_uploads import read_upload
from spieltisch.server.api.messages import Id
from spieltisch.server.api.record_bodies import body_of
from spieltisch.server.jobs.scheduler import Priority
from spieltisch.server.people.credentials import Device
from spieltisch.server.refusals import SetAside
from spieltisch.server.storage import device_rows, finished_rows, journal_rows, listing_rows, people_rows
from spieltisch.server.storage.journal_rows import BYTES_FOR_A_ROW, GAME, Item, JournalFull, Row
from spieltisch.tables.refusals import NotFound

ENTERED_AT_ONCE = 20
TABLES_TRIED_AT_ONCE = 200
"""Broken ones are passed over."""
SMALL_UPLOAD = 16 * 1024
"""In bytes. Reading so much takes less time than handing it to a worker."""
REQUESTS_WORTH_AN_EXCHANGE, ITEMS_WORTH_A_REQUEST = 10, 5

router = APIRouter(prefix="/api/me/journal")


@router.post("", response_model=JournalNews, openapi_extra=body_of(JournalChanges))
async def exchange(device: OwnDevice, request: Request) -> Response:
    """Stores the `items`, and gives the items that have changed since `after`. The last write of an item wins.

    Start with `after` at 0, and then send each answer's `serial` as the next `after`. Ask again at once while `more` is
    true. Start again from 0 if `person` changes, which means that two people were merged. Do the same if `serial`
    falls: the server has then gone back to a backup, so send it the items that it lacks.

    The server also adds the person's finished tables. It leaves out a table that was given up before the person's first
    step, unless that was a daily game or was opened with a luck text.
    """
    database, body = services_of(request).database, await request.body()
    quotas_of(request).requests.spend(address_of(request.scope), REQUESTS_WORTH_AN_EXCHANGE)
    if len(body) > SMALL_UPLOAD:
        upload = await in_a_worker(request, Priority.RECORD, read_upload, body)
    else:
        upload = read_upload(body)
    if upload.rows:
        await _store(request, device, upload.rows, upload.key)
    waiting = await database.read(listing_rows.not_yet_entered, device.person, TABLES_TRIED_AT_ONCE)
    has_entered = bool(waiting)
    are_tables_left = await _enter_tables(request, device, waiting)
    person = await database.read(device_rows.owner, device)
    page = await database.read(journal_rows.read_page, person, upload.after, upload.rows)
    is_dear = has_entered or len(page.items) > ENTERED_AT_ONCE
    cost = len(upload.rows) // ITEMS_WORTH_A_REQUEST + is_dear * REQUESTS_WORTH_A_COMPUTATION
    quotas_of(request).requests.owe(address_of(request.scope), cost)
    news = {"person": person, "serial": page.serial, "more": are_tables_left or not page.is_last, "total": page.total}
    return _as_json(news | {"items": [item._asdict() for item in page.items]})


@router.put("/games/{table_id}", response_model=EnteredGame)
async def enter(table_id: Id, device: OwnDevice, request: Request) -> Response:
    """Adds one finished table to the journal at once, and gives its game."""
    charge_for_a_computation(request)
    database = services_of(request).database
    await _enter_tables(request, device, [table_id])
    item = await database.read(journal_rows.find, await database.read(device_rows.owner, device), GAME, table_id)
    return _as_json({"game": item and item.value})


async def _store(request: Request, device: Device, items: list[Row], key: str | None) -> None:
    services = services_of(request)
    # A friend who was invited to a table has never needed the key.
    if not await services.database.read(people_rows.is_a_member, device.person):
        check_key(request, key)
    size = len(await request.body()) + BYTES_FOR_A_ROW * len(items)
    quotas_of(request).journals.spend(address_of(request.scope), size / 1e6)
    try:
        await write_as(request, device, journal_rows.store, items, services.limits.journal_megabytes * 10**6)
    except JournalFull:
        raise services.limits.reached("journal_megabytes") from None


async def _enter_tables(request: Request, device: Device, waiting: list[str]) -> bool:
    """Returns whether more are waiting. Each is read by itself, so that others' steps can come in between."""
    database = services_of(request).database
    games: list[Item] = []
    while waiting and len(games) < ENTERED_AT_ONCE:
        with suppress(NotFound, SetAside):  # a broken table is entered once it has been mended
            games.append(await database.read(finished_rows.read_game, device.person, waiting.pop(0)))
    if games:
        await write_as(request, device, journal_rows.add, games)
    return bool(waiting)


def _as_json(answer: object) -> Response:
    """The items were checked when they came."""
    return Response(json.dumps(answer, separators=(",", ":")), media_type="application/json")
