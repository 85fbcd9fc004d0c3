"""Transactions, and how several share a commit without sharing a failure."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple, Protocol

import sqlalchemy as sa
from sqlalchemy.exc import SQLAlchemyError

from spieltisch.server.storage.database import cause_of
from spieltisch.server.tables.refusals import StoreFailure

CHANGES = "spieltisch_changes"
"""PostgreSQL's channel for the news: `table ID`, perhaps with a version, `group ID`, `talk GROUP`, `person ID`."""

_NOTIFY = sa.text("SELECT pg_notify(:channel, news) FROM unnest(CAST(:news AS text[])) AS news")


class Conflict(Exception):
    """What a write was made from has changed meanwhile, or is being changed."""


class Write(Protocol):
    def apply(self, connection: sa.Connection) -> list[str]:
        """Returns the news for the other processes. It may be rolled back, and applied again."""


@dataclass(frozen=True)
class Writing:
    """A function as a write."""

    apply: Callable[[sa.Connection], list[str]]


Transaction = Sequence[Write]
"""All of its writes are stored, or none."""


class Committed(NamedTuple):
    failed: dict[int, Exception]
    """By the transaction's place."""
    news: list[str]


def commit_together(engine: sa.Engine, transactions: Sequence[Transaction]) -> Committed:
    """Savepoints would cost every step, so a failure starts the rest again."""
    failed: dict[int, Exception] = {}
    while len(failed) < len(transactions):
        with connected(engine) as connection:
            news: list[str] = []
            for place, transaction in enumerate(transactions):
                if place not in failed:
                    try:
                        news += [each for write in transaction for each in write.apply(connection)]
                    except Exception as error:
                        failed[place] = _worded(error) if isinstance(error, SQLAlchemyError) else error
                        connection.rollback()
                        break
            else:
                notify(connection, CHANGES, news)
                return Committed(failed, news)
    return Committed(failed, [])


def notify(connection: sa.Connection, channel: str, news: list[str]) -> None:
    if connection.dialect.name == "postgresql":
        connection.execute(_NOTIFY, {"channel": channel, "news": news})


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
