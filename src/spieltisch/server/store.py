"""Tables in the database. These calls block, and whatever one has written is committed when it returns."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass, fields, replace
from datetime import UTC, datetime, timedelta
from typing import Any

import sqlalchemy as sa
from sqlalchemy.exc import SQLAlchemyError

from spieltisch.games import load
from spieltisch.server.database import cause_of
from spieltisch.server.errors import NoSuchTable, StoreFailure
from spieltisch.server.schema import seats, steps, tables
from spieltisch.server.seat import Seat
from spieltisch.server.table import Table, Terms, now

BOTS_GRACE = timedelta(seconds=2)
"""The process that gave a bot the turn moves it. After this long, any process may."""
CHANGES = "spieltisch_changes"
"""PostgreSQL's channel for each stored change, as `TABLE VERSION`."""

# Built once: building a statement costs more than running it.
_ID = sa.bindparam("table", type_=sa.Text)
_TABLE = tables.select().where(tables.c.id == _ID)
_SEATS = sa.select(*[seats.c[part.name] for part in fields(Seat)]).where(seats.c.table_id == _ID).order_by("number")
_STEPS = sa.select(steps.c.number, steps.c.text).where(steps.c.table_id == _ID, steps.c.number >= sa.bindparam("first"))
_ADVANCE = tables.update().where(tables.c.id == _ID, tables.c.version == sa.bindparam("before"))
_ADD_STEPS = steps.insert()
_NOTIFY = sa.text("SELECT pg_notify(:channel, news) FROM unnest(CAST(:news AS text[])) AS news")


@dataclass(frozen=True)
class Change:
    before: Table | None
    after: Table
    rematch: Table | None = None
    """A new table that comes with this change or not at all."""


class Store:
    def __init__(self, engine: sa.Engine) -> None:
        self.engine = engine
        self.is_shared = engine.dialect.name == "postgresql"
        # A table is read in three queries, which must see one moment.
        self._reader = engine.execution_options(isolation_level="REPEATABLE READ") if self.is_shared else engine

    def save(self, changes: Sequence[Change]) -> set[str]:
        """Stores each change whose table is still at the version before it. Returns those tables' ids."""
        saved: list[Change] = []
        with _transaction(self.engine) as connection:
            for change in sorted(changes, key=lambda change: change.after.id):  # one order, so no deadlock
                if _write_table(connection, change.before, change.after):
                    saved.append(change)
                    if change.rematch:
                        _write_table(connection, None, change.rematch)
                        saved.append(Change(None, change.rematch))
            if rows := [row for change in saved for row in _step_rows(change)]:
                connection.execute(_ADD_STEPS, rows)
            if self.is_shared:
                news = [f"{change.after.id} {change.after.version}" for change in saved]
                connection.execute(_NOTIFY, {"channel": CHANGES, "news": news})
        return {change.after.id for change in saved}

    def latest(self, table_id: str, known: Table | None = None) -> Table:
        """The table as stored. `known` is an earlier moment of it, which saves replaying."""
        with _transaction(self._reader) as connection:
            row = connection.execute(_TABLE, {"table": table_id}).one_or_none()
            if row is None:
                raise NoSuchTable
            if known and known.version == row.version:
                return known
            if known is None or known.version > row.version:  # higher, if a backup has been restored
                known = Table(table_id, (), load(row.game, **row.options).new_state(), _terms(row.terms))
            seated = tuple(Seat(*seat) for seat in connection.execute(_SEATS, {"table": table_id}))
            numbered = dict(connection.execute(_STEPS, {"table": table_id, "first": len(known.steps)}).all())
        return replace(
            known.after(numbered),
            seats=seated,
            version=row.version,
            reseated_in=row.reseated_in,
            asked_at=row.asked_at if row.asked_at.tzinfo else row.asked_at.replace(tzinfo=UTC),
            rematch=row.rematch,
        )

    def due(self, most: int) -> list[str]:
        """The tables where a bot has been left waiting, or a turn timer has run out."""
        query = sa.select(tables.c.id).where(tables.c.due_at <= now()).order_by(tables.c.due_at).limit(most)
        with _transaction(self.engine) as connection:
            return list(connection.scalars(query))

    def count_unfinished(self) -> int:
        with _transaction(self.engine) as connection:
            return connection.execute(sa.select(sa.func.count()).where(~tables.c.is_over)).scalar_one()

    def delete_abandoned(self, unchanged_since: datetime) -> None:
        with _transaction(self.engine) as connection:
            connection.execute(tables.delete().where(~tables.c.is_over, tables.c.changed_at < unchanged_since))

    def notify(self, channel: str, news: list[str]) -> None:
        with _transaction(self.engine) as connection:
            connection.execute(_NOTIFY, {"channel": channel, "news": news})

    def check(self) -> None:
        with _transaction(self.engine) as connection:
            connection.execute(tables.select().limit(1)).all()

    def close(self) -> None:
        self.engine.dispose()


@contextmanager
def _transaction(engine: sa.Engine) -> Iterator[sa.Connection]:
    try:
        with engine.begin() as connection:
            yield connection
    except SQLAlchemyError as error:
        raise StoreFailure(f"The database failed: {cause_of(error)}. Try again.") from error


def _write_table(connection: sa.Connection, before: Table | None, table: Table) -> bool:
    values = {
        "version": table.version,
        "reseated_in": table.reseated_in,
        "rematch": table.rematch,
        "is_over": table.state.is_over,
        "asked_at": table.asked_at,
        "changed_at": now(),
        "due_at": table.deadline if table.bot_to_act() is None else now() + BOTS_GRACE,
    }
    if before is None:
        game = table.state.game
        settled = {"id": table.id, "game": game.name, "options": game.options, "terms": asdict(table.terms)}
        connection.execute(tables.insert(), {**settled, "created_at": now(), **values})
    elif not connection.execute(_ADVANCE, {"table": table.id, "before": before.version, **values}).rowcount:
        return False
    elif before.seats == table.seats:
        return True
    else:
        connection.execute(seats.delete().where(seats.c.table_id == table.id))
    rows = [{"table_id": table.id, "number": number, **asdict(seat)} for number, seat in enumerate(table.seats)]
    connection.execute(seats.insert(), rows)
    return True


def _step_rows(change: Change) -> list[dict[str, Any]]:
    common = {"table_id": change.after.id, "taken_at": now()}
    return [{**common, "number": n, "text": text} for n, text in change.after.steps_since(change.before).items()]


def _terms(stored: dict[str, Any]) -> Terms:
    return Terms(**{**stored, "earlier_winners": tuple(map(tuple, stored.get("earlier_winners", ())))})
