"""A share of the tables of cluster_load.py, in a process of its own: one may not have enough open files for all."""

import asyncio
import gc
import json
import random
import time
from collections import deque
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from typing import Any, NamedTuple

import uvloop
from load_client import LONG_GAMES, LOOPBACK, SEATS, Http, Refused, number_after, snapshot_at
from pydantic_core import from_json
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from spieltisch.server.serving import allow_many_files

TABLES_FOR_A_BOT = 10
STEPS_FOR_A_LINE = 10
AT_ONCE = 8
ATTEMPTS = 30
INTERRUPTIONS = OSError, EOFError, WebSocketException, Refused, TimeoutError


class Proxy:
    """Keeps each table at one process, as the manual's does, or scatters its requests. Connections are pooled."""

    def __init__(self) -> None:
        self.ports: deque[int] = deque()
        self.scatters = False
        self._idle: dict[int, list[Http]] = {}

    async def ask(self, method: str, path: str, body: object = None, token: str = "") -> bytes:
        with self._port_for(path) as port:
            idle = self._idle.setdefault(port, [])
            line = idle.pop() if idle else Http(port)
            answer = await line.ask(method, path, body, token)
            idle.append(line)
            return answer

    async def socket(self, path: str) -> ClientConnection:
        with self._port_for(path) as port:
            address = f"ws://{LOOPBACK}:{port}{path}"
            return await connect(address, proxy=None, max_size=None, max_queue=None, ping_interval=None)

    @contextmanager
    def _port_for(self, path: str) -> Iterator[int]:
        self.ports.rotate()
        table = "" if self.scatters else "".join(path.split("/")[3:4])
        port = max(self.ports, key=lambda each: hash(f"{table} {each}")) if table else self.ports[0]
        try:
            yield port
        except ConnectionRefusedError:
            self.ports = deque(each for each in self.ports if each != port)
            raise


