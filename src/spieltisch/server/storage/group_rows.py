"""A group as rows, and back."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from itertools import groupby
from operator import attrgetter

import sqlalchemy as sa

from spieltisch.server.people.credentials import Credential, new_secret
from spieltisch.server.people.group import Group, Member, PastGame
from spieltisch.server.people.screens import AttachedScreen
from spieltisch.server.storage import member_rows
from spieltisch.server.storage.schema import columns_for, groups, members, screens, seats, tables
from spieltisch.tables.refusals import NotFound
from spieltisch.tables.seat import Seat
from spieltisch.tables.table import Table, Terms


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
            "shelved": [game.id for game in group.games if game.is_shelved],
        }
        unchanged = groups.update().where(groups.c.id == group.id, groups.c.version == before.version)
        if not connection.execute(unchanged, columns).rowcount:
            raise GroupChanged
        earlier = {member.id: member for member in before.members}
        for member in group.members:
            if (was := earlier.pop(member.id, None)) is None:
                member_rows.add(connection, group.id, member, proof)
            elif was != member:
                connection.execute(members.update().where(members.c.id == member.id), asdict(member))
        if earlier:
            member_rows.drop(connection, group.id, earlier)
        return [f"group {group.id}"]


def no_such_group() -> NotFound:
    return NotFound("There is no such group.", "no_such_group")


def read_group(connection: sa.Connection, group_id: str) -> Group:
    row = connection.execute(groups.select().where(groups.c.id == group_id)).one_or_none()
    if row is None or not (games := _games(connection, group_id, row.shelved)):
        raise no_such_group()
    found, terms = member_rows.read_members(connection, group_id), _terms(connection, games[-1].id)
    links = row.key, row.invite_hash, row.invite_leads_here
    showing = sa.select(*columns_for(AttachedScreen, screens)).where(screens.c.group_id == group_id)
    attached = tuple(AttachedScreen(**each) for each in connection.execute(showing.order_by("attached_at")).mappings())
    return Group(row.id, row.version, *links, found, games, terms, row.plan, tuple(row.agreed), attached)


def follow_table(connection: sa.Connection, before: Table | None, table: Table) -> list[str]:
    """Whoever goes from a group's first table before the start is a member no longer."""
    if before is None:
        return [f"group {table.group}"]
    if (before.seats, before.removed, before.is_over) == (table.seats, table.removed, table.is_over):
        return []
    connection.execute(groups.update().where(groups.c.id == table.group).values(version=groups.c.version + 1))
    if before.is_over and any(now.has_left != was.has_left for was, now in zip(before.seats, table.seats, strict=True)):
        _void_agreement_to_play_again(connection, table)
    member_rows.drop(connection, table.group, _members_at(before) - _members_at(table))
    return [f"group {table.group}"]


def delete_what_is_nobodys(connection: sa.Connection, group_id: str) -> list[str]:
    """A table is its players' and its group's. The group goes with its last one."""
    is_held = sa.exists().where(seats.c.table_id == tables.c.id, seats.c.member.is_not(None))
    has_members = sa.exists().where(members.c.group_id == group_id, ~members.c.has_left)
    nobodys = tables.c.group_id == group_id, ~is_held, ~has_members
    news = [f"table {table_id}" for table_id in connection.scalars(sa.select(tables.c.id).where(*nobodys))]
    connection.execute(tables.delete().where(*nobodys))
    return news + delete_if_empty(connection, group_id)


def delete_if_empty(connection: sa.Connection, group_id: str | None) -> list[str]:
    empty = ~sa.exists().where(tables.c.group_id == group_id)
    connection.execute(groups.delete().where(groups.c.id == group_id, empty))
    return [f"group {group_id}"]


def _void_agreement_to_play_again(connection: sa.Connection, table: Table) -> None:
    """If the next game is this one again, a bot has just taken someone's place in it."""
    latest = sa.select(tables.c.id).where(tables.c.group_id == table.group).order_by(tables.c.created_at.desc())
    if connection.scalar(latest.limit(1)) == table.id:
        connection.execute(groups.update().where(groups.c.id == table.group, groups.c.plan.is_(None)), {"agreed": []})


def _terms(connection: sa.Connection, table_id: str) -> Terms:
    """They hold the winners of every game before, so reading all tables' would cost the square of their number."""
    terms: Terms = connection.execute(sa.select(tables.c.terms).where(tables.c.id == table_id)).scalar_one()
    return terms


def _games(connection: sa.Connection, group_id: str, shelved: list[str]) -> tuple[PastGame, ...]:
    own = tables.c.group_id == group_id
    query = (
        sa.select(seats.c.table_id, *columns_for(Seat, seats)).join(tables).where(own).order_by("table_id", "number")
    )
    seated = {
        table_id: tuple(Seat(**{name: row[name] for name in row if name != "table_id"}) for row in rows)
        for table_id, rows in groupby(connection.execute(query).mappings(), lambda row: row["table_id"])
    }
    plain = *tables.c["id", "game", "options", "is_over", "ending", "outcome"], tables.c.created_at.label("opened_at")
    games: list[PastGame] = []
    for row in connection.execute(sa.select(*plain).where(own).order_by(tables.c.created_at)):
        from_a_record = not games and _terms(connection, row.id).starts_at > 0  # only a group's first table can be
        aside = row.id in shelved and not row.is_over
        games.append(PastGame(**row._asdict(), seats=seated[row.id], is_from_a_record=from_a_record, is_shelved=aside))
    # The game that is on comes last, whatever the machines' clocks have said.
    return tuple(sorted(games, key=attrgetter("blocks_the_group")))


def _members_at(table: Table) -> set[str]:
    is_a_closed_lobby = table.ending and not table.has_started
    return set() if is_a_closed_lobby else {seat.member for seat in table.seats if seat.member}
