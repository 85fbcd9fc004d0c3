"""Changes that reach all of a person's tables."""

from collections.abc import Awaitable, Callable
from functools import partial

from spieltisch.server.live.rooms import Rooms
from spieltisch.server.storage import group_rows, people_rows
from spieltisch.server.storage.async_store import AsyncStore
from spieltisch.server.storage.transactions import Writing
from spieltisch.server.tables import leaving
from spieltisch.server.tables.refusals import NotFound, SetAside


async def erase_person(database: AsyncStore, rooms: Rooms, person: str) -> None:
    """The person's own row goes last, so that this can be done again after a failure."""

    async def erase_at(table_id: str) -> None:
        table = await rooms.change(table_id, partial(leaving.erased, person=person))
        await database.commit(Writing(partial(group_rows.delete_what_is_nobodys, group_id=table.group)))

    await database.commit(Writing(partial(people_rows.erase_talk_and_membership, person=person)))
    await at_each_table(await database.read(people_rows.all_tables, person), erase_at)
    await database.commit(Writing(partial(people_rows.erase, person=person)))


async def at_each_table(table_ids: list[str], change: Callable[[str], Awaitable[object]]) -> None:
    """A table that is set aside is refused last, so that it holds up no other."""
    is_done = True
    for table_id in table_ids:
        try:
            await change(table_id)
        except NotFound:
            pass
        except SetAside:
            is_done = False
    if not is_done:
        raise SetAside
