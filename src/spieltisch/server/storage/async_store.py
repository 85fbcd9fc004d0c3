"""Takes the store's blocking calls off the event loop."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

import sqlalchemy as sa

from spieltisch.server.storage.store import Arguments, Result, Store
from spieltisch.server.storage.transactions import Transaction, Write
from spieltisch.server.tables.refusals import StoreFailure

PATIENCE_SECONDS = 10
SHARED_THREADS = 4


class AsyncStore:
    """Transactions that come in during one commit share the next, so a busy server waits for the disk less often."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.working_since = time.monotonic()
        self.on_news: Callable[[str], None] = lambda news: None
        """Hears of what this process has stored."""
        self._threads = ThreadPoolExecutor(SHARED_THREADS if store.is_shared else 1, "store")
        self._waiting: list[Transaction] = []
        self._next_commit: asyncio.Task[dict[int, Exception]] | None = None
        self._committing = asyncio.Lock()

    async def call(self, method: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                return await asyncio.get_running_loop().run_in_executor(self._threads, method, *arguments)
        except (StoreFailure, TimeoutError) as failure:
            self.working_since = time.monotonic()
            silence = f"The database has not answered for {PATIENCE_SECONDS} seconds. Try again."
            raise StoreFailure(str(failure) or silence) from failure

    async def read(self, query: Callable[[sa.Connection, *Arguments], Result], *arguments: *Arguments) -> Result:
        return await self.call(lambda: self.store.read(query, *arguments))

    async def commit(self, *writes: Write) -> None:
        """Stores all of them, or none and raises why: `Conflict`, for one."""
        place = len(self._waiting)
        self._waiting.append(writes)
        self._next_commit = self._next_commit or asyncio.create_task(self._commit())
        if failure := (await asyncio.shield(self._next_commit)).get(place):
            raise failure

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        self.store.close()

    async def _commit(self) -> dict[int, Exception]:
        async with self._committing:
            transactions, self._waiting, self._next_commit = self._waiting, [], None
            committed = await self.call(self.store.commit, transactions)
        for news in committed.news:
            self.on_news(news)
        return committed.failed
