"""The server's processor time for a step that reaches four sockets, beside boardgame.io. It needs Node and npm."""

import argparse
import asyncio
import json
import os
import random
import shutil
import statistics
import subprocess
import tempfile
import time
from collections.abc import Awaitable, Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Any

import psutil
from load import TABLES_AT_PEAK, running, spieltisch
from load_client import LOOPBACK, SEATS, Http, Party
from pydantic_core import from_json
from websockets.asyncio.client import ClientConnection, connect

from spieltisch.server.serving import allow_many_files

STEPS_AT_A_TABLE = 100
"""About one game of Help!. The file store writes a game's whole log at each step, so a longer one would flatter us."""
OURS, FILES, MEMORY = "Spieltisch, SQLite", "boardgame.io, file store", "boardgame.io, in memory"


class PeerParty:
    """Four players at boardgame.io. They send what its own client sends, in Socket.IO's frames."""

    def __init__(self, port: int) -> None:
        self._http = Http(port)
        self._match = ""
        self._credentials: list[str] = []
        self._sockets: list[ClientConnection] = []
        self._seen: list[dict[str, Any]] = []

    async def sit_down(self) -> None:
        self._match = from_json(await self._http.ask("POST", "/games/cards/create", {"numPlayers": SEATS}))["matchID"]
        for seat in range(SEATS):
            joined = await self._http.ask("POST", f"/games/cards/{self._match}/join", {"playerName": "Guest"})
            self._credentials.append(from_json(joined)["playerCredentials"])
            address = f"ws://{LOOPBACK}:{self._http.port}/socket.io/?EIO=4&transport=websocket"
            self._sockets.append(socket := await connect(address, proxy=None, ping_interval=None))
            await socket.recv()
            await socket.send("40/cards,")
            await socket.recv()
            await self._emit(seat, "sync", self._match, str(seat), self._credentials[seat], SEATS)
            self._seen.append((await self._next(seat, "sync"))["state"])

    async def step(self, rng: random.Random) -> None:
        """Takes a legal step, and waits until every seat has seen it."""
        seat = int(self._seen[0]["ctx"]["currentPlayer"])
        playable, version = self._seen[seat]["G"]["playable"], self._seen[seat]["_stateID"]
        move = {"type": "play", "args": [rng.choice(playable)]} if playable else {"type": "help", "args": []}
        action = {
            "type": "MAKE_MOVE",
            "payload": move | {"playerID": str(seat), "credentials": self._credentials[seat]},
        }
        await self._emit(seat, "update", action, version, self._match, str(seat))
        self._seen = [await self._next(each, "update") for each in range(SEATS)]
        assert all(seen["_stateID"] == version + 1 for seen in self._seen)

    def leave(self) -> None:
        self._http.close()
        for socket in self._sockets:
            socket.transport.abort()

    async def _emit(self, seat: int, *event: object) -> None:
        await self._sockets[seat].send(f"42/cards,{json.dumps(event)}")

    async def _next(self, seat: int, wanted: str) -> Any:
        while True:
            frame = await self._sockets[seat].recv(decode=False)
            if frame == b"2":  # a ping
                await self._sockets[seat].send("3")
            elif (event := from_json(frame.removeprefix(b"42/cards,")))[0] == wanted:
                return event[2]


async def at_spieltisch(port: int, by_request: bool = False) -> Party:
    await (party := Party(port, lean=True, by_request=by_request)).sit_down("help", {"target": 9})
    return party


async def at_the_peer(port: int) -> PeerParty:
    await (party := PeerParty(port)).sit_down()
    return party


Seating = Callable[[int], Awaitable[Party | PeerParty]]


async def play(server: psutil.Process, port: int, seated: Seating) -> tuple[float, float]:
    """Returns the milliseconds of processor time for a step, and the steps a second."""
    rng, parties = random.Random(1), [await seated(port) for _ in range(TABLES_AT_PEAK)]

    async def play_at(party: Party | PeerParty) -> None:
        for _ in range(STEPS_AT_A_TABLE):
            await party.step(rng)

    start, busy, steps = time.perf_counter(), processor_seconds(server), TABLES_AT_PEAK * STEPS_AT_A_TABLE
    await asyncio.gather(*map(play_at, parties))
    figures = 1000 * (processor_seconds(server) - busy) / steps, steps / (time.perf_counter() - start)
    for party in parties:
        party.leave()
    return figures


def processor_seconds(server: psutil.Process) -> float:
    """User and system time, of all threads and child processes."""
    return sum(sum(process.cpu_times()[:2]) for process in [server, *server.children(recursive=True)])


async def main(folder: Path, turns: int, other: str | None) -> None:
    shutil.copytree(Path(__file__).with_name("boardgame_io"), folder, dirs_exist_ok=True)
    subprocess.run([shutil.which("npm") or "npm", "install", "--silent", "--ignore-scripts"], cwd=folder, check=True)
    os.environ["NODE_ENV"] = "production"  # otherwise boardgame.io checks and logs more
    node = ["node", str(folder / "server.js")]
    commands: dict[str, tuple[list[str], Seating]] = {
        OURS: (spieltisch(f"sqlite:///{folder}/ours.db"), at_spieltisch),
        FILES: ([*node, str(folder / "games")], at_the_peer),
        MEMORY: (node, at_the_peer),
    }
    if other:
        command = spieltisch(f"sqlite:///{folder}/other.db", other)
        commands["The other Spieltisch, steps over HTTP"] = command, partial(at_spieltisch, by_request=True)
    figures: dict[str, list[tuple[float, float]]] = {name: [] for name in commands}
    with ExitStack() as stack:
        servers = {name: stack.enter_context(running(*command)) for name, (command, _) in commands.items()}
        for _ in range(1 + turns):
            for name, (_, seated) in commands.items():
                figures[name].append(await play(*servers[name], seated))
    # The first turn is left out. It lets Node compile the hot code.
    costs = {name: [cost for cost, _ in measured[1:]] for name, measured in figures.items()}
    for name, measured in figures.items():
        rate = statistics.median(rate for _, rate in measured[1:])
        ratios = [theirs / ours for theirs, ours in zip(costs[name], costs[OURS], strict=True)]
        beside = "" if name == OURS else f", {spread(ratios)} times our time"
        print(f"{name}: {spread(costs[name])} ms a step, {rate:.0f} steps/s{beside}")


def spread(values: list[float]) -> str:
    return f"{statistics.median(values):.2f} ({min(values):.2f} to {max(values):.2f})"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=5, help="how often each server is measured")
    parser.add_argument(
        "--beside", metavar="PYTHON", help="also measure this Python's Spieltisch, with steps over HTTP"
    )
    flags = parser.parse_args()
    allow_many_files()
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch), flags.turns, flags.beside))
