"""The time and the bytes of each answer whose size a caller decides, at one size and at ten times that."""

import asyncio
import json
import statistics
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from functools import partial

from abusive_load import endless_race, open_table
from load import running, spieltisch
from load_client import LOOPBACK, Http, number_after
from pydantic_core import from_json
from websockets.asyncio.client import connect

from spieltisch.server.live.turns import PLAY_LASTS_SECONDS

RUNS = 5
PEOPLE = [{"name": "North"}, {"name": "South"}]

Ask = Callable[[], Awaitable[bytes]]
Asks = AsyncIterator[tuple[str, Ask]]


async def records(http: Http, steps: int) -> Asks:
    record = endless_race(steps).to_json()
    yield "check", partial(http.ask, "POST", "/api/records", record)
    wanted = {"record": record, "steps": steps, "seats": [0]}
    yield "position", partial(http.ask, "POST", "/api/records/position", wanted)
    for route in ("next", "hint"):
        yield route, partial(http.ask, "POST", f"/api/records/{route}", {"record": record})


async def review(http: Http, steps: int) -> Asks:
    wanted = {"record": endless_race(steps).to_json(), "seat": 0, "start": steps // 2}
    yield "a part", partial(http.ask, "POST", "/api/records/review", wanted)


async def table(http: Http, steps: int) -> Asks:
    record = endless_race(steps)
    wanted = {"game": "uitbrekers", "seats": PEOPLE, "options": record.options, "steps": record.steps}
    yield "open", partial(http.ask, "POST", "/api/tables", wanted)
    path, tokens = await open_table(http, PEOPLE, options=record.options, steps=record.steps)
    yield "look", partial(http.ask, "GET", path)

    async def catch_up(history: str) -> bytes:
        async with connect(f"ws://{LOOPBACK}:{http.port}{path}/live", proxy=None, max_size=None) as socket:
            await socket.send(json.dumps({"token": None, "since": 0, "history": history}))
            heard = [await socket.recv(decode=False)]
            while number_after(b'"version":', heard[-1]) < len(record.steps):
                heard.append(await socket.recv(decode=False))
            return b"".join(heard)

    await asyncio.sleep(PLAY_LASTS_SECONDS)  # until then, a catch-up is held back
    for history in ("new", "all"):
        yield f"catch up, history={history}", partial(catch_up, history)

    async def step() -> bytes:
        token = tokens[from_json(await http.ask("GET", f"{path}?history=none"))["waiting_for"][0]]
        asked = from_json(await http.ask("GET", f"{path}?history=none", token=token))
        return await http.ask("POST", f"{path}/steps", {"prompt": asked["prompt"], "step": asked["legal"][0]}, token)

    yield "step", step


async def person(http: Http, tables: int) -> Asks:
    device = from_json(await http.ask("POST", "/api/people", {}))["token"]
    for _ in range(tables):
        await http.ask("POST", "/api/tables", {"game": "uitbrekers", "seats": PEOPLE}, device)
    yield "their tables", partial(http.ask, "GET", "/api/me/tables", token=device)


async def talk(http: Http, lines: int) -> Asks:
    path, tokens = await open_table(http, PEOPLE)
    say = partial(http.ask, "POST", f"{path}/talk", {"text": "Well played"}, tokens[0])
    for _ in range(lines):
        await say()
    yield "say", say
    yield "read", partial(http.ask, "GET", f"{path}/talk", token=tokens[0])


async def group(http: Http, games: int) -> Asks:
    record = endless_race(0)
    path, tokens = await open_table(http, PEOPLE, options=record.options)
    for _ in range(games):
        for token in tokens:
            await http.ask("POST", f"{path}/abandon", token=token)
        answers = [await http.ask("POST", f"{path}/rematch", token=token) for token in tokens]
        path = f"/api/tables/{from_json(answers[-1])['id']}"
    yield "look", partial(http.ask, "GET", f"{path}/group", token=tokens[0])


async def measured(ask: Ask) -> tuple[float, int]:
    times = []
    for _ in range(RUNS):
        start, size = time.perf_counter(), max(1, len(await ask()))
        times.append(1000 * (time.perf_counter() - start))
    return statistics.median(times), size


async def main(port: int) -> None:
    http = Http(port)
    for asks, size in [(records, 10_000), (review, 1900), (table, 300), (person, 50), (talk, 20), (group, 20)]:
        small, large = [{name: await measured(ask) async for name, ask in asks(http, n)} for n in (size, 10 * size)]
        for name, (milliseconds, length) in small.items():
            growth = f"{large[name][0] / milliseconds:.1f}× the time, {large[name][1] / length:.1f}× the bytes"
            print(f"{asks.__name__} of {size}, {name}: {milliseconds:.1f} ms; at ten times that, {growth}", flush=True)
    http.close()


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        running(*spieltisch(f"sqlite:///{folder}/tables.db"), "--limit=lines_per_minute=1000") as (_, own),
    ):
        asyncio.run(main(own))
