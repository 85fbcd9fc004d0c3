"""How long work that can wait leaves a busy machine to the players.

Niceness does not do it: a step is handed on a dozen times between threads, the database and the proxy, and where no
processor is idle, each time has to wait for one.
"""

import time
from collections.abc import Callable

import psutil

from spieltisch.server.live.turns import Pace

SPARE_CORES = 0.75
"""With so much idle beside it, a search is in nobody's way."""
SECONDS_FOR_A_STEP = 1
LONGEST_SECONDS = 4


def rest_after(pace: Pace) -> Callable[[], float]:
    """Call it as a search begins. What it returns gives the rest, once that search has ended."""
    started_at, idle, steps = time.monotonic(), psutil.cpu_times().idle, pace.steps_of_play

    def seconds() -> float:
        if psutil.cpu_times().idle - idle >= SPARE_CORES * (time.monotonic() - started_at):
            return 0
        return min(SECONDS_FOR_A_STEP * (pace.steps_of_play - steps), LONGEST_SECONDS)

    return seconds
