"""Lets a socket in, and tells it why if it must go."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from contextlib import ExitStack, suppress
from functools import lru_cache, partial
from typing import NoReturn, TypeVar

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import BaseModel, ValidationError
from pydantic_core import from_json

from spieltisch.core.errors import quote
from spieltisch.server.api import problems
from spieltisch.server.api.callers import as_device, charge_for_a_history, quotas_of, services_of
from spieltisch.server.api.guards import address_of, is_own_origin
from spieltisch.server.api.metrics import REFUSALS
from spieltisch.server.api.steps import receipt_for
from spieltisch.server.live.messages import GroupHello, Hello, Looking
from spieltisch.server.live.presence import SCREENS
from spieltisch.server.live.rooms import Room
from spieltisch.server.live.snapshot_sender import SnapshotSender
from spieltisch.server.live.subjects import Subject
from spieltisch.server.live.watchers import pulse
from spieltisch.server.people.credentials import Caller
from spieltisch.server.people.talk import Audience
from spieltisch.server.refusals import TooSlow
from spieltisch.tables.refusals import CLOSE_CODES, BadRequest, NotAllowed, Refusal

PATH = "/api/tables/{table_id}/live"
GROUP_PATH = "/api/groups/{group_id}/live"
PERSON_PATH = "/api/me/live"
SCREEN_PATH = "/api/screen/live"
HELLO_SECONDS = 10

Greeting = TypeVar("Greeting", bound=BaseModel)
Hear = Callable[[str | bytes], Awaitable[None]]

log = logging.getLogger(__name__)
router = APIRouter()


@router.websocket(PATH)
async def live(socket: WebSocket, table_id: str) -> None:
    """Follows a table. The server sends a snapshot at once, and another for each moment at which someone must choose.

    Later you may send `{"looking": false}` or `{"looking": true}`, to change that field of your first message.

    You may also send a step, as `{"token": ..., "prompt": ..., "step": ...}`. The server checks and stores it as it
    does a step over HTTP, and replies with a `Receipt`, before or after the step's snapshot. If no receipt comes, it is
    safe to send the step again, either way.
    """
    await _serve(socket, Hello, partial(_follow_table, socket, table_id))


@router.websocket(GROUP_PATH)
async def live_group(socket: WebSocket, group_id: str) -> None:
    """Follows a group, for one of its members. The server sends the group on each change, and the players' chat."""
    await _serve(socket, GroupHello, partial(_follow_group, socket, group_id))


@router.websocket(PERSON_PATH)
async def live_person(socket: WebSocket) -> None:
    """Follows a person, for one of their devices. The server sends the list of muted speakers on each change."""
    await _serve(socket, GroupHello, partial(_follow_person, socket))


@router.websocket(SCREEN_PATH)
async def live_screen(socket: WebSocket) -> None:
    """Follows a screen's own state. The server sends it at once, and on each change.

    When the screen is detached, or its group is deleted, the socket closes with `screen_detached`. The screen can then
    use the same token to ask for a code or to open a table.
    """
    await _serve(socket, GroupHello, partial(_follow_screen, socket))


async def _serve(socket: WebSocket, greeting: type[Greeting], follow: Callable[[Greeting], Awaitable[None]]) -> None:
    if not is_own_origin(socket.headers, services_of(socket).settings.origins):
        _explain_once(socket.headers["origin"], socket.headers.get("host"))
        refused = NotAllowed("Pages of this site may not open a socket.", "wrong_origin")
        await socket.send_denial_response(problems.response(refused))
        return
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            with quotas_of(socket).socket(address_of(socket.scope)):
                await follow(await _hello(socket, greeting))
        except Refusal as refusal:
            REFUSALS.labels(refusal.code).inc()
            await socket.send_text(problems.as_json(refusal))
            await socket.close(CLOSE_CODES + refusal.status)
        except WebSocketDisconnect:
            pass
        except Exception:
            log.error("The socket %r has failed.", socket.scope["path"])
            raise


async def _hello(socket: WebSocket, greeting: type[Greeting]) -> Greeting:
    try:
        message = await asyncio.wait_for(socket.receive(), HELLO_SECONDS)
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        return greeting.model_validate_json(message.get("text") or message.get("bytes") or "")
    except TimeoutError:
        words = f'The first message, {{"token": ...}}, must come within {HELLO_SECONDS} seconds.'
        raise TooSlow(words, "too_slow", seconds=HELLO_SECONDS) from None
    except ValidationError:
        raise BadRequest('The first message must be {"token": ...}, with null for a spectator.', "bad_hello") from None


