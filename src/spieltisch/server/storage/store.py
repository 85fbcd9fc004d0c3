"""Tables in the database. These calls block, and whatever one has written is committed when it returns."""

import logging
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import TypeVar, TypeVarTuple

import sqlalchemy as sa

from spieltisch.server.people.credentials import new_secret
from spieltisch.server.sources import now
from spieltisch.server.storage.leases import Leases
from spieltisch.server.storage.news import notify
from spieltisch.server.storage.schema import housekeeping, tables
from spieltisch.server.storage.table_rows import Unreadable, read_table
from spieltisch.server.storage.transactions import Committed, Transaction, commit_together, connected
from spieltisch.tables.table import Table

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")

log = logging.getLogger(__name__)


class Store:
    def __init__(self, engine: sa.Engine) -> None:
        self.engine = engine
        self.is_shared = engine.dialect.name == "postgresql"
        self.process = new_secret()
        """This one's name among those that share the database."""
        # A table or a group is read in several queries, which must see one moment.
        reader = engine.execution_options(only_reads=True)
        self._reader = reader.execution_options(isolation_level="REPEATABLE READ") if self.is_shared else reader
        self.leases = Leases(engine, self._reader, self.process)

    def commit(self, transactions: Sequence[Transaction]) -> Committed:
        """Stores those that can be stored."""
        return commit_together(self.engine, transactions)

    def read(self, query: Callable[[sa.Connection, *Arguments], Result], *arguments: *Arguments) -> Result:
        with connected(self._reader) as connection:
            return query(connection, *arguments)

    def latest(self, table_id: str, known: Table | None = None) -> Table:
        """The table as stored. `known` is an earlier moment of it, which saves replaying."""
        try:
            return self.read(read_table, table_id, known)
        except Unreadable as error:
            _explain_once(table_id, error.cause)
            raise

    def count_unfinished(self) -> int:
        with connected(self._reader) as connection:
            return connection.execute(sa.select(sa.func.count()).where(~tables.c.is_over)).scalar_one()

    def notify(self, channel: str, news: list[str]) -> None:
        with connected(self.engine) as connection:
            notify(connection, channel, news)

    def was_changed_elsewhere(self) -> bool:
        """Since this was last asked. It is for SQLite, which brings no news of other programs' writes."""
        with connected(self._reader) as connection:
            known = connection.info.get("data_version")
            connection.info["data_version"] = connection.exec_driver_sql("PRAGMA data_version").scalar()
            return bool(connection.info["data_version"] != known)

    def close(self) -> None:
        self.engine.dispose()


def prove_health(connection: sa.Connection) -> None:
    """A real write: an empty one would pass on a full disk."""
    connection.execute(tables.select().limit(1)).all()
    unlocked = sa.select(housekeeping.c.id).with_for_update(skip_locked=True).correlate(None)
    connection.execute(housekeeping.update().where(housekeeping.c.id.in_(unlocked)), {"checked_at": now()})


@lru_cache(maxsize=1000)
def _explain_once(table_id: str, cause: str) -> None:
    log.warning("Table %s cannot be opened: %s.", table_id, cause)