class Table:
    """Four people as the page has them. At every tenth table, one of them watches `strong` play the fourth seat."""

    def __init__(self, proxy: Proxy, number: int) -> None:
        self.id = ""
        self.acknowledged: list[tuple[int, str]] = []
        """The versions and their steps."""
        self._proxy = proxy
        self._game, self._options = LONG_GAMES[number // TABLES_FOR_A_BOT % len(LONG_GAMES)]
        self._people = SEATS - (number % TABLES_FOR_A_BOT == 0)
        self._tokens: list[str | None] = []
        self._sockets: list[ClientConnection] = []
        self._seen: list[dict[str, Any]] = []

    async def open(self) -> None:
        ask = self._proxy.ask
        devices = [from_json(await ask("POST", "/api/people", {}))["token"] for _ in range(self._people)]
        seats = [{"name": "Host"}, *[{}] * (self._people - 1), *[{"bot": "strong"}] * (SEATS - self._people)]
        wanted = {"game": self._game, "options": self._options, "seats": seats}
        opened = from_json(await ask("POST", "/api/tables", wanted, devices[0]))
        self.id, self._tokens = opened["id"], [*devices, None][:SEATS]
        for device in devices[1:]:
            await ask("POST", f"/api/tables/{self.id}/join", {"invite": opened["invite"], "name": "Guest"}, device)

    async def follow(self) -> None:
        self.leave()
        for token in self._tokens:
            self._sockets.append(await self._proxy.socket(f"/api/tables/{self.id}/live"))
            await self._sockets[-1].send(json.dumps({"token": token, "history": "new", "company": True, "talk": True}))
        await self._see(0)

    def leave(self) -> None:
        while self._sockets:
            self._sockets.pop().transport.abort()

    async def step(self, rng: random.Random) -> None:
        """Takes a legal step, and waits until every socket has shown it."""
        seat, asked = next((seat, seen) for seat, seen in enumerate(self._seen) if seen["prompt"])
        answer = {"prompt": asked["prompt"], "step": rng.choice(asked["legal"])}
        path = f"/api/tables/{self.id}/steps?history=none"
        version = number_after(b'"version":', await self._proxy.ask("POST", path, answer, self._tokens[seat] or ""))
        self.acknowledged.append((version, answer["step"]))
        await self._see(version)

    async def wait_for_a_persons_turn(self) -> bool:
        """False once the game is over."""
        while not (self._seen[0]["is_over"] or any(seen["prompt"] for seen in self._seen)):
            await self._see(self._seen[0]["version"] + 1)
        return not self._seen[0]["is_over"]

    async def talk(self) -> None:
        await self._proxy.ask("POST", f"/api/tables/{self.id}/talk", {"text": "Well played"}, self._tokens[0] or "")

    async def _see(self, version: int) -> None:
        self._seen = [await snapshot_at(socket, version) for socket in self._sockets]
        while len(versions := {seen["version"] for seen in self._seen}) > 1:  # a bot has moved in between
            self._seen = [
                seen if seen["version"] == max(versions) else await snapshot_at(socket, max(versions))
                for seen, socket in zip(self._seen, self._sockets, strict=True)
            ]


class Played(NamedTuple):
    delays: list[float]
    interruptions: int


class TableShare:
    def __init__(self, numbers: range) -> None:
        self._proxy = Proxy()
        self._tables = [Table(self._proxy, number) for number in numbers]
        self._followed: list[Table] = []
        self._rng = random.Random(numbers.start)

    async def use(self, ports: list[int], scatters: bool) -> None:
        self._proxy.ports, self._proxy.scatters = deque(ports), scatters

    async def open(self) -> None:
        await self._for_each(Table.open, self._tables)

    async def follow(self, share: float) -> None:
        self._followed = self._tables[: round(share * len(self._tables))]
        await self._for_each(Table.follow, self._followed)
        gc.collect()

    async def leave(self) -> None:
        for table in self._tables:
            table.leave()

    async def play(self, steps_a_second: float, seconds: float) -> Played:
        """Steps fall due at random times, whether or not the servers keep up, and their delay counts from then."""
        delays, interruptions, free = [], 0, deque(self._rng.sample(self._followed, len(self._followed)))

        async def step(table: Table, due: float) -> None:
            nonlocal interruptions
            is_connected = True
            for _ in range(ATTEMPTS):
                with suppress(*INTERRUPTIONS):
                    async with asyncio.timeout(15):
                        if not is_connected:
                            await table.follow()
                        if not await table.wait_for_a_persons_turn():
                            return
                        await table.step(self._rng)
                        delays.append(1000 * (time.perf_counter() - due))
                        break
                interruptions, is_connected = interruptions + is_connected, False
                await asyncio.sleep(1)
            else:
                raise RuntimeError(f"Table {table.id} does not go on.")
            with suppress(*INTERRUPTIONS):
                if self._rng.randrange(STEPS_FOR_A_LINE) == 0:
                    await table.talk()
            free.append(table)

        due = start = time.perf_counter()
        async with asyncio.TaskGroup() as steps:
            while (due := due + self._rng.expovariate(steps_a_second)) < start + seconds:
                await asyncio.sleep(due - time.perf_counter())
                steps.create_task(step(free.popleft(), due))
        return Played(delays, interruptions)

    async def acknowledged(self) -> dict[str, list[tuple[int, str]]]:
        return {table.id: table.acknowledged for table in self._tables}

    async def _for_each(self, work: Callable[[Table], Awaitable[None]], tables: list[Table]) -> None:
        left = iter(tables)

        async def one_after_another() -> None:
            for table in left:
                await work(table)

        await asyncio.gather(*[one_after_another() for _ in range(AT_ONCE)])


def obey(orders: Connection, numbers: range) -> None:
    """Each order names a method of `TableShare`. In between, the sockets go on answering pings."""

    async def serve() -> None:
        share = TableShare(numbers)
        while True:
            name, *arguments = await asyncio.to_thread(orders.recv)
            orders.send(await getattr(share, name)(*arguments))

    allow_many_files()
    gc.disable()  # the players' own pauses would count as the servers' delay
    uvloop.run(serve())
