"""Passes on what this process, or another, has stored. News only says where to look."""

import asyncio
from contextlib import suppress

from spieltisch.server.live.devices import Devices
from spieltisch.server.live.rooms import Rooms
from spieltisch.server.live.subjects import Subjects
from spieltisch.server.tables.refusals import StoreFailure

RETRY_SECONDS = 1


class News:
    def __init__(self, rooms: Rooms, subjects: Subjects, devices: Devices) -> None:
        self._rooms = rooms
        self._subjects = subjects
        self._devices = devices
        self._looking: set[asyncio.Task[None]] = set()

    def hear(self, news: str) -> None:
        kind, subject, *version = news.split()
        if kind == "table":
            self._look_at(subject, int(version[0]) if version else None)
            return
        if kind == "person":
            self._devices.forget(subject)
        if kind == "group":  # its members may have changed, and with them who may listen
            self._subjects.hear(f"talk {subject}")
        self._subjects.hear(news)

    def hear_own(self, news: str) -> None:
        if len(news.split()) == 2:  # a room has shown its own new version already
            self.hear(news)

    def look_everywhere(self) -> None:
        """Makes up for news that may have been missed."""
        self._devices.forget()
        self._subjects.hear(None)
        for table_id in self._rooms:
            self._look_at(table_id, None)

    def close(self) -> None:
        for task in self._looking:
            task.cancel()

    def _look_at(self, table_id: str, version: int | None) -> None:
        async def until_it_works() -> None:
            while True:
                with suppress(StoreFailure):
                    return await self._rooms.catch_up(table_id, version)
                await asyncio.sleep(RETRY_SECONDS)

        task = asyncio.create_task(until_it_works())
        self._looking.add(task)
        task.add_done_callback(self._looking.remove)
