"""Keeps tables going: moves their bots, and tells whoever follows them."""

import asyncio
import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from weakref import WeakValueDictionary

from spieltisch.core.game import Game
from spieltisch.server.errors import StoreFailure
from spieltisch.server.table import Seat, Table
from spieltisch.server.tables import Tables

RETRY_SECONDS = 2

log = logging.getLogger(__name__)


class Host:
    """Bots move at once. Pace is the page's business: it gets every moment in order, and shows each for a while."""

    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._bots: dict[str, asyncio.Task[None]] = {}
        self._woken: set[str] = set()
        self._changes: WeakValueDictionary[str, asyncio.Event] = WeakValueDictionary()

    async def open(self, game: Game, seats: Sequence[Seat]) -> Table:
        table = await asyncio.to_thread(self._tables.open, game, seats)
        self._wake_bots(table.id)
        return table

    async def latest(self, table_id: str) -> Table:
        """A look at a table also wakes its bots, which is how they carry on after a restart."""
        table = await asyncio.to_thread(self._tables.latest, table_id)
        if table.bot_to_act():
            self._wake_bots(table_id)
        return table

    async def answer(self, table: Table, seat: int, prompt: str, text: str) -> Table:
        table = await asyncio.to_thread(self._tables.answer, table, seat, prompt, text)
        self._announce(table.id)
        self._wake_bots(table.id)
        return table

    async def follow(self, table_id: str, since: int | None) -> AsyncIterator[Table]:
        """The table now, or from the version `since` on, and then after every change."""
        shown: Table | None = None
        while True:
            change = self._changes.setdefault(table_id, asyncio.Event())  # before the look, so that none slips by
            latest = await self.latest(table_id)
            if shown is None or latest.version > shown.version:
                earlier = shown or (latest if since is None else await asyncio.to_thread(latest.rewound, since))
                for moment in latest.moments_since(earlier):
                    yield moment
                shown = latest
            await change.wait()

    async def close(self) -> None:
        for task in list(self._bots.values()):
            task.cancel()
            with suppress(asyncio.CancelledError):
                await task

    def _announce(self, table_id: str) -> None:
        if change := self._changes.pop(table_id, None):
            change.set()

    def _wake_bots(self, table_id: str) -> None:
        self._woken.add(table_id)
        if table_id not in self._bots:
            self._bots[table_id] = asyncio.create_task(self._move_bots(table_id))

    async def _move_bots(self, table_id: str) -> None:
        try:
            while table_id in self._woken:  # a step can come in while the last look is under way
                self._woken.remove(table_id)
                try:
                    while await asyncio.to_thread(self._tables.move_bot, table_id):
                        self._announce(table_id)
                except StoreFailure as failure:
                    log.warning("A bot's step waits. %s", failure)
                    self._woken.add(table_id)
                    await asyncio.sleep(RETRY_SECONDS)
        finally:
            del self._bots[table_id]
