"""The tables in memory, and the one way to change a table: checked, then stored, and only then shown."""

import asyncio
import re
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from spieltisch.core.errors import IllegalStep
from spieltisch.server.clerk import Clerk
from spieltisch.server.errors import NoSuchTable, Refusal
from spieltisch.server.store import Change
from spieltisch.server.table import Table

TABLE_ID = re.compile(r"[A-Za-z0-9_-]{1,64}")
HEARTBEAT_SECONDS = 10


class Room:
    """A table as this process last saw it. The database decides: another process may have got further."""

    def __init__(self, table_id: str) -> None:
        self.table_id = table_id
        self.table: Table | None = None
        self.lock = asyncio.Lock()
        self.news = asyncio.Event()
        self.users = 0
        self.used_at = self.heartbeat_at = time.monotonic()

    def show(self, table: Table) -> Table:
        if table is not self.table:
            self.table = table
            self.wake()
        return table

    def wake(self) -> None:
        self.news.set()
        self.news = asyncio.Event()


class Rooms:
    def __init__(self, clerk: Clerk) -> None:
        self._clerk = clerk
        self._rooms: dict[str, Room] = {}

    def __iter__(self) -> Iterator[str]:
        return iter(list(self._rooms))

    @contextmanager
    def enter(self, table_id: str) -> Iterator[Room]:
        """A room stays in memory while anyone is in it."""
        if not TABLE_ID.fullmatch(table_id):
            raise NoSuchTable
        room = self._rooms.get(table_id) or self._rooms.setdefault(table_id, Room(table_id))
        room.users += 1
        try:
            yield room
        finally:
            room.users -= 1
            room.used_at = time.monotonic()
            if room.table is None and not room.users:
                del self._rooms[table_id]

    async def add(self, table: Table) -> None:
        with self.enter(table.id) as room:
            async with room.lock:
                await self._clerk.save(Change(None, table))
                room.show(table)

    async def latest(self, table_id: str) -> Table:
        with self.enter(table_id) as room:
            async with room.lock:
                return await self._refresh(room)

    async def change(self, table_id: str, edit: Callable[[Table], Table | Change]) -> Table:
        """Stores what `edit` makes of the table. If the table has moved on meanwhile, `edit` is asked again."""
        with self.enter(table_id) as room:
            async with room.lock:
                # Trying the table in memory saves a query, but only the stored one can be grounds for a no.
                table = room.table
                edited: Table | Change | None = None
                with suppress(Refusal, IllegalStep):
                    edited = table and edit(table)
                while True:
                    if edited and edited is not table:
                        change = edited if isinstance(edited, Change) else Change(table, edited)
                        if await self._clerk.save(change):
                            return room.show(change.after)
                    table = await self._refresh(room)
                    if (edited := edit(table)) is table:
                        return table

    async def catch_up(self, table_id: str, version: int | None) -> None:
        """Hears that a table is at this version, or may have changed."""
        room = self._rooms.get(table_id)
        if room and room.users:  # an empty room is brought up to date by its next visitor
            async with room.lock:
                if room.table and (version is None or room.table.version < version):
                    with suppress(NoSuchTable):
                        await self._refresh(room)

    def wake(self, table_id: str) -> None:
        if room := self._rooms.get(table_id):
            room.wake()

    def tidy(self, idle_seconds: float) -> None:
        """Forgets idle tables, and lets the sockets of the others show a sign of life."""
        now = time.monotonic()
        for room in list(self._rooms.values()):
            if not room.users and now - room.used_at >= idle_seconds:
                del self._rooms[room.table_id]
            elif now - room.heartbeat_at >= HEARTBEAT_SECONDS:
                room.heartbeat_at = now
                room.wake()

    async def _refresh(self, room: Room) -> Table:
        return room.show(await self._clerk.call(self._clerk.store.latest, room.table_id, room.table))
