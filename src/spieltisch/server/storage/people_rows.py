"""People in the database. A write needs the person to be locked, and returns any news.

The lock keeps a person's other devices from undoing a deletion.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime

import sqlalchemy as sa
from pydantic import BaseModel, Field

from spieltisch.server.people.credentials import Device, hash_of, new_secret
from spieltisch.server.refusals import TooMany
from spieltisch.server.sources import now
from spieltisch.server.storage import device_rows, group_rows, journal_rows, member_rows, schema
from spieltisch.server.storage.schema import columns_for, devices, groups, members, mutes, people, seats, tables, talk
from spieltisch.tables.refusals import NotAllowed

MOST_MUTED = 200


class StillSeated(Exception):
    """The person has sat down somewhere while they were being deleted."""


@dataclass(frozen=True)
class KnownDevice:
    id: str
    label: str | None
    added_at: datetime
    seen_at: datetime


class Me(BaseModel):
    id: str = Field(description="Also the `speaker` of the person's lines.")
    name: str | None
    portrait: str | None
    colour: str | None
    has_link: bool
    seat_tokens: int = Field(description="How many tokens still lead to the person's seats by themselves.")
    devices: list[KnownDevice]
    this_device: str
    muted: list[str]


# Reading


def read_person(connection: sa.Connection, device: Device) -> Me:
    person = device_rows.owner(connection, device)
    row = connection.execute(people.select().where(people.c.id == person)).one()
    known = sa.select(*columns_for(KnownDevice, devices)).where(devices.c.person == person).order_by("added_at")
    return Me(
        id=person,
        name=row.name,
        portrait=row.portrait,
        colour=row.colour,
        has_link=row.link_hash is not None,
        seat_tokens=len(member_rows.with_tokens(connection, person)),
        devices=[KnownDevice(**device) for device in connection.execute(known).mappings()],
        this_device=device.id,
        muted=muted_by(connection, person),
    )


def muted_by(connection: sa.Connection, person: str) -> list[str]:
    return list(connection.scalars(sa.select(mutes.c.speaker).where(mutes.c.person == person).order_by("speaker")))


def all_tables(connection: sa.Connection, person: str) -> list[str]:
    return list(connection.scalars(_tables_of(person)))


def member_ids(connection: sa.Connection, person: str, *group_ids: str) -> set[str]:
    """In these groups, or in all. Each table of one person has a group of its own, so they may be in thousands."""
    if not group_ids:
        return set(connection.scalars(member_rows.ids_of(person)))
    rows = connection.execute(sa.select(members.c.id, members.c.person).where(members.c.group_id.in_(group_ids)))
    return {row.id for row in rows if row.person == person}


def is_a_member(connection: sa.Connection, person: str) -> bool:
    return bool(connection.scalar(sa.select(sa.exists().where(members.c.person == person))))


# Writing


def add_person(connection: sa.Connection, profile: Mapping[str, str], token: str, label: str | None) -> None:
    person = new_secret()
    connection.execute(people.insert(), {"id": person, "created_at": now(), **profile})
    if not device_rows.add(connection, person, token, label):
        connection.execute(people.delete().where(people.c.id == person))


def follow_link(connection: sa.Connection, link: str, token: str, label: str | None) -> list[str]:
    """A new token becomes a device of the link's person. The person of a known token is merged into them."""
    linked = sa.select(people.c.id).where(people.c.link_hash == hash_of(link))
    found = device_rows.find(connection, token)
    device_rows.lock_people(connection, *connection.scalars(linked), *([found[0].person] if found else []))
    if (person := connection.scalar(linked)) is None:
        raise NotAllowed("This link has been revoked, or never was one.", "wrong_link")
    if found:
        return _merge(connection, device_rows.locked_owner(connection, found[0]), person)
    device_rows.add(connection, person, token, label)
    device_rows.must_have_room(len(device_rows.ids_of(connection, person)))
    return []


def take_over(connection: sa.Connection, person: str, device: Device, token: str) -> list[str]:
    """For a browser that has been two people: its other device goes, and that one's person is merged into this one."""
    found = device_rows.find(connection, token)
    if found is None or found[0].id == device.id:
        return []
    other = found[0]
    earlier = device_rows.locked_owner(connection, other)
    connection.execute(devices.delete().where(devices.c.id == other.id))
    known_to_it = members.c.token_device == other.id, members.c.person == earlier
    connection.execute(members.update().where(*known_to_it), {"token_device": device.id})
    return [f"device {other.id}", *_merge(connection, earlier, person)]


def revoke_device(connection: sa.Connection, person: str, device_id: str) -> list[str]:
    """With it go the ways back that it may know: the private link, and seat tokens."""
    if not device_rows.end(connection, devices.c.person == person, devices.c.id == device_id):
        return []
    update(connection, person, link_hash=None)
    return [f"device {device_id}", *member_rows.revoke_tokens(connection, person, known_to=device_id)]


def update(connection: sa.Connection, person: str, **columns: object) -> None:
    if columns:
        connection.execute(people.update().where(people.c.id == person).values(columns))


