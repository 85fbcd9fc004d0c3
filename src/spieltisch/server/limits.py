"""How much one address, and everyone together, may ask of a server process."""

import time
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from typing import Self

from spieltisch.core.errors import quote, unknown
from spieltisch.server.errors import CannotStart, TooMany

BURST_SECONDS = 5
HOUR = 3600
ADDRESSES_BEFORE_TIDYING = 10_000


@dataclass(frozen=True)
class Limits:
    """docs/hosting.md explains each."""

    body_bytes: int = 128 * 1024
    message_bytes: int = 4096
    requests_per_second: int = 1000
    new_tables_per_hour: int = 2000
    unfinished_tables: int = 100_000
    sockets: int = 10_000
    sockets_per_address: int = 2500
    sockets_per_seat: int = 50
    spectators_per_table: int = 500
    idle_seconds: int = 60
    retention_days: int = 180

    @classmethod
    def from_flags(cls, settings: Iterable[str], retention_days: int) -> Self:
        """Each setting reads `name=number`."""
        values = asdict(cls())
        del values["retention_days"]
        for setting in settings:
            name, _, number = (part.strip() for part in setting.lower().partition("="))
            if name not in values:
                raise CannotStart(unknown("limit", name, values))
            if not (number.isascii() and number.isdecimal() and len(number) < 10 and int(number) > 0):
                raise CannotStart(f"--limit {name} takes a whole number above 0, not {quote(number)}.")
            values[name] = int(number)
        return cls(**values, retention_days=retention_days)


class Rate:
    """Each address has an allowance, which grows back at a steady rate."""

    def __init__(self, per_second: float, burst: float, refusal: str) -> None:
        self._per_second = per_second
        self._burst = burst
        self._refusal = refusal
        self._whole_again_at: dict[str, float] = {}
        self._tidy_at = ADDRESSES_BEFORE_TIDYING

    def spend(self, address: str, amount: float = 1) -> None:
        """A large amount may overdraw the allowance, and is then waited off."""
        now = time.monotonic()
        whole_again_at = max(now, self._whole_again_at.get(address, now))
        if (whole_again_at - now) * self._per_second > self._burst - 1:
            raise TooMany(self._refusal)
        self._whole_again_at[address] = whole_again_at + amount / self._per_second
        if len(self._whole_again_at) > self._tidy_at:
            self._whole_again_at = {other: then for other, then in self._whole_again_at.items() if then > now}
            self._tidy_at = ADDRESSES_BEFORE_TIDYING + len(self._whole_again_at)


class Quotas:
    """What has been used of the limits."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._sockets: Counter[str] = Counter()
        self._all_sockets = 0
        requests, tables = limits.requests_per_second, limits.new_tables_per_hour
        self.requests = Rate(requests, requests * BURST_SECONDS, f"One address may send {requests} requests a second.")
        self.new_tables = Rate(tables / HOUR, tables, f"One address may open {tables} tables an hour.")

    @contextmanager
    def socket(self, address: str) -> Iterator[None]:
        self.requests.spend(address)
        if self._sockets[address] >= self._limits.sockets_per_address:
            raise TooMany(f"One address may have {self._limits.sockets_per_address} sockets open.")
        if self._all_sockets >= self._limits.sockets:
            raise TooMany(f"This server has {self._limits.sockets} sockets open, which is its limit.")
        self._sockets[address] += 1
        self._all_sockets += 1
        try:
            yield
        finally:
            self._all_sockets -= 1
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]
