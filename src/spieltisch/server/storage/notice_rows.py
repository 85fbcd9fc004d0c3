"""Subscriptions, and the notices that wait for them."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from datetime import datetime, timedelta
from typing import Any, Literal

import sqlalchemy as sa

from spieltisch.server.people.credentials import Device
from spieltisch.server.people.notices import Reason, already_told, brought_by
from spieltisch.server.sources import now
from spieltisch.server.storage import device_rows
from spieltisch.server.storage.columns import Moment
from spieltisch.server.storage.schema import columns_for, members, notices, push_key, subscriptions
from spieltisch.server.storage.transactions import connected, insert_with_others
from spieltisch.tables.table import Table

HELD_BACK = timedelta(seconds=2)
"""Time for a page that is on its way to the table to arrive, and for other processes to hear of it."""
LOOKED_AGAIN = timedelta(seconds=5)
"""Whether someone who was looking still is."""
CLAIMED = timedelta(seconds=20)
"""Longer than any attempt to send. A notice that is still there after it has lost its process."""

_DUE_AT = sa.bindparam("due_at", type_=Moment)
# SQLite and PostgreSQL spell these alike, but SQLAlchemy has no construct for both.
_ADD = sa.text(
    "INSERT INTO notices (device, table_id, reason, due_at, failures)"
    " SELECT device, :table_id, :reason, :due_at, 0 FROM subscriptions JOIN members USING (person)"
    " WHERE members.id = :member AND NOT EXISTS ("
    "SELECT 1 FROM members AS mover WHERE mover.id = :mover AND mover.person = members.person)"
    " ON CONFLICT (device, table_id, reason) DO UPDATE SET due_at = excluded.due_at, failures = 0"
).bindparams(_DUE_AT)
_PUT_BACK = sa.text(
    "INSERT INTO notices (device, table_id, reason, due_at, failures)"
    " VALUES (:device, :table_id, :reason, :due_at, :failures) ON CONFLICT DO NOTHING"
).bindparams(_DUE_AT)
_SUBSCRIBE = sa.text(
    "INSERT INTO subscriptions (device, person, endpoint, p256dh, auth, language)"
    " VALUES (:device, :person, :endpoint, :p256dh, :auth, :language) ON CONFLICT (device)"
    " DO UPDATE SET endpoint = :endpoint, p256dh = :p256dh, auth = :auth, language = :language"
)


@dataclass(frozen=True)
class Subscription:
    device: str
    person: str
    endpoint: str
    p256dh: str
    auth: str
    language: str


@dataclass(frozen=True)
class Notice:
    device: str
    table_id: str
    reason: Reason
    due_at: datetime
    failures: int


_DUE = (
    sa.select(*columns_for(Notice, notices), *columns_for(Subscription, subscriptions))
    .outerjoin_from(notices, subscriptions, notices.c.device == subscriptions.c.device)
    .where(notices.c.due_at <= _DUE_AT)
    .order_by(notices.c.due_at)
    .limit(sa.bindparam("most"))
)
_KEY = notices.c["device", "table_id", "reason"]
_UNCHANGED = sa.tuple_(*_KEY).in_(
    sa.select(*_KEY)
    .where(*[column == sa.bindparam(f"its_{column.name}") for column in (*_KEY, notices.c.due_at)])
    .with_for_update(skip_locked=True)
    .correlate(None)
)
_DELETE = notices.delete().where(_UNCHANGED)
_PUT_OFF = notices.update().where(_UNCHANGED)


def read_key(connection: sa.Connection) -> int:
    return int(connection.execute(push_key.select()).scalar_one(), 16)


def subscribe(connection: sa.Connection, device: Device, subscription: Subscription) -> None:
    """A browser that has become another person's device stops hearing of the first."""
    person = device_rows.locked_owner(connection, device)
    unsubscribe(connection, "endpoint", subscription.endpoint)
    connection.execute(_SUBSCRIBE, asdict(subscription) | {"person": person})


def unsubscribe(connection: sa.Connection, column: Literal["device", "endpoint"], value: str) -> None:
    connection.execute(subscriptions.delete().where(subscriptions.c[column] == value))


def follow_table(connection: sa.Connection, before: Table | None, table: Table) -> None:
    """One statement if the change concerns a member, and none otherwise."""
    brought = brought_by(before, table)
    if not brought or (before is None and _is_one_persons(connection, table)):
        return  # whoever opens a table for themselves knows
    mover = min(already_told(before, table), default="")  # a turn that passes between one person's seats is no news
    common = {"table_id": table.id, "due_at": now() + HELD_BACK}
    rows = [
        common | {"member": member, "reason": reason, "mover": mover if reason == "turn" else ""}
        for member, reason in brought
    ]
    insert_with_others(connection, _ADD, rows)


def _is_one_persons(connection: sa.Connection, table: Table) -> bool:
    seated = members.c.id.in_([seat.member for seat in table.seats])
    return len(set(connection.scalars(sa.select(members.c.person).where(seated)))) == 1


def due(connection: sa.Connection, most: int) -> dict[Notice, Subscription | None]:
    rows: sa.Result[*tuple[Any, ...]] = connection.execute(_DUE, {"due_at": now(), "most": most})
    return {Notice(*row[:5]): Subscription(*row[5:]) if row.endpoint else None for row in rows}


def claim(engine: sa.Engine, wanted: Sequence[Notice]) -> dict[Notice, Notice]:
    """Those that no other process has claimed or renewed meanwhile, each as it now is."""
    until = now() + CLAIMED
    with connected(engine) as connection:
        won = [each for each in wanted if connection.execute(_PUT_OFF, _naming(each) | {"due_at": until}).rowcount]
    return {notice: replace(notice, due_at=until) for notice in won}


def put_off(connection: sa.Connection, waiting: Sequence[Notice]) -> None:
    connection.execute(_PUT_OFF, [_naming(notice) | {"due_at": now() + LOOKED_AGAIN} for notice in waiting])


def delete(connection: sa.Connection, ended: Sequence[Notice]) -> None:
    """One that has been renewed meanwhile stays."""
    connection.execute(_DELETE, [*map(_naming, ended)])


def put_back(connection: sa.Connection, notice: Notice) -> None:
    connection.execute(_PUT_BACK, asdict(notice))


def _naming(notice: Notice) -> dict[str, Any]:
    """An update keeps the columns' own names for their new values."""
    return {f"its_{column.name}": getattr(notice, column.name) for column in (*_KEY, notices.c.due_at)}
