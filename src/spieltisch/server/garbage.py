"""When garbage is collected. Every table waits for a collection, so each must be short or rare."""

import gc
import sys
import time

GROWTH_FOR_A_FULL_COLLECTION = 1.5
SECONDS_BETWEEN_COUNTS = 10
"""Counting the blocks of a busy process takes milliseconds."""
NEVER = 2**31 - 1


class Collector:
    """CPython collects the young objects when there are more objects than before.

    Pings and signs of life replace old objects one for one. So the young pile up unnoticed, by the hundred thousand,
    and then pass for growth that calls for a walk through every socket.
    """

    def __init__(self) -> None:
        gc.freeze()
        gc.set_threshold(2000, 4, NEVER)
        self._blocks_in_use = sys.getallocatedblocks()
        self._counted_at = time.monotonic()

    def tick(self) -> None:
        """Call it several times a second."""
        gc.collect(1)
        if time.monotonic() - self._counted_at >= SECONDS_BETWEEN_COUNTS:
            self._counted_at = time.monotonic()
            if sys.getallocatedblocks() > GROWTH_FOR_A_FULL_COLLECTION * self._blocks_in_use:
                gc.collect()
                self._blocks_in_use = sys.getallocatedblocks()
