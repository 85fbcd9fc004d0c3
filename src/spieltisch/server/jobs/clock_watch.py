"""Notices that the process was paused, as in a laptop's sleep, or that the clock was set."""

import logging
import time

from spieltisch.server.storage.async_store import AsyncStore

LEAP_SECONDS = 3

log = logging.getLogger(__name__)


class ClockWatch:
    def __init__(self, database: AsyncStore) -> None:
        self._database = database
        self._looked_at = time.time()
        self._may_have_gone_back = True  # while no server ran

    def look(self) -> None:
        """Call it more often than a leap is long, and before any timer is acted on."""
        passed, self._looked_at = time.time() - self._looked_at, time.time()
        if abs(passed) > LEAP_SECONDS:
            self._database.working_since = time.monotonic()  # it counts as an outage
            self._may_have_gone_back |= passed < 0
            what = "The clock has gone back" if passed < 0 else "The server was paused, or the clock has jumped,"
            log.warning("%s by %.0f seconds. Nobody loses a seat for it.", what, abs(passed))

    async def mend_what_lies_ahead(self) -> None:
        if self._may_have_gone_back:
            if count := await self._database.call(self._database.store.leases.bring_forward):
                log.warning("Bots or timers at %d tables were waiting for a time that the clock had shown.", count)
            self._may_have_gone_back = False
