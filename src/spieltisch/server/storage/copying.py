"""Copies all rows from one database to another of the same revision, whatever their kinds."""

import sqlalchemy as sa

from spieltisch.server.storage.database import PATIENT
from spieltisch.server.storage.schema import metadata, people, tables

ROWS_AT_ONCE = 5000


def copy_all(source: sa.Engine, target: sa.Engine) -> None:
    """The source as it is at one moment takes the place of all that the target has, in one transaction."""
    reader = source.execution_options(only_reads=True)
    if source.dialect.name == "postgresql":
        reader = reader.execution_options(isolation_level="REPEATABLE READ")
    with reader.begin() as reading, target.begin() as writing:
        for connection in (reading, writing):
            if connection.dialect.name == "postgresql":
                connection.execute(PATIENT)
        for table in reversed(metadata.sorted_tables):
            writing.execute(table.delete())
        for table in metadata.sorted_tables:
            found = reading.execute(table.select().execution_options(yield_per=ROWS_AT_ONCE))
            for rows in found.mappings().partitions():
                writing.execute(table.insert(), [*map(dict, rows)])


def count_tables_and_people(engine: sa.Engine) -> tuple[int, int]:
    with engine.execution_options(only_reads=True).connect() as connection:
        counts = [connection.scalar(sa.select(sa.func.count()).select_from(rows)) or 0 for rows in (tables, people)]
    return counts[0], counts[1]
