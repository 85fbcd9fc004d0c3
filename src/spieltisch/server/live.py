"""The socket that follows a table. Each has a task of its own, so one that stalls holds up no other."""

import asyncio
import logging
from contextlib import suppress
from functools import lru_cache

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from spieltisch.core.errors import quote
from spieltisch.server import seating
from spieltisch.server.callers import host_of
from spieltisch.server.errors import BadRequest, Refusal, TooMany, TooSlow, Unavailable
from spieltisch.server.guards import address_of, is_own_origin
from spieltisch.server.messages import Company, Hello, Problem
from spieltisch.server.rooms import Room
from spieltisch.server.snapshots import settled_events, snapshot
from spieltisch.server.table import Table, now

HELLO_SECONDS = 10
CLOSE_CODES = 4000
"""A refusal closes the socket with this plus its HTTP status."""

log = logging.getLogger(__name__)
router = APIRouter()


@router.websocket("/api/tables/{table_id}/live")
async def live(socket: WebSocket, table_id: str) -> None:
    if not is_own_origin(socket.headers, socket.app.state.origins):
        _explain_once(socket.headers["origin"], socket.headers.get("host"))
        await socket.close()
        return
    await socket.accept()
    host = host_of(socket)
    with suppress(WebSocketDisconnect):
        try:
            with host.quotas.socket(address_of(socket.scope)):
                hello = await _hello(socket)
                with host.rooms.enter(table_id) as room:
                    await Follower(socket, room, hello).follow(await host.latest(table_id))
        except Refusal as refusal:
            await socket.send_text(Problem(detail=str(refusal)).model_dump_json(exclude_none=True))
            await socket.close(CLOSE_CODES + refusal.status)


class Follower:
    def __init__(self, socket: WebSocket, room: Room, hello: Hello) -> None:
        self._socket = socket
        self._host = host_of(socket)
        self._room = room
        self._hello = hello
        self._seat: int | None = None
        self._history_from = 0
        self._company_sent: object = None

    async def follow(self, table: Table) -> None:
        """Ends by raising: the client has left, or is refused."""
        self._seat, presence, limits = table.seat_of(self._hello.token), self._host.presence, self._host.limits
        seats: list[int | None] = [*{self._seat, *map(table.seat_held_by, self._hello.also)} - {None}] or [None]
        most = limits.spectators_per_table if seats == [None] else limits.sockets_per_seat
        if any(presence.at(table.id)[each] >= most for each in seats):
            raise TooMany(f"{'A table' if seats == [None] else 'A seat'} can be followed by {most} sockets.")
        with presence.connected(table.id, seats):
            try:
                async with asyncio.TaskGroup() as tasks:
                    tasks.create_task(self._send_news(table))
                    await self._listen()
            except ExceptionGroup as ended:
                raise ended.exceptions[0] from None

    async def _listen(self) -> None:
        while (await self._socket.receive())["type"] != "websocket.disconnect":
            self._host.quotas.requests.spend(address_of(self._socket.scope))
        raise WebSocketDisconnect

    async def _send_news(self, table: Table) -> None:
        since = self._hello.since
        shown = table if since is None else await asyncio.to_thread(table.rewound, since)
        await self._send_moments(shown, table)
        while True:
            news, shown, table = self._room.news, table, self._room.table or table
            if table.version < shown.version:
                raise Unavailable("The database has gone back to an earlier state. Connect again.")
            if table.version > shown.version:
                await self._send_moments(shown, table)
            if self._hello.company:
                await self._send_company(table)
            await news.wait()

    async def _send_moments(self, shown: Table, table: Table) -> None:
        if table.seats is not shown.seats:
            self._seat = table.seat_of(self._hello.token)  # refuses a seat that has been cleared
        for moment in table.moments_since(shown):
            await self._socket.send_text(snapshot(moment, self._seat, self._history_from).decode())
            if self._hello.history == "new":
                self._history_from = settled_events(moment)
            if moment is not table:
                await asyncio.sleep(0)  # a long catch-up must not hold up other tables

    async def _send_company(self, table: Table) -> None:
        present = self._host.presence.seats_at(table.id)
        spectators, absent = self._host.presence.at(table.id)[None], seating.absent(table, present)
        if self._company_sent != (company := (present, absent, spectators, self._room.heartbeat_at)):
            self._company_sent = company
            seats = [table.seat_held_by(token) for token in (self._hello.token, *self._hello.also) if token]
            may_host = any(seating.may_host(table, seat, present) for seat in seats)
            message = Company(present=present, absent=absent, spectators=spectators, may_host=may_host, now=now())
            await self._socket.send_text(message.model_dump_json())


async def _hello(socket: WebSocket) -> Hello:
    try:
        message = await asyncio.wait_for(socket.receive(), HELLO_SECONDS)
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        return Hello.model_validate_json(message.get("text") or message.get("bytes") or "")
    except TimeoutError:
        raise TooSlow(f'The first message, {{"token": ...}}, must come within {HELLO_SECONDS} seconds.') from None
    except ValidationError:
        raise BadRequest('The first message must be {"token": ...}, with null for a spectator.') from None


@lru_cache(maxsize=100)
def _explain_once(origin: str, host: str | None) -> None:
    """A browser tells its page nothing about a refused socket, so only the log can point to a proxy's mistake."""
    advice = "If that page is yours, let the proxy pass the Host header on, or add --origin."
    log.warning("Refused a socket from %s, sent to %s. %s", quote(origin), quote(host), advice)
