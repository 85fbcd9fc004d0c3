"""The server in a process of its own, for what only that can show: kill -9, signals, limits and worker processes."""

import multiprocessing
import os
import subprocess
import sys
from contextlib import suppress
from functools import partial

import psutil
import pytest

from spieltisch.cli.commands import main
from spieltisch.server import services, sources
from spieltisch.server.jobs import workers
from spieltisch.server.jobs.scheduler import Scheduler
from tests.support.server import BaseServer
from tests.support.sources import current_clock
from tests.support.waiting import PATIENCE, eventually

# Importing takes a second, so one process does it for all, and each server is a fork of that one.
_forks = multiprocessing.get_context("forkserver")
_forks.set_forkserver_preload(["pytest", "spieltisch.cli.host.hosting", "spieltisch.cli.commands", "httpx", "psycopg"])

AT_NORMAL_PRIORITY = [
    sys.executable,
    "-c",
    "from spieltisch.server.jobs import workers; workers.NICENESS = 0; import spieltisch.__main__",
]
"""A `command` whose workers keep up beside other tests. Otherwise they might get a tenth of a core."""


class ServerProcess(BaseServer):
    """It follows the test's `clock` and `luck`, has workers of normal priority, and calls `prepare` before it serves.

    With a `command`, that program is started instead, and has the system's time and luck.
    """

    def __init__(self, folder, *flags, database_url=None, prepare=None, command=None):
        super().__init__(folder, *flags, database_url=database_url)
        self.output = folder / "server.out"
        self.prepare, self._command = prepare, command
        self.start()

    def start(self, *more_flags):
        arguments = [*self.arguments, *more_flags]
        self.output.write_text("")
        if self._command:
            with self.output.open("a") as output, self.log.open("a") as log:
                self.process = psutil.Popen(
                    [*self._command, *arguments], stdin=subprocess.DEVNULL, stdout=output, stderr=log
                )
        else:
            given = arguments, dict(os.environ), self.output, self.log, sources.current, self.prepare
            fork = _forks.Process(target=_serve, args=given)
            fork.start()
            self.process = psutil.Process(fork.pid)
        eventually(lambda: self.url in self.output.read_text() or has_ended(self.process))
        assert self.url in self.output.read_text(), self.log.read_text()

    def kill(self):
        with suppress(psutil.NoSuchProcess):
            self.process.kill()
            self.process.wait(PATIENCE)


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def _serve(arguments, variables, output, log, current, prepare):
    os.environ.clear()
    os.environ.update(variables)
    for stream, file in ((sys.stdout, output), (sys.stderr, log)):
        os.dup2(os.open(file, os.O_WRONLY | os.O_APPEND), stream.fileno())
    sources.current = current
    current_clock().govern_the_servers_waits(pytest.MonkeyPatch())
    services.ROUND_SECONDS = 0.05  # so it soon sees that the clock has been advanced
    services.Scheduler = partial(Scheduler, processes=2)
    workers.NICENESS = 0
    if prepare:
        prepare()
    sys.argv[1:] = arguments
    main()
