"""Which process does a table's due work. A lease runs out unless it is renewed, so a dead process needs no code."""

from datetime import timedelta

import sqlalchemy as sa

from spieltisch.server.storage.schema import tables
from spieltisch.server.storage.transactions import CHANGES, connected, notify
from spieltisch.server.tables.table import now

LEASE = timedelta(seconds=4)
RENEWED_WITH = timedelta(seconds=2.5)
"""So much of a lease is left when it is renewed. Most work is done before that."""

_UNLOCKED = sa.select(tables.c.id).with_for_update(key_share=True, skip_locked=True)


class Leases:
    def __init__(self, engine: sa.Engine, reader: sa.Engine, process: str) -> None:
        self._engine = engine
        self._reader = reader
        self._process = process
        self._own = tables.c.leased_by == process

    def take(self, most: int) -> list[str]:
        """Renews this process's leases that need it, and takes so many on due work. Returns the tables of both."""
        ending = _UNLOCKED.where(self._own, tables.c.due_at <= now() + RENEWED_WITH)
        due = _UNLOCKED.where(tables.c.due_at <= now()).order_by(tables.c.due_at).limit(most)
        with connected(self._reader) as connection:  # mostly there is nothing, and then no lock is taken
            if (
                connection.scalar(sa.select(tables.c.id).where(tables.c.due_at <= now() + RENEWED_WITH).limit(1))
                is None
            ):
                return []
        with connected(self._engine) as connection:
            table_ids = list(dict.fromkeys([*connection.scalars(ending), *connection.scalars(due)]))
            if table_ids:
                lease = tables.update().values(leased_by=self._process, due_at=now() + LEASE)
                lease = lease.where(tables.c.id == sa.bindparam("table"))
                connection.execute(lease, [{"table": table_id} for table_id in table_ids])
        return table_ids

    def count_failure(self, table_id: str) -> int:
        """Returns how many there have been in a row, or 0 if the work is no longer this process's."""
        with connected(self._engine) as connection:
            this = sa.and_(tables.c.id == table_id, self._own)
            connection.execute(tables.update().where(this).values(failures=tables.c.failures + 1))
            return connection.scalar(sa.select(tables.c.failures).where(this)) or 0

    def put_off(self, table_id: str, delay: timedelta) -> None:
        self._give_up(table_id, due_at=now() + delay)

    def set_aside(self, table_id: str) -> None:
        self._give_up(table_id, due_at=None, is_set_aside=True)

    def bring_back_all(self) -> None:
        """Gives every table that was set aside a new chance."""
        with connected(self._engine) as connection:
            fresh = tables.update().values(is_set_aside=False, failures=0, due_at=now())
            connection.execute(fresh.where(tables.c.is_set_aside))

    def _give_up(self, table_id: str, **columns: object) -> None:
        with connected(self._engine) as connection:
            connection.execute(
                tables.update().where(tables.c.id == table_id, self._own), {"leased_by": None, **columns}
            )
            notify(connection, CHANGES, [f"table {table_id}"])
