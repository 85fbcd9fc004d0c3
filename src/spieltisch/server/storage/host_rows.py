"""Tables and people as a host sees them: without any card, bet or token."""

from typing import Any

import sqlalchemy as sa

from spieltisch.server.storage import group_rows, people_rows
from spieltisch.server.storage.schema import devices, members, people, seats, tables, talk
from spieltisch.tables.characters import marked_name

Facts = dict[str, Any]

_STATE = sa.case(
    (tables.c.is_set_aside, "set aside"),
    (tables.c.outcome.is_not(None), "finished"),
    (tables.c.is_over, sa.func.coalesce(tables.c.ending, "finished")),
    else_="unfinished",
).label("state")
_TABLES = sa.select(tables.c.id, tables.c.game, _STATE, tables.c.version, tables.c.changed_at)
_SEEN_AT = sa.select(sa.func.max(devices.c.seen_at)).where(devices.c.person == people.c.id).scalar_subquery()
_SEATS = seats.outerjoin(members, members.c.id == seats.c.member)
_SEATED = (
    sa.select(sa.func.count(seats.c.table_id.distinct()))
    .select_from(_SEATS)
    .where(members.c.person == people.c.id)
    .scalar_subquery()
)
_PEOPLE = sa.select(people.c.id, people.c.name, _SEATED.label("tables"), _SEEN_AT.label("seen_at"))


def list_tables(connection: sa.Connection, most: int, only_unfinished: bool) -> list[Facts]:
    query = _TABLES.where(~tables.c.is_over) if only_unfinished else _TABLES
    found = _all(connection, query.order_by(tables.c.changed_at.desc()).limit(most))
    return [each | {"players": _names(connection, each["id"])} for each in found]


def describe_table(connection: sa.Connection, table_id: str) -> Facts | None:
    more = tables.c["options", "created_at", "group_id", "due_at", "failures"]
    found = _all(connection, _TABLES.add_columns(*more).where(tables.c.id == table_id))
    return found[0] | {"seats": _seats(connection, table_id)} if found else None


def delete_table(connection: sa.Connection, table_id: str) -> list[str]:
    group_id = connection.scalar(sa.select(tables.c.group_id).where(tables.c.id == table_id))
    connection.execute(talk.delete().where(talk.c.group_id == group_id, talk.c.spectators_of == table_id))
    return group_rows.delete_with_groups(connection, tables.c.id == table_id)


def list_people(connection: sa.Connection, most: int, name: str) -> list[Facts]:
    query = _PEOPLE.where(people.c.name.icontains(name, autoescape=True)) if name else _PEOPLE
    return _all(connection, query.order_by(sa.desc("seen_at").nulls_last()).limit(most))


def describe_person(connection: sa.Connection, person: str) -> Facts | None:
    found = _all(connection, _PEOPLE.add_columns(people.c.created_at).where(people.c.id == person))
    used = sa.select(*devices.c["label", "added_at", "seen_at"]).where(devices.c.person == person).order_by("added_at")
    more = {"tables": people_rows.all_tables(connection, person), "devices": _all(connection, used)}
    return found[0] | more if found else None


def _names(connection: sa.Connection, table_id: str) -> list[str]:
    return [marked_name(seat["name"], seat["bot"]) for seat in _seats(connection, table_id)]


def _seats(connection: sa.Connection, table_id: str) -> list[Facts]:
    query = sa.select(seats.c.name, members.c.person, *seats.c["bot", "stand_in", "has_left"]).select_from(_SEATS)
    return _all(connection, query.where(seats.c.table_id == table_id).order_by(seats.c.number))


def _all(connection: sa.Connection, query: sa.Select[*tuple[Any, ...]]) -> list[Facts]:
    return [*map(dict, connection.execute(query).mappings())]
