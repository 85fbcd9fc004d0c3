"""The server under load on loopback: delay and memory, peak throughput, and a long game."""

import argparse
import asyncio
import gc
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

import psutil
from load_client import LONG_GAMES, SEATS, Http, Party, number_after

from spieltisch.server.serving import allow_many_files

STEPS_A_SECOND = 200
TABLES_AT_PEAK = 50
MODES = {True: "as the page", False: "HTTP, whole history"}


@contextmanager
def running(*arguments: str) -> Iterator[tuple[psutil.Process, int]]:
    with subprocess.Popen(arguments, stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout
            yield psutil.Process(process.pid), number_after(b"127.0.0.1:", process.stdout.readline())
        finally:
            process.kill()


def spieltisch(database: str, python: str = sys.executable) -> list[str]:
    """All of the load comes from one address, so its limit is lifted."""
    limit = "--limit=requests_per_second=1000000"
    return [python, "-m", "spieltisch", "serve", "--port=0", f"--database={database}", limit]


@asynccontextmanager
async def seated(port: int, tables: int, lean: bool) -> AsyncIterator[list[Party]]:
    parties = [Party(port, lean) for _ in range(tables)]
    for number, party in enumerate(parties):
        await party.sit_down(*LONG_GAMES[number % len(LONG_GAMES)])
    gc.collect()
    gc.disable()  # the players' own pauses would count as the server's delay
    yield parties
    gc.enable()
    for party in parties:
        party.leave()


async def steady(arguments: list[str], tables: int, lean: bool, seconds: float) -> str:
    """Steps fall due at random times, whether or not the server keeps up, and their delay counts from then."""
    rng, delays = random.Random(1), []

    async def play(party: Party, due: float, end: float) -> None:
        while (due := due + rng.expovariate(STEPS_A_SECOND / tables)) < end and not party.is_over:
            await asyncio.sleep(due - time.perf_counter())
            await party.step(rng)
            delays.append(1000 * (time.perf_counter() - due))

    with running(*arguments) as (server, port):
        async with seated(port, tables, lean) as parties:
            start, busy = time.perf_counter(), sum(server.cpu_times()[:2])
            await asyncio.gather(*[play(party, start, start + seconds) for party in parties])
            rate, memory = len(delays) / (time.perf_counter() - start), server.memory_info().rss / 2**20
            cost = 1000 * (sum(server.cpu_times()[:2]) - busy) / len(delays)
    with running(*arguments) as (_, port):  # the first was killed
        http = Http(port)
        stored = [number_after(b'"version":', await http.ask("GET", party.path)) for party in parties]
        http.close()
    lost = sum(max(0, party.acknowledged - version) for party, version in zip(parties, stored, strict=True))
    centiles = statistics.quantiles(delays, n=100)
    return (
        f"{tables} tables, {tables * SEATS} sockets, {MODES[lean]}: {rate:.0f} steps/s, "
        f"median {centiles[49]:.1f} ms, 99% {centiles[98]:.1f} ms, {memory:.0f} MB, {lost} lost, "
        f"{cost:.2f} ms of processor a step"
    )


async def peak(arguments: list[str], lean: bool, seconds: float) -> float:
    rng, steps = random.Random(2), 0

    async def play(party: Party, end: float) -> None:
        nonlocal steps
        while time.perf_counter() < end and not party.is_over:
            await party.step(rng)
            steps += 1

    with running(*arguments) as (_, port):
        async with seated(port, TABLES_AT_PEAK, lean) as parties:
            start = time.perf_counter()
            await asyncio.gather(*[play(party, start + seconds) for party in parties])
            return steps / (time.perf_counter() - start)


async def long_game(database: str, lean: bool) -> str:
    """A young and an old game take turns, so that both meet the same machine."""
    rng = random.Random(3)
    with running(*spieltisch(database)) as (_, port):
        young, old = Party(port, lean), Party(port, lean)
        for party in (young, old):
            await party.sit_down("uitbrekers", {"races": 9, "path_length": 60})
        while old.acknowledged < 2000 and not old.is_over:
            await old.step(rng)
        times: dict[Party, list[float]] = {young: [], old: []}
        while young.acknowledged < 200 and not old.is_over:
            for party, taken in times.items():
                start = time.perf_counter()
                await party.step(rng)
                taken.append(1000 * (time.perf_counter() - start))
        young.leave()
        old.leave()
    early, late = map(statistics.median, times.values())
    return f"One step, {MODES[lean]}: {early:.2f} ms among the first 200, {late:.2f} ms after 2,000"


async def main(database: str, seconds: float) -> None:
    for tables, lean in [(50, True), (500, True), (500, False)]:
        print(await steady(spieltisch(database), tables, lean, seconds), flush=True)
    peaks: dict[str, list[float]] = {mode: [] for mode in MODES.values()}
    for _ in range(3):
        for lean, mode in MODES.items():
            peaks[mode].append(await peak(spieltisch(database), lean, seconds / 5))
    for name, rates in peaks.items():
        print(f"Peak, {name}: {statistics.median(rates):.0f} steps/s", flush=True)
    for lean in MODES:
        print(await long_game(database, lean), flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=20, help="the length of each steady run")
    parser.add_argument("--database", help="a URL; by default a new SQLite file")
    flags = parser.parse_args()
    allow_many_files()
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(flags.database or f"sqlite:///{scratch}/load.db", flags.seconds))
