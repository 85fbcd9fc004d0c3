"""Spieltisch as a real process. Most tests want tests.support.server.Server instead, with the same flags."""

import re
import sqlite3
import subprocess
from contextlib import closing

from spieltisch.server.storage.database import open_database
from spieltisch.server.storage.store import Store
from tests.support.commands import COMMAND


class Server:
    """`spieltisch serve` on a free port of the loopback address, with its database in `folder`."""

    def __init__(self, folder, *flags, database_url=None, command=COMMAND):
        self.command = command
        self.database = folder / "tables.db"
        self.database_url = database_url or f"sqlite:///{self.database}"
        self.flags = ["--database", self.database_url, *flags]
        self.log = folder / "server.log"
        self.port = 0
        self.start()

    def start(self, *more_flags):
        """After a restart, the port and the database are the same."""
        arguments = ["serve", "--port", str(self.port), *self.flags, *more_flags]
        with self.log.open("a") as log:
            self.process = subprocess.Popen([*self.command, *arguments], stdout=subprocess.PIPE, stderr=log, text=True)
        address = re.search(r"http://127\.0\.0\.1:(\d+)", self.process.stdout.readline())
        assert address, self.log.read_text()
        self.url, self.port = address[0], int(address[1])

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def sql(self, statement):
        with closing(sqlite3.connect(self.database, isolation_level=None, timeout=60)) as database:
            return database.execute(statement).fetchall()

    def restart(self, *more_flags):
        self.kill()
        self.start(*more_flags)

    def store(self):
        """The database, as another process would use it."""
        return closing(Store(open_database(self.database_url)))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
        assert "Traceback" not in self.log.read_text(), self.log.read_text()
