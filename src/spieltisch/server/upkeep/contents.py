"""Looks at tables and people, and deletes them, also during play."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from spieltisch.core.errors import quote
from spieltisch.server.live.erasing import erase_person
from spieltisch.server.live.rooms import Rooms
from spieltisch.server.refusals import SetAside
from spieltisch.server.settings import CannotStart
from spieltisch.server.storage import host_rows
from spieltisch.server.storage.async_store import AsyncStore
from spieltisch.server.storage.host_rows import Facts
from spieltisch.server.storage.store import Store
from spieltisch.server.storage.table_rows import Unreadable, read_table
from spieltisch.server.upkeep.opening import existing, must_be_current
from spieltisch.tables.refusals import Refusal
from spieltisch.tables.snapshots import outline


class Contents:
    def __init__(self, store: Store) -> None:
        self._store = store

    def tables(self, most: int, only_unfinished: bool) -> list[Facts]:
        return self._store.read(host_rows.list_tables, most, only_unfinished)

    def table(self, table_id: str) -> Facts:
        facts = self._store.read(host_rows.describe_table, table_id)
        if facts is None:
            raise CannotStart(f"There is no table {quote(table_id)}.")
        try:
            table = self._store.read(read_table, table_id, None)
        except Unreadable as error:
            return facts | {"trouble": error.cause}
        except SetAside:
            return facts | {"trouble": "its bot has failed too often; the next start of a server tries again"}
        shown = outline(table)
        return facts | {"steps": table.progress.taken, "waiting_for": shown["waiting_for"], "scores": shown["scores"]}

    def delete_table(self, table_id: str) -> None:
        for failure in self._store.commit([[partial(host_rows.delete_table, table_id=table_id)]]).failed.values():
            raise failure

    def people(self, most: int, name: str) -> list[Facts]:
        return self._store.read(host_rows.list_people, most, name)

    def person(self, person: str) -> Facts:
        facts = self._store.read(host_rows.describe_person, person)
        if facts is None:
            raise CannotStart(f"There is no person {quote(person)}.")
        return facts

    def delete_person(self, person: str) -> None:
        database = AsyncStore(self._store)
        try:
            asyncio.run(erase_person(database, Rooms(database), person))
        except SetAside:
            raise CannotStart("One of their tables is broken. Mend or delete it, and then do this again.") from None
        finally:
            database.close()


@contextmanager
def contents_of(address: str) -> Iterator[Contents]:
    with existing(address) as engine:
        must_be_current(engine)
        try:
            yield Contents(Store(engine))
        except Refusal as refusal:
            raise CannotStart(str(refusal)) from None
