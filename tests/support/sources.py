"""The time and the luck that the tests give to the server."""

import time
from collections import Counter
from datetime import UTC, datetime
from threading import Lock
from zlib import crc32

import spieltisch as st

TICK = 1e-5
"""In seconds. A stopped clock still moves this much at each reading, so that rows keep their order."""


class Clock:
    """It starts at the real time and runs, as a page's own clock does, until a test stops it."""

    def __init__(self):
        self.servers = []
        self.jumped = 0
        self._lock = Lock()
        self._started_at = time.time()
        self._passed = 0
        self._read_at = time.monotonic()
        self._is_running = True

    def stop(self):
        """From now on, time passes only by `advance`, however slow the machine is."""
        self._is_running = False

    def advance(self, seconds):
        """Lets this much time pass at once. Every running server then starts the work that has become due."""
        with self._lock:
            self._passed += seconds
        for server in list(self.servers):
            server.do_chores()

    def jump(self, seconds):
        """Sets the clock forward or back, as a host might. Unlike `advance`, a server notices this."""
        self.jumped += seconds

    def monotonic(self):
        with self._lock:
            earlier, self._read_at = self._read_at, time.monotonic()
            self._passed += self._read_at - earlier if self._is_running else TICK
            return self._passed

    def now(self):
        return datetime.fromtimestamp(self._started_at + self.monotonic() + self.jumped, UTC)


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
