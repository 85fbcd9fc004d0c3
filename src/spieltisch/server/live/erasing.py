"""Deletes a person, from every table and group."""

from contextlib import suppress
from functools import partial

from spieltisch.server.live.rooms import Rooms
from spieltisch.server.refusals import SetAside
from spieltisch.server.storage import group_rows, journal_rows, people_rows
from spieltisch.server.storage.async_store import AsyncStore
from spieltisch.server.storage.schema import tables
from spieltisch.tables import leaving
from spieltisch.tables.refusals import NotFound


async def erase_person(database: AsyncStore, rooms: Rooms, person: str) -> None:
    """The person's own row goes last, and only once they sit nowhere. So this can be done again after a failure."""
    while True:
        await database.write(people_rows.withdraw, person)
        table_ids = await database.read(people_rows.all_tables, person)
        erased = partial(leaving.erased, members=await database.read(people_rows.member_ids, person))
        broken = None
        for table_id in table_ids:
            try:
                await rooms.change(table_id, erased)
                await database.write(journal_rows.send_again, table_id)
                await database.write(group_rows.delete_what_is_nobodys, tables.c.id == table_id)
            except NotFound:
                pass
            except SetAside as refusal:  # it must hold up no other table
                broken = refusal
        if broken:
            raise broken
        with suppress(people_rows.StillSeated):
            return await database.write(people_rows.erase, person)
