"""Passes on what this process, or another, has stored."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from spieltisch.server.live.rooms import Rooms
from spieltisch.server.live.subjects import Subjects
from spieltisch.server.live.tokens import Tokens
from spieltisch.server.refusals import StoreFailure

RETRY_SECONDS = 1


class News:
    def __init__(self, rooms: Rooms, subjects: Subjects, tokens: Tokens) -> None:
        self._rooms = rooms
        self._subjects = subjects
        self._tokens = tokens
        self._looking: set[asyncio.Task[None]] = set()
        self._rereading = asyncio.Lock()
        self._will_reread = False

    def hear(self, news: str) -> None:
        kind, subject, *more = news.split(" ", 3)
        if kind == "table":
            version = int(more[0]) if more else None
            if self._rooms.is_behind(subject, version):
                self._retry(partial(self._rooms.catch_up, subject, version, *more[1:]))
            return
        if kind in ("device", "group"):
            self._tokens.forget(news)
        self._subjects.hear(news)

    def hear_own(self, news: str) -> None:
        if news.count(" ") == 1:  # a room has shown its own new version already
            self.hear(news)

    def look_everywhere(self) -> None:
        """Makes up for news that may have been missed."""
        self._tokens.forget()
        self._retry(self._rooms.catch_up_everywhere)
        if not self._will_reread:
            self._will_reread = True
            self._retry(self._reread_subjects)

    def close(self) -> None:
        for task in self._looking:
            task.cancel()

    async def _reread_subjects(self) -> None:
        async with self._rereading:
            self._will_reread = False
            await self._subjects.reread_all()

    def _retry(self, look: Callable[[], Awaitable[None]]) -> None:
        async def until_it_works() -> None:
            while True:
                with suppress(StoreFailure):
                    return await look()
                await asyncio.sleep(RETRY_SECONDS)

        task = asyncio.create_task(until_it_works())
        self._looking.add(task)
        task.add_done_callback(self._looking.remove)
