"""Members in the database, and the tokens and people that prove them. A write returns its news."""

from collections.abc import Collection, Mapping
from dataclasses import asdict

import sqlalchemy as sa

from spieltisch.server.people.credentials import Caller, Credential, Device, hash_of
from spieltisch.server.people.group import Member, not_a_member
from spieltisch.server.storage import device_rows, listing_rows
from spieltisch.server.storage.schema import columns_for, devices, groups, members, removed, seats, talk
from spieltisch.tables.refusals import NotAllowed

NO_TOKEN = {"token_hash": None, "token_device": None, "token_moves": False}
HAS_SAT = sa.exists().where(seats.c.member == members.c.id) | sa.exists().where(removed.c.member == members.c.id)

_IN_GROUP = sa.select(members.c.id).where(members.c.group_id == sa.bindparam("group"))
_STAYING = _IN_GROUP.with_only_columns(*columns_for(Member, members)).where(~members.c.has_left).order_by("name", "id")
_BY_TOKEN = _IN_GROUP.where(members.c.token_hash == sa.bindparam("proof"))
_BY_DEVICE = _IN_GROUP.join(devices, devices.c.person == members.c.person).where(devices.c.id == sa.bindparam("proof"))


def read_caller(connection: sa.Connection, group_id: str, credential: Credential) -> Caller:
    """Members who have left the group count too, since their seats at its earlier tables are still theirs."""
    query, proof = (_BY_DEVICE, credential.id) if isinstance(credential, Device) else (_BY_TOKEN, hash_of(credential))
    return Caller(credential, frozenset(connection.scalars(query, {"group": group_id, "proof": proof})))


def read_members(connection: sa.Connection, group_id: str) -> tuple[Member, ...]:
    return tuple(Member(**row) for row in connection.execute(_STAYING, {"group": group_id}).mappings())


def ids_of(person: str) -> sa.Select[str]:
    return sa.select(members.c.id).where(members.c.person == person).correlate(None)


def with_tokens(connection: sa.Connection, person: str) -> set[str]:
    """The hashes of the tokens that prove the person's members by themselves."""
    own = members.c.person == person, members.c.token_hash.is_not(None)
    return set(connection.scalars(sa.select(members.c.token_hash).where(*own)))


def proof_of(connection: sa.Connection, credential: Credential) -> dict[str, str | None]:
    """The columns for a new member. It refuses a device that has just been removed or deleted."""
    if isinstance(credential, Device):
        return {"person": device_rows.locked_owner(connection, credential), "token_hash": None}
    return {"person": None, "token_hash": hash_of(credential)}


def add(connection: sa.Connection, group_id: str, member: Member, proof: dict[str, str | None]) -> None:
    connection.execute(members.insert(), {"group_id": group_id, **asdict(member), **proof})


def drop(connection: sa.Connection, group_id: str, ids: Collection[str]) -> None:
    """Also deletes those who have left earlier, once no table names them."""
    connection.execute(members.update().where(members.c.id.in_(ids)), {"has_left": True})
    connection.execute(members.delete().where(members.c.group_id == group_id, members.c.has_left, ~HAS_SAT))


def update(connection: sa.Connection, which: sa.ColumnElement[bool], **columns: object) -> list[str]:
    """Raises their groups' versions too, so that nothing is stored that was decided before this change."""
    theirs = groups.c.id.in_(sa.select(members.c.group_id).where(which))
    touched = groups.update().where(theirs).values(version=groups.c.version + 1)
    connection.execute(touched)
    news = [f"group {group_id}" for group_id in connection.scalars(sa.select(groups.c.id).where(theirs))]
    if "person" in columns:
        listing_rows.follow_members(connection, which, columns["person"])
    connection.execute(members.update().where(which), columns)
    return news


def set_profile(connection: sa.Connection, member: str | None, profile: Mapping[str, object]) -> list[str]:
    """Whoever has been dropped from a group can no longer write into its list of games."""
    if news := update(connection, (members.c.id == member) & ~members.c.has_left, **profile):
        return news
    raise not_a_member()


def set_link_token(connection: sa.Connection, person: str, device: Device, member: str, token: str) -> list[str]:
    own = (members.c.id == member) & (members.c.person == person)
    if news := update(connection, own, token_hash=hash_of(token), token_device=device.id, token_moves=True):
        return news
    raise NotAllowed("This token belongs to no seat at this table.", "wrong_token")


def adopt(
    connection: sa.Connection, person: str, device: Device, tokens: Collection[str], adopted: set[str]
) -> list[str]:
    """Makes the tokens' members the person's. `adopted` gets the tokens whose members all are."""
    by_hash, news, refused = {hash_of(token): token for token in tokens}, [], set()
    rows = connection.execute(members.select().where(members.c.token_hash.in_(by_hash))).all()
    for row in rows:
        if row.person == person and row.token_device in (device.id, None):
            continue
        # The token is asked for again, as another process may have used it up meanwhile.
        this = (members.c.id == row.id) & (members.c.token_hash == row.token_hash)
        this &= members.c.person.is_not_distinct_from(row.person)
        if row.person is None:
            news += update(connection, this, person=person, token_device=device.id)
        elif row.person == person:
            news += update(connection, this, token_device=None)
        elif row.token_moves:
            news += update(connection, this, person=person, **NO_TOKEN)  # the device that made it knows it too
            listing_rows.enter_again(connection, row.id)
            is_theirs = sa.case((talk.c.member.is_(None), talk.c.name == row.name), else_=talk.c.member == row.id)
            said = talk.c.group_id == row.group_id, talk.c.speaker == row.person, is_theirs
            connection.execute(talk.update().where(*said, talk.c.spectators_of == ""), {"speaker": person})
        if connection.scalar(sa.select(members.c.person).where(members.c.id == row.id)) != person:
            refused.add(row.token_hash)
    adopted.clear()
    adopted.update(by_hash[row.token_hash] for row in rows if row.token_hash not in refused)
    return news


def revoke_tokens(connection: sa.Connection, person: str, known_to: str | None = None) -> list[str]:
    """All of the person's, or those that one device may know."""
    which = (members.c.person == person) & members.c.token_hash.is_not(None)
    if known_to:
        which &= members.c.token_device.is_(None) | (members.c.token_device == known_to)
    return update(connection, which, **NO_TOKEN)
