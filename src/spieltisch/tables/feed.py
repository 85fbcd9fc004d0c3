"""The snapshots for one socket that follows a table."""

from collections.abc import Iterator

from spieltisch.tables.moments import moments_between
from spieltisch.tables.snapshots import settled_events, snapshot
from spieltisch.tables.table import Table


class Feed:
    def __init__(self, seat: int | None, repeats_history: bool) -> None:
        self._seat = seat
        self._repeats_history = repeats_history
        self._history_from = 0

    def between(self, shown: Table, table: Table) -> Iterator[str]:
        """The snapshot of each moment after the one that was last shown."""
        if table.latest_cut != shown.latest_cut:
            self._history_from = 0
        for moment in moments_between(shown, table):
            yield snapshot(moment, self._seat, self._history_from).decode()
            if not self._repeats_history:
                self._history_from = settled_events(moment)
