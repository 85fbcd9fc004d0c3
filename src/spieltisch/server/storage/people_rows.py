"""People and their devices in the database. A function that returns news is for use in a `Writing`."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime, timedelta

import sqlalchemy as sa

from spieltisch.server.storage import group_rows
from spieltisch.server.storage.columns import Moment
from spieltisch.server.storage.schema import (
    columns_for,
    devices,
    groups,
    members,
    mutes,
    people,
    removed,
    seats,
    tables,
    talk,
)
from spieltisch.server.tables.refusals import NotAllowed, TooMany
from spieltisch.server.tables.seat import Device, hash_of, new_secret
from spieltisch.server.tables.table import now

MOST_DEVICES = 20
MOST_MUTED = 200
UNFINISHED_LISTED = 50
FINISHED_LISTED = 10
GROUPS_LISTED = 20
SEEN_WITHIN = timedelta(hours=1)
"""How exactly it is noted when a device was last used."""

_ADD_DEVICE = sa.text(
    "INSERT INTO devices (id, person, token_hash, label, added_at, seen_at)"
    " VALUES (:id, :person, :token_hash, :label, :now, :now) ON CONFLICT (token_hash) DO NOTHING"
).bindparams(sa.bindparam("now", type_=Moment))


@dataclass(frozen=True)
class KnownDevice:
    id: str
    label: str | None
    added_at: datetime
    seen_at: datetime


@dataclass(frozen=True)
class Person:
    id: str
    name: str | None
    has_link: bool
    seat_tokens: int
    """How many of their seats a token of its own still leads to."""
    devices: list[KnownDevice]
    muted: list[str]


# Reading


def find_device(connection: sa.Connection, token_hash: str) -> tuple[Device, datetime] | None:
    """Also returns when it was last seen."""
    row = connection.execute(devices.select().where(devices.c.token_hash == token_hash)).first()
    return None if row is None else (Device(row.id, row.person, token_hash), row.seen_at)


def device_ids(connection: sa.Connection, person: str) -> set[str]:
    return set(connection.scalars(sa.select(devices.c.id).where(devices.c.person == person)))


def read_person(connection: sa.Connection, person: str) -> Person:
    row = connection.execute(people.select().where(people.c.id == person)).one_or_none()
    if row is None:
        raise revoked()
    known = sa.select(*columns_for(KnownDevice, devices)).where(devices.c.person == person).order_by("added_at")
    tokens = sa.select(sa.func.count(seats.c.token_hash.distinct())).where(seats.c.person == person)
    return Person(
        person,
        row.name,
        row.link_hash is not None,
        connection.execute(tokens).scalar_one(),
        [KnownDevice(**device) for device in connection.execute(known).mappings()],
        muted_by(connection, person),
    )


def muted_by(connection: sa.Connection, person: str) -> list[str]:
    return list(connection.scalars(sa.select(mutes.c.speaker).where(mutes.c.person == person).order_by("speaker")))


def tables_to_list(connection: sa.Connection, person: str) -> list[tuple[str, datetime]]:
    """Each with when it was opened: the unfinished ones, and then the latest of the rest."""
    seated = sa.select(seats.c.table_id).where(seats.c.person == person, ~seats.c.has_left)
    theirs = tables.c.id.in_(seated.union(sa.select(removed.c.table_id).where(removed.c.person == person)))
    query = sa.select(tables.c.id, tables.c.created_at).where(theirs).order_by(tables.c.changed_at.desc())
    parts = (
        query.where(~tables.c.is_over).limit(UNFINISHED_LISTED),
        query.where(tables.c.is_over).limit(FINISHED_LISTED),
    )
    return [(table_id, opened_at) for part in parts for table_id, opened_at in connection.execute(part)]


def groups_to_list(connection: sa.Connection, person: str) -> list[str]:
    """Those with someone else in them, the latest to have played first."""
    theirs = sa.select(members.c.group_id).where(members.c.person == person)
    several = sa.select(members.c.group_id).where(members.c.group_id.in_(theirs.correlate(None)))
    several = several.group_by(members.c.group_id).having(sa.func.count() > 1)
    query = sa.select(tables.c.group_id).where(tables.c.group_id.in_(several)).group_by(tables.c.group_id)
    return list(connection.scalars(query.order_by(sa.func.max(tables.c.changed_at).desc()).limit(GROUPS_LISTED)))


def all_tables(connection: sa.Connection, person: str, with_tokens_only: bool = False) -> list[str]:
    seated = sa.select(seats.c.table_id).where(seats.c.person == person)
    if with_tokens_only:
        return list(connection.scalars(seated.where(seats.c.token_hash.is_not(None)).distinct()))
    return list(connection.scalars(seated.union(sa.select(removed.c.table_id).where(removed.c.person == person))))


def seats_with_tokens(connection: sa.Connection, token_hashes: Collection[str]) -> list[tuple[str, str, str | None]]:
    """Each one's table, token and person."""
    query = sa.select(*seats.c["table_id", "token_hash", "person"]).where(seats.c.token_hash.in_(token_hashes))
    return [(table_id, token_hash, person) for table_id, token_hash, person in connection.execute(query)]


