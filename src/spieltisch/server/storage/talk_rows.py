"""Table talk in the database."""

from collections.abc import Collection, Mapping
from dataclasses import asdict, dataclass
from datetime import datetime
from typing import NamedTuple

import sqlalchemy as sa

from spieltisch.server.people.credentials import Device
from spieltisch.server.people.group import not_a_member
from spieltisch.server.people.talk import LINES_KEPT, Audience, Line
from spieltisch.server.storage import device_rows, member_rows
from spieltisch.server.storage.schema import columns_for, members, mutes, talk


class Talk(NamedTuple):
    lines: list[Line]
    readers: Mapping[str, datetime | None]
    """The members, who may read the group's own talk, each with the time of the last line that they have read."""

    def lines_for(self, audience: Audience, own: Collection[str]) -> list[Line]:
        """Whoever has been dropped from a group hears no more of it, though their seats at its old tables remain."""
        return self.lines if audience.spectators_of or any(member in self.readers for member in own) else []

    def last_read_by(self, own: Collection[str]) -> str | None:
        mark = max((at for member in own if (at := self.readers.get(member))), default=None)
        return next((line.id for line in reversed(self.lines) if mark and line.at <= mark), None)


@dataclass(frozen=True)
class LineWrite:
    """A line that is stored already is left as it is."""

    audience: Audience
    line: Line
    author: str | Device
    """A member's id, or a spectator's device. Their person becomes the line's speaker."""

    def __call__(self, connection: sa.Connection) -> list[str]:
        here = _of(self.audience)
        if connection.scalar(sa.select(talk.c.id).where(here, talk.c.id == self.line.id)):
            return []
        place = {"group_id": self.audience.group, "spectators_of": self.audience.spectators_of}
        connection.execute(talk.insert(), {**place, **asdict(self.line), **self._speaker(connection)})
        kept = sa.select(talk.c.id).where(here).order_by(talk.c.at.desc()).limit(LINES_KEPT)
        connection.execute(talk.delete().where(here, talk.c.id.not_in(kept.correlate(None))))
        return [f"talk {self.audience.group}"]

    def _speaker(self, connection: sa.Connection) -> dict[str, str]:
        """Read under a lock, so that no line is stored for someone who is being deleted."""
        if isinstance(self.author, Device):
            return {"speaker": device_rows.locked_owner(connection, self.author)}
        query = sa.select(members.c.person).where(members.c.id == self.author, ~members.c.has_left)
        if (row := connection.execute(query.with_for_update(read=True)).first()) is None:
            raise not_a_member()
        if row.person is None:
            return {"speaker": self.author}
        others = members.c.group_id == self.audience.group, members.c.id != self.author, ~members.c.has_left
        is_shared = connection.scalar(member_rows.ids_of(row.person).where(*others).limit(1))
        return {"speaker": row.person, "member": self.author} if is_shared else {"speaker": row.person}


def read_talk(connection: sa.Connection, audience: Audience) -> Talk:
    query = sa.select(*columns_for(Line, talk)).where(_of(audience)).order_by(talk.c.at, talk.c.id)
    lines = [Line(**row) for row in connection.execute(query).mappings()]
    marks = sa.select(members.c.id, members.c.read_up_to).where(
        members.c.group_id == audience.group, ~members.c.has_left
    )
    return Talk(lines, {} if audience.spectators_of else dict(connection.execute(marks).all()))


def mark_read(connection: sa.Connection, group_id: str, own: Collection[str], line_id: str) -> list[str]:
    """The mark only moves forward. A line that is no longer kept moves nothing."""
    at = connection.scalar(sa.select(talk.c.at).where(_of(Audience(group_id)), talk.c.id == line_id))
    if at is None:
        return []
    behind = members.c.id.in_(own), members.c.read_up_to.is_(None) | (members.c.read_up_to < at)
    has_moved = connection.execute(members.update().where(*behind), {"read_up_to": at}).rowcount
    return [f"talk {group_id}"] if has_moved else []


def count_unread(connection: sa.Connection, person: str, own: Collection[str]) -> dict[str, int]:
    """The lines of others whom the person has not muted, for each group of the person's members `own`."""
    marks = (
        sa.select(members.c.group_id, sa.func.max(members.c.read_up_to).label("at"))
        .where(members.c.id.in_(own), ~members.c.has_left)
        .group_by(members.c.group_id)
        .subquery()
    )
    is_muted = sa.exists().where(mutes.c.person == person, mutes.c.speaker.in_([talk.c.speaker, talk.c.member]))
    is_own = (talk.c.speaker == person) | talk.c.speaker.in_(own)
    query = (
        sa.select(talk.c.group_id, sa.func.count())
        .join(marks, marks.c.group_id == talk.c.group_id)
        .where(talk.c.spectators_of == "", marks.c.at.is_(None) | (talk.c.at > marks.c.at), ~is_own, ~is_muted)
        .group_by(talk.c.group_id)
    )
    return dict(connection.execute(query).all())


def _of(audience: Audience) -> sa.ColumnElement[bool]:
    return (talk.c.group_id == audience.group) & (talk.c.spectators_of == audience.spectators_of)
