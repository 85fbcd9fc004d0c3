"""Screens in the database. A write returns its news."""

from datetime import timedelta

import sqlalchemy as sa

from spieltisch.server.people.screens import (
    CODE_LASTS,
    MOST_SCREENS,
    RENEWED_WITHIN,
    Screen,
    detached,
    new_code,
    wrong_code,
)
from spieltisch.server.settings import Limits
from spieltisch.server.sources import now
from spieltisch.server.storage import group_rows, member_rows
from spieltisch.server.storage.schema import columns_for, groups, housekeeping, screens, tables
from spieltisch.tables.refusals import NotNow

HOUR = timedelta(hours=1)
CLOCKS_MAY_DIFFER = timedelta(minutes=5)

_SCREENS = sa.select(*columns_for(Screen, screens))
_ADD = sa.text("INSERT INTO screens (id) VALUES (:id) ON CONFLICT (id) DO NOTHING")


def read_screen(connection: sa.Connection, screen_id: str) -> Screen:
    row = connection.execute(_SCREENS.where(screens.c.id == screen_id)).first()
    if row is None:
        raise detached()
    return Screen(**row._asdict())


def give_code(connection: sa.Connection, screen_id: str) -> list[str]:
    """Gives the screen a new code, unless its present one has enough time left."""
    if _added(connection, screen_id).time_left(now()) > RENEWED_WITHIN:
        return []
    code = new_code()
    while connection.scalar(sa.select(screens.c.id).where(screens.c.code == code)):
        code = new_code()
    _update(connection, screen_id, code=code, code_ends_at=now() + CODE_LASTS)
    return [f"screen {screen_id}"]


def count_attempt(connection: sa.Connection, limits: Limits) -> None:
    """Counts an attempt toward the limit that all callers and processes share. That grows back at a steady rate."""
    stored = connection.scalar(sa.select(housekeeping.c.codes_rested_at).with_for_update())
    # A time that lies further ahead than the limit allows was stored before the machine's clock was set back.
    rested_at = stored if stored and now() < stored < now() + HOUR + CLOCKS_MAY_DIFFER else now()
    rested_at += HOUR / limits.screen_codes_per_hour
    if rested_at > now() + HOUR:
        raise limits.reached("screen_codes_per_hour")
    connection.execute(housekeeping.update(), {"codes_rested_at": rested_at})


def attach_by_code(connection: sa.Connection, code: str, group_id: str) -> list[str]:
    """This uses the code up. It stays in the row, so that the same request can be answered again."""
    screen = _locked(connection, screens.c.code == code)
    if screen is None or not (screen.time_left(now()) or screen.group_id == group_id):
        raise wrong_code()
    _update(connection, screen.id, code_ends_at=None)
    return _moved(connection, screen, group_id)


def attach(connection: sa.Connection, screen_id: str, group_id: str) -> list[str]:
    """For a screen that opens the group's first table."""
    return _moved(connection, _added(connection, screen_id), group_id)


def delete(connection: sa.Connection, screen_id: str, only_from: str | None = None) -> list[str]:
    """With `only_from`, a screen that is not attached to that group is left alone."""
    screen = _locked(connection, screens.c.id == screen_id)
    if screen is None or only_from not in (None, screen.group_id):
        return []
    connection.execute(screens.delete().where(screens.c.id == screen_id))
    return [f"screen {screen_id}", *_left(connection, screen.group_id)]


def is_forgotten() -> sa.ColumnElement[bool]:
    """Whether a screen has stopped waiting to be attached. An attached one is deleted with its group."""
    return screens.c.group_id.is_(None) & (screens.c.code_ends_at < now() - HOUR)


def _added(connection: sa.Connection, screen_id: str) -> Screen:
    """The screen's row, which is made if there is none, and locked."""
    while (screen := _locked(connection, screens.c.id == screen_id)) is None:
        connection.execute(_ADD, {"id": screen_id})
    return screen


def _locked(connection: sa.Connection, which: sa.ColumnElement[bool]) -> Screen | None:
    row = connection.execute(_SCREENS.where(which).with_for_update()).first()
    return None if row is None else Screen(**row._asdict())


def _moved(connection: sa.Connection, screen: Screen, group_id: str) -> list[str]:
    if screen.group_id == group_id:
        return [f"screen {screen.id}"]
    attached = connection.execute(sa.select(sa.func.count()).where(screens.c.group_id == group_id)).scalar_one()
    if attached >= MOST_SCREENS:
        raise NotNow(f"A group may have {MOST_SCREENS} screens.", "too_many_screens", most=MOST_SCREENS)
    _update(connection, screen.id, group_id=group_id, attached_at=now())
    return [f"screen {screen.id}", *_left(connection, screen.group_id)]


def _left(connection: sa.Connection, group_id: str | None) -> list[str]:
    """A lobby that nobody has joined goes with its screen. Raising the version first waits for a guest who joins."""
    if group_id is None:
        return []
    connection.execute(groups.update().where(groups.c.id == group_id).values(version=groups.c.version + 1))
    if member_rows.read_members(connection, group_id):
        return [f"group {group_id}"]
    return [f"group {group_id}", *group_rows.delete_what_is_nobodys(connection, tables.c.group_id == group_id)]


def _update(connection: sa.Connection, screen_id: str, **columns: object) -> None:
    connection.execute(screens.update().where(screens.c.id == screen_id), columns)
