"""Groups' tallies in the database. A table's row notes what it has added, so that can be corrected or taken out."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping

import sqlalchemy as sa

from spieltisch.server.people.tally import Entry, Tally, entries_of
from spieltisch.server.storage.schema import tables, tallies
from spieltisch.tables.table import Table

_READ = sa.select(*tallies.c[*Entry._fields, "number"]).where(
    tallies.c.group_id == sa.bindparam("group"), tallies.c.member.in_(sa.bindparam("members", expanding=True))
)
_ADD = sa.text(
    "INSERT INTO tallies (group_id, member, bot, game, figure, number)"
    " VALUES (:group, :member, :bot, :game, :figure, :number) ON CONFLICT (group_id, member, bot, game, figure)"
    " DO UPDATE SET number = tallies.number + excluded.number"
)
_DROP_IF_NOTHING = tallies.delete().where(
    tallies.c.group_id == sa.bindparam("group"), tallies.c.member == sa.bindparam("member"), tallies.c.number <= 0
)
_THIS = tables.c.id == sa.bindparam("table")
_TALLIED, _NOTE_TALLIED = sa.select(tables.c.tallied).where(_THIS), tables.update().where(_THIS)

Noted = Iterable[list[str]] | None


def read_tally(connection: sa.Connection, group_id: str, members: Collection[str]) -> Tally:
    """Of these members, of the bots and of the whole group."""
    rows = connection.execute(_READ, {"group": group_id, "members": ["", *members]})
    return Counter({Entry(*entry): number for *entry, number in rows})


def recount(connection: sa.Connection, table: Table) -> None:
    """A finished table can still change: someone may leave it, or have their data deleted."""
    if table.outcome is None:
        return
    entries = entries_of(table.state.game.name, table.seats, table.outcome, table.terms.starts_at > 0)
    earlier = _entries(connection.scalar(_TALLIED, {"table": table.id}))
    if entries != earlier:
        connection.execute(_NOTE_TALLIED, {"table": table.id, "tallied": sorted(entries)})
        _add(connection, {(table.group, each): 1 if each in entries else -1 for each in entries ^ earlier})


def take_out(connection: sa.Connection, noted: Iterable[tuple[str, Noted]]) -> None:
    """For tables that are being deleted: each one's group, and what its row has noted."""
    gone = Counter((group_id, entry) for group_id, entries in noted for entry in _entries(entries))
    _add(connection, {key: -number for key, number in gone.items()})


def _entries(noted: Noted) -> set[Entry]:
    return {Entry._make(each) for each in noted or ()}


def _add(connection: sa.Connection, numbers: Mapping[tuple[str, Entry], int]) -> None:
    # Sorted, so that two transactions lock the rows in the same order.
    rows = [{"group": key[0], **key[1]._asdict(), "number": numbers[key]} for key in sorted(numbers)]
    if rows:
        connection.execute(_ADD, rows)
    if fallen := [{"group": group, "member": entry.member} for (group, entry), by in numbers.items() if by < 0]:
        connection.execute(_DROP_IF_NOTHING, fallen)
