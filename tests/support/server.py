"""The real server in a thread of the test's own process, on a port of the loopback address.

It starts in milliseconds, and takes its time and its luck from the `clock` and `luck` fixtures.
"""

import asyncio
import logging
import pickle
import shutil
import sqlite3
import tempfile
import threading
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from functools import cache, partial
from pathlib import Path
from types import SimpleNamespace

import pytest
import typer
import uvicorn
from fastapi import FastAPI

from spieltisch.cli import commands
from spieltisch.cli.host import hosting
from spieltisch.server import services, serving
from spieltisch.server.jobs import due_work, rounds
from spieltisch.server.jobs.scheduler import Scheduler
from spieltisch.server.jobs.workers import Workers
from spieltisch.server.storage.database import open_database
from spieltisch.server.storage.store import Store
from tests.support.ports import reserved_port
from tests.support.sources import current_clock
from tests.support.waiting import PATIENCE

SERVERS_THREADS = ("server", "store", "steps", "search")

_searches = ThreadPoolExecutor(thread_name_prefix="search")
_patches = pytest.MonkeyPatch()
_open_servers = []
_routes = {}
_scratch = tempfile.TemporaryDirectory()


class BaseServer:
    """`spieltisch serve` with these flags, and with its database and its log in `folder`."""

    def __init__(self, folder, *flags, database_url=None, port=None):
        self.database = folder / "tables.db"
        self.database_url = database_url or f"sqlite:///{self.database}"
        self.log = folder / "server.log"
        self.log.touch()
        self._cleanup = ExitStack()
        self.port = port or self._cleanup.enter_context(reserved_port())
        self.url = f"http://127.0.0.1:{self.port}"
        self.arguments = ["serve", "--port", str(self.port), "--database", self.database_url, *flags]

    def restart(self, *more_flags):
        """The port and the database stay the same."""
        self.kill()
        self.start(*more_flags)

    def sql(self, statement):
        with closing(sqlite3.connect(self.database, isolation_level=None, timeout=PATIENCE)) as database:
            return database.execute(statement).fetchall()

    def store(self):
        """The database, as another process would use it."""
        return closing(Store(open_database(self.database_url)))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        with self._cleanup:
            self.kill()
        assert "Traceback" not in self.log.read_text(), self.log.read_text()


class Server(BaseServer):
    """Searches run in a thread, and bots take no pauses. Tests of workers, signals or pace need a ServerProcess."""

    def __init__(self, folder, *flags, database_url=None, port=None):
        super().__init__(folder, *flags, database_url=database_url, port=port)
        self.clock = current_clock()
        if database_url is None and not self.database.exists():
            shutil.copy(_empty_database(), self.database)
        if not _open_servers:
            _fit_the_server_into_this_process(self.clock)
        _open_servers.append(self)
        self._cleanup.callback(self._close)
        try:
            self.start()
        except BaseException:
            self._cleanup.close()
            raise

    def start(self, *more_flags):
        self._logging = logging.FileHandler(self.log, encoding="utf-8")
        self._logging.addFilter(lambda record: record.threadName.startswith(SERVERS_THREADS))
        logging.root.addHandler(self._logging)
        self._thread = _ServerThread([*self.arguments, *more_flags])
        self._thread.start()
        self.services = self._thread.ready.result(PATIENCE)
        self.clock.servers.append(self)
        if not self.services.database.store.is_shared:
            with closing(self.services.database.store.engine.raw_connection()) as connection:
                connection.execute("PRAGMA synchronous = OFF")  # no test cuts the power

    def kill(self):
        """Drops every connection and all work under way."""
        if self in self.clock.servers:
            self.clock.servers.remove(self)
            self._stop_logging()
            self._thread.loop.call_soon_threadsafe(self._thread.killed.set)
            self._thread.join(PATIENCE)
            assert not self._thread.is_alive()

    def do_chores(self):
        """Does at once what the server does every so often: timers, bots that are due, notices and retention."""
        self._on_the_loop(self._thread.do_chores())

    def finish_due_work(self):
        """Returns once no bot is moving and no timer is being acted on."""

        async def finish():
            while tasks := [task for tasks in self.services._due_work._tasks.values() for task in tasks]:
                await asyncio.wait(tasks)

        self._on_the_loop(finish())

    def finish_sending(self):
        """Returns once no notice is on its way to a push service."""

        async def finish():
            await asyncio.gather(*self.services.notifier._sending)

        self._on_the_loop(finish())

    def _on_the_loop(self, coroutine):
        asyncio.run_coroutine_threadsafe(coroutine, self._thread.loop).result(PATIENCE)

    def _stop_logging(self):
        logging.root.removeHandler(self._logging)
        self._logging.close()

    def _close(self):
        self._stop_logging()
        _open_servers.remove(self)
        if not _open_servers:
            _patches.undo()


