"""Classes and methods of earlier releases that have no counterpart of the same form. Only `moved.py` leads here."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import sqlalchemy as sa

from spieltisch.server.jobs.due_work import DueWork
from spieltisch.server.jobs.scheduler import Priority, Scheduler
from spieltisch.server.live.rooms import Update
from spieltisch.server.services import Services
from spieltisch.server.settings import Limits
from spieltisch.server.storage.async_store import AsyncStore
from spieltisch.server.storage.schema import tables
from spieltisch.server.storage.store import Store
from spieltisch.server.storage.table_rows import TableWrite
from spieltisch.server.storage.transactions import Conflict, connected
from spieltisch.server.tables.changes import Step
from spieltisch.server.tables.moments import moments_between
from spieltisch.server.tables.table import Table, now

LEISURELY_SECONDS = 3600


@dataclass(frozen=True)
class Change:
    before: Table | None
    after: Table
    rematch: Table | None = None

    def writes(self) -> list[TableWrite]:
        return [TableWrite(self.before, self.after), *([TableWrite(None, self.rematch)] if self.rematch else [])]


def save(store: Store, changes: Sequence[Change]) -> set[str]:
    failed = store.commit([change.writes() for change in changes]).failed
    for failure in failed.values():
        if not isinstance(failure, Conflict):
            raise failure
    return {write.after.id for place, each in enumerate(changes) if place not in failed for write in each.writes()}


def due(store: Store, most: int) -> list[str]:
    query = sa.select(tables.c.id).where(tables.c.due_at <= now()).order_by(tables.c.due_at).limit(most)
    with connected(store.engine) as connection:
        return list(connection.scalars(query))


def bot_to_act(table: Table) -> int | None:
    return table.bot_turn.seat if table.bot_turn else None


def after(table: Table, numbered: Mapping[int, str]) -> Table:
    steps = [Step(version, *step) for version, step in enumerate(numbered.items(), table.version + 1)]
    progress = table.progress.after(steps)
    return replace(table, progress=progress, log=(*table.log, *steps), version=table.version + len(steps))


def moments_since(table: Table, earlier: Table) -> Iterator[Table]:
    return moments_between(earlier, table)


class Clerk(AsyncStore):
    async def save(self, change: Change) -> bool:
        return bool(await self.call(save, self.store, [change]))


class Workers(Scheduler):
    async def run(self, job: Any, *arguments: Any, **named: Any) -> Any:  # type: ignore[override]
        if isinstance(job, Priority):
            return await super().run(job, *arguments, **named)
        return await super().run(Priority.AWAITED_BOT, job, *arguments)

    async def run_aside(self, job: Any, *arguments: Any) -> Any:
        return await self.run(Priority.REVIEW, job, *arguments)


class Steward(DueWork):
    def tend(self, table_id: str) -> None:
        self._start(table_id, self._do_what_is_due)


class Host(Services):
    def __init__(self, store: Store, limits: Limits) -> None:
        super().__init__(store, limits)
        self.open, self.latest = self.rooms.add, self.rooms.latest

    async def change(self, table_id: str, edit: Callable[[Table], Table | Change]) -> Table:
        def updated(table: Table) -> Table | Update:
            edited = edit(table)
            return Update(edited.after, tuple(edited.writes()[1:])) if isinstance(edited, Change) else edited

        return await self.rooms.change(table_id, updated)
