"""Who is connected to a table, here or at another server process. Nothing of it is stored."""

import time
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager

Sitters = Counter[int | None]
"""The number of sockets for each seat, and under `None` the spectators'."""
SCREENS = -1
"""The screens' sockets are counted under this number, which is no seat's."""

REPORTS_LAST_SECONDS = 12
"""Those of a process that has shown no sign of life for so long are dropped."""


def _hidden_at(table_id: str) -> str:
    """The sockets of hidden pages are counted a second time under this name, and reported like any table's."""
    return f"{table_id} hidden"


class Presence:
    def __init__(self, on_change: Callable[[str], None]) -> None:
        self.here: dict[str, Sitters] = {}
        self.unreported: set[str] = set()
        self.heard_at: dict[str, float] = {}
        """By process."""
        self._elsewhere: dict[str, dict[str, Sitters]] = {}  # by table and process
        self._on_change = on_change

    def at(self, table_id: str) -> Sitters:
        sitters = self.here.get(table_id) or Counter()
        for reported in self._elsewhere.get(table_id, {}).values():
            sitters = sitters + reported
        return sitters

    def seats_at(self, table_id: str) -> list[int]:
        return sorted(seat for seat in self.at(table_id) if seat is not None and seat != SCREENS)

    def seats_looking_at(self, table_id: str) -> list[int]:
        looking = self.at(table_id) - self.at(_hidden_at(table_id))
        return [seat for seat in looking if seat is not None and seat != SCREENS]

    @contextmanager
    def connected(self, table_id: str, seats: Sequence[int | None]) -> Iterator[Callable[[bool], None]]:
        """Gives the means to say whether the socket's page is looked at. At first it is."""
        hidden, was_looking = _hidden_at(table_id), True

        def set_looking(is_looking: bool) -> None:
            nonlocal was_looking
            if is_looking != was_looking:
                sitters, was_looking = self.here.get(hidden, Counter()), is_looking
                self._set_here(hidden, sitters - Counter(seats) if is_looking else sitters + Counter(seats))

        self._set_here(table_id, self.here.get(table_id, Counter()) + Counter(seats))
        try:
            yield set_looking
        finally:
            set_looking(True)
            self._set_here(table_id, self.here[table_id] - Counter(seats))

    def note_life(self, process: str) -> None:
        self.heard_at[process] = time.monotonic()

    def hear(self, process: str, table_id: str, sitters: Sitters) -> None:
        self.note_life(process)
        if self._elsewhere.get(table_id, {}).get(process, {}) == sitters:
            return
        reports = self._elsewhere.setdefault(table_id, {})
        reports[process] = sitters
        if not sitters:
            del reports[process]
        if not reports:
            del self._elsewhere[table_id]
        self._on_change(table_id)

    def hear_all(self, process: str, sitters: Mapping[str, Sitters]) -> None:
        earlier = [table_id for table_id, reports in self._elsewhere.items() if process in reports]
        for table_id in {*earlier, *sitters}:
            self.hear(process, table_id, sitters.get(table_id) or Counter())

    def forget_the_silent(self) -> None:
        stale = time.monotonic() - REPORTS_LAST_SECONDS
        for process in [process for process, heard_at in self.heard_at.items() if heard_at < stale]:
            self.hear_all(process, {})
            del self.heard_at[process]

    def _set_here(self, table_id: str, sitters: Sitters) -> None:
        self.here[table_id] = sitters
        if not sitters:
            del self.here[table_id]
        self.unreported.add(table_id)
        self._on_change(table_id)
