"""News from the other server processes on one PostgreSQL, by LISTEN and NOTIFY."""

import asyncio
import json
import threading
from collections import Counter
from collections.abc import Callable
from contextlib import closing, suppress
from itertools import count
from typing import Any, cast

import psycopg
from sqlalchemy.exc import SQLAlchemyError

from spieltisch.server.live.news import RETRY_SECONDS, News
from spieltisch.server.live.presence import Presence, Sitters
from spieltisch.server.refusals import StoreFailure
from spieltisch.server.storage.async_store import AsyncStore
from spieltisch.server.storage.news import CHANGES, Seal

PRESENCE = "spieltisch_presence"
REPORT_SECONDS = 0.2
ROUNDS_BETWEEN_SIGNS_OF_LIFE = 5
TABLES_IN_A_REPORT = 50  # it must fit into a parcel


class Peers:
    """What is lost while the database is away is made up for by looking, and by asking.

    Of presence, a process reports only `changes`. One that may have missed some `asks`, and is told all: in a number
    of `part`s, and then that this was the `whole`.
    """

    def __init__(self, database: AsyncStore, news: News, presence: Presence) -> None:
        self._database = database
        self._news = news
        self._presence = presence
        self._name = database.store.process
        self._stopped = threading.Event()
        self._known_in_full: set[str] = set()
        self._parts: dict[str, Sitters] = {}
        self._is_asked = False

    async def run(self) -> None:
        # A thread, since psycopg's asynchronous connections do not work on Windows' event loop.
        threading.Thread(target=self._listen, args=[asyncio.get_running_loop()], daemon=True).start()
        try:
            for number in count():
                await self._report_presence(shows_life=number % ROUNDS_BETWEEN_SIGNS_OF_LIFE == 0)
                await asyncio.sleep(REPORT_SECONDS)
        finally:
            self._stopped.set()

    def _listen(self, loop: asyncio.AbstractEventLoop) -> None:
        while not self._stopped.is_set():
            # The loop may close under this thread, which raises RuntimeError.
            with suppress(psycopg.Error, SQLAlchemyError, RuntimeError):
                self._listen_until_it_breaks(loop.call_soon_threadsafe)
            self._stopped.wait(RETRY_SECONDS)

    def _listen_until_it_breaks(self, on_the_loop: Callable[..., object]) -> None:
        engine = self._database.store.engine
        with engine.connect() as pooled:
            seal = Seal(pooled)
        settings = cast(dict[str, Any], engine.dialect.create_connect_args(engine.url)[1])
        with closing(psycopg.connect(**settings, autocommit=True)) as connection:
            connection.execute(f"LISTEN {CHANGES}; LISTEN {PRESENCE}")
            on_the_loop(self._make_up_for_the_gap)
            for parcel in connection.notifies():
                on_the_loop(self._hear, parcel.channel, seal.opened(parcel.payload))

    def _make_up_for_the_gap(self) -> None:
        self._known_in_full.clear()
        self._parts.clear()
        self._news.look_everywhere()

    def _hear(self, channel: str, lines: list[str]) -> None:
        for line in [] if self._stopped.is_set() else lines:
            if channel == CHANGES:
                self._news.hear(line)
            else:
                self._hear_of_presence(*json.loads(line))

    def _hear_of_presence(self, process: str, kind: str, content: Any) -> None:
        if process == self._name:
            return
        self._presence.note_life(process)
        if kind == "asks":
            self._is_asked |= self._name in content
        elif kind == "changes":
            for table_id, sitters in content.items():
                self._presence.hear(process, table_id, Counter(dict(sitters)))
        elif kind == "part":
            self._parts |= {table_id: Counter(dict(sitters)) for table_id, sitters in content.items()}
        else:
            self._presence.hear_all(process, self._parts)
            self._parts = {}
            self._known_in_full.add(process)

    async def _report_presence(self, shows_life: bool) -> None:
        presence, in_full, self._is_asked = self._presence, self._is_asked, False
        table_ids, presence.unreported = presence.unreported, set()
        sitters = [(each, [*presence.here.get(each, {}).items()]) for each in (presence.here if in_full else table_ids)]
        parts = [dict(sitters[at : at + TABLES_IN_A_REPORT]) for at in range(0, len(sitters), TABLES_IN_A_REPORT)]
        reports: list[tuple[str, object]] = [("part" if in_full else "changes", part) for part in parts]
        if in_full:
            reports.append(("whole", None))
        if shows_life:
            presence.forget_the_silent()
            self._known_in_full &= presence.heard_at.keys()
            reports.append(("asks", [*presence.heard_at.keys() - self._known_in_full]))
        try:
            if lines := [json.dumps([self._name, *report]) for report in reports]:
                await self._database.call(self._database.store.notify, PRESENCE, lines)
        except StoreFailure:
            presence.unreported |= table_ids
