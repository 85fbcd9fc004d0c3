"""The server's worker processes. A process cannot raise its priority again, so each priority has its own."""

import asyncio
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future
from contextlib import suppress
from typing import TypeVar, TypeVarTuple

import loky

from spieltisch.processes import lower_priority, process_pool
from spieltisch.server.refusals import Unavailable

NICENESS = 5
"""The tables come first. Added twice, it leaves a worker a tenth of a busy core. At 19 that would be a hundredth."""
BROKEN = BrokenExecutor, loky.process_executor.ShutdownExecutorError

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")


class Workers:
    """Each is a pool of one process. So it starts only when the others are busy, and its death fails no other job."""

    def __init__(self, longest_seconds: float, *, can_wait: bool) -> None:
        self.started: set[loky.ProcessPoolExecutor] = set()
        self._idle: list[loky.ProcessPoolExecutor] = []
        self._can_wait = can_wait
        self._longest_seconds = longest_seconds

    async def run(self, work: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        worker, job = self._submit(work, *arguments)
        try:
            async with asyncio.timeout(self._longest_seconds):
                return await asyncio.wrap_future(job)
        except TimeoutError:
            self._kill(worker)
            raise Unavailable("A search did not come to an end. Try again.", "worker_failed") from None
        except BROKEN:
            self._kill(worker)
            raise Unavailable("A worker process has died. Try again.", "worker_failed") from None
        finally:
            if worker in self.started:
                self._idle.append(worker)

    def retire(self) -> None:
        """Each finishes its job first. Later jobs start new workers."""
        for worker in self.started:
            worker.shutdown(wait=False)
        self.started, self._idle = set(), []

    def _submit(
        self, work: Callable[[*Arguments], Result], *arguments: *Arguments
    ) -> tuple[loky.ProcessPoolExecutor, Future[Result]]:
        while self._idle:
            worker = self._idle.pop()  # the last one used has most likely loaded what is needed
            try:
                return worker, worker.submit(work, *arguments)
            except BROKEN:  # it has died while it was idle
                self._kill(worker)
        self.started.add(worker := process_pool(1, NICENESS))
        job = worker.submit(work, *arguments)
        if self._can_wait:  # only after the first job, so that neither its imports nor a retry run out of time
            with suppress(*BROKEN):
                worker.submit(lower_priority, NICENESS)
        return worker, job

    def _kill(self, worker: loky.ProcessPoolExecutor) -> None:
        self.started.discard(worker)
        worker.shutdown(kill_workers=True)
