"""What others notice of a flood of records, of a long past and of a review. Each case has its baseline in the run."""

import argparse
import asyncio
import json
import random
import statistics
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any

import httpx
import sqlalchemy as sa
from abusive_load import LONG_RACE, bot_tables, endless_race, hints, long_round, open_table, reviews
from load import running, spieltisch
from load_client import LOOPBACK, Http, Party, Refused, snapshot_at
from many_games import copy_table
from pydantic_core import from_json
from websockets.asyncio.client import connect

import spieltisch as st

SECONDS = 3
"""Of each series."""
PEOPLE = [{"name": "North"}, {"name": "South"}]

Action = Callable[[], Awaitable[object]]


async def timed(action: Action) -> float:
    start = time.perf_counter()
    await action()
    return 1000 * (time.perf_counter() - start)


def summary(delays: list[float]) -> str:
    return f"median {statistics.median(delays):.1f} ms, at most {max(delays):.0f} ms"


async def series(action: Action, pause: float = 0.03, seconds: float = SECONDS) -> str:
    delays, end = [], time.perf_counter() + seconds
    while time.perf_counter() < end:
        await asyncio.sleep(pause)
        delays.append(await timed(action))
    return summary(delays)


@asynccontextmanager
async def another_table(port: int) -> AsyncIterator[tuple[Action, Action]]:
    """Gives a step there, and a socket that connects again."""
    party = Party(port, lean=True, by_request=True)
    await party.sit_down("uitbrekers", LONG_RACE)

    async def reconnect() -> None:
        async with connect(f"ws://{LOOPBACK}:{port}{party.path}/live", proxy=None, open_timeout=None) as socket:
            await socket.send(json.dumps({"token": None, "since": party.acknowledged - 1, "history": "new"}))
            await snapshot_at(socket, 0)

    yield partial(party.step, random.Random(1)), reconnect
    party.leave()


@asynccontextmanager
async def at_once(port: int, calls: int, path: str, body: object) -> AsyncIterator[None]:
    async def call() -> None:
        http = Http(port)
        try:
            with suppress(Refused):
                await http.ask("POST", path, body)
        finally:
            http.close()

    tasks = [asyncio.create_task(call()) for _ in range(calls)]
    yield
    for task in tasks:
        task.cancel()


async def records(port: int, url: str) -> None:
    elsewhere = {"X-Forwarded-For": "127.0.0.2"}
    async with another_table(port) as (step, reconnect), httpx.AsyncClient(trust_env=False, timeout=None) as client:
        wanted = {"record": endless_race(300).to_json(), "steps": 200, "seats": [0]}

        async def position() -> None:
            address = f"http://{LOOPBACK}:{port}/api/records/position"
            (await client.post(address, json=wanted, headers=elsewhere)).raise_for_status()

        async def show(what: str) -> None:
            found = await asyncio.gather(series(step), series(reconnect, 0.3), series(position, 0.1))
            print(f"{what}: a step {found[0]}; a socket {found[1]}; a replay's position {found[2]}", flush=True)

        print(f"The server's first position: {await timed(position):.0f} ms")
        flood = {"record": long_round(750).to_json()}
        await asyncio.gather(position(), Http(port).ask("POST", "/api/records/next", flood))  # starts the workers
        await show("Alone")
        async with at_once(port, 100, "/api/records/next", flood):
            await show(f"Beside 100 records of {len(json.dumps(flood)) / 1000:.0f} kB")
        async with reviews(port, 10), hints(port, 10), bot_tables(port, 30, "expert"):
            await asyncio.sleep(SECONDS)  # their workers start
            await position()
            await show("Beside ten reviews, ten callers' hints and 30 tables of experts")


async def past(port: int, url: str) -> None:
    http, engine = Http(port), sa.create_engine(url)
    device = from_json(await http.ask("POST", "/api/people", {}))["token"]
    wanted = {"game": "uitbrekers", "seats": PEOPLE}
    opened = from_json(await http.ask("POST", "/api/tables", wanted, device))
    for token in opened["tokens"]:
        await http.ask("POST", f"/api/tables/{opened['id']}/abandon", token=token)
    found = from_json(await http.ask("GET", f"/api/tables/{opened['id']}/group", token=device))
    group = f"/api/groups/{found['id']}"
    sync = partial(http.ask, "POST", "/api/me/journal", {}, device)
    await sync()

    async def wrong_key() -> None:
        with suppress(Refused):
            await http.ask("POST", f"{group}/preview", {"key": "wrong"})

    async def show(what: str, **actions: Action) -> None:
        for name, action in actions.items():
            print(f"{what}, {name}: {summary([await timed(action) for _ in range(12)][1:])}", flush=True)

    of_a_group: dict[str, Action] = {"look": partial(http.ask, "GET", group, token=device), "wrong_key": wrong_key}
    of_a_person: dict[str, Action] = {"list": partial(http.ask, "GET", "/api/me/tables", token=device), "sync": sync}
    for numbers in (range(0), range(99), range(99, 4999)):
        copy_table(engine, opened["id"], numbers, each_in_a_new_group=True)
        with engine.begin() as connection:  # as if the journal had them all
            connection.exec_driver_sql(
                "INSERT INTO journal SELECT people.id, 'game', tables.id, 0, 0, NULL FROM people, tables"
                " WHERE true ON CONFLICT DO NOTHING"
            )
        await show(f"A person with {numbers.stop + 1} tables", **of_a_person)
    for numbers in (range(0), range(5000, 5099), range(5099, 6999)):
        copy_table(engine, opened["id"], numbers, each_in_a_new_group=False)
        await show(f"A group with {max(1, numbers.stop - 4999)} games", **of_a_group)
    async with another_table(port) as (step, _):
        print(f"Alone: a step {await series(step, seconds=1)}")
        async with at_once(port, 150, f"{group}/preview", {"key": "wrong"}):
            print(f"Beside 150 wrong keys: a step {await series(step, seconds=1)}", flush=True)


