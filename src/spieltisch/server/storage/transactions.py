"""Transactions, and how several share a commit without sharing a failure."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple, Protocol

import sqlalchemy as sa
from sqlalchemy.exc import SQLAlchemyError

from spieltisch.server.refusals import StoreFailure
from spieltisch.server.storage.database import cause_of
from spieltisch.server.storage.news import CHANGES, notify


class Conflict(Exception):
    """What a write was made from has changed meanwhile, or is being changed."""


class Write(Protocol):
    def __call__(self, connection: sa.Connection, /) -> list[str] | None:
        """Returns any news for the other processes. It may be rolled back, and applied again."""


Row = dict[str, Any]
Transaction = Sequence[Write]
"""All of its writes are stored, or none."""


class Committed(NamedTuple):
    failed: dict[int, Exception]
    """By the transaction's place."""
    news: list[str]


class Pool:
    """Rows that wait for the end of a commit. One statement for all its transactions is cheaper than one each."""

    def __init__(self) -> None:
        self.updates: dict[tuple[sa.Executable, tuple[str, ...]], list[Row]] = {}
        """By statement and columns."""
        self.inserts: dict[sa.Executable, list[Row]] = {}

    def execute(self, connection: sa.Connection) -> None:
        """The updates come first: they find out, without waiting, whether an insert would meet a lock."""
        for (statement, _), rows in self.updates.items():
            write_or_conflict(connection, statement, rows)
        for statement, rows in self.inserts.items():
            connection.execute(statement, rows)


def commit_together(engine: sa.Engine, transactions: Sequence[Transaction]) -> Committed:
    """Savepoints would cost every step, so a failure starts the rest again."""
    failed: dict[int, Exception] = {}
    pools_rows = len(transactions) > 1
    while len(failed) < len(transactions):
        pool = Pool() if pools_rows else None
        with connected(engine) as connection:
            connection.execution_options(pool=pool)
            news: list[str] = []
            at_work: int | None = None
            try:
                for at_work, transaction in enumerate(transactions):
                    if at_work not in failed:
                        news += [each for write in transaction for each in write(connection) or ()]
                at_work = None
                if pool:
                    pool.execute(connection)
            except Exception as error:
                connection.rollback()
                if at_work is None:
                    pools_rows = False  # to learn whose row it was
                else:
                    failed[at_work] = _worded(error) if isinstance(error, SQLAlchemyError) else error
                continue
            notify(connection, CHANGES, news)
            return Committed(failed, news)
    return Committed(failed, [])


def write_or_conflict(connection: sa.Connection, statement: sa.Executable, rows: list[Row]) -> None:
    """The statement must write one row of the database for each of these."""
    if connection.execute(statement, rows).rowcount != len(rows):
        raise Conflict


def update_with_others(connection: sa.Connection, statement: sa.Executable, row: Row) -> None:
    """Like `write_or_conflict`, for a row whose new values nothing else in the commit needs."""
    if pool := connection.get_execution_options().get("pool"):
        pool.updates.setdefault((statement, tuple(row)), []).append(row)
    else:
        write_or_conflict(connection, statement, [row])


def insert_with_others(connection: sa.Connection, statement: sa.Executable, rows: list[Row]) -> None:
    """For rows that nothing else in the commit reads."""
    if pool := connection.get_execution_options().get("pool"):
        pool.inserts.setdefault(statement, []).extend(rows)
    else:
        connection.execute(statement, rows)


@contextmanager
def connected(engine: sa.Engine) -> Iterator[sa.Connection]:
    """Commits at the end."""
    try:
        with engine.begin() as connection:
            yield connection
    except SQLAlchemyError as error:
        raise _worded(error) from error


def _worded(error: SQLAlchemyError) -> StoreFailure:
    return StoreFailure(f"The database failed: {cause_of(error)}. Try again.")
