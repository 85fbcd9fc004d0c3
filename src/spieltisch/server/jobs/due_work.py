"""Moves the bots and minds the turn timer, at the tables for which this process holds the lease."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import timedelta
from functools import partial

from spieltisch.server.jobs.clock_watch import ClockWatch
from spieltisch.server.jobs.scheduler import Priority, Scheduler, Unwanted
from spieltisch.server.live.rooms import Room, Rooms, Update
from spieltisch.server.refusals import StoreFailure
from spieltisch.server.storage.async_store import AsyncStore
from spieltisch.tables import bot_turn, seating
from spieltisch.tables.bot_turn import THINKING_SECONDS
from spieltisch.tables.refusals import NoSuchTable, Refusal
from spieltisch.tables.table import Table

TIME_TO_RECONNECT = 60
LEASES_AT_ONCE = 500
MOST_FAILURES = 5
"""In a row; then the table is set aside. The waits in between double, from half a second."""

log = logging.getLogger(__name__)


class DueWork:
    """Bots do not wait for the eye: the page gets every moment, and shows each for a while."""

    def __init__(self, database: AsyncStore, rooms: Rooms, scheduler: Scheduler) -> None:
        self.clock = ClockWatch(database)
        self._database = database
        self._leases = database.store.leases
        self._rooms = rooms
        self._scheduler = scheduler
        self._tasks: dict[str, set[asyncio.Task[None]]] = {}

    def start_bot(self, table: Table) -> None:
        self._start(table.id, partial(self._move_bot, table))

    async def take_leases(self) -> None:
        await self.clock.mend_what_lies_ahead()
        for table_id in await self._database.call(self._leases.take, LEASES_AT_ONCE):
            if table_id not in self._tasks:
                self._start(table_id, self._do_what_is_due)

    async def close(self) -> None:
        tasks = [task for tasks in self._tasks.values() for task in tasks]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def _start(self, table_id: str, work: Callable[[Room], Awaitable[None]]) -> None:
        def forget(task: asyncio.Task[None]) -> None:
            self._tasks[table_id].remove(task)
            if not self._tasks[table_id]:
                del self._tasks[table_id]

        task = asyncio.create_task(self._attempt(table_id, work))
        self._tasks.setdefault(table_id, set()).add(task)
        task.add_done_callback(forget)

    async def _attempt(self, table_id: str, work: Callable[[Room], Awaitable[None]]) -> None:
        """Whatever is left undone here is still due in the database, and is found there again."""
        with self._rooms.enter(table_id) as room:
            try:
                await work(room)
            except (NoSuchTable, Unwanted):
                pass
            except Exception as error:
                with suppress(StoreFailure):
                    await self._count_failure(table_id, error)

    async def _count_failure(self, table_id: str, error: Exception) -> None:
        failures = await self._database.call(self._leases.count_failure, table_id)
        if failures >= MOST_FAILURES and not isinstance(error, StoreFailure):  # the database's trouble passes
            await self._database.call(self._leases.set_aside, table_id)
            words = "Table %s is set aside until the next start, after %d failures."
            log.error(words, table_id, failures, exc_info=None if isinstance(error, Refusal) else error)
            await self._rooms.catch_up(table_id, None)
        elif failures:
            log.warning("Table %s waits. %s", table_id, error if isinstance(error, Refusal) else type(error).__name__)
            seconds = 2 ** min(failures, MOST_FAILURES) / 4
            await self._database.call(self._leases.put_off, table_id, timedelta(seconds=seconds))

    async def _do_what_is_due(self, room: Room) -> None:
        table = await self._rooms.latest(room.table_id)
        if table.bot_turn:
            await self._move_bot(table, room)
            return

        def with_time_up(latest: Table) -> Update:
            """Nobody loses a seat for the time that the server or its database was down."""
            self.clock.look()
            working_for = time.monotonic() - max(self._database.working_since, room.failed_at)
            grace = timedelta(seconds=min(latest.terms.turn_seconds or 0, TIME_TO_RECONNECT) - working_for)
            return Update(seating.timed_out(seating.with_clocks_in_bounds(latest), grace).with_chance())

        await self._rooms.change(table.id, with_time_up)

    async def _move_bot(self, table: Table, room: Room) -> None:
        turn = table.bot_turn
        assert turn
        if not table.people_playing:
            await self._rooms.pace.turn()
        question = bot_turn.question(table, turn)
        if turn.level in THINKING_SECONDS:
            is_awaited, started_at = bool(table.people_playing), time.monotonic()
            step = await self._scheduler.run(
                Priority.AWAITED_BOT if is_awaited else Priority.UNATTENDED_BOT,
                bot_turn.choose,
                *question,
                is_wanted=lambda: (room.table or table).bot_turn == turn,
            )
            await asyncio.sleep(is_awaited * (started_at + THINKING_SECONDS[turn.level] - time.monotonic()))
        else:
            step = bot_turn.choose(*question)
        await self._rooms.change(table.id, partial(bot_turn.answered, turn=turn, step=step))
