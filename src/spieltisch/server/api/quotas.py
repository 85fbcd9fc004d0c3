"""How much one address, and everyone together, may ask of a server process."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager

from spieltisch.server.jobs.scheduler import Priority
from spieltisch.server.refusals import TooMany
from spieltisch.server.settings import Limits

BURST_SECONDS = 5
HOUR = 3600
ADDRESSES_BEFORE_TIDYING = 10_000


class Rate:
    """Each address has an allowance, which grows back at a steady rate."""

    def __init__(self, per_second: float, burst: float, refusal: Callable[[], TooMany]) -> None:
        self._per_second = per_second
        self._burst = burst
        self._refusal = refusal
        self._whole_again_at: dict[str, float] = {}
        self._tidy_at = ADDRESSES_BEFORE_TIDYING

    def spend(self, address: str, amount: float = 1) -> None:
        """A large amount may overdraw the allowance, and is then waited off."""
        now = time.monotonic()
        if (self._whole_again_at.get(address, now) - now) * self._per_second > self._burst - 1:
            raise self._refusal()
        self.owe(address, amount)

    def owe(self, address: str, amount: float) -> None:
        """For work that is done already. It refuses nothing, but the address's next request may be refused."""
        now = time.monotonic()
        self._whole_again_at[address] = max(now, self._whole_again_at.get(address, now)) + amount / self._per_second
        if len(self._whole_again_at) > self._tidy_at:
            self._whole_again_at = {other: then for other, then in self._whole_again_at.items() if then > now}
            self._tidy_at = ADDRESSES_BEFORE_TIDYING + len(self._whole_again_at)


class Places:
    """So many at a time: in all, by the limit of this name, and for one address."""

    def __init__(self, limits: Limits, name: str) -> None:
        self.count = 0
        self._limits = limits
        self._name = name
        self._by_address: Counter[str] = Counter()

    @contextmanager
    def taken(self, address: str) -> Iterator[None]:
        for limit, count in ((f"{self._name}_per_address", self._by_address[address]), (self._name, self.count)):
            if count >= getattr(self._limits, limit):
                raise self._limits.reached(limit)
        self._by_address[address] += 1
        self.count += 1
        try:
            yield
        finally:
            self.count -= 1
            self._by_address[address] -= 1
            if not self._by_address[address]:
                del self._by_address[address]


class Quotas:
    """What has been used of the limits."""

    def __init__(self, limits: Limits) -> None:
        self.sockets = Places(limits, "sockets")
        self.jobs = {priority: Places(limits, "searches") for priority in Priority}
        requests, tables = limits.requests_per_second, limits.new_tables_per_hour
        self.requests = Rate(requests, requests * BURST_SECONDS, lambda: limits.reached("requests_per_second"))
        self.new_tables = Rate(tables / HOUR, tables, lambda: limits.reached("new_tables_per_hour"))
        people, lines = limits.new_people_per_hour, limits.lines_per_minute
        self.new_people = Rate(people / HOUR, people, lambda: limits.reached("new_people_per_hour"))
        self.talk = Rate(lines / 60, lines, lambda: limits.reached("lines_per_minute"))
        """By speaker."""
        codes = limits.screen_codes_per_address
        self.screen_codes = Rate(codes / HOUR, codes, lambda: limits.reached("screen_codes_per_address"))
        megabytes = limits.journal_megabytes_per_hour
        self.journals = Rate(megabytes / HOUR, megabytes + 1, lambda: limits.reached("journal_megabytes_per_hour"))

    def socket(self, address: str) -> AbstractContextManager[None]:
        self.requests.spend(address)
        return self.sockets.taken(address)
