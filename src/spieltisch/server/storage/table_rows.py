"""A table as rows, and back."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any, cast

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from spieltisch.core.errors import BadOption, IllegalStep
from spieltisch.games import load
from spieltisch.server.refusals import SetAside
from spieltisch.server.sources import SOURCES, now
from spieltisch.server.storage import group_rows, notice_rows
from spieltisch.server.storage.leases import LEASE
from spieltisch.server.storage.schema import Pending, changes, columns_for, removed, seats, tables
from spieltisch.server.storage.step_broadcast import broadcast_of
from spieltisch.server.storage.transactions import insert_with_others, update_with_others, write_or_conflict
from spieltisch.tables.changes import Change, Step
from spieltisch.tables.progress import Progress
from spieltisch.tables.refusals import NoSuchTable
from spieltisch.tables.restoring import KIND_NAMES, KINDS, with_changes
from spieltisch.tables.seat import Seat
from spieltisch.tables.table import Outcome, Table

_OF_A_STEP = ("place", "text", "seat", "author")

# Built once: building a statement costs more than running it.
_ID = sa.bindparam("table", type_=sa.Text)
_TABLE = tables.select().where(tables.c.id == _ID)
_SEATS = sa.select(*columns_for(Seat, seats)).where(seats.c.table_id == _ID).order_by("number")
_REMOVED = sa.select(removed.c.member).where(removed.c.table_id == _ID).order_by("number")
_CHANGES = (
    sa.select(*changes.c["kind", "facts", "number", *_OF_A_STEP])
    .where(changes.c.table_id == _ID, changes.c.number > sa.bindparam("known"))
    .order_by("number")
)
# A locked row counts as a conflict. Waiting for it would keep every other table of the commit waiting too.
_UNCHANGED = (
    sa.select(tables.c.id)
    .where(tables.c.id == _ID, tables.c.version == sa.bindparam("before"), ~tables.c.is_set_aside)
    .with_for_update(key_share=True, skip_locked=True)
)
_ADVANCE = tables.update().where(tables.c.id == _UNCHANGED.correlate(None).scalar_subquery())
_OPEN = {
    name: insert(tables).on_conflict_do_nothing(index_elements=["id"]).execution_options(preserve_rowcount=True)
    for name, insert in (("postgresql", postgresql.insert), ("sqlite", sqlite.insert))
}
_ADD_CHANGES = changes.insert()


class Unreadable(SetAside):
    """`cause` is for the host's log, and holds no secret."""

    def __init__(self, cause: str) -> None:
        super().__init__()
        self.cause = cause


@dataclass(frozen=True)
class TableWrite:
    """Stores `after` if the table is still at the version of `before`, or without one, if it is new."""

    before: Table | None
    after: Table
    process: str | None = None
    """The one that will move a bot whose turn this brings. Without one, the first to find it due does."""

    @property
    def brings_a_bots_turn(self) -> bool:
        return self.after.bot_turn not in (None, self.before and self.before.bot_turn)

    @property
    def stays_within_the_table(self) -> bool:
        """A new table, a change of seats and a game's end concern its group too."""
        before, table = self.before, self.after
        return before is not None and before.reseated_in == table.reseated_in and before.is_over == table.is_over

    def __call__(self, connection: sa.Connection) -> list[str]:
        before, table = self.before, self.after
        statement: sa.Executable
        if before is None:
            game = table.state.game
            settled = {"id": table.id, "game": game.name, "options": game.options, "terms": table.terms}
            row = settled | {"group_id": table.group, "created_at": table.asked_at, "is_set_aside": False}
            row["are_hints_noted"] = True
            statement = _OPEN[connection.dialect.name]
        else:
            statement, row = _ADVANCE, {"table": table.id, "before": before.version}
            if len(table.seats) != len(before.seats):
                row["options"] = table.state.game.options
        if self.stays_within_the_table:
            update_with_others(connection, statement, row | self._columns())
        else:
            write_or_conflict(connection, statement, [row | self._columns()])
        if before is None or before.seats != table.seats:
            _replace_rows(connection, seats, table.id, [*map(asdict, table.seats)])
        if table.removed != (before.removed if before else ()):
            _replace_rows(connection, removed, table.id, [{"member": member} for member in table.removed])
        if news := table.changes_since(before.version if before else 0):
            common = {"table_id": table.id, "made_at": now()}
            insert_with_others(connection, _ADD_CHANGES, [common | _row_of(change) for change in news])
        notice_rows.follow_table(connection, before, table)
        broadcast = broadcast_of(before, table) if before and connection.dialect.name == "postgresql" else ""
        own = f"table {table.id} {table.version} {broadcast}".strip()
        return [own, *group_rows.follow_table(connection, before, table)]

    def _columns(self) -> dict[str, Any]:
        """Only those that change, as each costs time, and some an index. An unchanged table is written whole."""
        before, table = self.before, self.after
        columns = _columns_of(table)
        if before and before.version != table.version:
            earlier = _columns_of(before)
            columns = {name: value for name, value in columns.items() if value != earlier[name]}
            if not (before.bot_turn or before.deadline or table.bot_turn or table.deadline):
                return columns | {"changed_at": now()}
        columns["changed_at"] = now()
        if table.bot_turn is None:
            return columns | {"due_at": table.deadline, "leased_by": None, "failures": 0}
        if self.brings_a_bots_turn:
            due_at = now() + LEASE if self.process else now()
            return columns | {"due_at": due_at, "leased_by": self.process, "failures": 0}
        return columns  # the same bot is still thinking, under its lease


