"""Which device a token belongs to. The answer is remembered, so that a step costs no query for it."""

import re
import time
from contextlib import suppress
from dataclasses import replace
from functools import partial

from spieltisch.server.storage import people_rows
from spieltisch.server.storage.async_store import AsyncStore
from spieltisch.server.storage.transactions import Writing
from spieltisch.server.tables.refusals import StoreFailure
from spieltisch.server.tables.seat import Credential, Device, hash_of
from spieltisch.server.tables.table import now

PREFIX = "device."
TOKEN = re.compile(r"(device\.[A-Za-z0-9_-]+)(?:\.([0-9]{1,2}))?")
"""A seat's own token has no dot. After a device's comes, if need be, which of the person's seats is meant."""
REMEMBERED_SECONDS = 300


class Devices:
    def __init__(self, database: AsyncStore) -> None:
        self._database = database
        self._known: dict[str, Device] = {}
        self._tokens: dict[str, set[str]] = {}  # by person
        self._times_forgotten = 0
        self._forgotten_at = time.monotonic()

    async def credential(self, token: str) -> Credential:
        if not token.startswith(PREFIX):
            return token
        if time.monotonic() - self._forgotten_at > REMEMBERED_SECONDS:
            self.forget()
        return self._known.get(token) or await self._look_up(token)

    def forget(self, person: str | None = None) -> None:
        """One person's devices, or all."""
        self._times_forgotten += 1
        if person is None:
            self._known, self._tokens, self._forgotten_at = {}, {}, time.monotonic()
        else:
            for token in self._tokens.pop(person, ()):
                del self._known[token]

    async def _look_up(self, token: str) -> Device:
        parts, times_forgotten = TOKEN.fullmatch(token), self._times_forgotten
        found = await self._database.read(people_rows.find_device, hash_of(parts[1])) if parts else None
        if parts is None or found is None:
            raise people_rows.revoked()
        device, seen_at = found
        device = replace(device, seat=None if parts[2] is None else int(parts[2]))
        if times_forgotten == self._times_forgotten:  # or the answer may be stale
            self._known[token] = device
            self._tokens.setdefault(device.person, set()).add(token)
        if now() - seen_at > people_rows.SEEN_WITHIN:
            with suppress(StoreFailure):
                await self._database.commit(Writing(partial(people_rows.note_use, device_id=device.id)))
        return device
