"""What one table's players notice of another user's load, beside the same table at an idle server."""

import asyncio
import random
import statistics
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext
from functools import partial

import sqlalchemy as sa
from abusive_load import LONG_RACE, bot_tables, catch_ups, endless_race, open_table, reviews
from load import running, spieltisch
from load_client import Http, Party

from spieltisch.server.storage.database import open_database
from spieltisch.server.storage.schema import changes, groups, seats, tables

TIMER_SECONDS = 2
PEOPLE = [{"name": "North"}, {"name": "South"}]

Hog = Callable[[int], AbstractAsyncContextManager[object]]


async def steps(port: int) -> str:
    party, rng, delays = Party(port, lean=True), random.Random(1), []
    await party.sit_down("uitbrekers", LONG_RACE)
    for _ in range(300):
        await asyncio.sleep(rng.uniform(0, 0.06))
        start = time.perf_counter()
        await party.step(rng)
        delays.append(1000 * (time.perf_counter() - start))
    party.leave()
    return f"a step: median {statistics.median(delays):.1f} ms, 99% {statistics.quantiles(delays, n=100)[98]:.0f} ms"


async def hints(port: int) -> str:
    http, record, delays = Http(port), endless_race(40), []
    path, tokens = await open_table(http, PEOPLE, options=record.options, steps=record.steps, hints=True)
    token = tokens[record.replay().actor or 0]
    for _ in range(21):
        start = time.perf_counter()
        await http.ask("GET", f"{path}/hint", token=token)
        delays.append(1000 * (time.perf_counter() - start))
    http.close()
    return f"a hint: median {statistics.median(delays[1:]):.0f} ms, at most {max(delays[1:]):.0f} ms"


async def timer(port: int) -> str:
    await asyncio.sleep(TIMER_SECONDS)  # the grace after a start
    http, start = Http(port), time.perf_counter()
    path, _ = await open_table(http, PEOPLE, turn_seconds=TIMER_SECONDS)
    while b'"timed_out":[]' in await http.ask("GET", path):
        await asyncio.sleep(0.05)
    http.close()
    return f"a timer of {TIMER_SECONDS} s: {time.perf_counter() - start:.1f} s"


@asynccontextmanager
async def busy_workers(port: int) -> AsyncIterator[None]:
    async with reviews(port, 10), bot_tables(port, 30, "expert"):
        yield


async def fill_with_expired(url: str, copies: int) -> None:
    with running(*spieltisch(url)) as (_, port):
        http, record = Http(port), endless_race(100)
        await open_table(http, PEOPLE, options=record.options, steps=record.steps)
        http.close()
    with open_database(url).begin() as connection:
        connection.exec_driver_sql("UPDATE tables SET changed_at = datetime('now', '-200 days')")
        numbers = sa.func.json_each(str(list(range(copies)))).table_valued("value")
        for rows in (groups, tables, seats, changes):
            copied = [
                sa.func.printf("%s-%d", column, numbers.c.value) if column.name.endswith("id") else column
                for column in rows.c
            ]
            every_pair = sa.select(*copied).select_from(numbers.join(rows, sa.true()))
            connection.execute(rows.insert().from_select(rows.c.keys(), every_pair))


async def show(what: str, probe: Callable[[int], Awaitable[str]], hog: Hog | None = None, expired: int = 0) -> None:
    with tempfile.TemporaryDirectory() as folder:
        url = f"sqlite:///{folder}/tables.db"
        if expired:
            await fill_with_expired(url, expired - 1)
        with running(*spieltisch(url), "--retention-days=180") as (_, port):
            async with hog(port) if hog else nullcontext():
                print(f"{what}, {await probe(port)}", flush=True)


async def main() -> None:
    await show("Alone", steps)
    await show("Beside 50 tables of casual bots", steps, partial(bot_tables, tables=50, level="casual"))
    await show("Beside ten catch-ups of 3,000 steps", steps, partial(catch_ups, spectators=10, steps=3000))
    await show("While 20,000 expired tables are deleted", steps, expired=20_000)
    await show("Alone", hints)
    await show("Beside ten reviews and 30 tables of experts", hints, busy_workers)
    await show("Alone", timer)
    await show("Beside 1,500 tables of experts", timer, partial(bot_tables, tables=1500, level="expert"))


if __name__ == "__main__":
    asyncio.run(main())
