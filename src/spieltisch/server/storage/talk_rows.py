"""Table talk in the database."""

from dataclasses import asdict, dataclass
from typing import NamedTuple

import sqlalchemy as sa

from spieltisch.server.storage.group_rows import read_members
from spieltisch.server.storage.schema import columns_for, talk
from spieltisch.server.tables.group import Member
from spieltisch.server.tables.talk import LINES_KEPT, Audience, Line


class Talk(NamedTuple):
    lines: list[Line]
    members: tuple[Member, ...]
    """Those who may read the group's own."""


@dataclass(frozen=True)
class LineWrite:
    """A line that is stored already is left as it is."""

    audience: Audience
    line: Line

    def apply(self, connection: sa.Connection) -> list[str]:
        here = _of(self.audience)
        if connection.scalar(sa.select(talk.c.id).where(here, talk.c.id == self.line.id)):
            return []
        place = {"group_id": self.audience.group, "spectators_of": self.audience.spectators_of}
        connection.execute(talk.insert(), {**place, **asdict(self.line)})
        kept = sa.select(talk.c.id).where(here).order_by(talk.c.at.desc()).limit(LINES_KEPT)
        connection.execute(talk.delete().where(here, talk.c.id.not_in(kept.correlate(None))))
        return [f"talk {self.audience.group}"]


def read_talk(connection: sa.Connection, audience: Audience) -> Talk:
    query = sa.select(*columns_for(Line, talk)).where(_of(audience)).order_by(talk.c.at, talk.c.id)
    lines = [Line(**row) for row in connection.execute(query).mappings()]
    return Talk(lines, read_members(connection, audience.group))


def _of(audience: Audience) -> sa.ColumnElement[bool]:
    return (talk.c.group_id == audience.group) & (talk.c.spectators_of == audience.spectators_of)