class _ServerThread(threading.Thread):
    def __init__(self, arguments):
        super().__init__(name="server", daemon=True)
        self.arguments = arguments
        self.ready = Future()
        self.killed = asyncio.Event()
        self.chores = []

    def run(self):
        try:
            status = _command().main(self.arguments, "spieltisch", standalone_mode=False)
            assert self.ready.done(), f"The server has ended with status {status}."
        except BaseException as error:
            self.ready.set_exception(error)

    async def do_chores(self):
        for chore in self.chores:
            with suppress(Exception):  # the chore's own round meets the same failure, and logs it
                await chore()


class _Uvicorn(uvicorn.Server):
    async def main_loop(self):
        thread = threading.current_thread()
        thread.loop = asyncio.get_running_loop()
        ticking = asyncio.create_task(super().main_loop())
        thread.ready.set_result(self.config.app.state.services)
        await thread.killed.wait()
        ticking.cancel()

    async def shutdown(self, sockets=None):
        for listener in self.servers:
            listener.close()
        for connection in list(self.server_state.connections):
            connection.transport.abort()
        for request in self.server_state.tasks:
            request.cancel()
        database = self.config.app.state.services.database
        for threads in (database._threads, database._steps_thread):
            threads.shutdown(cancel_futures=True)  # no write may land after the kill
        await self.lifespan.shutdown()


def _is_from_a_live_server(record):
    """Uvicorn reports each request that a kill cuts off, and that would land in the log of another server."""
    thread = threading.current_thread()
    return not (isinstance(thread, _ServerThread) and thread.killed.is_set())


def _every(seconds, chore):
    """Like the server's own, but `do_chores` can run the chore between its rounds."""
    one_at_a_time = asyncio.Lock()

    async def alone():
        async with one_at_a_time:
            await chore()

    threading.current_thread().chores.append(alone)
    return rounds.every(seconds, alone)


async def _search_in_a_thread(workers, search, *arguments):
    """Arguments, results and errors are pickled, as on their way to a worker process and back."""
    try:
        return _copied(await asyncio.wrap_future(_searches.submit(search, *_copied(arguments))))
    except Exception as error:
        raise _copied(error) from error


def _copied(value):
    return pickle.loads(pickle.dumps(value))


def _include_router(app, router, **settings):
    """FastAPI takes a tenth of a second to prepare the routes. They hold no state, so all servers share them."""
    if id(router) not in _routes:
        count = len(app.routes)
        app.router.include_router(router, **settings)
        _routes[id(router)] = app.routes[count:]
    else:
        app.routes.extend(_routes[id(router)])


@cache
def _empty_database():
    """A copy of it is quicker than running the migrations."""
    file = Path(_scratch.name, "empty.db")
    open_database(f"sqlite:///{file}").dispose()
    return file


@cache
def _command():
    return typer.main.get_command(commands.app)


def _fit_the_server_into_this_process(clock):
    replace = _patches.setattr
    replace(serving, "_Server", _Uvicorn)
    replace(uvicorn.Config, "configure_logging", lambda config: None)
    replace(logging.getLogger("uvicorn.error"), "filters", [_is_from_a_live_server])
    replace(hosting, "typer", SimpleNamespace(echo=lambda words, err=False: None))
    replace(FastAPI, "include_router", _include_router)
    replace(services, "every", _every)
    replace(services, "Scheduler", partial(Scheduler, processes=2))  # on every machine
    replace(Workers, "run", _search_in_a_thread)

    clock.govern_the_servers_waits(_patches)

    replace(due_work, "THINKING_SECONDS", dict.fromkeys(due_work.THINKING_SECONDS, 0))
    for pause in ("live.turns.GAP_SECONDS", "live.turns.GAP_SECONDS_DURING_PLAY"):
        replace(f"spieltisch.server.{pause}", 0)
