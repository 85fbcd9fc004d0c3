"""Decides which search or record gets a worker process next.

Compiled code holds the interpreter's lock, so in a thread such work would stop play.
"""

import asyncio
from collections import Counter
from collections.abc import Callable
from enum import IntEnum
from importlib.machinery import PathFinder
from typing import Any

import spieltisch
from spieltisch.processes import kill_pools, usable_cores
from spieltisch.server.jobs.workers import Arguments, Result, Workers
from spieltisch.server.live.turns import Turns, caller

PROCESSES = min(max(2, usable_cores()), 8)
LONGEST_SEARCH_SECONDS = 120
MOST_PASSED_OVER = 10
"""Then a priority goes first once, so that a flood of records stops no hint."""


class Priority(IntEnum):
    """The lowest goes first."""

    AWAITED_BOT = 0
    RECORD = 1
    """Work without a search that a person waits for, such as a position in a replay."""
    HINT = 2
    REVIEW = 3
    UNATTENDED_BOT = 4

    @property
    def can_wait(self) -> bool:
        """Such work runs at a lower priority than the rest, so it mostly gets the time that the rest leaves."""
        return self >= Priority.REVIEW


class Unwanted(Exception):
    """A search was dropped before it began."""


class Scheduler:
    """Bots and hints get `processes` workers, and one more is kept for records. What can wait has half as many."""

    def __init__(self, processes: int = PROCESSES, longest_seconds: float = LONGEST_SEARCH_SECONDS) -> None:
        self.is_compiled = spieltisch.COMPILED
        """Whether the workers' engine is."""
        self.waiting = {priority: Turns() for priority in Priority}
        self.running: list[tuple[Priority, str]] = []
        """Each job's priority and caller."""
        self._processes = processes
        self._urgent, self._patient = Workers(longest_seconds, can_wait=False), Workers(longest_seconds, can_wait=True)
        self._passed_over: Counter[Priority] = Counter()
        self._searches: set[asyncio.Task[Any]] = set()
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
        workers = self._patient if priority.can_wait else self._urgent
        running = asyncio.create_task(workers.run(search, *arguments))
        self._searches.add(running)
        running.add_done_callback(self._searches.remove)
        running.add_done_callback(lambda _: self._finish(priority))
        return await asyncio.shield(running)

    async def take_up_a_new_build(self) -> None:
        """A first start serves the interpreted engine while it is being compiled. New workers get the compiled one."""
        if not self.is_compiled and self._package != (package := _package_of_a_new_process()):
            self._package = package
            self._urgent.retire()
            self._patient.retire()
            self.is_compiled = await self.run(Priority.HINT, _is_compiled)

    def close(self) -> None:
        for search in self._searches:
            search.cancel()
        if started := self._urgent.started | self._patient.started:
            kill_pools(started)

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
        self.running.remove((priority, caller.get()))
        self._start_the_next()

    def _start_the_next(self) -> None:
        while ready := [priority for priority in Priority if self._may_start(priority)]:
            first = next((each for each in ready if self._passed_over[each] >= MOST_PASSED_OVER), ready[0])
            if (its_caller := self.waiting[first].let_one_go(but=self._held_back(first))) is not None:
                self.running.append((first, its_caller))
                self._passed_over.update(ready)
            self._passed_over[first] = 0

    def _may_start(self, priority: Priority) -> bool:
        if not self.waiting[priority].has_any(but=self._held_back(priority)):
            return False
        rivals = [each for each, _ in self.running if each.can_wait == priority.can_wait]
        if priority.can_wait:
            return len(rivals) < max(1, self._processes // 2)
        searches = len(rivals) - rivals.count(Priority.RECORD)
        return len(rivals) <= self._processes and (priority is Priority.RECORD or searches < self._processes)

    def _held_back(self, priority: Priority) -> list[str]:
        """A caller's records go one after another, so however many they send, they take only one worker."""
        return [its_caller for each, its_caller in self.running if each is priority is Priority.RECORD]


def _package_of_a_new_process() -> str | None:
    found = PathFinder.find_spec(spieltisch.__name__)
    return found.origin if found else None


def _is_compiled() -> bool:
    return spieltisch.COMPILED