def _columns_of(table: Table) -> dict[str, Any]:
    pending = table.clocks, table.kept_luck, table.proposal, table.time_left, table.is_clock_paused
    return {
        "version": table.version,
        "reseated_in": table.reseated_in,
        "rematch": table.rematch,
        "rules_revision": table.rules_revision,
        "outcome": table.outcome,
        "ending": table.ending,
        "pending": Pending(*pending) if any(pending) else None,
        "is_over": table.is_over,
        "asked_at": table.asked_at,
    }


def read_table(connection: sa.Connection, table_id: str, known: Table | None) -> Table:
    row = connection.execute(_TABLE, {"table": table_id}).one_or_none()
    if row is None:
        raise NoSuchTable
    if row.is_set_aside:
        raise SetAside
    if known and known.version == row.version:
        return known
    try:
        # A restored backup makes the version fall, and a lobby's game may start for fewer players.
        if known is None or known.version > row.version or not known.has_started:
            known = _at_its_opening(row)
        if row.rules_revision > known.state.game.rules_revision and not row.is_over:
            raise Unreadable(f"it is played under revision {row.rules_revision} of the rules, which is newer")
        news = [*map(_change_of, connection.execute(_CHANGES, {"table": table_id, "known": known.version}))]
        table = with_changes(known, news, has_ended=row.is_over)
    except (BadOption, IllegalStep) as error:
        raise Unreadable(f"it does not replay under these rules ({error.code})") from None
    if not known.seats or row.reseated_in != known.reseated_in:
        seated = tuple(Seat(**seat) for seat in connection.execute(_SEATS, {"table": table_id}).mappings())
        gone = tuple(connection.scalars(_REMOVED, {"table": table_id}))
        table = replace(table, seats=seated, removed=gone)
    table = replace(
        table,
        **vars(row.pending or Pending({}, (), None)),
        version=row.version,
        reseated_in=row.reseated_in,
        rules_revision=row.rules_revision,
        asked_at=row.asked_at,
        rematch=row.rematch,
        outcome=_outcome(row, table),
        ending=row.ending,
    )
    # Earlier revisions stored no clocks: all of them ran from the same moment.
    return table if table.clocks else replace(table, clocks=table.clocks_at(table.asked_at))


def versions_of(connection: sa.Connection, table_ids: Sequence[str]) -> dict[str, int]:
    """Of those that can be shown."""
    query = sa.select(tables.c.id, tables.c.version).where(tables.c.id.in_(table_ids), ~tables.c.is_set_aside)
    return {row.id: row.version for row in connection.execute(query)}


def _replace_rows(connection: sa.Connection, part: sa.Table, table_id: str, items: Sequence[dict[str, Any]]) -> None:
    connection.execute(part.delete().where(part.c.table_id == table_id))
    if items:
        rows = [{"table_id": table_id, "number": number, **item} for number, item in enumerate(items)]
        connection.execute(part.insert(), rows)


def _at_its_opening(row: sa.Row[*tuple[Any, ...]]) -> Table:
    start = Progress(load(row.game, **row.options).new_state())
    return Table(row.id, (), row.terms, start, row.rules_revision, row.group_id, SOURCES, row.asked_at)


def _outcome(row: sa.Row[*tuple[Any, ...]], table: Table) -> Outcome | None:
    if row.outcome:
        return cast(Outcome, row.outcome)
    if row.is_over and not row.ending and not table.state.is_over:
        raise Unreadable("it has no stored outcome, and does not replay to its end")
    return Outcome(table.state.scores, table.state.winners) if table.state.is_over else None


def _row_of(change: Change) -> dict[str, Any]:
    row = {"number": change.version, "kind": KIND_NAMES[type(change)]}
    if isinstance(change, Step):
        return row | {name: getattr(change, name) for name in _OF_A_STEP} | {"facts": None}
    facts = {name: value for name, value in asdict(change).items() if name != "version"}
    return row | dict.fromkeys(_OF_A_STEP) | {"facts": facts}


def _change_of(row: sa.Row[*tuple[Any, ...]]) -> Change:
    kind, facts, version, *step = row
    return Step(version, *step) if kind == "step" else KINDS[kind](version, **facts)
