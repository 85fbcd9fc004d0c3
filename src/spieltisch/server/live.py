"""The socket that follows a table."""

import asyncio
from contextlib import suppress

import anyio
from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from spieltisch.server.errors import BadRequest, Refusal
from spieltisch.server.host import Host
from spieltisch.server.messages import Hello, Problem, Snapshot
from spieltisch.server.routes import TheHost

HELLO_SECONDS = 10
CLOSE_CODES = 4000
"""A refusal closes the socket with this plus its HTTP status."""

router = APIRouter()


@router.websocket("/api/tables/{table_id}/live")
async def live(socket: WebSocket, table_id: str, host: TheHost) -> None:
    await socket.accept()
    try:
        hello = await _hello(socket)
    except BadRequest as refusal:
        await _refuse(socket, refusal)
        return
    if hello is None:
        return
    async with anyio.create_task_group() as sender:
        sender.start_soon(_send_changes, socket, host, table_id, hello)
        while (await socket.receive())["type"] != "websocket.disconnect":
            pass
        sender.cancel_scope.cancel()


async def _hello(socket: WebSocket) -> Hello | None:
    """`None` if the client has left."""
    try:
        message = await asyncio.wait_for(socket.receive(), HELLO_SECONDS)
        if message["type"] == "websocket.disconnect":
            return None
        return Hello.model_validate_json(message.get("text") or message.get("bytes") or "")
    except (TimeoutError, ValidationError):
        raise BadRequest('The first message must be {"token": ...}, with null for a spectator.') from None


async def _send_changes(socket: WebSocket, host: Host, table_id: str, hello: Hello) -> None:
    try:
        async for table in host.follow(table_id, hello.since):
            await socket.send_text(Snapshot.of(table, table.seat_of(hello.token)).model_dump_json())
            await asyncio.sleep(0)  # a long catch-up must not hold up other tables
    except Refusal as refusal:
        await _refuse(socket, refusal)
    except WebSocketDisconnect:
        pass


async def _refuse(socket: WebSocket, refusal: Refusal) -> None:
    with suppress(WebSocketDisconnect):
        await socket.send_text(Problem(detail=str(refusal)).model_dump_json(exclude_none=True))
        await socket.close(CLOSE_CODES + refusal.status)
