"""The tables in memory, and the one way to change a table: checked, then stored, and only then shown."""

import asyncio
import logging
import math
import random
import re
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

from spieltisch.core.errors import IllegalStep
from spieltisch.server.live.turns import Pace, to_the_beat
from spieltisch.server.refusals import SetAside, StoreFailure
from spieltisch.server.storage.async_store import AsyncStore
from spieltisch.server.storage.leases import in_parts
from spieltisch.server.storage.step_broadcast import after_broadcast
from spieltisch.server.storage.table_rows import TableWrite, versions_of
from spieltisch.server.storage.transactions import Conflict, Write
from spieltisch.tables.refusals import NoSuchTable, Refusal
from spieltisch.tables.table import Table

TABLE_ID = re.compile(r"[A-Za-z0-9_-]{1,64}")
HEARTBEAT_SECONDS = 10
HEARTBEATS_SPREAD_OVER = 0.5
"""In seconds. Hundreds in one go would delay the steps that come just then."""
FIRST_WAIT_SECONDS = 0.002
LONGEST_WAIT_SECONDS = 2.1
"""For a locked table. Each wait is twice the one before, so they come to four seconds."""

log = logging.getLogger(__name__)


class Update(NamedTuple):
    """A table to store even if it is unchanged, and what is stored with it or not at all."""

    table: Table
    also: tuple[Write, ...] = ()


Edit = Callable[[Table], Table | Update]


class Room:
    """A table as this process last saw it. The database decides: another process may have got further."""

    def __init__(self, table_id: str) -> None:
        self.table_id = table_id
        self.table: Table | None = None
        self.closed_by: Refusal | None = None
        """Why the table cannot be shown any more."""
        self.company: tuple[list[int], list[int], int, int] | None = None
        """The seats that are present, those that are absent, and the numbers of spectators and of screens."""
        self.lock = asyncio.Lock()
        self.news = asyncio.Event()
        self.users = 0
        self.used_at = self.heartbeat_at = time.monotonic()
        self.failed_at = -math.inf
        """When a change last could not be stored."""

    def show(self, table: Table) -> Table:
        if table is not self.table:
            self.table, self.closed_by = table, None
            self.wake()
        return table

    def close(self, refusal: Refusal) -> None:
        self.table, self.closed_by = None, refusal
        self.wake()

    def wake(self) -> None:
        self.company = None
        self.news.set()
        self.news = asyncio.Event()


class Rooms:
    def __init__(self, database: AsyncStore, on_bot_turn: Callable[[Table], None] = lambda table: None) -> None:
        """`on_bot_turn` hears of each turn that this process has given a bot, and so holds the lease for."""
        self.pace = Pace()
        self._database = database
        self._on_bot_turn = on_bot_turn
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

    async def add(self, table: Table, *also: Write) -> None:
        """A request that is sent twice at once brings the same id twice. The table that came first stays."""
        with self.enter(table.id) as room, suppress(Conflict):
            async with room.lock:
                if room.table is None:
                    await self._store(room, Update(table, also))

    async def latest(self, table_id: str) -> Table:
        with self.enter(table_id) as room:
            async with room.lock:
                return await self._refresh(room)

    async def recent(self, table_id: str) -> Table:
        """Without asking the database, if the table is in memory."""
        room = self._rooms.get(table_id)
        return (room and room.table) or await self.latest(table_id)

    async def change(self, table_id: str, edit: Edit) -> Table:
        """Stores what `edit` makes of the table. If the table has moved on meanwhile, `edit` is asked again."""
        with self.enter(table_id) as room:
            async with room.lock:
                # Trying the table in memory saves a query, but only the stored one can be grounds for a no.
                table, wait = room.table, FIRST_WAIT_SECONDS
                edited: Table | Update | None = None
                with suppress(Refusal, IllegalStep):
                    edited = table and edit(table)
                while True:
                    tried = table if edited and edited is not table else None
                    if edited and tried:
                        with suppress(Conflict):
                            return await self._store(room, edited if isinstance(edited, Update) else Update(edited))
                    table = await self._refresh(room)
                    if table is tried:  # no change is to be seen, so one is under way
                        if wait > LONGEST_WAIT_SECONDS:
                            room.failed_at = time.monotonic()
                            log.warning("Table %s is locked by another transaction in the database.", table_id)
                            raise StoreFailure("The database failed: this table is locked. Try again.")
                        await asyncio.sleep(wait)
                        wait *= 2
                    if (edited := edit(table)) is table:
                        return table

    def is_behind(self, table_id: str, version: int | None) -> bool:
        """An empty room never is: its next visitor brings it up to date."""
        room = self._rooms.get(table_id)
        return bool(room and room.users and (version is None or room.table is None or room.table.version < version))

    async def catch_up(self, table_id: str, version: int | None, broadcast: str = "") -> None:
        """Hears that a table is at this version, or may have changed."""
        if not self.is_behind(table_id, version):
            return
        room = self._rooms[table_id]
        async with room.lock:
            if room.table and (version is None or room.table.version < version):
                if table := broadcast and after_broadcast(room.table, broadcast):
                    room.show(table)
                    return
                with suppress(NoSuchTable, SetAside):
                    await self._refresh(room)

    async def catch_up_everywhere(self) -> None:
        for table_ids in in_parts(list(self._rooms)):
            stored = await self._database.read(versions_of, table_ids)
            for room in filter(None, map(self._rooms.get, table_ids)):
                if room.table and room.table.version != stored.get(room.table_id):
                    await self.catch_up(room.table_id, None)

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
                delay = to_the_beat(random.uniform(0, HEARTBEATS_SPREAD_OVER))
                asyncio.get_running_loop().call_later(delay, room.wake)

    async def _store(self, room: Room, update: Update) -> Table:
        own = TableWrite(room.table, update.table, self._database.store.process)
        if update.table.people_playing:
            self.pace.note_play()
        try:
            await self._database.commit(*update.also, own, is_a_step=own.stays_within_the_table and not update.also)
        except StoreFailure:
            room.failed_at = time.monotonic()
            raise
        room.show(update.table)
        if own.brings_a_bots_turn:
            self._on_bot_turn(update.table)
        return update.table

    async def _refresh(self, room: Room) -> Table:
        try:
            return room.show(await self._database.call(self._database.store.latest, room.table_id, room.table))
        except (NoSuchTable, SetAside) as refusal:
            room.close(refusal)
            raise
