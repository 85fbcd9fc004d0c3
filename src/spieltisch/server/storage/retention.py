"""Deletes what has been left alone for too long, a little at a time."""

import logging
from collections.abc import Iterator
from datetime import datetime, timedelta

import sqlalchemy as sa

from spieltisch.server.sources import now
from spieltisch.server.storage import group_rows, screen_rows
from spieltisch.server.storage.device_rows import ENDED_KEPT
from spieltisch.server.storage.news import CHANGES, notify
from spieltisch.server.storage.people_rows import is_forgotten
from spieltisch.server.storage.schema import ended_devices, groups, housekeeping, people, screens, seats, tables
from spieltisch.server.storage.transactions import connected

LOOKED_AT_ONCE = 500
DELETED_AT_ONCE = 10
LONGEST_CREDIT = timedelta(hours=1)
"""Of the time since any server last looked, so much is believed."""
CATCHING_UP = 24
"""So many times as fast as time passes."""
SUSPICIOUS = timedelta(days=30)

log = logging.getLogger(__name__)


def reckoned_time(engine: sa.Engine) -> datetime:
    """The clock, but after a gap only by degrees: one that is far ahead must not delete every game at once."""
    with connected(engine) as connection:
        row = connection.execute(housekeeping.select().with_for_update()).one()
        gap = max(now() - row.seen_at, timedelta())
        reckoned: datetime = min(now(), row.reckoned_at + CATCHING_UP * min(gap, LONGEST_CREDIT))
        connection.execute(housekeeping.update(), {"seen_at": now(), "reckoned_at": reckoned})
    if gap > SUSPICIOUS:
        words = "The clock says that %d days have passed since a server last ran. Retention counts one of them an hour."
        log.warning(words, gap.days)
    return reckoned


def sweep(
    engine: sa.Engine,
    lobbies_since: datetime | None,
    unfinished_since: datetime | None = None,
    finished_since: datetime | None = None,
) -> Iterator[bool]:
    """Deletes what has not changed since then; `None` keeps all of that kind. Yields after each short transaction."""
    has_result = tables.c.is_over & (tables.c.ending.is_(None) | tables.c.outcome.is_not(None))
    is_open = seats.c.bot.is_(None), seats.c.member.is_(None), ~seats.c.has_left
    never_started = sa.exists().where(seats.c.table_id == tables.c.id, *is_open)
    kinds = [(never_started, lobbies_since), (~has_result, unfinished_since), (has_result, finished_since)]
    if expired := [kind & (tables.c.changed_at < since) for kind, since in kinds if since]:
        yield from _delete(engine, tables, ~tables.c.is_set_aside & sa.or_(*expired), "table")
        yield from _delete(engine, groups, ~sa.exists().where(tables.c.group_id == groups.c.id), "group")
    if lobbies_since:
        yield from _delete(engine, people, is_forgotten(lobbies_since, finished_since), "person")
    yield from _delete(engine, screens, screen_rows.is_forgotten(), "screen")
    yield from _delete(engine, ended_devices, ended_devices.c.ended_at < now() - ENDED_KEPT, "device")


def _delete(engine: sa.Engine, rows: sa.Table, is_expired: sa.ColumnElement[bool], subject: str) -> Iterator[bool]:
    after = ""
    while True:
        page = sa.select(rows.c.id, is_expired).where(rows.c.id > after).order_by(rows.c.id).limit(LOOKED_AT_ONCE)
        with connected(engine.execution_options(only_reads=True)) as connection:
            found = connection.execute(page).all()
        if not found:
            return
        after, expired = found[-1].id, [row.id for row in found if row[1]]
        yield True
        for start in range(0, len(expired), DELETED_AT_ONCE):
            # Asked again, as someone may have come back meanwhile.
            still = sa.select(rows.c.id).where(rows.c.id.in_(expired[start : start + DELETED_AT_ONCE]), is_expired)
            with connected(engine) as connection:
                ids = connection.scalars(still.with_for_update(skip_locked=True)).all()
                if rows is tables:
                    group_rows.delete_tables(connection, tables.c.id.in_(ids))
                else:
                    connection.execute(rows.delete().where(rows.c.id.in_(ids)))
                notify(connection, CHANGES, [f"{subject} {each}" for each in ids])
            yield True
