"""Sends the notices that are due. One process claims each, and deletes it at the moment that it leaves.

So a crash never repeats a notice, and loses one only between deleting and sending it.
"""

import asyncio
import logging
import time
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from spieltisch.extras import MissingLibrary, needs_library
from spieltisch.server.live.messages import PushMessage
from spieltisch.server.live.presence import Presence
from spieltisch.server.live.rooms import Rooms
from spieltisch.server.people.credentials import Device, hash_of
from spieltisch.server.people.notices import keeps_others_waiting, still_holds
from spieltisch.server.push_addresses import service_of
from spieltisch.server.refusals import SetAside, StoreFailure
from spieltisch.server.settings import Settings
from spieltisch.server.sources import now
from spieltisch.server.storage import notice_rows, people_rows
from spieltisch.server.storage.async_store import AsyncStore
from spieltisch.server.storage.notice_rows import Notice, Subscription
from spieltisch.tables.refusals import BadRequest, NoSuchTable
from spieltisch.tables.table import Table

if TYPE_CHECKING:
    from spieltisch.server.jobs.web_push import Pusher

NOTICES_AT_ONCE = 200
SECONDS_TO_SEE_WHO_LOOKS = 6
"""After a start or an outage, pages have to connect again, and other processes to report theirs."""
RETRY_SECONDS = (2, 30, 300)
NO_CONTACT = "mailto:nobody@example.org"
"""Some push services refuse a notice that names nobody."""
KEPT = timedelta(days=1)
"""For a device that is switched off."""

log = logging.getLogger(__name__)


class Notifier:
    def __init__(self, database: AsyncStore, rooms: Rooms, presence: Presence, settings: Settings) -> None:
        self._database = database
        self._rooms = rooms
        self._presence = presence
        self._settings = settings
        self._pusher: Pusher | None = None
        self._sending: set[asyncio.Task[None]] = set()

    async def public_key(self) -> str:
        return (await self._loaded_pusher()).public_key

    async def subscribe(self, device: Device, subscription: Subscription) -> None:
        if service_of(subscription.endpoint, self._settings.push_hosts) is None:
            words = "Notices go only over HTTPS, to the known push services and those that the host has listed."
            raise BadRequest(words, "unknown_push_service")
        await self._loaded_pusher()
        from spieltisch.server.jobs.web_push import encrypted

        try:
            encrypted(subscription, b"trial")
        except ValueError:
            raise BadRequest("keys.p256dh is no point of the curve P-256.", "bad_field", field="keys.p256dh") from None
        await self._database.write(notice_rows.subscribe, device, subscription)

    async def send_what_is_due(self) -> None:
        if time.monotonic() - self._database.working_since < SECONDS_TO_SEE_WHO_LOOKS:
            return
        due = await self._database.read(notice_rows.due, NOTICES_AT_ONCE)
        if not due:
            return
        try:
            pusher = await self._loaded_pusher()
        except MissingLibrary as error:  # these devices subscribed while the library was still there
            log.warning("%s", error)
            await self._database.write(notice_rows.delete, list(due))
            return
        wanted: dict[Notice, tuple[Subscription, Table, list[int]]] = {}
        waiting: list[Notice] = []
        for notice, to in due.items():
            if to and (found := await self._table_if_it_holds(notice, to.person)):
                table, own = found
                if not {*own} & {*self._presence.seats_looking_at(table.id)}:
                    wanted[notice] = to, table, own
                elif keeps_others_waiting(table, own, notice.reason):
                    waiting.append(notice)
        if waiting:
            await self._database.write(notice_rows.put_off, waiting)
        if ended := [notice for notice in due if notice not in wanted and notice not in waiting]:
            await self._database.write(notice_rows.delete, ended)
        claimed = await self._database.call(notice_rows.claim, self._database.store.engine, list(wanted))
        for notice, as_claimed in claimed.items():
            task = asyncio.create_task(self._send(pusher, as_claimed, *wanted[notice]))
            self._sending.add(task)
            task.add_done_callback(self._sending.remove)

    async def close(self) -> None:
        for task in self._sending:
            task.cancel()
        await asyncio.gather(*self._sending, return_exceptions=True)
        if self._pusher:
            await self._pusher.close()

    async def _loaded_pusher(self) -> "Pusher":
        if self._pusher is None:
            with needs_library("pywebpush", "Sending notices"):
                web_push = await asyncio.to_thread(import_module, "spieltisch.server.jobs.web_push")
            secret = await self._database.read(notice_rows.read_key)
            self._pusher = self._pusher or web_push.Pusher(secret, self._settings.push_contact or NO_CONTACT)
        return self._pusher

    async def _table_if_it_holds(self, notice: Notice, person: str) -> tuple[Table, list[int]] | None:
        """With the person's seats."""
        try:
            table = await self._rooms.latest(notice.table_id)
        except (NoSuchTable, SetAside):
            return None
        own = table.seats_of(await self._database.read(people_rows.member_ids, person, table.group))
        return (table, own) if still_holds(table, own, notice.reason) else None

    async def _send(self, pusher: "Pusher", notice: Notice, to: Subscription, table: Table, own: list[int]) -> None:
        from spieltisch.server.jobs.web_push import Delivery

        message = PushMessage(table=table.id, game=table.state.game.title, reason=notice.reason, language=to.language)
        left = [ends_at - now() for seat, ends_at in table.deadlines.items() if seat in own]
        seconds = max(1, int(min([KEPT, *left]).total_seconds()))  # Apple takes only a positive number
        topic = hash_of(to.device + table.id)[:32]  # the service reads it, and must not learn the table
        delete = partial(self._database.write, notice_rows.delete, [notice])
        delivery: Delivery | timedelta = Delivery.DONE
        with suppress(StoreFailure):
            if service := service_of(to.endpoint, self._settings.push_hosts):  # the host may have taken it off the list
                delivery = await pusher.send(service, to, message.model_dump_json().encode(), topic, seconds, delete)
            await delete()  # if it has never left
            if delivery is Delivery.GONE:
                await self._database.write(notice_rows.unsubscribe, "endpoint", to.endpoint)
            elif isinstance(delivery, timedelta) and delivery <= KEPT and notice.failures < len(RETRY_SECONDS):
                due_at = now() + max(delivery, timedelta(seconds=RETRY_SECONDS[notice.failures]))
                again = replace(notice, due_at=due_at, failures=notice.failures + 1)
                await self._database.write(notice_rows.put_back, again)
