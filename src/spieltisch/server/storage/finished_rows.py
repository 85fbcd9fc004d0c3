"""Turns a person's finished tables into games for their journal, and notes the hints that these have to tell of."""

from datetime import datetime

import sqlalchemy as sa

from spieltisch.queries.finished import finished_game
from spieltisch.server.storage.journal_rows import GAME, Item
from spieltisch.server.storage.schema import changes, hints, members, seats, tables
from spieltisch.server.storage.table_rows import read_table
from spieltisch.tables.refusals import NoSuchTable

_NOTE_HINT = sa.text("INSERT INTO hints (table_id, number) VALUES (:table, :seat) ON CONFLICT DO NOTHING")


def note_hint(connection: sa.Connection, table_id: str, seat: int) -> None:
    connection.execute(_NOTE_HINT, {"table": table_id, "seat": seat})


def read_game(connection: sa.Connection, person: str, table_id: str) -> Item:
    """A table that makes no game gives an item without a value, so that it is not looked at again.

    One that is not over, or not the person's, counts as unknown.
    """
    own = list(connection.scalars(_seats_of(person).where(seats.c.table_id == table_id).order_by("number")))
    if not own or not (table := read_table(connection, table_id, None)).is_over:
        raise NoSuchTable
    if (game := finished_game(table, own)) is None:
        return Item(GAME, table_id, None)
    row = connection.execute(tables.select().where(tables.c.id == table_id)).one()
    if connection.scalar(sa.select(sa.exists().where(hints.c.table_id == table_id, hints.c.number.in_(own)))):
        game["marks"].append("hints")
    elif table.allows_hints and not row.are_hints_noted:
        game["marks"].append("unchecked")
    # A rematch, or someone who leaves, still changes a table after its end.
    in_play = changes.c.table_id == table_id, changes.c.kind == ("step" if table.outcome else "note")
    ended_at = connection.scalar(sa.select(sa.func.max(changes.c.made_at)).where(*in_play)) or row.created_at
    times = {"opened_at": _milliseconds(row.created_at), "finished_at": _milliseconds(ended_at)}
    return Item(GAME, table_id, game | times)


def _seats_of(person: str) -> sa.Select[int]:
    return sa.select(seats.c.number).join(members, members.c.id == seats.c.member).where(members.c.person == person)


def _milliseconds(moment: datetime) -> int:
    return round(1000 * moment.timestamp())
