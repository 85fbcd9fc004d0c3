"""Which process does a table's due work. A lease runs out unless it is renewed, so a dead process needs no code."""

from collections.abc import Iterator, Sequence
from datetime import timedelta

import sqlalchemy as sa

from spieltisch.server.sources import now
from spieltisch.server.storage.news import CHANGES, notify
from spieltisch.server.storage.schema import tables
from spieltisch.server.storage.transactions import connected

LEASE = timedelta(seconds=4)
RENEWED_WITH = timedelta(seconds=2.5)
"""So much of a lease is left when it is renewed. Most work is done before that."""
IDS_IN_A_STATEMENT = 500

_UNLOCKED = sa.select(tables.c.id).with_for_update(key_share=True, skip_locked=True).correlate(None)
_ANY_DUE = sa.select(tables.c.id).where(tables.c.due_at <= sa.bindparam("by")).limit(1)


def in_parts(table_ids: Sequence[str]) -> Iterator[Sequence[str]]:
    return (table_ids[start : start + IDS_IN_A_STATEMENT] for start in range(0, len(table_ids), IDS_IN_A_STATEMENT))


def _update(*which: sa.ColumnElement[bool]) -> sa.Update:
    """It passes over a locked row, as waiting for one would hold up the others."""
    return tables.update().where(tables.c.id.in_(_UNLOCKED.where(*which)))


class Leases:
    def __init__(self, engine: sa.Engine, reader: sa.Engine, process: str) -> None:
        self._engine = engine
        self._reader = reader
        self._process = process
        self._own = tables.c.leased_by == process

    def take(self, most: int) -> list[str]:
        """Renews this process's leases that need it, and takes so many on due work. Returns the tables of both."""
        with connected(self._reader) as connection:  # mostly there is nothing, and then no lock is taken
            if connection.scalar(_ANY_DUE, {"by": now() + RENEWED_WITH}) is None:
                return []
        ending = _UNLOCKED.where(self._own, tables.c.due_at <= now() + RENEWED_WITH)
        due = _UNLOCKED.where(tables.c.leased_by.is_distinct_from(self._process), tables.c.due_at <= now())
        with connected(self._engine) as connection:
            table_ids = [*connection.scalars(ending), *connection.scalars(due.order_by(tables.c.due_at).limit(most))]
            lease = {"leased_by": self._process, "due_at": now() + LEASE}
            for part in in_parts(table_ids):
                connection.execute(tables.update().where(tables.c.id.in_(part)), lease)
        return table_ids

    def count_failure(self, table_id: str) -> int:
        """Returns how many there have been in a row, or 0 if the work is no longer this process's."""
        this = tables.c.id == table_id, self._own
        with connected(self._engine) as connection:
            connection.execute(_update(*this).values(failures=tables.c.failures + 1))
            return connection.scalar(sa.select(tables.c.failures).where(*this)) or 0

    def put_off(self, table_id: str, delay: timedelta) -> None:
        self._give_up(table_id, due_at=now() + delay)

    def set_aside(self, table_id: str) -> None:
        self._give_up(table_id, due_at=None, is_set_aside=True)

    def bring_back_all(self) -> None:
        """Gives every table that was set aside a new chance."""
        with connected(self._engine) as connection:
            connection.execute(_update(tables.c.is_set_aside), {"is_set_aside": False, "failures": 0, "due_at": now()})

    def bring_forward(self) -> int:
        """Makes due what was planned while the clock was further on than it is. Returns at how many tables."""
        beyond = now() + 2 * LEASE
        is_a_bots = tables.c.leased_by.is_not(None) | (tables.c.failures > 0)
        planned_ahead = _update(tables.c.due_at > beyond, is_a_bots | (tables.c.changed_at > beyond))
        with connected(self._engine) as connection:
            return connection.execute(planned_ahead, {"due_at": now(), "leased_by": None}).rowcount

    def _give_up(self, table_id: str, **columns: object) -> None:
        with connected(self._engine) as connection:
            connection.execute(_update(tables.c.id == table_id, self._own), {"leased_by": None, **columns})
            notify(connection, CHANGES, [f"table {table_id}"])
