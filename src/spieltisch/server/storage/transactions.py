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


Pooled = dict[sa.Executable, list[dict[str, Any]]]
Transaction = Sequence[Write]
"""All of its writes are stored, or none."""


class Committed(NamedTuple):
    failed: dict[int, Exception]
    """By the transaction's place."""
    news: list[str]


def commit_together(engine: sa.Engine, transactions: Sequence[Transaction]) -> Committed:
    """Savepoints would cost every step, so a failure starts the rest again."""
    failed: dict[int, Exception] = {}
    pools_rows = len(transactions) > 1
    while len(failed) < len(transactions):
        pooled: Pooled | None = {} if pools_rows else None
        with connected(engine) as connection:
            connection.execution_options(pooled=pooled)
            news: list[str] = []
            at_work: int | None = None
            try:
                for at_work, transaction in enumerate(transactions):
                    if at_work not in failed:
                        news += [each for write in transaction for each in write(connection) or ()]
                at_work = None
                for statement, rows in (pooled or {}).items():
                    connection.execute(statement, rows)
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


def insert_with_others(connection: sa.Connection, statement: sa.Executable, rows: list[dict[str, Any]]) -> None:
    """For rows that nothing else in the commit reads. One statement for all of its transactions is much cheaper."""
    pooled: Pooled | None = connection.get_execution_options().get("pooled")
    if pooled is None:
        connection.execute(statement, rows)
    else:
        pooled.setdefault(statement, []).extend(rows)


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