async def _follow_table(socket: WebSocket, table_id: str, hello: Hello) -> None:
    services, send = services_of(socket), socket.send_text
    with services.rooms.enter(table_id) as room, ExitStack() as watching:
        group_id, presence = (await services.rooms.recent(table_id)).group, services.presence
        tokens = [token for token in (hello.token, *hello.also) if token is not None]
        callers = [watching.enter_context(await services.watchers.caller(group_id, token)) for token in tokens]
        if hello.screen is not None:
            await services.screens.must_be_attached(hello.screen, group_id)
        table = await services.rooms.latest(table_id)
        charge_for_a_history(socket, table)
        proved = [(caller, (await caller.value()).seat_at(table)) for caller in callers]
        seats: list[int | None] = [*{seat for _, seat in proved}] or [None if hello.screen is None else SCREENS]
        limit = "sockets_per_seat" if proved else "spectators_per_table"
        if any(presence.at(table.id)[each] >= getattr(services.limits, limit) for each in seats):
            raise services.limits.reached(limit)
        shown = None if hello.token is None else proved[0][1]
        tasks: list[Coroutine[None, None, None]] = [
            SnapshotSender(send, room, presence, hello, shown, proved, services.rooms.pace).follow(table)
        ]
        tasks += [_while_proved(caller, partial(_keeps_seat, room, seat)) for caller, seat in proved]
        if hello.screen is not None:
            tasks.append(services.screens.while_attached(hello.screen, group_id))
        if hello.talk:
            tasks.append(services.watchers.talk(send, Audience.at(table, bool(proved)), next(iter(callers), None)))
        with presence.connected(table.id, seats) as set_looking:
            set_looking(hello.looking)
            await _until_one_ends(socket, tasks, partial(_hear_at_table, socket, table_id, set_looking))


async def _hear_at_table(
    socket: WebSocket, table_id: str, set_looking: Callable[[bool], None], text: str | bytes
) -> None:
    """A message that is neither a step nor says whether the page is looked at is passed over."""
    try:
        message = from_json(text)
    except ValueError:
        return
    if isinstance(message, dict) and "step" in message:
        # A step that is being stored must also be shown, even if its own socket closes meanwhile.
        receipt = await asyncio.shield(receipt_for(services_of(socket), table_id, message))
        await socket.send_text(receipt.model_dump_json(exclude_unset=True))
    else:
        with suppress(ValidationError):
            set_looking(Looking.model_validate(message).looking)


async def _follow_group(socket: WebSocket, group_id: str, hello: GroupHello) -> None:
    watchers, send = services_of(socket).watchers, socket.send_text
    with await watchers.caller(group_id, hello.token) as caller:
        (await services_of(socket).groups.latest(group_id)).own_members((await caller.value()).members)
        tasks = [watchers.group(send, group_id, caller), watchers.talk(send, Audience(group_id), caller)]
        await _until_one_ends(socket, [*tasks, _while_proved(caller), pulse(send)])


async def _follow_person(socket: WebSocket, hello: GroupHello) -> None:
    services, send = services_of(socket), socket.send_text
    device = as_device(await services.tokens.credential(hello.token))
    await _until_one_ends(socket, [services.watchers.mutes(send, device), pulse(send)])


async def _follow_screen(socket: WebSocket, hello: GroupHello) -> None:
    send = socket.send_text
    await _until_one_ends(socket, [services_of(socket).screens.follow(send, hello.token), pulse(send)])


async def _while_proved(caller: Subject[Caller], check: Callable[[Caller], None] = lambda caller: None) -> None:
    """Closes an idle socket as soon as its device is removed, or the check refuses."""
    async for each in caller.values():
        check(each)


def _keeps_seat(room: Room, seat: int, caller: Caller) -> None:
    if room.table:
        caller.seat_at(room.table, seat)


async def _until_one_ends(
    socket: WebSocket, senders: Iterable[Coroutine[None, None, None]], hear: Hear | None = None
) -> None:
    """Ends by raising: the client has left, or is refused."""
    try:
        async with asyncio.TaskGroup() as tasks:
            for task in senders:
                tasks.create_task(task)
            await _listen(socket, hear)
    except ExceptionGroup as ended:
        raise ended.exceptions[0] from None


async def _listen(socket: WebSocket, hear: Hear | None) -> NoReturn:
    requests, address = quotas_of(socket).requests, address_of(socket.scope)
    while (message := await socket.receive())["type"] != "websocket.disconnect":
        requests.spend(address)
        if hear:
            await hear(message.get("text") or message.get("bytes") or "")
    raise WebSocketDisconnect


@lru_cache(maxsize=100)
def _explain_once(origin: str, host: str | None) -> None:
    """A browser tells its page nothing about a refused socket, so only the log can point to a proxy's mistake."""
    advice = "If that page is yours, let the proxy pass the Host header on, or add --origin."
    log.warning("Refused a socket from %s, sent to %s. %s", quote(origin), quote(host), advice)
