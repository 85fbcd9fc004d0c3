"""Thousands of tables at several processes on PostgreSQL: delay, cost, memory, and what a kill loses."""

import argparse
import asyncio
import multiprocessing
import statistics
import threading
import time
from collections.abc import Iterator
from contextlib import AsyncExitStack, ExitStack, contextmanager, suppress
from typing import Any

import psutil
import psycopg
from abusive_load import bot_tables, reviews
from cluster_load_client import obey
from load import running, spieltisch
from load_client import SEATS

from spieltisch.server.upkeep.contents import contents_of

CLIENTS = 2
TURNS = 5
LIFTED = [f"--limit={name}=1000000" for name in ("new_tables_per_hour", "new_people_per_hour", "sockets_per_address")]


class Clients:
    def __init__(self, tables: int) -> None:
        self._pipes = []
        for share in range(CLIENTS):
            ours, theirs = multiprocessing.Pipe()
            numbers = range(tables * share // CLIENTS, tables * (share + 1) // CLIENTS)
            multiprocessing.Process(target=obey, args=(theirs, numbers), daemon=True).start()
            theirs.close()
            self._pipes.append(ours)

    def tell(self, *order: object) -> list[Any]:
        for pipe in self._pipes:
            pipe.send(order)
        return [pipe.recv() for pipe in self._pipes]


class Site:
    def __init__(self, url: str, tables: int, seconds: float) -> None:
        self.url = url
        with psycopg.connect(url) as database:
            postmaster = psutil.Process(database.info.backend_pid).parent()
        assert postmaster
        self.postmaster = postmaster
        self.clients, self.tables, self.seconds = Clients(tables), tables, seconds
        self.servers: dict[int, psutil.Process] = {}

    @contextmanager
    def served_by(self, processes: int, scatters: bool = False) -> Iterator[None]:
        with ExitStack() as stack:
            started = [stack.enter_context(running(*spieltisch(self.url), *LIFTED)) for _ in range(processes)]
            self.servers = {port: process for process, port in started}
            self.clients.tell("use", list(self.servers), scatters)
            yield
            self.clients.tell("leave")

    def memory(self) -> float:
        return sum(server.memory_info().rss for server in self.servers.values()) / 2**20

    def busy(self) -> tuple[float, float]:
        """Seconds of processor time: the servers' without their workers, and PostgreSQL's."""
        database = sum(sum(each.cpu_times()[:4]) for each in [self.postmaster, *self.postmaster.children()])
        return sum(sum(server.cpu_times()[:2]) for server in self.servers.values()), database

    def follow(self, tables: int) -> tuple[float, float]:
        """Returns the shares of a core that the sockets take while nobody plays."""
        time.sleep(2)
        empty = self.memory()
        self.clients.tell("follow", tables / self.tables)
        self.clients.tell("play", 20, self.seconds / 3)  # the workers start
        before = self.busy()
        time.sleep(self.seconds)
        servers, database = ((after - then) / self.seconds for after, then in zip(self.busy(), before, strict=True))
        print(
            f"{len(self.servers)} processes, {tables} tables, {SEATS * tables} sockets: {self.memory():.0f} MB, "
            f"{1024 * (self.memory() - empty) / tables:.0f} kB a table; at rest, {servers:.2f} of a core"
        )
        return servers, database

    def play(self, what: str, rate: float, at_rest: tuple[float, float] | None = None) -> list[float]:
        before, start = self.busy(), time.perf_counter()
        played = self.clients.tell("play", rate / CLIENTS, self.seconds)
        seconds, delays = time.perf_counter() - start, [delay for each in played for delay in each.delays]
        line = f"  {what}: {len(delays) / seconds:.0f} steps/s, {in_words(delays)}"
        if at_rest:
            spent = zip(self.busy(), before, at_rest, strict=True)
            costs = [1000 * (after - then - resting * seconds) / len(delays) for after, then, resting in spent]
            line += "; a step costs {:.2f} ms at the servers and {:.2f} in PostgreSQL".format(*costs)
        print(f"{line}; {sum(each.interruptions for each in played)} interrupted", flush=True)
        return delays

    async def play_beside_abuse(self, rate: float) -> list[float]:
        parts: list[float] = []
        tables: list[str] = []
        async with AsyncExitStack() as abuse:
            for port in self.servers:
                await abuse.enter_async_context(reviews(port, 10, lambda: parts.append(time.monotonic())))
                tables += await abuse.enter_async_context(bot_tables(port, 30, "expert"))
            await asyncio.to_thread(self.clients.tell, "play", 5, self.seconds / 4)  # further workers start
            delays = await asyncio.to_thread(self.play, "beside reviews and tables of experts", rate)
            recent = sum(at > time.monotonic() - self.seconds for at in parts)
            print(f"    meanwhile, the reviews got {recent / self.seconds:.1f} parts a second")
        with contents_of(self.url) as contents:
            for table in tables:
                contents.delete_table(table)
        self.clients.tell("play", 1, self.seconds / 4)  # the last searches end
        return delays

    def break_things(self) -> None:
        time.sleep(self.seconds / 4)
        self.servers.popitem()[1].kill()
        time.sleep(self.seconds / 4)
        for process in self.postmaster.children():  # it starts them again, and recovers from its log
            with suppress(psutil.NoSuchProcess):
                process.kill()

    def count_the_lost(self) -> None:
        """A bet may wait for the earlier seats', so of a bet only the version is looked for."""
        acknowledged = {key: steps for share in self.clients.tell("acknowledged") for key, steps in share.items()}
        with psycopg.connect(self.url) as database:
            versions: dict[str, int] = dict(database.execute("SELECT id, version FROM tables"))
            rows = database.execute("SELECT table_id, array_agg(text ORDER BY number) FROM changes GROUP BY 1")
            stored = {table: iter(texts) for table, texts in rows}
        lost = sum(
            version > versions[table] or not (step.startswith("bet") or step in stored[table])
            for table, steps in acknowledged.items()
            for version, step in steps
        )
        print(f"  {lost} of {sum(map(len, acknowledged.values()))} acknowledged steps are lost")


def in_words(delays: list[float]) -> str:
    centiles = statistics.quantiles(delays, n=100)
    return f"median {centiles[49]:.1f} ms, 99% {centiles[98]:.0f} ms"


def compare_with_abuse(site: Site, rate: float) -> None:
    """In turns: the machine's speed drifts, and the 99th percentile of one run rests on twenty steps."""
    alone, beside = [], []
    for _ in range(TURNS):
        alone += site.play("alone", rate)
        beside += asyncio.run(site.play_beside_abuse(rate))
    print(f"  all turns alone: {in_words(alone)}; beside: {in_words(beside)}")


def compare_processes(site: Site, rate: float) -> None:
    for count, scatters in [(1, False), (2, False), (4, False), (2, True), (4, True)]:
        with site.served_by(count, scatters):
            site.play("scattered" if scatters else "playing", rate, site.follow(site.tables // 5))


def carry_all(site: Site, processes: int, rates: list[float]) -> None:
    with site.served_by(processes):
        at_rest = site.follow(site.tables)
        for rate in rates:
            site.play("playing", rate, at_rest)
        compare_with_abuse(site, rates[0])
        threading.Thread(target=site.break_things).start()
        site.play("while a process and then the database are killed", rates[0])
        site.count_the_lost()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("database", help="an empty one, at a PostgreSQL on this machine that may be made to crash")
    parser.add_argument("--tables", type=int, default=5000)
    parser.add_argument("--processes", type=int, default=3, help="for all the tables; one more than they need")
    parser.add_argument("--rates", type=float, nargs="+", default=[50, 75, 100], help="people's steps a second")
    parser.add_argument("--seconds", type=float, default=40, help="the length of each run")
    flags = parser.parse_args()
    whole = Site(flags.database, flags.tables, flags.seconds)
    with whole.served_by(2):
        whole.clients.tell("open")
    carry_all(whole, flags.processes, flags.rates)
    compare_processes(whole, flags.rates[-1])
