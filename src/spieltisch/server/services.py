"""The parts of one server process, started and stopped together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from spieltisch.server.jobs.due_work import DueWork
from spieltisch.server.jobs.notifying import Notifier
from spieltisch.server.jobs.rounds import delete_expired, every
from spieltisch.server.jobs.scheduler import Scheduler
from spieltisch.server.live.groups import Groups
from spieltisch.server.live.news import News
from spieltisch.server.live.presence import Presence
from spieltisch.server.live.rooms import Rooms
from spieltisch.server.live.screens import Screens
from spieltisch.server.live.subjects import Subjects
from spieltisch.server.live.tokens import Tokens
from spieltisch.server.live.watchers import Watchers
from spieltisch.server.settings import Settings
from spieltisch.server.storage.async_store import AsyncStore
from spieltisch.server.storage.store import Store
from spieltisch.tables.refusals import Refusal

ROUND_SECONDS = 0.5
CLEARING_SECONDS = 3600


class Services:
    def __init__(self, store: Store, settings: Settings) -> None:
        self.settings, self.limits = settings, settings.limits
        self.database = AsyncStore(store)
        self.rooms: Rooms = Rooms(self.database, on_bot_turn=lambda table: self._due_work.start_bot(table))
        self.presence = Presence(on_change=self.rooms.wake)
        self.tokens = Tokens(self.database, self.rooms)
        self.groups = Groups(self.database, self.rooms, self.tokens)
        subjects = Subjects()
        self.watchers = Watchers(self.database, self.groups, self.tokens, subjects)
        self.screens = Screens(self.database, subjects)
        self._news = News(self.rooms, subjects, self.tokens)
        self.database.on_news = self._news.hear_own
        self.scheduler = Scheduler()
        self._due_work = DueWork(self.database, self.rooms, self.scheduler)
        self.notifier = Notifier(self.database, self.rooms, self.presence, settings)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        asyncio.get_running_loop().set_exception_handler(_log_unless_refused)
        await self.database.call(self.database.store.leases.bring_back_all)
        chores = [
            every(ROUND_SECONDS, self._tidy),
            every(ROUND_SECONDS, self._due_work.take_leases),
            every(ROUND_SECONDS, self.notifier.send_what_is_due),
            every(ROUND_SECONDS, self.scheduler.take_up_a_new_build),
            every(CLEARING_SECONDS, lambda: delete_expired(self.database, self.settings)),
        ]
        tasks: list[asyncio.Task[None]] = [*map(asyncio.create_task, chores)]
        if self.database.store.is_shared:
            from spieltisch.server.live.peers import Peers  # needs an extra

            tasks.append(asyncio.create_task(Peers(self.database, self._news, self.presence).run()))
        else:
            tasks.append(asyncio.create_task(every(ROUND_SECONDS, self._hear_of_other_programs)))
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, self._due_work.close(), self.notifier.close(), return_exceptions=True)
            self._news.close()
            self.scheduler.close()
            self.database.close()

    async def _tidy(self) -> None:
        self._due_work.clock.look()
        self.rooms.tidy(self.limits.idle_seconds)
        if not self.database.store.is_shared:
            self.presence.unreported.clear()

    async def _hear_of_other_programs(self) -> None:
        if await self.database.call(self.database.store.was_changed_elsewhere):
            self._news.look_everywhere()


def _log_unless_refused(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """A shared read, write or search may be refused after all who waited for it have gone. That is no fault."""
    if not isinstance(context.get("exception"), Refusal):
        loop.default_exception_handler(context)
