"""What sockets watch besides a table: a group, its talk, whom a token proves. Each is read once for all watchers."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Hashable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, Generic, TypeVar

from spieltisch.tables.refusals import NotAllowed, NotFound

REST_FOR_A_READ = 4
"""Reading everything again leaves the players so many times as long as it takes."""

Value = TypeVar("Value")


class Subject(Generic[Value]):
    def __init__(self, read: Callable[[], Awaitable[Value]]) -> None:
        self.watchers = 0
        self._read = read
        self._reading: asyncio.Future[Value] | None = None
        self._changed = asyncio.Event()

    def note_a_change(self) -> None:
        self._reading = None
        self._changed.set()
        self._changed = asyncio.Event()

    async def values(self) -> AsyncIterator[Value]:
        """The present one, and then one after each change. It raises what reading raises."""
        while True:
            changed = self._changed
            yield await self.value()
            await changed.wait()

    async def value(self) -> Value:
        if self._reading is None or (self._reading.done() and self._reading.exception()):
            self._reading = asyncio.ensure_future(self._read())
        return self._reading.result() if self._reading.done() else await asyncio.shield(self._reading)


class Subjects:
    def __init__(self) -> None:
        self._subjects: dict[Hashable, Subject[Any]] = {}
        self._by_news: dict[str, set[Subject[Any]]] = {}

    @contextmanager
    def watch(self, what: Hashable, read: Callable[[], Awaitable[Value]], *news: str) -> Iterator[Subject[Value]]:
        """Any of the `news` says that it may have changed."""
        subject = self._subjects.setdefault((what, news), Subject(read))
        subject.watchers += 1
        for each in news:
            self._by_news.setdefault(each, set()).add(subject)
        try:
            yield subject
        finally:
            subject.watchers -= 1
            if not subject.watchers:
                del self._subjects[what, news]
                for each in news:
                    self._by_news[each].remove(subject)
                    if not self._by_news[each]:
                        del self._by_news[each]

    def hear(self, news: str) -> None:
        for subject in self._by_news.get(news, ()):
            subject.note_a_change()

    async def reread_all(self) -> None:
        """One after another: thousands at once would keep every request waiting for the database."""
        for subject in list(self._subjects.values()):
            if subject.watchers:
                started_at = time.monotonic()
                subject.note_a_change()
                with suppress(NotFound, NotAllowed):  # its watchers are told
                    await subject.value()
                await asyncio.sleep(REST_FOR_A_READ * (time.monotonic() - started_at))
