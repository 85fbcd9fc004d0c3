"""Processes for whatever thinks: compiled search holds the interpreter's lock, so a thread would stop every table."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar, TypeVarTuple

from spieltisch.processes import process_pool, usable_cores
from spieltisch.server.errors import Unavailable

PROCESSES = min(max(2, usable_cores()), 8)
NICENESS = 5  # the tables come first

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")


class Workers:
    """They start when they are first needed."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._spare = asyncio.Semaphore(PROCESSES // 2)

    async def run(self, job: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        """For what a person at a table is waiting for."""
        pool = self._pool = self._pool or process_pool(PROCESSES, NICENESS)
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, job, *arguments)
        except BrokenProcessPool:
            if self._pool is pool:
                self._pool = None
            raise Unavailable("A worker process has died. Try again.") from None

    async def run_aside(self, job: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        """For the rest, which never takes all of the processes."""
        async with self._spare:
            return await self.run(job, *arguments)

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
