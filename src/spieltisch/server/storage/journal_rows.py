"""A person's journal: small items that their devices keep in step. A write needs the person to be locked.

The server reads no item but a game, and that only to keep other people's names out of it.
"""

import json
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple, Self

import sqlalchemy as sa

from spieltisch.server.people.credentials import Device
from spieltisch.server.sources import now
from spieltisch.server.storage import listing_rows
from spieltisch.server.storage.device_rows import lock_people, locked_owner
from spieltisch.server.storage.schema import journal, members, people, seats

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


class Row(NamedTuple):
    """An item that is ready to be stored."""

    kind: str
    key: str
    text: str | None
    has_lost_names: bool

    @classmethod
    def of(cls, item: Item) -> Self:
        kind, key, value = item
        kept = _nameless(value) if kind == GAME and value else value
        return cls(kind, key, None if kept is None else json.dumps(kept, separators=(",", ":")), kept != value)

    @property
    def size(self) -> int:
        return BYTES_FOR_A_ROW + len(self.key) + len(self.text or "")


class Page(NamedTuple):
    items: list[Item]
    serial: int
    is_last: bool
    total: int
    """Of the whole journal's items, removed ones included."""


def read_page(connection: sa.Connection, person: str, after: int, but: Collection[Row] = ()) -> Page:
    """What has changed since that serial, the oldest change first. `but` has what the caller has just sent."""
    later = journal.c.person == person, journal.c.serial > after
    sizes = sa.select(journal.c.serial, journal.c.size).where(*later).order_by("serial").limit(ITEMS_IN_A_PAGE)
    serial, room = after, BYTES_IN_A_PAGE
    for row in connection.execute(sizes).all():
        if room > 0:
            serial, room = row.serial, room - row.size
    rows = connection.execute(journal.select().where(*later, journal.c.serial <= serial).order_by("serial"))
    known = {(row.kind, row.key, row.text) for row in but if not row.has_lost_names}
    items = _named(connection, [_item(row) for row in rows if (row.kind, row.key, row.value) not in known])
    latest = _latest_serial(connection, person)
    total = connection.scalar(sa.select(people.c.journal_items).where(people.c.id == person)) or 0
    return Page(items, min(serial, latest), serial >= latest, total)


def find(connection: sa.Connection, person: str, kind: str, key: str) -> Item | None:
    rows = connection.execute(journal.select().where(*_of(person, kind), journal.c.key == key))
    return next(iter(_named(connection, [*map(_item, rows)])), None)


def store(connection: sa.Connection, person: str, rows: Sequence[Row], most_bytes: int) -> None:
    """The last write of an item wins. A journal that is too large may still shrink."""
    latest, before = {(row.kind, row.key): row for row in rows}, _size(connection, person)
    serial = _next_serial(connection, person)  # before the deletion, so that no serial is used twice
    for kind in {kind for kind, _ in latest}:
        replaced = *_of(person, kind), journal.c.key.in_([key for its_kind, key in latest if its_kind == kind])
        if sizes := connection.scalars(sa.select(journal.c.size).where(*replaced)).all():
            connection.execute(journal.delete().where(*replaced))
            _count(connection, person, -len(sizes), -sum(sizes))
    _insert(connection, person, [*latest.values()], serial)
    if _size(connection, person) > max(most_bytes, before):
        raise JournalFull


def add(connection: sa.Connection, person: str, items: Sequence[Item]) -> None:
    """For the games of this server's own tables. One that the journal has, or has had, stays as it is."""
    keys = [item.key for item in items]
    known = set(connection.scalars(sa.select(journal.c.key).where(*_of(person, GAME), journal.c.key.in_(keys))))
    new = [Row.of(item) for item in items if item.key not in known]
    _insert(connection, person, new, _next_serial(connection, person))
    listing_rows.note_entered(connection, person, keys)


def leave_out(connection: sa.Connection, device: Device, table_id: str) -> None:
    """For the copy of a game that was played on a device. The journal gets that game from the device."""
    add(connection, locked_owner(connection, device), [Item(GAME, table_id, None)])


def merge(connection: sa.Connection, earlier: str, person: str) -> None:
    """Where both have an item, that of `person` stays. The other goes when the earlier person is deleted."""
    other = journal.alias()
    is_taken = sa.exists().where(other.c.person == person, other.c.kind == journal.c.kind, other.c.key == journal.c.key)
    to_move = sa.select(*journal.c["kind", "key", "size"]).where(journal.c.person == earlier, ~is_taken)
    found = connection.execute(to_move).all()
    _count(connection, person, len(found), sum(row.size for row in found))
    numbered = enumerate(found, _next_serial(connection, person))
    if moved := [{"its_kind": row.kind, "its_key": row.key, "serial": serial} for serial, row in numbered]:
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
    return max(_latest_serial(connection, person) + 1, round(1000 * now().timestamp()))


def _latest_serial(connection: sa.Connection, person: str) -> int:
    return connection.scalar(sa.select(sa.func.max(journal.c.serial)).where(journal.c.person == person)) or 0


def _size(connection: sa.Connection, person: str) -> int:
    return connection.scalar(sa.select(people.c.journal_bytes).where(people.c.id == person)) or 0


def _count(connection: sa.Connection, person: str, items: int, size: int) -> None:
    sums = {"journal_items": people.c.journal_items + items, "journal_bytes": people.c.journal_bytes + size}
    connection.execute(people.update().where(people.c.id == person).values(sums))


def _insert(connection: sa.Connection, person: str, rows: Sequence[Row], first_serial: int) -> None:
    stored = [
        {"person": person, "kind": row.kind, "key": row.key, "serial": serial, "size": row.size, "value": row.text}
        for serial, row in enumerate(rows, first_serial)
    ]
    if stored:
        connection.execute(journal.insert(), stored)
        _count(connection, person, len(rows), sum(row.size for row in rows))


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
