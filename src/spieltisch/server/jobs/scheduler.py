"""Runs every search, in worker processes: compiled code holds the interpreter's lock, so a thread would stop play."""

import asyncio
from collections import Counter
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from enum import IntEnum
from importlib.machinery import PathFinder
from typing import Any, TypeVar, TypeVarTuple

import loky

import spieltisch
from spieltisch.processes import kill_pool, usable_cores, worker_settings
from spieltisch.server.jobs.resting import rest_after
from spieltisch.server.live.turns import Pace, Turns
from spieltisch.server.refusals import Unavailable

PROCESSES = min(max(2, usable_cores()), 8)
NICENESS = 5  # the tables come first
LONGEST_SEARCH_SECONDS = 120
MOST_PASSED_OVER = 10
"""Then a priority goes first once, so that a flood of hints stops no review."""

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")


class Priority(IntEnum):
    """The lowest goes first."""

    AWAITED_BOT = 0
    HINT = 1
    REVIEW = 2
    UNATTENDED_BOT = 3

    @property
    def can_wait(self) -> bool:
        """Such searches never take more than half of the processes."""
        return self >= Priority.REVIEW


class Unwanted(Exception):
    """A search was dropped before it began."""


class Scheduler:
    """The workers start when they are first needed, and are handed no more than they can work on at once."""

    def __init__(
        self, processes: int = PROCESSES, longest_seconds: float = LONGEST_SEARCH_SECONDS, pace: Pace | None = None
    ) -> None:
        self.is_compiled = spieltisch.COMPILED
        """Whether the workers' engine is."""
        self.waiting = {priority: Turns() for priority in Priority}
        self.running: list[Priority] = []
        self._processes = processes
        self._longest_seconds = longest_seconds
        self._pace = pace or Pace()
        self._resting = 0
        self._passed_over: Counter[Priority] = Counter()
        self._searches: set[asyncio.Task[Any]] = set()
        self._pool: loky.ProcessPoolExecutor | None = None
        self._package = _package_of_a_new_process()

    async def run(
        self,
        priority: Priority,
        search: Callable[[*Arguments], Result],
        *arguments: *Arguments,
        is_wanted: Callable[[], bool] = lambda: True,
    ) -> Result:
        """`is_wanted` is asked when the search's turn has come."""
        await self._turn(priority)
        if not is_wanted():
            self._finish(priority)
            raise Unwanted
        # A caller who leaves does not free the worker.
        running = asyncio.create_task(self._in_a_worker(search, *arguments))
        self._searches.add(running)
        running.add_done_callback(self._searches.remove)
        if priority.can_wait:
            rest = rest_after(self._pace)
            running.add_done_callback(lambda _: self._rest(rest()))
        running.add_done_callback(lambda _: self._finish(priority))
        return await asyncio.shield(running)

    async def take_up_a_new_build(self) -> None:
        """A first start serves the interpreted engine while it is being compiled. New workers get the compiled one."""
        if not self.is_compiled and self._package != (package := _package_of_a_new_process()):
            self._package = package
            if self._pool:
                self._pool.shutdown(wait=False)
            self.is_compiled = await self.run(Priority.REVIEW, _is_compiled)

    def close(self) -> None:
        for search in self._searches:
            search.cancel()
        if self._pool:
            kill_pool(self._pool)

    async def _turn(self, priority: Priority) -> None:
        turn = self.waiting[priority].join()
        self._start_the_next()
        try:
            await turn
        except asyncio.CancelledError:
            if not turn.cancelled():
                self._finish(priority)
            raise

    def _finish(self, priority: Priority) -> None:
        self.running.remove(priority)
        self._start_the_next()

    def _rest(self, seconds: float) -> None:
        def end() -> None:
            self._resting -= 1
            self._start_the_next()

        self._resting += 1
        asyncio.get_running_loop().call_later(seconds, end)

    def _start_the_next(self) -> None:
        while ready := [priority for priority, turns in self.waiting.items() if turns and self._has_room_for(priority)]:
            first = next((each for each in ready if self._passed_over[each] >= MOST_PASSED_OVER), ready[0])
            if self.waiting[first].let_one_go():
                self.running.append(first)
                self._passed_over.update(ready)
            self._passed_over[first] = 0

    def _has_room_for(self, priority: Priority) -> bool:
        taken = self._resting + sum(each.can_wait for each in self.running)
        if priority.can_wait and taken >= max(1, self._processes // 2):
            return False
        return len(self.running) < self._processes

    async def _in_a_worker(self, search: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        # loky hands out the same pool until it is broken or shut down.
        pool = self._pool = loky.get_reusable_executor(self._processes, timeout=None, **worker_settings(NICENESS))
        try:
            async with asyncio.timeout(self._longest_seconds):
                result: Result = await asyncio.wrap_future(pool.submit(search, *arguments))
                return result
        except TimeoutError:
            pool.shutdown(kill_workers=True)
            raise Unavailable("A search did not come to an end. Try again.", "worker_failed") from None
        except (BrokenExecutor, loky.process_executor.ShutdownExecutorError):
            raise Unavailable("A worker process has died. Try again.", "worker_failed") from None


def _package_of_a_new_process() -> str | None:
    found = PathFinder.find_spec(spieltisch.__name__)
    return found.origin if found else None


def _is_compiled() -> bool:
    return spieltisch.COMPILED
