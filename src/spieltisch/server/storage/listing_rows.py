"""Finds a person's latest tables and groups through an index, however many they have.

The rows repeat what `seats`, `removed`, `members` and `tables` say. They change with a table's seats and at its end,
and never with a step.
"""

from datetime import datetime

import sqlalchemy as sa

from spieltisch.server.sources import now
from spieltisch.server.storage.columns import Moment
from spieltisch.server.storage.schema import listings, members, tables
from spieltisch.tables.table import Table

UNFINISHED_LISTED = 50
FINISHED_LISTED = 10
GROUPS_LISTED = 20

_PERSON, _GROUP = sa.bindparam("person", type_=sa.Text), sa.bindparam("group", type_=sa.Text)
_WRITE = sa.text(
    "INSERT INTO listings (member, table_id, person, is_listed, is_over, awaits_journal, changed_at) VALUES (:member,"
    " :table, (SELECT person FROM members WHERE id = :member), :is_listed, :is_over, :awaits_journal, :now)"
    " ON CONFLICT (member, table_id) DO UPDATE SET is_listed = excluded.is_listed, is_over = excluded.is_over,"
    " awaits_journal = CASE WHEN listings.is_over THEN listings.awaits_journal ELSE excluded.awaits_journal END,"
    " changed_at = excluded.changed_at"
).bindparams(sa.bindparam("now", type_=Moment))
_DROP_OTHERS = listings.delete().where(
    listings.c.table_id == sa.bindparam("table"), listings.c.member.not_in(sa.bindparam("members", expanding=True))
)

_LATEST = (
    sa.select(listings.c.table_id, listings.c.changed_at)
    .distinct()  # people who share a device are one person with several seats
    .where(listings.c.person == _PERSON)
    .order_by(listings.c.changed_at.desc(), listings.c.table_id.desc())
)
_LISTED = sa.select(*tables.c["id", "created_at", "group_id"]).order_by(tables.c.changed_at.desc())
# A step moves an unfinished table up and changes no listing, so all of the person's unfinished ones are compared.
_UNFINISHED = sa.select(listings.c.table_id).where(
    listings.c.person == _PERSON, listings.c.is_listed, ~listings.c.is_over
)
_FINISHED = _LATEST.where(listings.c.is_listed, listings.c.is_over).limit(FINISHED_LISTED).subquery()
_TABLES = (
    _LISTED.where(tables.c.id.in_(_UNFINISHED)).limit(UNFINISHED_LISTED),
    _LISTED.where(tables.c.id.in_(sa.select(_FINISHED.c.table_id))),
)
_AWAITED = _LATEST.where(listings.c.awaits_journal).limit(sa.bindparam("most"))

_other = members.alias()
_STAYS_IN_COMPANY = ~members.c.has_left & sa.exists().where(
    _other.c.group_id == members.c.group_id, _other.c.id != members.c.id, ~_other.c.has_left
)
_GROUPS = (
    sa.select(members.c.group_id, members.c.played_at)
    .distinct()
    .where(members.c.person == _PERSON, members.c.played_at.is_not(None), _STAYS_IN_COMPANY)
    .order_by(members.c.played_at.desc(), members.c.group_id.desc())
    .limit(GROUPS_LISTED)
)
_LATEST_CHANGE = sa.select(tables.c.changed_at).where(tables.c.group_id == _GROUP).order_by(tables.c.created_at.desc())
_NOTE_PLAY = (
    members.update()
    .where(members.c.group_id == _GROUP, _STAYS_IN_COMPANY)
    .values(played_at=_LATEST_CHANGE.limit(1).scalar_subquery())
)


def tables_to_list(connection: sa.Connection, person: str) -> list[tuple[str, datetime, str]]:
    """Each with when it was opened, and its group: the unfinished ones, and then the latest of the rest."""
    return [
        (row.id, row.created_at, row.group_id)
        for query in _TABLES
        for row in connection.execute(query, {"person": person})
    ]


def groups_to_list(connection: sa.Connection, person: str) -> list[str]:
    """Those with someone else in them, the latest to have played first."""
    return list(connection.scalars(_GROUPS, {"person": person}))


def not_yet_entered(connection: sa.Connection, person: str, most: int) -> list[str]:
    """The person's finished tables that their journal has yet to get, the newest first."""
    return list(connection.scalars(_AWAITED, {"person": person, "most": most}))


def follow_table(connection: sa.Connection, table: Table, is_new: bool) -> None:
    """A table is listed for whoever sits there, and for whoever has been removed from its lobby."""
    seated = {seat.member: not seat.has_left for seat in table.seats if seat.member}
    is_listed = dict.fromkeys(table.removed, True) | seated
    if not is_new:
        connection.execute(_DROP_OTHERS, {"table": table.id, "members": [*is_listed]})
    common = {"table": table.id, "is_over": table.is_over, "now": now()}
    rows = [
        common | {"member": member, "is_listed": listed, "awaits_journal": table.is_over and member in seated}
        for member, listed in is_listed.items()
    ]
    if rows:
        connection.execute(_WRITE, rows)


def follow_group(connection: sa.Connection, group_id: str) -> None:
    """After someone has joined it, or one of its tables has opened, changed its seats or ended."""
    connection.execute(_NOTE_PLAY, {"group": group_id})


def follow_members(connection: sa.Connection, which: sa.ColumnElement[bool], person: object) -> None:
    """Just before these members become this person's."""
    theirs = listings.c.member.in_(sa.select(members.c.id).where(which))
    connection.execute(listings.update().where(theirs).values(person=person))


def enter_again(connection: sa.Connection, member: str) -> None:
    """For a member who has moved to another person, whose journal lacks their games."""
    connection.execute(listings.update().where(listings.c.member == member).values(awaits_journal=listings.c.is_over))


def note_entered(connection: sa.Connection, person: str, table_ids: list[str]) -> None:
    # The rows are found by their tables. Given the person too, SQLite would go through all of theirs.
    found = connection.execute(listings.select().where(listings.c.table_id.in_(table_ids))).all()
    if own := [{"own": row.member, "table": row.table_id} for row in found if row.person == person]:
        one = listings.c.member == sa.bindparam("own"), listings.c.table_id == sa.bindparam("table")
        connection.execute(listings.update().where(*one).values(awaits_journal=False), own)
