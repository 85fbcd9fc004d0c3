"""Tables and their steps in the database. Whatever a method has written is committed when it returns."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict
from datetime import UTC, datetime

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from spieltisch.games import load
from spieltisch.server.database import cause_of
from spieltisch.server.errors import NoSuchTable, NotNow, StoreFailure
from spieltisch.server.schema import seats, steps, tables
from spieltisch.server.table import Seat, Table


class Store:
    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine

    def add_table(self, table: Table) -> None:
        """Stores the game and the seats, but no step."""
        game = table.state.game
        with self._transaction() as connection:
            connection.execute(
                tables.insert().values(id=table.id, game=game.name, options=game.options, created_at=datetime.now(UTC))
            )
            connection.execute(
                seats.insert(),
                [{"table_id": table.id, "number": number, **asdict(seat)} for number, seat in enumerate(table.seats)],
            )

    def table(self, table_id: str) -> Table:
        """The table before its first step."""
        with self._transaction() as connection:
            row = connection.execute(tables.select().where(tables.c.id == table_id)).one_or_none()
            seated = connection.execute(seats.select().where(seats.c.table_id == table_id).order_by("number")).all()
        if row is None:
            raise NoSuchTable("There is no such table.")
        state = load(row.game, **row.options).new_state()
        return Table(table_id, tuple(Seat(seat.name, seat.bot, seat.token_hash) for seat in seated), state)

    def add_steps(self, table_id: str, numbered: Mapping[int, str]) -> None:
        """Stores all of the steps, or none if one of their numbers is taken."""
        now = datetime.now(UTC)
        rows = [{"number": number, "text": text} for number, text in numbered.items()]
        with self._transaction() as connection:
            try:
                connection.execute(steps.insert().values(table_id=table_id, taken_at=now), rows)
            except IntegrityError:
                raise NotNow("This choice has been made already.") from None

    def steps_from(self, table_id: str, first: int) -> dict[int, str]:
        query = steps.select().where(steps.c.table_id == table_id, steps.c.number >= first)
        with self._transaction() as connection:
            return {row.number: row.text for row in connection.execute(query)}

    def check(self) -> None:
        with self._transaction() as connection:
            connection.execute(tables.select().limit(1)).all()

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def _transaction(self) -> Iterator[sa.Connection]:
        try:
            with self._engine.begin() as connection:
                yield connection
        except SQLAlchemyError as error:
            raise StoreFailure(f"The database failed: {cause_of(error)}. Try again.") from error
