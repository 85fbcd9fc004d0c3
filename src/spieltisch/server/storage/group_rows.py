"""A group as rows, and back."""

from collections.abc import Collection, Mapping
from dataclasses import asdict, dataclass
from itertools import groupby
from operator import attrgetter, itemgetter

import sqlalchemy as sa

from spieltisch.server.people.credentials import Credential, new_secret
from spieltisch.server.people.group import Group, Member, PastGame
from spieltisch.server.people.screens import AttachedScreen
from spieltisch.server.storage import listing_rows, member_rows, tally_rows
from spieltisch.server.storage.leases import in_parts
from spieltisch.server.storage.schema import columns_for, groups, members, screens, seats, tables
from spieltisch.tables.refusals import NotFound
from spieltisch.tables.seat import Seat
from spieltisch.tables.table import Table

# Built once: building a statement costs more than running it.
_ID, _IDS = sa.bindparam("group", type_=sa.Text), sa.bindparam("ids", type_=sa.Text, expanding=True)
_GROUP, _KEY = groups.select().where(groups.c.id == _ID), sa.select(groups.c.key).where(groups.c.id == _ID)
_RAISE_VERSION = groups.update().where(groups.c.id == _ID).values(version=groups.c.version + 1)
_ITS_TABLES = sa.select(tables.c.id).where(tables.c.group_id == _ID)
_LATEST = _ITS_TABLES.order_by(tables.c.created_at.desc()).limit(sa.bindparam("most"))
_UNFINISHED = _ITS_TABLES.where(~tables.c.is_over)
_GAMES = (
    sa.select(*tables.c["id", "game", "options", "is_over", "ending", "outcome", "terms"])
    .add_columns(tables.c.created_at.label("opened_at"))
    .where(tables.c.id.in_(_IDS))
    .order_by(tables.c.created_at)
)
_SEATS = (
    sa.select(seats.c.table_id, *columns_for(Seat, seats))
    .where(seats.c.table_id.in_(_IDS))
    .order_by("table_id", "number")
)
_SCREENS = sa.select(*columns_for(AttachedScreen, screens)).where(screens.c.group_id == _ID).order_by("attached_at")


class GroupChanged(Exception):
    """The group is no longer at the version that a write was made from."""


@dataclass(frozen=True)
class Founding:
    """A new group. It is stored together with its first table."""

    id: str
    invite_hash: str | None
    hosts: Mapping[Member, Credential]

    def __call__(self, connection: sa.Connection) -> None:
        founded = {"id": self.id, "version": 0, "key": new_secret(), "agreed": [], "shelved": []}
        connection.execute(groups.insert(), {**founded, "invite_hash": self.invite_hash, "invite_leads_here": True})
        for member, credential in self.hosts.items():
            member_rows.add(connection, self.id, member, member_rows.proof_of(connection, credential))


@dataclass(frozen=True)
class GroupWrite:
    before: Group
    after: Group
    credential: Credential
    """The caller's. It proves any member that this adds."""

    def __call__(self, connection: sa.Connection) -> list[str]:
        before, group = self.before, self.after
        proof = member_rows.proof_of(connection, self.credential)
        columns = {
            "version": before.version + 1,
            "key": group.key,
            "invite_leads_here": group.invite_leads_here,
            "plan": group.chosen_plan,
            "agreed": group.agreed,
            "shelved": group.shelved,
        }
        unchanged = groups.update().where(groups.c.id == group.id, groups.c.version == before.version)
        if not connection.execute(unchanged, columns).rowcount:
            raise GroupChanged
        earlier = {member.id: member for member in before.members}
        for member in group.members:
            if (was := earlier.pop(member.id, None)) is None:
                member_rows.add(connection, group.id, member, proof)
                listing_rows.follow_group(connection, group.id)
            elif was != member:
                connection.execute(members.update().where(members.c.id == member.id), asdict(member))
        if earlier:
            member_rows.drop(connection, group.id, earlier)
        return [f"group {group.id}"]


def no_such_group() -> NotFound:
    return NotFound("There is no such group.", "no_such_group")


def read_key(connection: sa.Connection, group_id: str) -> str:
    key: str | None = connection.scalar(_KEY, {"group": group_id})
    if key is None:
        raise no_such_group()
    return key


def read_group(connection: sa.Connection, group_id: str, games: int = 1) -> Group:
    """With so many of its latest games."""
    this = {"group": group_id}
    row = connection.execute(_GROUP, this).one_or_none()
    if row is None or not (ids := connection.scalars(_LATEST, this | {"most": games}).all()):
        raise no_such_group()
    unfinished = set(connection.scalars(_UNFINISHED, this))
    shelved = unfinished.intersection(row.shelved)
    found = _games(connection, {*ids, *(unfinished - shelved)}, shelved)[-games:]
    its_members = member_rows.read_members(connection, group_id)
    return Group(
        *(row.id, row.version, row.key, row.invite_hash, row.invite_leads_here),
        members=its_members,
        games=found,
        tally=tally_rows.read_tally(connection, group_id, [member.id for member in its_members]),
        shelved=tuple(sorted(shelved)),
        chosen_plan=row.plan,
        agreed=tuple(row.agreed),
        screens=tuple(AttachedScreen(**each) for each in connection.execute(_SCREENS, this).mappings()),
    )


