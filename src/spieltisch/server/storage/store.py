"""Tables in the database. These calls block, and whatever one has written is committed when it returns."""

import logging
from collections.abc import Callable, Sequence
from datetime import datetime
from functools import lru_cache
from typing import TypeVar, TypeVarTuple

import sqlalchemy as sa

from spieltisch.server.storage.leases import Leases
from spieltisch.server.storage.people_rows import forgotten_people
from spieltisch.server.storage.schema import groups, tables
from spieltisch.server.storage.table_rows import Unreadable, read_table
from spieltisch.server.storage.transactions import Committed, Transaction, commit_together, connected, notify
from spieltisch.server.tables.seat import new_secret
from spieltisch.server.tables.table import Table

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

    def delete_abandoned(self, unchanged_since: datetime) -> None:
        has_no_result = ~tables.c.is_over | (tables.c.ending.is_not(None) & tables.c.outcome.is_(None))
        abandoned = has_no_result, ~tables.c.is_set_aside, tables.c.changed_at < unchanged_since
        with connected(self.engine) as connection:
            connection.execute(tables.delete().where(*abandoned))
            connection.execute(groups.delete().where(~sa.exists().where(tables.c.group_id == groups.c.id)))
            connection.execute(forgotten_people(unchanged_since))

    def notify(self, channel: str, news: list[str]) -> None:
        with connected(self.engine) as connection:
            notify(connection, channel, news)

    def check(self) -> None:
        with connected(self._reader) as connection:
            connection.execute(tables.select().limit(1)).all()

    def close(self) -> None:
        self.engine.dispose()


@lru_cache(maxsize=1000)
def _explain_once(table_id: str, cause: str) -> None:
    log.warning("Table %s cannot be opened: %s.", table_id, cause)
