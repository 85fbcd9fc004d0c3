"""The time and the luck that the tests give to the server."""

import time
from collections import Counter
from datetime import UTC, datetime
from multiprocessing.sharedctypes import RawValue
from types import SimpleNamespace
from zlib import crc32

import spieltisch as st
from spieltisch.server import sources
from tests.support.waiting import eventually

CREEP = 0.01
"""A stopped clock still moves at this fraction of its speed, so that rows keep the order in which they were written."""
ON_THE_TESTS_CLOCK = ("api.quotas", "jobs.due_work", "jobs.notifying", "live.rooms", "storage.async_store")
"""The server's modules that wait for `time.monotonic()`. The others only measure how long their own work takes."""


class Clock:
    """It starts at the real time and runs, as a page's own clock does, until a test stops it."""

    def __init__(self):
        self.servers = []
        self._epoch = time.time() - time.monotonic()
        # In shared memory, so that a server in a process of its own follows this clock too.
        self._advanced, self._jumped, self._stopped_at = RawValue("d"), RawValue("d"), RawValue("d")

    def stop(self):
        """From now on, time passes only by `advance`, however slow the machine is."""
        self._stopped_at.value = self._stopped_at.value or time.monotonic()

    def advance(self, seconds):
        """Lets this much time pass at once. The servers in this process then start the work that has become due."""
        self._advanced.value += seconds
        for server in list(self.servers):
            server.do_chores()

    def advance_until(self, holds, seconds=1):
        """Advances in steps of so many seconds. Returns what `holds` returned."""
        return eventually(lambda: holds() or self.advance(seconds))

    def jump(self, seconds):
        """Sets the clock forward or back, as a host might. Unlike `advance`, a server notices this."""
        self._jumped.value += seconds

    def monotonic(self):
        real, stopped_at = time.monotonic(), self._stopped_at.value
        return (stopped_at + CREEP * (real - stopped_at) if stopped_at else real) + self._advanced.value

    def now(self):
        return datetime.fromtimestamp(self._epoch + self.monotonic() + self._jumped.value, UTC)

    def govern_the_servers_waits(self, patches):
        for module in ON_THE_TESTS_CLOCK:
            patches.setattr(f"spieltisch.server.{module}.time", SimpleNamespace(monotonic=self.monotonic))
        # The watch sees a jump, but it takes neither `advance` nor a busy machine for one.
        watched = SimpleNamespace(monotonic=self.monotonic, time=lambda: self._jumped.value)
        patches.setattr("spieltisch.server.jobs.clock_watch.time", watched)

    def __getstate__(self):
        return vars(self) | {"servers": []}


def current_clock():
    """The running test's. A server that outlasts a test has none."""
    return sources.current.now.__self__


class SeededChance:
    """The luck depends on the seed, the game so far, and how often that same position has asked before.

    So two tables get different deals, and it does not matter in which order their bots happen to move.
    """

    def __init__(self, seed):
        self._seed = crc32(seed.encode())
        self._times_asked = Counter()

    def __call__(self, state):
        position = hash((crc32(state.game.name.encode()), *state.steps))
        self._times_asked[position] += 1
        return st.Rng(abs(hash((self._seed, position, self._times_asked[position]))))


def steady_chance(seed):
    """The luck depends on the game so far and on nothing else, so a server and a device can have the same."""
    return lambda state: st.Rng(crc32(f"{seed} {state.steps}".encode()))
