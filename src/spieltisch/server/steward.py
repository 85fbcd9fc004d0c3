"""Does at a table what no person does: moves the bots, and minds the turn timer."""

import asyncio
import logging
import time
from contextlib import suppress

from spieltisch.bots import affordable_effort, bot
from spieltisch.core.view import View
from spieltisch.server import seating
from spieltisch.server.clerk import Clerk
from spieltisch.server.errors import NoSuchTable, NotNow, Unavailable
from spieltisch.server.rooms import Rooms
from spieltisch.server.store import Change
from spieltisch.server.table import Table
from spieltisch.server.workers import Workers

THINKING_SECONDS = {"strong": 0.05, "expert": 0.25}
"""The levels that search. Each takes at least this long, or its pace would show when it had no choice."""
RETRY_SECONDS = 2
RETRY_SECONDS_AFTER_A_FAULT = 600
TIME_TO_RECONNECT = 60

log = logging.getLogger(__name__)


class Steward:
    """Bots do not wait for the eye. Pace is the page's business: it gets every moment, and shows each for a while."""

    def __init__(self, clerk: Clerk, rooms: Rooms, workers: Workers) -> None:
        self._clerk = clerk
        self._rooms = rooms
        self._workers = workers
        self._tending: dict[str, asyncio.Task[None]] = {}

    def tend(self, table_id: str) -> None:
        if table_id not in self._tending:
            self._tending[table_id] = asyncio.create_task(self._tend(table_id))

    async def close(self) -> None:
        tasks = list(self._tending.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _tend(self, table_id: str) -> None:
        """Whatever is left undone here is still due in the database, and is found there again."""
        try:
            with self._rooms.enter(table_id) as room, suppress(NotNow, NoSuchTable):
                if room.table is None or room.table.bot_to_act() is None:
                    await self._rooms.change(table_id, self._brought_up_to_date)
                while (table := room.table) and (seat := table.bot_to_act()) is not None:
                    await self._move_bot(table, seat)
        except Unavailable as failure:
            log.warning("A bot's step waits. %s", failure)
            await asyncio.sleep(RETRY_SECONDS)
        except Exception:
            log.exception("A table cannot go on.")
            await asyncio.sleep(RETRY_SECONDS_AFTER_A_FAULT)
        finally:
            del self._tending[table_id]

    def _brought_up_to_date(self, table: Table) -> Table | Change:
        if table.deadline:
            # Nobody loses a seat for the time that the server or its database was down.
            grace = min(table.terms.turn_seconds or 0, TIME_TO_RECONNECT)
            return seating.timed_out(table) if time.monotonic() - self._clerk.working_since >= grace else table
        return Change(table, table.with_chance())  # stored even if unchanged, which notes that nothing is due

    async def _move_bot(self, table: Table, seat: int) -> None:
        level, view = str(table.seats[seat].played_by), table.view(seat)
        if level not in THINKING_SECONDS:
            step = _choose(level, view)
        elif table.people_playing:
            step, _ = await asyncio.gather(
                self._workers.run(_choose, level, view), asyncio.sleep(THINKING_SECONDS[level])
            )
        else:
            step = await self._workers.run_aside(_choose, level, view)

        def answered(latest: Table) -> Table:
            if not latest.seats[seat].played_by:
                return latest  # its owner has come back meanwhile
            return latest.answered(seat, table.prompts[seat], view.spell(step))

        await self._rooms.change(table.id, answered)


def _choose(level: str, view: View) -> int:
    """Seeded by the system: a known seed would give away the bot's bet."""
    return bot(level, effort=affordable_effort()).choose(view)