def set_muted(connection: sa.Connection, person: str, speaker: str, is_muted: bool) -> list[str]:
    connection.execute(mutes.delete().where(mutes.c.person == person, mutes.c.speaker == speaker))
    if is_muted:
        if connection.execute(sa.select(sa.func.count()).where(mutes.c.person == person)).scalar_one() >= MOST_MUTED:
            raise TooMany(f"A person may mute {MOST_MUTED} others.", "too_many_muted", most=MOST_MUTED)
        connection.execute(mutes.insert(), {"person": person, "speaker": speaker})
    return device_rows.news_for(connection, person)


def withdraw(connection: sa.Connection, person: str) -> list[str]:
    """The first part of a deletion: the person leaves every group, and their talk goes."""
    device_rows.lock_people(connection, person)
    own = members.c.person == person
    # A bot takes their seat at the next game, and nobody has agreed to that.
    active = sa.select(members.c.group_id).where(own, ~members.c.has_left)
    connection.execute(groups.update().where(groups.c.id.in_(active)), {"agreed": []})
    news = member_rows.update(connection, own, has_left=True, **member_rows.NO_TOKEN)
    said = (talk.c.speaker == person) | talk.c.speaker.in_(member_rows.ids_of(person))  # also before they had a device
    news += _news_of_talk(connection, said)
    connection.execute(talk.delete().where(said))
    connection.execute(mutes.delete().where(mutes.c.speaker.in_(member_rows.ids_of(person))))
    theirs = tables.c.group_id.in_(sa.select(members.c.group_id).where(own).correlate(None))
    return news + group_rows.delete_what_is_nobodys(connection, theirs)


def erase(connection: sa.Connection, person: str) -> list[str]:
    """The last part. It takes along whatever another device has added since the first."""
    news = withdraw(connection, person) + device_rows.news_for(connection, person)
    if all_tables(connection, person):
        raise StillSeated
    device_rows.end(connection, devices.c.person == person)
    connection.execute(members.delete().where(members.c.person == person))
    connection.execute(mutes.delete().where(mutes.c.speaker == person))
    connection.execute(people.delete().where(people.c.id == person))
    return news


def is_forgotten(unseen_since: datetime, journals_since: datetime | None) -> sa.ColumnElement[bool]:
    """Whoever has nothing here, and whose devices have not come back. A journal is kept as long as finished games."""
    has_a_journal: sa.ColumnElement[bool] = sa.exists().where(schema.journal.c.person == people.c.id)
    traces = [
        has_a_journal & _was_seen(journals_since) if journals_since else has_a_journal,
        sa.exists().where(members.c.person == people.c.id),
        sa.exists().where(talk.c.speaker == people.c.id),
        _was_seen(unseen_since),
    ]
    return sa.and_(people.c.created_at < unseen_since, *[~trace for trace in traces])


def _was_seen(since: datetime) -> sa.ColumnElement[bool]:
    return sa.exists().where(devices.c.person == people.c.id, devices.c.seen_at >= since)


def _tables_of(person: str) -> sa.CompoundSelect[str]:
    """Where they sit, or have been removed from the lobby."""
    own = member_rows.ids_of(person)
    seated = sa.select(seats.c.table_id).where(seats.c.member.in_(own))
    return seated.union(sa.select(schema.removed.c.table_id).where(schema.removed.c.member.in_(own)))


def _news_of_talk(connection: sa.Connection, lines: sa.ColumnElement[bool]) -> list[str]:
    return [f"talk {group}" for group in connection.scalars(sa.select(talk.c.group_id).where(lines).distinct())]


def _merge(connection: sa.Connection, earlier: str, person: str) -> list[str]:
    """All that was the earlier person's becomes this one's. Only their private link ends."""
    if earlier == person:
        return []
    news = member_rows.update(connection, members.c.person == earlier, person=person)
    _drop_doubles(connection, person)
    journal_rows.merge(connection, earlier, person)
    news += _news_of_talk(connection, talk.c.speaker == earlier)
    for column in (devices.c.person, schema.subscriptions.c.person, talk.c.speaker):
        connection.execute(column.table.update().where(column == earlier), {column.name: person})
    device_rows.must_have_room(len(device_rows.ids_of(connection, person)))

    concerned = mutes.c.person.in_([earlier, person]) | mutes.c.speaker.in_([earlier, person])
    muted = {
        tuple(person if each == earlier else each for each in row)
        for row in connection.execute(mutes.select().where(concerned))
    }
    connection.execute(mutes.delete().where(concerned))
    for listener, speaker in muted - {(person, person)}:
        connection.execute(mutes.insert(), {"person": listener, "speaker": speaker})

    profile = connection.execute(sa.select(*people.c["name", "portrait", "colour"]).where(people.c.id == earlier)).one()
    update(
        connection, person, **{name: sa.func.coalesce(people.c[name], was) for name, was in profile._asdict().items()}
    )
    connection.execute(people.delete().where(people.c.id == earlier))
    listeners = {person, *(listener for listener, _ in muted)}
    return news + [each for listener in listeners for each in device_rows.news_for(connection, listener)]


def _drop_doubles(connection: sa.Connection, person: str) -> None:
    """Someone who has joined a group from two browsers under one name needs only one seat at its next game."""
    other = members.alias()
    has_a_double = sa.exists().where(
        other.c.group_id == members.c.group_id,
        other.c.person == person,
        other.c.name == members.c.name,
        ~other.c.has_left,
        (other.c.id < members.c.id) | sa.exists().where(seats.c.member == other.c.id),
    )
    connection.execute(members.delete().where(members.c.person == person, ~member_rows.HAS_SAT, has_a_double))