async def journal(port: int, url: str) -> None:
    """As the page sends an import: 100 kB at a time, and a second's pause after a refusal."""
    http, state = Http(port), st.load("uitbrekers").new_state()
    state.play_out(st.Rng(1))
    device = from_json(await http.ask("POST", "/api/people", {}))["token"]
    seats = [{"name": "North", "bot": bot, "portrait": None, "colour": None} for bot in (None, *["casual"] * 3)]
    game: dict[str, Any] = {"game": "uitbrekers", "options": {}, "seats": seats, "own": [0], "marks": []}
    game |= {"scores": state.scores, "winners": state.winners, "steps": st.Record.of(state).steps}
    game |= dict.fromkeys(["ending", "luck", "daily"]) | dict.fromkeys(["opened_at", "finished_at", "starts_at"], 0)
    items = [{"kind": "game", "key": f"device-{n}", "value": game | {"id": f"device-{n}"}} for n in range(5000)]
    size, serial, start = len(json.dumps(items[0])), 0, time.perf_counter()
    while part := items[: 100_000 // size]:
        try:
            news = await http.ask("POST", "/api/me/journal", {"after": serial, "items": part}, device)
            serial, items = from_json(news)["serial"], items[len(part) :]
        except Refused as refusal:
            if "too_many_requests" not in str(refusal):
                raise
            await asyncio.sleep(1)
    print(f"Importing 5,000 games of {size / 1000:.1f} kB: {time.perf_counter() - start:.1f} s", flush=True)


@asynccontextmanager
async def two_people(port: int) -> AsyncIterator[Callable[[], str]]:
    """Each plays against `expert`, and thinks for a third of a second. Gives a function that sums up their waits."""
    steps: list[float] = []
    bots: list[float] = []

    async def play(rng: random.Random) -> None:
        http = Http(port)
        path, (token, _) = await open_table(http, [PEOPLE[0], {"bot": "expert"}], options=LONG_RACE)
        async with connect(f"ws://{LOOPBACK}:{port}{path}/live", proxy=None, max_size=None) as socket:
            await socket.send(json.dumps({"token": token, "history": "new"}))
            seen = await snapshot_at(socket, 0)
            while True:
                start = time.perf_counter()
                if seen["prompt"]:
                    await asyncio.sleep(0.33)
                    answer = {"prompt": seen["prompt"], "step": rng.choice(seen["legal"])}
                    steps.append(await timed(partial(http.ask, "POST", f"{path}/steps?history=none", answer, token)))
                was_a_bots, seen = not seen["prompt"], await snapshot_at(socket, seen["version"] + 1)
                bots.extend([1000 * (time.perf_counter() - start)] * was_a_bots)

    def waits() -> str:
        words = f"a step {summary(steps)}; a bot {summary(bots)}"
        del steps[:], bots[:]
        return words

    tasks = [asyncio.create_task(play(random.Random(seed))) for seed in range(2)]
    await asyncio.sleep(SECONDS)  # their workers start
    del steps[:], bots[:]
    yield waits
    for task in tasks:
        task.cancel()


async def review(port: int, url: str) -> None:
    http, state = Http(port), st.load("uitbrekers").new_state()
    state.play_out(st.Rng(1))
    wanted = {"record": st.Record.of(state).to_json(), "seat": 0}

    async def whole() -> None:
        start = 0
        while start is not None:
            start = from_json(await http.ask("POST", "/api/records/review", wanted | {"start": start}))["next"]

    await http.ask("POST", "/api/records/review", wanted)  # starts the worker
    print(f"A review alone: {await timed(whole) / 1000:.1f} s", flush=True)
    async with two_people(port) as waits:
        await asyncio.sleep(2 * SECONDS)
        print(f"Two people alone: {waits()}")
        print(f"A review beside them: {await timed(whole) / 1000:.1f} s")
        async with reviews(port, 10):
            await asyncio.sleep(SECONDS)
            print(f"They, beside that and then ten reviews: {waits()}", flush=True)


CASES = {case.__name__: case for case in (records, past, journal, review)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", default=CASES, help=f"any of {', '.join(CASES)}")
    parser.add_argument("--python", default=sys.executable, help="serve with the Spieltisch of this other Python")
    flags = parser.parse_args()
    for name in flags.cases:
        with tempfile.TemporaryDirectory() as folder:
            database = f"sqlite:///{folder}/tables.db"
            limit = ["--limit=requests_per_second=1000"] * (name == "journal")  # the default, which held imports back
            with running(*spieltisch(database, flags.python), *limit) as (_, own):
                asyncio.run(CASES[name](own, database))
