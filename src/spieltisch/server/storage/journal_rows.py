"""A person's journal: small items that their devices keep in step. A write needs the person to be locked.

The server reads no item but a game, and that only to keep other people's names out of it.
"""

import json
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

import sqlalchemy as sa

from spieltisch.server.people.credentials import Device
from spieltisch.server.sources import now
from spieltisch.server.storage.device_rows import lock_people, locked_owner
from spieltisch.server.storage.schema import journal, members, seats

GAME = "game"
ON_A_DEVICE = "device-"
BYTES_FOR_A_ROW = 200
"""An item counts this much on top of its text, so that removed ones are limited too."""
ITEMS_IN_A_PAGE = 1000
BYTES_IN_A_PAGE = 500_000


class JournalFull(Exception):
    pass


class Item(NamedTuple):
    kind: str
    key: str
    value: Any
    """None once it has been removed."""


class Page(NamedTuple):
    items: list[Item]
    serial: int
    is_last: bool
    total: int
    """Of the whole journal's items, removed ones included."""


def read_page(connection: sa.Connection, person: str, after: int, but: Collection[Item] = ()) -> Page:
    """What has changed since that serial, the oldest change first. `but` has what the caller has just sent."""
    later = journal.c.person == person, journal.c.serial > after
    sizes = sa.select(journal.c.serial, journal.c.size).where(*later).order_by("serial").limit(ITEMS_IN_A_PAGE)
    serial, room = after, BYTES_IN_A_PAGE
    for row in connection.execute(sizes).all():
        if room > 0:
            serial, room = row.serial, room - row.size
    rows = connection.execute(journal.select().where(*later, journal.c.serial <= serial).order_by("serial"))
    items = _named(connection, [item for item in map(_item, rows) if item not in but])
    whole = sa.select(sa.func.count(), sa.func.max(journal.c.serial)).where(journal.c.person == person)
    total, latest = connection.execute(whole).one()
    return Page(items, min(serial, latest or 0), serial >= (latest or 0), total)


def find(connection: sa.Connection, person: str, kind: str, key: str) -> Item | None:
    rows = connection.execute(journal.select().where(*_of(person, kind), journal.c.key == key))
    return next(iter(_named(connection, [*map(_item, rows)])), None)


def store(connection: sa.Connection, person: str, items: Sequence[Item], most_bytes: int) -> None:
    """The last write of an item wins. A journal that is too large may still shrink."""
    before = _size(connection, person)
    latest = {(item.kind, item.key): item for item in items}
    for kind in {kind for kind, _ in latest}:
        keys = [key for its_kind, key in latest if its_kind == kind]
        serial = _next_serial(connection, person)  # before the deletion, so that no serial is used twice
        connection.execute(journal.delete().where(*_of(person, kind), journal.c.key.in_(keys)))
        _insert(connection, person, [latest[kind, key] for key in keys], serial)
    if _size(connection, person) > max(most_bytes, before):
        raise JournalFull


def add(connection: sa.Connection, person: str, items: Sequence[Item]) -> None:
    """For the games of this server's own tables. One that the journal has, or has had, stays as it is."""
    known = sa.select(journal.c.key).where(*_of(person, GAME), journal.c.key.in_([item.key for item in items]))
    keys = set(connection.scalars(known))
    _insert(connection, person, [item for item in items if item.key not in keys], _next_serial(connection, person))


def leave_out(connection: sa.Connection, device: Device, table_id: str) -> None:
    """For the copy of a game that was played on a device. The journal gets that game from the device."""
    add(connection, locked_owner(connection, device), [Item(GAME, table_id, None)])


def merge(connection: sa.Connection, earlier: str, person: str) -> None:
    """Where both have an item, that of `person` stays. The other goes when the earlier person is deleted."""
    other = journal.alias()
    is_taken = sa.exists().where(other.c.person == person, other.c.kind == journal.c.kind, other.c.key == journal.c.key)
    found = connection.execute(sa.select(*journal.c["kind", "key"]).where(journal.c.person == earlier, ~is_taken))
    numbered = enumerate(found.all(), _next_serial(connection, person))
    if moved := [{"its_kind": kind, "its_key": key, "serial": serial} for serial, (kind, key) in numbered]:
        one = journal.c.kind == sa.bindparam("its_kind"), journal.c.key == sa.bindparam("its_key")
        connection.execute(journal.update().where(journal.c.person == earlier, *one).values(person=person), moved)


def send_again(connection: sa.Connection, table_id: str) -> None:
    """Someone's name has been erased from this table, so the other players' devices fetch its game once more."""
    seated = sa.select(members.c.person).join(seats, seats.c.member == members.c.id).where(seats.c.table_id == table_id)
    persons = set(connection.scalars(seated)) - {None}
    lock_people(connection, *persons)
    for person in persons:
        its_game = journal.update().where(*_of(person, GAME), journal.c.key == table_id)
        connection.execute(its_game, {"serial": _next_serial(connection, person)})


def _of(person: str, kind: str) -> tuple[sa.ColumnElement[bool], ...]:
    return journal.c.person == person, journal.c.kind == kind


def _next_serial(connection: sa.Connection, person: str) -> int:
    """It follows the clock, so that a database which has gone back to a backup uses no serial a second time."""
    latest = connection.scalar(sa.select(sa.func.max(journal.c.serial)).where(journal.c.person == person)) or 0
    return max(latest + 1, round(1000 * now().timestamp()))


def _size(connection: sa.Connection, person: str) -> int:
    return connection.scalar(sa.select(sa.func.sum(journal.c.size)).where(journal.c.person == person)) or 0


def _insert(connection: sa.Connection, person: str, items: Sequence[Item], first_serial: int) -> None:
    rows = []
    for serial, (kind, key, value) in enumerate(items, first_serial):
        text = None if value is None else json.dumps(_nameless(value) if kind == GAME else value, separators=(",", ":"))
        size = BYTES_FOR_A_ROW + len(key) + len(text or "")
        rows.append({"person": person, "kind": kind, "key": key, "serial": serial, "size": size, "value": text})
    if rows:
        connection.execute(journal.insert(), rows)


def _item(row: sa.Row[*tuple[Any, ...]]) -> Item:
    return Item(row.kind, row.key, row.value and json.loads(row.value))


def _is_with_others(game: dict[str, Any]) -> bool:
    """Whether it seats people who may delete their data. Those who share a device have none of their own."""
    return sum(not seat["bot"] for seat in game["seats"]) > 1 and not game["id"].startswith(ON_A_DEVICE)


def _nameless(game: dict[str, Any]) -> dict[str, Any]:
    if not _is_with_others(game):
        return game
    unknown = {"name": "", "bot": None, "portrait": None, "colour": None}
    return game | {"seats": [seat if seat["bot"] else unknown for seat in game["seats"]]}


def _named(connection: sa.Connection, items: list[Item]) -> list[Item]:
    """Names and looks come from the table, for as long as that has them."""
    games = {key: value for kind, key, value in items if kind == GAME and value and _is_with_others(value)}
    people = seats.select().where(seats.c.table_id.in_(games), seats.c.bot.is_(None))
    for row in connection.execute(people) if games else ():
        if row.number < len(sitters := games[row.table_id]["seats"]):
            sitters[row.number] |= {"name": row.name, "portrait": row.portrait, "colour": row.colour}
    return items
