"""Four players at a table, as light as they can be: they share the machine with the server under test."""

import asyncio
import json
import random
import re
import time
from contextlib import suppress
from typing import Any

from pydantic_core import from_json
from websockets.asyncio.client import ClientConnection, connect

SEATS = 4
LONG_GAMES = [("help", {"target": 9}), ("uitbrekers", {"races": 9})]
LOOPBACK = "127.0.0.1"
IDLE_SECONDS = 4  # the server closes a connection after five


class Refused(Exception):
    pass


class Http:
    """One kept-alive connection. A full client library would cost more than the server's answer."""

    def __init__(self, port: int) -> None:
        self.port = port
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None
        self._used_at = 0.0

    async def ask(self, method: str, path: str, body: object = None, token: str = "") -> bytes:
        if not self._streams or time.monotonic() - self._used_at > IDLE_SECONDS:
            self.close()
            self._streams = await asyncio.open_connection(LOOPBACK, self.port)
        reader, writer = self._streams
        content = json.dumps(body)
        head = f"{method} {path} HTTP/1.1\r\nHost: {LOOPBACK}\r\nContent-Type: application/json\r\n"
        bearer = f"Authorization: Bearer {token}\r\n" if token else ""
        writer.write(f"{head}{bearer}Content-Length: {len(content)}\r\n\r\n{content}".encode())
        headers = await reader.readuntil(b"\r\n\r\n")
        is_empty = headers.startswith(b"HTTP/1.1 204")
        answer = b"" if is_empty else await reader.readexactly(number_after(b"content-length: ", headers.lower()))
        self._used_at = time.monotonic()
        if not headers.startswith(b"HTTP/1.1 2"):
            raise Refused(f"{path}: {answer!r}")
        return answer

    def close(self) -> None:
        if self._streams:
            self._streams[1].close()


class Party:
    """`lean` does as the page does: each is a person, hears the talk, asks for each event only once, and sends steps
    on the socket. `by_request` sends them over HTTP all the same, which is the only way at release 0.1."""

    def __init__(self, port: int, lean: bool, by_request: bool = False) -> None:
        self.http = Http(port)
        self.path = ""
        self.acknowledged = 0
        self._lean = lean
        self._by_request = by_request or not lean
        self._tokens: list[str] = []
        self._sockets: list[ClientConnection] = []
        self._seen: list[dict[str, Any]] = []

    async def sit_down(self, game: str, options: dict[str, int]) -> None:
        devices = [await self._device() if self._lean else "" for _ in range(SEATS)]
        wanted = {"game": game, "options": options, "seats": [{"name": "Host"}, *[{}] * (SEATS - 1)]}
        opened = from_json(await self.http.ask("POST", "/api/tables", wanted, devices[0]))
        self.path, self._tokens = f"/api/tables/{opened['id']}", opened["tokens"][:1]
        for device in devices[1:]:
            guest = {"invite": opened["invite"], "name": "Guest"}
            self._tokens.append(from_json(await self.http.ask("POST", f"{self.path}/join", guest, device))["token"])
        wishes = {"history": "new", "company": True} if self._lean else {}
        for token in self._tokens:
            address = f"ws://{LOOPBACK}:{self.http.port}{self.path}/live"
            self._sockets.append(await connect(address, proxy=None, max_size=None, ping_interval=None))
            await self._sockets[-1].send(
                json.dumps({"token": token, **wishes, **({"talk": True} if devices[0] else {})})
            )
        self._seen = [await snapshot_at(socket, 0) for socket in self._sockets]

    async def _device(self) -> str:
        """Empty at a server that knows no people."""
        with suppress(Refused):
            return str(from_json(await self.http.ask("POST", "/api/people", {}))["token"])
        return ""

    @property
    def is_over(self) -> bool:
        return bool(self._seen[0]["is_over"])

    async def step(self, rng: random.Random) -> None:
        """Takes a legal step, and waits until every seat has seen it."""
        seat, asked = next((seat, seen) for seat, seen in enumerate(self._seen) if seen["prompt"])
        answer = {"prompt": asked["prompt"], "step": rng.choice(asked["legal"])}
        if self._by_request:
            path = f"{self.path}/steps{'?history=none' if self._lean else ''}"
            stored = await self.http.ask("POST", path, answer, self._tokens[seat])
            self.acknowledged = number_after(b'"version":', stored)
        else:
            await self._send_on_the_socket(seat, answer)
        for number, socket in enumerate(self._sockets):
            if self._seen[number]["version"] < self.acknowledged:
                self._seen[number] = await snapshot_at(socket, self.acknowledged)

    async def _send_on_the_socket(self, seat: int, answer: dict[str, str]) -> None:
        await self._sockets[seat].send(json.dumps(answer | {"token": self._tokens[seat]}))
        while "answered" not in (message := await _next_message(self._sockets[seat])):
            if "version" in message:  # a snapshot may come before the receipt
                self._seen[seat] = message
        if message["refusal"]:
            raise Refused(message["refusal"])
        self.acknowledged = message["stored_in"]

    def leave(self) -> None:
        self.http.close()
        for socket in self._sockets:
            socket.transport.abort()


async def snapshot_at(socket: ClientConnection, version: int) -> dict[str, Any]:
    while (message := await _next_message(socket)).get("version", -1) < version:
        pass
    return message


async def _next_message(socket: ClientConnection) -> dict[str, Any]:
    head, view, _ = (await socket.recv(decode=False)).partition(b',"view":')  # only what a player needs is parsed
    message: dict[str, Any] = from_json(head + b"}" if view else head)
    return message


def number_after(label: bytes, text: bytes) -> int:
    return int(next(re.finditer(label + rb"(\d+)", text))[1])
