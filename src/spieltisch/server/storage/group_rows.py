"""A group as rows, and back."""

from dataclasses import asdict, dataclass
from itertools import groupby

import sqlalchemy as sa

from spieltisch.server.storage.schema import columns_for, groups, members, seats, tables
from spieltisch.server.tables.group import Group, Member, PastGame
from spieltisch.server.tables.refusals import NotFound
from spieltisch.server.tables.seat import Seat, new_secret
from spieltisch.server.tables.table import Table, Terms


class GroupChanged(Exception):
    """The group is no longer at the version that a write was made from."""


@dataclass(frozen=True)
class GroupWrite:
    before: Group
    after: Group

    def apply(self, connection: sa.Connection) -> list[str]:
        before, group = self.before, self.after
        columns = {"key": group.key, "first_invite_hash": group.first_invite_hash, "plan": group.chosen_plan}
        unchanged = groups.update().where(groups.c.id == group.id, groups.c.version == before.version)
        if not connection.execute(
            unchanged, {**columns, "agreed": group.agreed, "version": before.version + 1}
        ).rowcount:
            raise GroupChanged
        if group.members != before.members:
            connection.execute(members.delete().where(members.c.group_id == group.id))
            _add(connection, group.id, list(group.members))
        return [f"group {group.id}"]


def no_such_group() -> NotFound:
    return NotFound("There is no such group.", "no_such_group")


def read_group(connection: sa.Connection, group_id: str) -> Group:
    row = connection.execute(groups.select().where(groups.c.id == group_id)).one_or_none()
    games = _games(connection, group_id)
    if row is None or not games:
        raise no_such_group()
    found, terms = read_members(connection, group_id), _terms(connection, games[-1].id)
    return Group(row.id, row.version, row.key, row.first_invite_hash, found, games, terms, row.plan, tuple(row.agreed))


def read_members(connection: sa.Connection, group_id: str) -> tuple[Member, ...]:
    query = sa.select(*columns_for(Member, members)).where(members.c.group_id == group_id)
    return tuple(Member(**row) for row in connection.execute(query.order_by("name", "id")).mappings())


def follow_table(connection: sa.Connection, before: Table | None, table: Table) -> list[str]:
    """Whoever sits down at a group's first table is a member of it, unless they go again before the start."""
    if before is None and connection.scalar(sa.select(groups.c.id).where(groups.c.id == table.group)) is None:
        founded = {"id": table.group, "version": 0, "key": new_secret(), "agreed": []}
        connection.execute(groups.insert(), {**founded, "first_invite_hash": table.terms.invite_hash})
        _add(connection, table.group, [*_members_at(table).values()])
    elif before and (before.seats != table.seats or before.is_over != table.is_over):
        touch(connection, groups.c.id == table.group)
        if before.is_over and any(
            now.has_left != was.has_left for was, now in zip(before.seats, table.seats, strict=True)
        ):
            _void_agreement_to_play_again(connection, table)
        earlier, later = _members_at(before), _members_at(table)
        connection.execute(members.delete().where(members.c.id.in_(earlier.keys() - later.keys())))
        for member in later.values():
            if member.id not in earlier:
                _sit_down(connection, table.group, member)
        for member in later.values():
            was = earlier.get(member.id, member)
            # Only what has changed here: another of the group's tables may have changed the rest.
            if holder := {
                name: now for name in ("token_hash", "person") if (now := vars(member)[name]) != vars(was)[name]
            }:
                connection.execute(members.update().where(members.c.id == member.id), holder)
    elif before:
        return []
    return [f"group {table.group}"]


def delete_what_is_nobodys(connection: sa.Connection, group_id: str) -> list[str]:
    """A table is its players' and its group's. The group goes with its last one."""
    is_held = sa.exists().where(
        seats.c.table_id == tables.c.id, seats.c.token_hash.is_not(None) | seats.c.person.is_not(None)
    )
    nobodys = tables.c.group_id == group_id, ~is_held, ~sa.exists().where(members.c.group_id == group_id)
    news = [f"table {table_id}" for table_id in connection.scalars(sa.select(tables.c.id).where(*nobodys))]
    connection.execute(tables.delete().where(*nobodys))
    empty = ~sa.exists().where(tables.c.group_id == group_id)
    connection.execute(groups.delete().where(groups.c.id == group_id, empty))
    return [*news, f"group {group_id}"]


def touch(connection: sa.Connection, which: sa.ColumnElement[bool], **columns: object) -> list[str]:
    """Raises these groups' versions, for a change of their members that no `GroupWrite` makes. Returns the news."""
    connection.execute(groups.update().where(which).values(version=groups.c.version + 1, **columns))
    return [f"group {group_id}" for group_id in connection.scalars(sa.select(groups.c.id).where(which))]


def _sit_down(connection: sa.Connection, group_id: str, member: Member) -> None:
    """Whoever has come by the group's link first stays one member. Of several at one device, it is the namesake."""
    holder = members.c.person == member.person if member.person else members.c.token_hash == member.token_hash
    waiting = sa.select(members.c.id).where(members.c.group_id == group_id, members.c.is_new, holder)
    if same := connection.scalar(waiting.order_by(members.c.name != member.name, members.c.id).limit(1)):
        connection.execute(members.delete().where(members.c.id == same))
    _add(connection, group_id, [member])


def _void_agreement_to_play_again(connection: sa.Connection, table: Table) -> None:
    """If the next game is this one again, a bot has just taken someone's place in it."""
    latest = sa.select(tables.c.id).where(tables.c.group_id == table.group).order_by(tables.c.created_at.desc())
    if connection.scalar(latest.limit(1)) == table.id:
        connection.execute(groups.update().where(groups.c.id == table.group, groups.c.plan.is_(None)), {"agreed": []})


def _terms(connection: sa.Connection, table_id: str) -> Terms:
    """They hold the winners of every game before, so reading all tables' would cost the square of their number."""
    terms: Terms = connection.execute(sa.select(tables.c.terms).where(tables.c.id == table_id)).scalar_one()
    return terms


def _games(connection: sa.Connection, group_id: str) -> tuple[PastGame, ...]:
    own = tables.c.group_id == group_id
    query = (
        sa.select(seats.c.table_id, *columns_for(Seat, seats)).join(tables).where(own).order_by("table_id", "number")
    )
    seated = {
        table_id: tuple(Seat(**{name: row[name] for name in row if name != "table_id"}) for row in rows)
        for table_id, rows in groupby(connection.execute(query).mappings(), lambda row: row["table_id"])
    }
    played = sa.select(*tables.c["id", "game", "options", "created_at", "is_over", "ending", "outcome"]).where(own)
    # Unfinished last, whatever the machines' clocks have said.
    rows = connection.execute(played.order_by(tables.c.is_over.desc(), tables.c.created_at)).all()
    return tuple(
        PastGame(
            row.id,
            row.game,
            row.options,
            row is rows[0] and _terms(connection, row.id).starts_at > 0,  # only a group's first table can be
            seated[row.id],
            row.created_at,
            row.is_over,
            row.ending,
            row.outcome,
        )
        for row in rows
    )


def _members_at(table: Table) -> dict[str, Member]:
    if table.ending and not table.has_started:
        return {}
    return {
        seat.member: Member(seat.member, seat.name, seat.is_host, token_hash=seat.token_hash, person=seat.person)
        for seat in table.seats
        if seat.member
    }


def _add(connection: sa.Connection, group_id: str, added: list[Member]) -> None:
    if added:
        connection.execute(members.insert(), [{"group_id": group_id, **asdict(member)} for member in added])
