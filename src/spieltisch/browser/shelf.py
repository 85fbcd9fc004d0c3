"""The tables on this device. Storage decides, as other tabs change them too. Nothing is shown before it is stored."""

import asyncio
import json
from collections.abc import Callable

from spieltisch.browser import stored
from spieltisch.browser.host import DeviceTrouble, Host, storage_failed
from spieltisch.tables.refusals import NoSuchTable
from spieltisch.tables.sources import Sources
from spieltisch.tables.table import Table

NEW = -1


class Shelf:
    def __init__(self, host: Host, sources: Sources) -> None:
        self.sources = sources
        self._host = host
        self._last: Table | None = None  # a tab shows one table at a time
        self._news = asyncio.Event()

    async def latest(self, table_id: str) -> Table:
        known = self._last if self._last and self._last.id == table_id else None
        if (text := await self._host.read(table_id, known.version if known else 0)) is None:
            raise storage_failed()
        found = json.loads(text)
        if found["head"] is None:
            self._last = None  # a table that has been deleted can be opened again under the same id
            raise NoSuchTable
        if known is None or known.version != found["head"]["version"]:
            known = stored.restored(found["head"], found["changes"], known, self.sources)
        self._last = known
        return known

    async def add(self, table: Table) -> None:
        """A request that is sent twice brings the same id twice. The table that came first stays."""
        await self._store(NEW, table)

    async def change(self, table_id: str, edit: Callable[[Table], Table]) -> Table:
        """Stores what `edit` makes of the table. If the table has moved on meanwhile, `edit` is asked again."""
        while True:
            before = await self.latest(table_id)
            table = edit(before)
            if table is before or await self._store(before.version, table):
                return table

    def next_news(self) -> asyncio.Event:
        """It is set once any table has changed. Get it before reading the table, or a change may be missed."""
        return self._news

    def wake(self) -> None:
        self._news.set()
        self._news = asyncio.Event()

    async def _store(self, version_before: int, table: Table) -> bool:
        rows = [stored.row_of(change) for change in table.changes_since(version_before)]
        result = await self._host.write(version_before, json.dumps(stored.head_of(table)), json.dumps(rows))
        if result == "full":
            raise DeviceTrouble("This device has no room left, so nothing was changed.", "device_full")
        if result == "failed":
            raise storage_failed()
        if result == "stored":
            self._last = table
            self.wake()
        return result == "stored"
