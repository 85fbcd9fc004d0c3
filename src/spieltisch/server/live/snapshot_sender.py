"""Keeps one socket up to date. Each has a task of its own, so one that stalls holds up no other."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import NoReturn

from spieltisch.server.live.messages import Company, Hello
from spieltisch.server.live.presence import SCREENS, Presence
from spieltisch.server.live.rooms import Room
from spieltisch.server.live.subjects import Subject
from spieltisch.server.live.turns import Pace
from spieltisch.server.people.credentials import Caller
from spieltisch.server.refusals import Unavailable
from spieltisch.server.sources import now
from spieltisch.tables import seating
from spieltisch.tables.feed import Feed
from spieltisch.tables.moments import rewound
from spieltisch.tables.seat import Seat
from spieltisch.tables.table import Table

EVENTS_IN_A_CATCH_UP = 100_000
"""Where each snapshot has the whole history. All moments of a long game would cost the square of its length."""
ALWAYS_CAUGHT_UP = 20
"""So many versions."""
MOMENT_BYTES = 10_000
"""Working out a snapshot costs about as much as sending so many bytes."""
BYTES_AT_ONCE, BYTES_IN_A_TURN = 250_000, 50_000
"""Of a catch-up: first, and then at each of its turns."""


class SnapshotSender:
    def __init__(
        self,
        send: Callable[[str], Awaitable[None]],
        room: Room,
        presence: Presence,
        hello: Hello,
        seat: int | None,
        callers: Sequence[tuple[Subject[Caller], int]],
        pace: Pace | None = None,
    ) -> None:
        """`seat` is the one that is shown. `callers` are the hello's tokens, each with the seat that it has proved."""
        self._send = send
        self._room = room
        self._presence = presence
        self._hello = hello
        self._callers = callers
        self._pace = pace or Pace()
        self._feed = Feed(seat, repeats_history=hello.history == "all")
        self._checked: dict[int, tuple[Caller, tuple[Seat, ...]]] = {}
        self._company_sent: object = None

    async def follow(self, table: Table) -> NoReturn:
        since = self._hello.since
        if since is not None and self._hello.history == "all":
            since = max(since, table.version - max(ALWAYS_CAUGHT_UP, EVENTS_IN_A_CATCH_UP // (table.version + 1)))
        if since is not None and table.version - since > ALWAYS_CAUGHT_UP:
            await self._pace.turn()
        shown = table if since is None else await asyncio.to_thread(rewound, table, since)
        await self._send_moments(shown, table)
        while True:
            if self._room.closed_by:
                raise self._room.closed_by
            news, shown, table = self._room.news, table, self._room.table or table
            if table.version < shown.version:
                raise Unavailable(
                    "The database has gone back to an earlier state. Connect again.", "database_went_back"
                )
            if table.version > shown.version:
                await self._send_moments(shown, table)
            if self._hello.company:
                await self._send_company(table)
            await news.wait()

    async def _send_moments(self, shown: Table, table: Table) -> None:
        for subject, seat in self._callers:
            caller = await subject.value()
            if self._checked.get(seat) != (caller, table.seats):
                caller.seat_at(table, seat)  # refuses a seat that has been cleared, left or moved
                self._checked[seat] = caller, table.seats
        allowance = BYTES_AT_ONCE
        for message in self._feed.between(shown, table):
            if allowance > 0:
                await asyncio.sleep(0)  # all sockets build their snapshots first, as sends in a row cost less
            else:
                await self._pace.turn()  # a long catch-up must not hold up other tables
                allowance = BYTES_IN_A_TURN
            await self._send(message)
            allowance -= MOMENT_BYTES + len(message)

    async def _send_company(self, table: Table) -> None:
        if self._room.company is None:  # worked out once for all sockets that the same news has woken
            present, sitters = self._presence.seats_at(table.id), self._presence.at(table.id)
            self._room.company = (
                present,
                seating.absent(self._room.table or table, present),
                sitters[None],
                sitters[SCREENS],
            )
        present, absent, spectators, screens = self._room.company
        if self._company_sent != (company := (self._room.company, self._room.heartbeat_at)):
            self._company_sent = company
            may_host = any(seating.may_host(table, seat, present) for _, seat in self._callers)
            message = Company(
                present=present, absent=absent, spectators=spectators, screens=screens, may_host=may_host, now=now()
            )
            await self._send(message.model_dump_json())
