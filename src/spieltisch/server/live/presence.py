"""Who is connected to a table, here or at another server process. Nothing of it is stored."""

import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

Sitters = Counter[int | None]
"""The number of sockets for each seat, and under `None` the spectators'."""

REPORTS_LAST_SECONDS = 12
"""Processes repeat their reports. Those of a process that has died run out."""


class Presence:
    def __init__(self, on_change: Callable[[str], None]) -> None:
        self.here: dict[str, Sitters] = {}
        self.unreported: set[str] = set()
        self._elsewhere: dict[str, dict[str, tuple[Sitters, float]]] = {}  # by table and process
        self._on_change = on_change

    def at(self, table_id: str) -> Sitters:
        sitters = self.here.get(table_id) or Counter()
        for reported, _ in self._elsewhere.get(table_id, {}).values():
            sitters = sitters + reported
        return sitters

    def seats_at(self, table_id: str) -> list[int]:
        return sorted(seat for seat in self.at(table_id) if seat is not None)

    @contextmanager
    def connected(self, table_id: str, seats: Sequence[int | None]) -> Iterator[None]:
        self._set_here(table_id, self.here.get(table_id, Counter()) + Counter(seats))
        try:
            yield
        finally:
            self._set_here(table_id, self.here[table_id] - Counter(seats))

    def hear(self, process: str, table_id: str, sitters: Sitters) -> None:
        before = self.at(table_id)
        reports = self._elsewhere.setdefault(table_id, {})
        reports[process] = sitters, time.monotonic()
        if not sitters:
            del reports[process]
        if not reports:
            del self._elsewhere[table_id]
        if self.at(table_id) != before:
            self._on_change(table_id)

    def forget_the_silent(self) -> None:
        stale = time.monotonic() - REPORTS_LAST_SECONDS
        for table_id, reports in list(self._elsewhere.items()):
            for process in [process for process, (_, heard_at) in reports.items() if heard_at < stale]:
                self.hear(process, table_id, Counter())

    def _set_here(self, table_id: str, sitters: Sitters) -> None:
        self.here[table_id] = sitters
        if not sitters:
            del self.here[table_id]
        self.unreported.add(table_id)
        self._on_change(table_id)
