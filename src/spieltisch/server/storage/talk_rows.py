"""Table talk in the database."""

from collections.abc import Collection
from dataclasses import asdict, dataclass
from typing import NamedTuple

import sqlalchemy as sa

from spieltisch.server.people.credentials import Device
from spieltisch.server.people.group import Member, not_a_member
from spieltisch.server.people.talk import LINES_KEPT, Audience, Line
from spieltisch.server.storage import device_rows
from spieltisch.server.storage.member_rows import read_members
from spieltisch.server.storage.schema import columns_for, members, talk


class Talk(NamedTuple):
    lines: list[Line]
    members: tuple[Member, ...]
    """Those who may read the group's own."""

    def lines_for(self, audience: Audience, own: Collection[str]) -> list[Line]:
        """Whoever has been dropped from a group hears no more of it, though their seats at its old tables remain."""
        return self.lines if audience.spectators_of or any(member.id in own for member in self.members) else []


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
        connection.execute(talk.insert(), {**place, **asdict(self.line), "speaker": self._speaker(connection)})
        kept = sa.select(talk.c.id).where(here).order_by(talk.c.at.desc()).limit(LINES_KEPT)
        connection.execute(talk.delete().where(here, talk.c.id.not_in(kept.correlate(None))))
        return [f"talk {self.audience.group}"]

    def _speaker(self, connection: sa.Connection) -> str:
        """Read under a lock, so that no line is stored for someone who is being deleted."""
        if isinstance(self.author, Device):
            return device_rows.locked_owner(connection, self.author)
        query = sa.select(members.c.person).where(members.c.id == self.author, ~members.c.has_left)
        if (row := connection.execute(query.with_for_update(read=True)).first()) is None:
            raise not_a_member()
        return row.person or self.author


def read_talk(connection: sa.Connection, audience: Audience) -> Talk:
    query = sa.select(*columns_for(Line, talk)).where(_of(audience)).order_by(talk.c.at, talk.c.id)
    lines = [Line(**row) for row in connection.execute(query).mappings()]
    return Talk(lines, read_members(connection, audience.group))


def _of(audience: Audience) -> sa.ColumnElement[bool]:
    return (talk.c.group_id == audience.group) & (talk.c.spectators_of == audience.spectators_of)
