"""Turns a token into a device, and into the members that it proves. The answers are kept, so a step costs no query."""

import re
import time
from contextlib import suppress
from dataclasses import replace
from typing import Any

from spieltisch.server.live.rooms import Rooms
from spieltisch.server.people.credentials import PREFIX, Caller, Credential, Device
from spieltisch.server.refusals import StoreFailure
from spieltisch.server.sources import now
from spieltisch.server.storage import device_rows
from spieltisch.server.storage.async_store import AsyncStore
from spieltisch.server.storage.member_rows import read_caller

DEVICE_TOKEN = re.compile(r"(device\.[A-Za-z0-9_-]+)(?:\.([0-9]{1,2}))?")
"""After a device's token comes, if need be, which of the person's seats is meant."""
REMEMBERED_SECONDS = 300


class Tokens:
    def __init__(self, database: AsyncStore, rooms: Rooms) -> None:
        self._database = database
        self._rooms = rooms
        self._answers: dict[tuple[str, str], Any] = {}  # by token and group, or "" for the device
        self._outdated_by: dict[str, set[tuple[str, str]]] = {}  # by the news that ends them
        self._times_forgotten = 0
        self._forgotten_at = time.monotonic()

    async def credential(self, token: str) -> Credential:
        if time.monotonic() - self._forgotten_at > REMEMBERED_SECONDS:
            self.forget()
        return (self._answers.get((token, "")) or await self._look_up(token)) if token.startswith(PREFIX) else token

    async def at_table(self, table_id: str, token: str) -> Caller:
        """A kept answer is used only to say yes. Another process may just have seated the caller."""
        await self.credential(token)  # refuses a device that has been removed
        table = await self._rooms.recent(table_id)
        caller: Caller | None = self._answers.get((token, table.group))
        return caller if caller and caller.has_seat_at(table) else await self.read_anew(table.group, token)

    async def read_anew(self, group_id: str, token: str) -> Caller:
        """The answer is kept, so the steps that follow a socket's hello need no query."""
        credential, times_forgotten = await self.credential(token), self._times_forgotten
        caller = await self.in_group(group_id, credential)
        if caller.members:
            self._keep((token, group_id), caller, f"group {group_id}", times_forgotten)
        return caller

    async def in_group(self, group_id: str, credential: Credential) -> Caller:
        return await self._database.read(read_caller, group_id, credential)

    def forget(self, news: str = "") -> None:
        """What this news of a device or a group may have changed. Without any, all."""
        self._times_forgotten += 1
        if not news:
            self._answers, self._outdated_by, self._forgotten_at = {}, {}, time.monotonic()
        for key in self._outdated_by.pop(news, ()):
            del self._answers[key]

    async def _look_up(self, token: str) -> Device:
        parts, times_forgotten = DEVICE_TOKEN.fullmatch(token), self._times_forgotten
        found = await self._database.read(device_rows.find, parts[1]) if parts else None
        if parts is None or found is None:
            raise await self._database.read(device_rows.refusal_for, parts[1]) if parts else device_rows.revoked()
        device, seen_at = found
        device = replace(device, seat=None if parts[2] is None else int(parts[2]))
        self._keep((token, ""), device, f"device {device.id}", times_forgotten)
        if now() - seen_at > device_rows.SEEN_WITHIN:
            with suppress(StoreFailure):
                await self._database.write(device_rows.note_use, device.id)
        return device

    def _keep(self, key: tuple[str, str], answer: Device | Caller, news: str, times_forgotten: int) -> None:
        if times_forgotten == self._times_forgotten:  # or it may be out of date already
            self._answers[key] = answer
            self._outdated_by.setdefault(news, set()).add(key)
