"""Takes the store's blocking calls off the event loop."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

from spieltisch.server.errors import StoreFailure
from spieltisch.server.store import Change, Store

PATIENCE_SECONDS = 10
SHARED_THREADS = 4

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")


class Clerk:
    """Changes that come in during one commit share the next, so a busy server waits for the disk less often."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.working_since = time.monotonic()
        self._threads = ThreadPoolExecutor(SHARED_THREADS if store.is_shared else 1, "store")
        self._waiting: list[Change] = []
        self._next_commit: asyncio.Task[set[str]] | None = None
        self._committing = asyncio.Lock()

    async def call(self, method: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                return await asyncio.get_running_loop().run_in_executor(self._threads, method, *arguments)
        except (StoreFailure, TimeoutError) as failure:
            self.working_since = time.monotonic()
            silence = f"The database has not answered for {PATIENCE_SECONDS} seconds. Try again."
            raise StoreFailure(str(failure) or silence) from failure

    async def save(self, change: Change) -> bool:
        """False if the table has changed meanwhile. A table may have only one change under way."""
        self._waiting.append(change)
        self._next_commit = self._next_commit or asyncio.create_task(self._commit())
        return change.after.id in await asyncio.shield(self._next_commit)

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        self.store.close()

    async def _commit(self) -> set[str]:
        async with self._committing:
            changes, self._waiting, self._next_commit = self._waiting, [], None
            return await self.call(self.store.save, changes)
