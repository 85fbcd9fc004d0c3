"""Devices in the database: whose each one is, and how one is added or removed."""

from datetime import datetime, timedelta

import sqlalchemy as sa

from spieltisch.server.people.credentials import Device, hash_of, new_secret
from spieltisch.server.refusals import TooMany
from spieltisch.server.sources import now
from spieltisch.server.storage.columns import Moment
from spieltisch.server.storage.schema import devices, ended_devices, people
from spieltisch.tables.refusals import NotAllowed

MOST_DEVICES = 20
SEEN_WITHIN = timedelta(hours=1)
"""How exactly it is noted when a device was last used."""
ENDED_KEPT = timedelta(days=400)
"""As long as the cookie that holds a token."""

_ADD = sa.text(
    "INSERT INTO devices (id, person, token_hash, label, added_at, seen_at)"
    " VALUES (:id, :person, :token_hash, :label, :now, :now) ON CONFLICT (token_hash) DO NOTHING"
).bindparams(sa.bindparam("now", type_=Moment))


def revoked(**facts: bool) -> NotAllowed:
    return NotAllowed("This device's token has been revoked, or never was one.", "device_revoked", **facts)


def refusal_for(connection: sa.Connection, token: str) -> NotAllowed:
    """A browser deletes its journal only if its person wants that, and not because a server has lost its database."""
    was_ended = connection.scalar(sa.select(sa.exists().where(ended_devices.c.id == hash_of(token))))
    return revoked(by_its_person=True) if was_ended else revoked()


def find(connection: sa.Connection, token: str) -> tuple[Device, datetime] | None:
    """Also returns when it was last seen."""
    row = connection.execute(devices.select().where(devices.c.token_hash == hash_of(token))).first()
    return None if row is None else (Device(row.id, row.person, row.token_hash), row.seen_at)


def ids_of(connection: sa.Connection, person: str) -> list[str]:
    return list(connection.scalars(sa.select(devices.c.id).where(devices.c.person == person)))


def news_for(connection: sa.Connection, person: str) -> list[str]:
    return [f"device {device_id}" for device_id in ids_of(connection, person)]


def owner(connection: sa.Connection, device: Device) -> str:
    """Whose it is now. A merge may have changed that since its token was looked up."""
    person: str | None = connection.scalar(sa.select(devices.c.person).where(devices.c.id == device.id))
    if person is None:
        raise revoked()
    return person


def lock_people(connection: sa.Connection, *persons: str) -> None:
    """Every write for a person takes this lock first. So it comes wholly before a deletion or a merge, or after it."""
    connection.execute(sa.select(people.c.id).where(people.c.id.in_(persons)).order_by("id").with_for_update())


def locked_owner(connection: sa.Connection, device: Device) -> str:
    person = device.person
    while True:
        lock_people(connection, person)
        locked, person = person, owner(connection, device)
        if person == locked:
            return person


def must_have_room(count: int) -> None:
    if count > MOST_DEVICES:
        raise TooMany(f"A person may have {MOST_DEVICES} devices.", "too_many_devices", most=MOST_DEVICES)


def add(connection: sa.Connection, person: str, token: str, label: str | None) -> bool:
    """Returns whether the token was new."""
    device = {"id": new_secret(), "person": person, "token_hash": hash_of(token), "label": label, "now": now()}
    return bool(connection.execute(_ADD, device).rowcount)


def end(connection: sa.Connection, *conditions: sa.ColumnElement[bool]) -> bool:
    """Removes devices at their person's wish. Returns whether there were any."""
    hashes = connection.scalars(sa.select(devices.c.token_hash).where(*conditions)).all()
    if hashes:
        connection.execute(devices.delete().where(*conditions))
        connection.execute(ended_devices.delete().where(ended_devices.c.id.in_(hashes)))
        connection.execute(ended_devices.insert(), [{"id": each, "ended_at": now()} for each in hashes])
    return bool(hashes)


def note_use(connection: sa.Connection, device_id: str) -> None:
    connection.execute(devices.update().where(devices.c.id == device_id), {"seen_at": now()})