def revoked() -> NotAllowed:
    return NotAllowed("This device's token has been revoked, or never was one.", "device_revoked")


# Writing


def add_person(connection: sa.Connection, name: str | None, token: str, label: str | None) -> list[str]:
    person = new_secret()
    connection.execute(people.insert(), {"id": person, "name": name, "created_at": now()})
    if not (news := _add_device(connection, person, token, label)):
        connection.execute(people.delete().where(people.c.id == person))
    return news


def add_device(connection: sa.Connection, link: str, token: str, label: str | None) -> list[str]:
    person = connection.scalar(sa.select(people.c.id).where(people.c.link_hash == hash_of(link)))
    if person is None:
        raise NotAllowed("This link has been revoked, or never was one.", "wrong_link")
    if find_device(connection, hash_of(token)):
        return []
    if len(device_ids(connection, person)) >= MOST_DEVICES:
        raise TooMany(f"A person may have {MOST_DEVICES} devices.", "too_many_devices", most=MOST_DEVICES)
    return _add_device(connection, person, token, label)


def note_use(connection: sa.Connection, device_id: str) -> list[str]:
    connection.execute(devices.update().where(devices.c.id == device_id), {"seen_at": now()})
    return []


def revoke_device(connection: sa.Connection, person: str, device_id: str) -> list[str]:
    connection.execute(devices.delete().where(devices.c.person == person, devices.c.id == device_id))
    return [f"person {person}"]


def update(connection: sa.Connection, person: str, **columns: str | None) -> list[str]:
    connection.execute(people.update().where(people.c.id == person), columns)
    return []


def set_muted(connection: sa.Connection, person: str, speaker: str, is_muted: bool) -> list[str]:
    connection.execute(mutes.delete().where(mutes.c.person == person, mutes.c.speaker == speaker))
    if is_muted:
        if connection.execute(sa.select(sa.func.count()).where(mutes.c.person == person)).scalar_one() >= MOST_MUTED:
            raise TooMany(f"A person may mute {MOST_MUTED} others.", "too_many_muted", most=MOST_MUTED)
        connection.execute(mutes.insert(), {"person": person, "speaker": speaker})
    return [f"mutes {person}"]


def revoke_members_tokens(connection: sa.Connection, person: str) -> list[str]:
    news = group_rows.touch(connection, _groups_of(person))
    connection.execute(members.update().where(members.c.person == person), {"token_hash": None})
    return news


def erase_talk_and_membership(connection: sa.Connection, person: str) -> list[str]:
    """Also what they said before the seat had a person."""
    seated = sa.select(seats.c.member).where(seats.c.person == person)
    theirs = sa.select(members.c.id).where(members.c.person == person).union(seated)
    said = (talk.c.speaker == person) | talk.c.speaker.in_(theirs)
    news = [f"talk {group}" for group in connection.scalars(sa.select(talk.c.group_id).where(said).distinct())]
    news += group_rows.touch(connection, _groups_of(person), agreed=[])  # a bot takes their seat at the next game
    connection.execute(talk.delete().where(said))
    left = set(connection.scalars(sa.select(members.c.group_id).where(members.c.person == person)))
    connection.execute(members.delete().where(members.c.person == person))
    return news + [each for group_id in left for each in group_rows.delete_what_is_nobodys(connection, group_id)]


def erase(connection: sa.Connection, person: str) -> list[str]:
    connection.execute(mutes.delete().where(mutes.c.speaker == person))
    connection.execute(people.delete().where(people.c.id == person))
    return [f"person {person}"]


def is_forgotten(unseen_since: datetime) -> sa.ColumnElement[bool]:
    """Whoever has nothing here, and whose devices have not come back."""
    traces = [
        sa.exists().where(seats.c.person == people.c.id),
        sa.exists().where(members.c.person == people.c.id),
        sa.exists().where(talk.c.speaker == people.c.id),
        sa.exists().where(devices.c.person == people.c.id, devices.c.seen_at >= unseen_since),
    ]
    return sa.and_(people.c.created_at < unseen_since, *[~trace for trace in traces])


def _groups_of(person: str) -> sa.ColumnElement[bool]:
    return groups.c.id.in_(sa.select(members.c.group_id).where(members.c.person == person))


def _add_device(connection: sa.Connection, person: str, token: str, label: str | None) -> list[str]:
    """There is no news if the token has a device already."""
    device = {"id": new_secret(), "person": person, "token_hash": hash_of(token), "label": label, "now": now()}
    return [f"person {person}"] if connection.execute(_ADD_DEVICE, device).rowcount else []
