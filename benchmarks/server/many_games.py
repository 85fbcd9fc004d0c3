"""Fills a database with copies of one finished table, which is much quicker than playing them."""

from datetime import datetime, timedelta

import sqlalchemy as sa

OF_A_TABLE = {"tables": "id", "seats": "table_id", "changes": "table_id", "listings": "table_id"}
OF_A_GROUP = {"groups": "id", "members": "group_id", "tallies": "group_id"}


def copy_table(engine: sa.Engine, table_id: str, numbers: range, each_in_a_new_group: bool) -> None:
    """Each copy is a minute older than the one before. Copies within the group leave its tally as it is."""
    schema = sa.MetaData()
    with engine.begin() as connection:
        schema.reflect(connection)
        tables = schema.tables["tables"]
        group_id = connection.scalar(sa.select(tables.c.group_id).where(tables.c.id == table_id))
        parts = {name: (key, group_id) for name, key in OF_A_GROUP.items() if each_in_a_new_group}
        parts |= {name: (key, table_id) for name, key in OF_A_TABLE.items()}
        renamed = {"id", "table_id", *(["group_id", "member"] if each_in_a_new_group else [])}

        def copied(name: str, value: object, number: int) -> object:
            if isinstance(value, datetime):
                return value - timedelta(minutes=number + 1)
            return f"{value}-{number}" if value and name in renamed else value

        for part, (key, wanted) in parts.items():
            if (rows := schema.tables.get(part)) is not None:
                for column in rows.c:
                    if isinstance(column.type, sa.JSON):
                        column.type.none_as_null = True
                found = connection.execute(rows.select().where(rows.c[key] == wanted)).mappings().all()
                copies = [
                    {name: copied(name, row[name], number) for name in row} for number in numbers for row in found
                ]
                if copies:
                    connection.execute(rows.insert(), copies)
