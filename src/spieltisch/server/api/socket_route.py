"""Lets a socket in, and tells it why if it must go."""

import asyncio
import logging
from contextlib import suppress
from functools import lru_cache
from typing import NoReturn

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from spieltisch.core.errors import quote
from spieltisch.server.api import problems
from spieltisch.server.api.callers import quotas_of, services_of
from spieltisch.server.api.guards import address_of, is_own_origin
from spieltisch.server.live.follower import Follower
from spieltisch.server.live.messages import Hello
from spieltisch.server.live.rooms import Room
from spieltisch.server.tables.refusals import BadRequest, NotAllowed, Refusal, TooSlow

PATH = "/api/tables/{table_id}/live"
HELLO_SECONDS = 10
CLOSE_CODES = 4000
"""A refusal closes the socket with this plus its HTTP status."""

log = logging.getLogger(__name__)
router = APIRouter()


@router.websocket(PATH)
async def live(socket: WebSocket, table_id: str) -> None:
    if not is_own_origin(socket.headers, socket.app.state.origins):
        _explain_once(socket.headers["origin"], socket.headers.get("host"))
        refused = NotAllowed("Pages of this site may not open a socket.", "wrong_origin")
        await socket.send_denial_response(problems.response(refused))
        return
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            with quotas_of(socket).socket(address_of(socket.scope)):
                hello = await _hello(socket)
                with services_of(socket).rooms.enter(table_id) as room:
                    await _follow(socket, room, hello)
        except Refusal as refusal:
            await socket.send_text(problems.as_json(refusal))
            await socket.close(CLOSE_CODES + refusal.status)


async def _hello(socket: WebSocket) -> Hello:
    try:
        message = await asyncio.wait_for(socket.receive(), HELLO_SECONDS)
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        return Hello.model_validate_json(message.get("text") or message.get("bytes") or "")
    except TimeoutError:
        words = f'The first message, {{"token": ...}}, must come within {HELLO_SECONDS} seconds.'
        raise TooSlow(words, "too_slow", seconds=HELLO_SECONDS) from None
    except ValidationError:
        raise BadRequest('The first message must be {"token": ...}, with null for a spectator.', "bad_hello") from None


async def _follow(socket: WebSocket, room: Room, hello: Hello) -> None:
    """Ends by raising: the client has left, or is refused."""
    services = services_of(socket)
    table, presence = await services.rooms.latest(room.table_id), services.presence
    held = {table.seat_of(hello.token), *map(table.seat_held_by, hello.also)} - {None}
    seats: list[int | None] = [*held] or [None]
    limit = "sockets_per_seat" if held else "spectators_per_table"
    if any(presence.at(table.id)[each] >= getattr(services.limits, limit) for each in seats):
        raise services.limits.reached(limit)
    with presence.connected(table.id, seats):
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(Follower(socket.send_text, room, presence, hello).follow(table))
                await _listen(socket)
        except ExceptionGroup as ended:
            raise ended.exceptions[0] from None


async def _listen(socket: WebSocket) -> NoReturn:
    while (await socket.receive())["type"] != "websocket.disconnect":
        quotas_of(socket).requests.spend(address_of(socket.scope))
    raise WebSocketDisconnect


@lru_cache(maxsize=100)
def _explain_once(origin: str, host: str | None) -> None:
    """A browser tells its page nothing about a refused socket, so only the log can point to a proxy's mistake."""
    advice = "If that page is yours, let the proxy pass the Host header on, or add --origin."
    log.warning("Refused a socket from %s, sent to %s. %s", quote(origin), quote(host), advice)