def has_table(connection: sa.Connection, group_id: str, table_id: str) -> bool:
    return connection.execute(_ITS_TABLES.where(tables.c.id == table_id), {"group": group_id}).first() is not None


def game_after(connection: sa.Connection, group_id: str, table_id: str) -> str | None:
    opened_at = sa.select(tables.c.created_at).where(tables.c.id == table_id).correlate(None).scalar_subquery()
    later = sa.select(tables.c.id).where(tables.c.group_id == group_id, tables.c.created_at > opened_at)
    found: str | None = connection.scalar(later.order_by(tables.c.created_at).limit(1))
    return found


def follow_table(connection: sa.Connection, before: Table | None, table: Table) -> list[str]:
    """Whoever goes from a group's first table before the start is a member no longer."""
    is_news = not before or (before.seats, before.removed, before.is_over) != (
        table.seats,
        table.removed,
        table.is_over,
    )
    if not (is_news or table.is_over):
        return []
    if before and is_news:
        connection.execute(_RAISE_VERSION, {"group": table.group})
        if before.is_over and before.seats_given_up != table.seats_given_up:
            _void_agreement_to_play_again(connection, table)
        member_rows.drop(connection, table.group, _members_at(before) - _members_at(table))
    tally_rows.recount(connection, table)
    listing_rows.follow_table(connection, table, is_new=not before)
    if not is_news:
        return []
    listing_rows.follow_group(connection, table.group)
    return [f"group {table.group}"]


def delete_tables(connection: sa.Connection, *which: sa.ColumnElement[bool]) -> dict[str, str]:
    """The one way to delete tables, as their games must leave the tallies. Returns their groups, by their ids."""
    rows = connection.execute(sa.select(*tables.c["id", "group_id", "tallied"]).where(*which).with_for_update()).all()
    tally_rows.take_out(connection, [(row.group_id, row.tallied) for row in rows])
    for ids in in_parts([row.id for row in rows]):
        connection.execute(tables.delete().where(tables.c.id.in_(ids)))
    return {row.id: row.group_id for row in rows}


def delete_with_groups(connection: sa.Connection, *which: sa.ColumnElement[bool]) -> list[str]:
    """Deletes these tables. A group goes with its last one."""
    deleted = delete_tables(connection, *which)
    group_ids, is_empty = sorted({*deleted.values()}), ~sa.exists().where(tables.c.group_id == groups.c.id)
    for ids in in_parts(group_ids):
        connection.execute(groups.delete().where(groups.c.id.in_(ids), is_empty))
    return [f"table {each}" for each in deleted] + [f"group {each}" for each in group_ids]


def delete_what_is_nobodys(connection: sa.Connection, among: sa.ColumnElement[bool]) -> list[str]:
    """A table is its players' and its group's."""
    is_held = sa.exists().where(seats.c.table_id == tables.c.id, seats.c.member.is_not(None))
    has_members = sa.exists().where(members.c.group_id == tables.c.group_id, ~members.c.has_left)
    return delete_with_groups(connection, among, ~is_held, ~has_members)


def _void_agreement_to_play_again(connection: sa.Connection, table: Table) -> None:
    """If the next game is this one again, a bot has just taken someone's place in it."""
    if connection.scalar(_LATEST, {"group": table.group, "most": 1}) == table.id:
        connection.execute(groups.update().where(groups.c.id == table.group, groups.c.plan.is_(None)), {"agreed": []})


def _games(connection: sa.Connection, ids: Collection[str], shelved: Collection[str]) -> tuple[PastGame, ...]:
    these = {"ids": [*ids]}
    seated = {
        table_id: tuple(Seat(*row[1:]) for row in rows)
        for table_id, rows in groupby(connection.execute(_SEATS, these), itemgetter(0))
    }
    games = [
        PastGame(**row, seats=seated[row["id"]], is_shelved=row["id"] in shelved)
        for row in connection.execute(_GAMES, these).mappings()
    ]
    # The game that is on comes last, whatever the machines' clocks have said.
    return tuple(sorted(games, key=attrgetter("blocks_the_group")))


def _members_at(table: Table) -> set[str]:
    is_a_closed_lobby = table.ending and not table.has_started
    return set() if is_a_closed_lobby else {seat.member for seat in table.seats if seat.member}
