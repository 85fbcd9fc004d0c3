"""What the worker calls: one method for a request, and one for a socket."""

import asyncio
import json
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, NoReturn

from spieltisch.browser import routes
from spieltisch.browser.host import DeviceTrouble, Host, with_libraries
from spieltisch.browser.shelf import Shelf
from spieltisch.queries.problems import ERRORS, Error, described, status_of
from spieltisch.tables import bot_turn
from spieltisch.tables.feed import Feed
from spieltisch.tables.moments import rewound
from spieltisch.tables.refusals import CLOSE_CODES
from spieltisch.tables.sources import Sources
from spieltisch.tables.table import Table

OK, NO_CONTENT = 200, 204
HEARTBEAT_SECONDS = 5


class Device:
    def __init__(self, host: Host, sources: Sources | None = None) -> None:
        self._host = host
        self._shelf = Shelf(host, sources or Sources())

    async def request(self, method: str, address: str, token: str, body: bytes) -> tuple[int, str]:
        """Gives the HTTP status and the JSON that a server would."""
        path, _, query = address.partition("?")
        try:
            route, values = routes.find(method, path)
            values.update(pair.partition("=")[::2] for pair in query.split("&"))
            answer = await route(routes.Request(self._host, self._shelf, token, bytes(body), values))
        except Exception as error:
            refusal = _as_refusal(error)
            return status_of(refusal), json.dumps(described(refusal))
        if answer is None:
            return NO_CONTENT, ""
        return OK, answer.decode() if isinstance(answer, bytes) else json.dumps(answer)

    def dial(
        self, table_id: str, hello: str, send: Callable[[str], object], close: Callable[[int], object]
    ) -> Callable[[], object]:
        """Follows a table as its socket would, and moves its bots meanwhile. Gives the means to hang up."""

        async def follow() -> None:
            try:
                await self._follow(table_id, json.loads(hello), send)
            except Exception as error:
                refusal = _as_refusal(error)
                send(json.dumps(described(refusal)))
                close(CLOSE_CODES + status_of(refusal))

        return asyncio.ensure_future(follow()).cancel

    def wake(self) -> None:
        """Another tab has changed a table."""
        self._shelf.wake()

    async def _follow(self, table_id: str, hello: dict[str, Any], send: Callable[[str], object]) -> NoReturn:
        tokens = [token for token in (hello.get("token"), *hello.get("also", [])) if token]
        news, table = self._shelf.next_news(), await self._shelf.latest(table_id)
        seat = routes.seat_of(hello["token"], table) if hello.get("token") else None
        feed = Feed(seat, repeats_history=hello.get("history") != "new")
        shown, is_news = table if hello.get("since") is None else rewound(table, hello["since"]), True
        while True:
            present = sorted({routes.seat_of(token, table) for token in tokens})  # refuses a seat that has been left
            for message in feed.between(shown, table) if is_news else ():
                send(message)
            if hello.get("company"):
                company = {"present": present, "absent": [], "spectators": 0, "screens": 0, "may_host": bool(present)}
                send(json.dumps({**company, "now": table.sources.now().isoformat()}))
            if table.bot_turn:
                await self._move_bot(table)
            else:
                with suppress(TimeoutError):
                    await asyncio.wait_for(news.wait(), HEARTBEAT_SECONDS)
            news, shown, table = self._shelf.next_news(), table, await self._shelf.latest(table_id)
            is_news = table.version != shown.version

    async def _move_bot(self, table: Table) -> None:
        turn, started_at = table.bot_turn, time.monotonic()
        assert turn
        step = await with_libraries(self._host, partial(bot_turn.choose, *bot_turn.question(table, turn)))
        least = bot_turn.THINKING_SECONDS.get(turn.level, 0) if table.people_playing else 0
        await asyncio.sleep(started_at + least - time.monotonic())
        await self._shelf.change(table.id, partial(bot_turn.answered, turn=turn, step=step))


def _as_refusal(error: Exception) -> Error:
    if isinstance(error, ERRORS):
        return error
    traceback.print_exception(error)
    return DeviceTrouble("The engine has made a mistake. The browser's console says which.", "device_fault")
