"""What a screen is shown, and what ends its sockets."""

from contextlib import AbstractContextManager
from functools import partial
from typing import NamedTuple

import sqlalchemy as sa

from spieltisch.server.live.groups import GAMES_SHOWN, group_outline
from spieltisch.server.live.messages import GroupOutline, ScreenNews, ScreenState
from spieltisch.server.live.subjects import Subject, Subjects
from spieltisch.server.live.watchers import Send
from spieltisch.server.people.credentials import hash_of
from spieltisch.server.people.screens import Screen, detached
from spieltisch.server.sources import now
from spieltisch.server.storage.async_store import AsyncStore
from spieltisch.server.storage.group_rows import read_group
from spieltisch.server.storage.screen_rows import read_screen
from spieltisch.tables.refusals import NotFound


class Shown(NamedTuple):
    screen: Screen
    group: GroupOutline | None

    @property
    def state(self) -> ScreenState:
        seconds = int(self.screen.time_left(now()).total_seconds())
        return ScreenState(code=self.screen.code if seconds else None, seconds_left=seconds or None, group=self.group)


class Screens:
    def __init__(self, database: AsyncStore, subjects: Subjects) -> None:
        self._database = database
        self._subjects = subjects

    async def shown(self, token: str) -> Shown:
        return await self._database.read(_read, hash_of(token))

    async def follow(self, send: Send, token: str) -> None:
        """Sends the screen's state at once and on each change, whichever group it is moved to."""
        sent, shown = None, await self.shown(token)
        while True:
            group_id = shown.screen.group_id
            with self._watch(token, group_id) as subject:
                async for shown in subject.values():
                    if shown != sent:
                        await send(ScreenNews(screen=(sent := shown).state).model_dump_json())
                    if shown.screen.group_id != group_id:
                        break

    async def must_be_attached(self, token: str, group_id: str) -> None:
        _check(await self.shown(token), group_id)

    async def while_attached(self, token: str, group_id: str) -> None:
        """Raises as soon as the screen no longer shows this group."""
        with self._watch(token, group_id) as subject:
            async for shown in subject.values():
                _check(shown, group_id)

    def _watch(self, token: str, group_id: str | None) -> AbstractContextManager[Subject[Shown]]:
        return self._subjects.watch(None, partial(self.shown, token), f"screen {hash_of(token)}", f"group {group_id}")


def _read(connection: sa.Connection, screen_id: str) -> Shown:
    screen = read_screen(connection, screen_id)
    try:
        group = read_group(connection, screen.group_id, GAMES_SHOWN) if screen.group_id else None
        return Shown(screen, group_outline(group) if group else None)
    except NotFound:  # retention has deleted its last table, and is about to delete the group
        raise detached() from None


def _check(shown: Shown, group_id: str) -> None:
    if shown.screen.group_id != group_id:
        raise detached()
