"""News from the other server processes on one PostgreSQL, by LISTEN and NOTIFY."""

import asyncio
import json
import threading
from collections import Counter
from contextlib import suppress
from itertools import count

import psycopg

from spieltisch.server.live.news import RETRY_SECONDS, News
from spieltisch.server.live.presence import Presence
from spieltisch.server.storage.async_store import AsyncStore
from spieltisch.server.storage.transactions import CHANGES
from spieltisch.server.tables.refusals import StoreFailure

PRESENCE = "spieltisch_presence"
REPORT_SECONDS = 0.2
REPORTS_BETWEEN_FULL_ONES = 20
TABLES_IN_A_REPORT = 50  # a notification holds less than 8,000 bytes


class Peers:
    """A notification only says where to look. What is lost while the database is away is made up for by looking."""

    def __init__(self, database: AsyncStore, news: News, presence: Presence) -> None:
        self._database = database
        self._news = news
        self._presence = presence
        self._name = database.store.process
        self._stopped = threading.Event()

    async def run(self) -> None:
        # A thread, since psycopg's asynchronous connections do not work on Windows' event loop.
        threading.Thread(target=self._listen, args=[asyncio.get_running_loop()], daemon=True).start()
        try:
            await self._report_presence()
        finally:
            self._stopped.set()

    def _listen(self, loop: asyncio.AbstractEventLoop) -> None:
        engine = self._database.store.engine
        settings = engine.dialect.create_connect_args(engine.url)[1]
        while not self._stopped.is_set():
            # The loop may close under this thread, which raises RuntimeError.
            with suppress(psycopg.Error, RuntimeError), psycopg.connect(**settings, autocommit=True) as connection:
                connection.execute(f"LISTEN {CHANGES}; LISTEN {PRESENCE}")
                loop.call_soon_threadsafe(self._news.look_everywhere)
                for news in connection.notifies():
                    loop.call_soon_threadsafe(self._hear, news.channel, news.payload)
            self._stopped.wait(RETRY_SECONDS)

    def _hear(self, channel: str, payload: str) -> None:
        if self._stopped.is_set():
            return
        if channel == CHANGES:
            self._news.hear(payload)
            return
        process, report = json.loads(payload)
        if process != self._name:
            for table_id, sitters in report.items():
                self._presence.hear(process, table_id, Counter(dict(sitters)))

    async def _report_presence(self) -> None:
        presence = self._presence
        for number in count():
            in_full = number % REPORTS_BETWEEN_FULL_ONES == 0
            table_ids = presence.unreported | (presence.here.keys() if in_full else set())
            presence.unreported.clear()
            sitters = [(table_id, list(presence.here.get(table_id, {}).items())) for table_id in table_ids]
            starts = range(0, len(sitters), TABLES_IN_A_REPORT)
            reports = [json.dumps([self._name, dict(sitters[start:][:TABLES_IN_A_REPORT])]) for start in starts]
            if reports:
                with suppress(StoreFailure):
                    await self._database.call(self._database.store.notify, PRESENCE, reports)
            if in_full:
                presence.forget_the_silent()
            await asyncio.sleep(REPORT_SECONDS)
