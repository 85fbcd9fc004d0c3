"""One server process: its parts, and the rounds that it makes to keep every table going."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from datetime import timedelta

from spieltisch.server.clerk import Clerk
from spieltisch.server.errors import StoreFailure, TooMany
from spieltisch.server.limits import Limits, Quotas
from spieltisch.server.presence import Presence
from spieltisch.server.rooms import Rooms
from spieltisch.server.steward import Steward
from spieltisch.server.store import Change, Store
from spieltisch.server.table import Table, now
from spieltisch.server.workers import Workers

ROUND_SECONDS = 0.5
TABLES_IN_A_ROUND = 500
CLEARING_SECONDS = 3600

log = logging.getLogger(__name__)


class Host:
    def __init__(self, store: Store, limits: Limits) -> None:
        self.limits = limits
        self.quotas = Quotas(limits)
        self.clerk = Clerk(store)
        self.rooms = Rooms(self.clerk)
        self.presence = Presence(on_change=self.rooms.wake)
        self.workers = Workers()
        self._steward = Steward(self.clerk, self.rooms, self.workers)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        chores = [asyncio.create_task(self._make_rounds())]
        if self.clerk.store.is_shared:
            from spieltisch.server.peers import Peers  # needs an extra

            chores.append(asyncio.create_task(Peers(self.clerk, self.rooms, self.presence).run()))
        try:
            yield
        finally:
            for chore in chores:
                chore.cancel()
            await asyncio.gather(*chores, self._steward.close(), return_exceptions=True)
            self.workers.close()
            self.clerk.close()

    async def make_room_for_a_table(self, address: str) -> None:
        self.quotas.new_tables.spend(address)
        if await self.clerk.call(self.clerk.store.count_unfinished) >= self.limits.unfinished_tables:
            raise TooMany(f"This server has {self.limits.unfinished_tables} unfinished tables, which is its limit.")

    async def open(self, table: Table) -> None:
        await self.rooms.add(table)
        self._wake_bots(table)

    async def change(self, table_id: str, edit: Callable[[Table], Table | Change]) -> Table:
        return self._wake_bots(await self.rooms.change(table_id, edit))

    async def latest(self, table_id: str) -> Table:
        return await self.rooms.latest(table_id)

    def _wake_bots(self, table: Table) -> Table:
        if table.bot_to_act() is not None:
            self._steward.tend(table.id)
        return table

    async def _make_rounds(self) -> None:
        store, next_clearing, failing = self.clerk.store, 0.0, False
        while True:
            self.rooms.tidy(self.limits.idle_seconds)
            if not store.is_shared:
                self.presence.unreported.clear()
            try:
                for table_id in await self.clerk.call(store.due, TABLES_IN_A_ROUND):
                    self._steward.tend(table_id)
                if self.limits.retention_days and time.monotonic() >= next_clearing:
                    await self.clerk.call(store.delete_abandoned, now() - timedelta(days=self.limits.retention_days))
                    next_clearing = time.monotonic() + CLEARING_SECONDS
                failing = False
            except StoreFailure as failure:
                if not failing:
                    log.warning("%s", failure)
                failing = True
            await asyncio.sleep(ROUND_SECONDS)
