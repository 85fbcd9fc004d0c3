"""Takes the store's blocking calls off the event loop."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

import sqlalchemy as sa

from spieltisch.server.refusals import StoreFailure
from spieltisch.server.storage.store import Arguments, Result, Store
from spieltisch.server.storage.transactions import Transaction, Write

PATIENCE_SECONDS = 10
SHARED_THREADS = 4
SECONDS_BETWEEN_COMPLAINTS = 60

log = logging.getLogger(__name__)


class Lane:
    """Transactions that come in during one commit share the next, so a busy server waits for the disk less often."""

    def __init__(self, commit: Callable[[list[Transaction]], Awaitable[dict[int, Exception]]]) -> None:
        self.waiting: dict[asyncio.Future[BaseException | None], Transaction] = {}
        self._commit = commit
        self._committing: asyncio.Task[None] | None = None

    async def store(self, transaction: Transaction) -> None:
        """It is stored even if the caller is cancelled meanwhile."""
        self.waiting[ended := asyncio.get_running_loop().create_future()] = transaction
        self._committing = self._committing or asyncio.create_task(self._commit_all())
        if failure := await ended:
            raise failure

    async def _commit_all(self) -> None:
        while self.waiting:
            taken, self.waiting = self.waiting, {}
            failed: Mapping[int, BaseException]
            try:
                failed = await self._commit([*taken.values()])
            except (Exception, asyncio.CancelledError) as failure:  # closing the store cancels its work
                failed = dict.fromkeys(range(len(taken)), failure)
            for place, ended in enumerate(taken):
                if not ended.cancelled():
                    ended.set_result(failed.get(place))
        self._committing = None


class AsyncStore:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.working_since = time.monotonic()
        self.on_news: Callable[[str], None] = lambda news: None
        """Hears of what this process has stored."""
        self._threads = ThreadPoolExecutor(SHARED_THREADS - 1 if store.is_shared else 1, "store")
        self._lane = Lane(partial(self._commit, self._threads))
        # A step waits for no lock. Any other write may, so on PostgreSQL the two do not share a commit.
        self._steps_thread = ThreadPoolExecutor(1, "steps")
        self._steps_lane = Lane(partial(self._commit, self._steps_thread)) if store.is_shared else self._lane
        self._complained_at: dict[str, float] = {}
        self._has_complained = False

    @property
    def waiting_writes(self) -> int:
        return sum(len(lane.waiting) for lane in {self._lane, self._steps_lane})

    async def call(self, method: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        return await self._in(self._threads, lambda: method(*arguments))

    async def read(self, query: Callable[[sa.Connection, *Arguments], Result], *arguments: *Arguments) -> Result:
        return await self.call(lambda: self.store.read(query, *arguments))

    async def write(self, write: Callable[[sa.Connection, *Arguments], Any], *arguments: *Arguments) -> None:
        """`write` returns any news for the other processes."""
        await self.commit(lambda connection: write(connection, *arguments))

    async def commit(self, *writes: Write, is_a_step: bool = False) -> None:
        """Stores all of them, or none and raises why: `Conflict`, for one."""
        await (self._steps_lane if is_a_step else self._lane).store(writes)

    def close(self) -> None:
        for threads in (self._threads, self._steps_thread):
            threads.shutdown(wait=False, cancel_futures=True)
        self.store.close()

    async def _in(self, threads: ThreadPoolExecutor, work: Callable[[], Result]) -> Result:
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                return await asyncio.get_running_loop().run_in_executor(threads, work)
        except (StoreFailure, TimeoutError) as failure:
            self.working_since = time.monotonic()
            words = str(failure) or f"The database has not answered for {PATIENCE_SECONDS} seconds. Try again."
            self._complain(words)
            raise StoreFailure(words) from failure

    async def _commit(self, threads: ThreadPoolExecutor, transactions: list[Transaction]) -> dict[int, Exception]:
        failed, news = await self._in(threads, partial(self.store.commit, transactions))
        for each in news:
            self.on_news(each)
        for failure in failed.values():
            if isinstance(failure, StoreFailure):
                self._complain(str(failure))
        if self._has_complained and not failed:
            self._has_complained = False
            log.warning("The database takes writes again.")
        return failed

    def _complain(self, words: str) -> None:
        recent = time.monotonic() - SECONDS_BETWEEN_COMPLAINTS
        self._complained_at = {said: at for said, at in self._complained_at.items() if at > recent}
        if words not in self._complained_at:
            self._complained_at[words], self._has_complained = time.monotonic(), True
            log.error("%s", words.removesuffix(" Try again."))
