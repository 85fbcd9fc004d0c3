"""Opens a database, and brings its schema up to date."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import cast

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from alembic.util import CommandError
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.exc import ArgumentError, DBAPIError, SQLAlchemyError
from sqlalchemy.pool import ConnectionPoolEntry

from spieltisch.extras import MissingLibrary, needs_library
from spieltisch.server.settings import CannotStart
from spieltisch.server.storage.addresses import file_of, parsed, shown
from spieltisch.server.storage.schema import tables
from spieltisch.server.storage.sqlite_file import FileWatch, make_private

NO_HANGING = {
    "connect_timeout": "5",
    "keepalives_idle": "10",
    "keepalives_interval": "2",
    "keepalives_count": "3",
    "tcp_user_timeout": "16000",  # in milliseconds; keepalives do not watch a connection that has data under way
}
"""Without these, a connection to a PostgreSQL whose machine has vanished waits for hours."""
SESSION = (
    "SET lock_timeout = '2s'",  # a write that waits keeps its whole group waiting
    "SET idle_in_transaction_session_timeout = '15s'",  # a process that is paused must let go of its tables
    "SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'",
)
PATIENT = sa.text("SET LOCAL lock_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0")
ENCODINGS = ("UTF8", "SQL_ASCII")
"""The second keeps any bytes as they come."""

log = logging.getLogger(__name__)


def open_database(url: str) -> sa.Engine:
    engine = engine_for(url)
    with opening(engine):
        check_encoding(engine)
        migrate(engine)
    return engine


def engine_for(address: str) -> sa.Engine:
    """It has yet to connect."""
    try:
        url = parsed(address)
        if url.get_backend_name() in ("postgresql", "postgres"):
            with needs_library("cryptography", "A server on PostgreSQL"):
                import_module("cryptography")  # for news.py, which would miss it only at the first change
            return _postgresql(url)
        return _sqlite(url) if url.get_backend_name() == "sqlite" else sa.create_engine(url, pool_pre_ping=True)
    except (ArgumentError, ValueError) as error:
        raise CannotStart(f"--database takes a URL such as sqlite:///tables.db. {error}") from None
    except MissingLibrary as error:
        raise CannotStart(str(error)) from None
    except ImportError as error:
        advice = " Install Spieltisch with its extra: pip install '.[postgresql]'" if "psycopg" in str(error) else ""
        raise CannotStart(f"This database needs a driver that is not installed: {error}.{advice}") from None


@contextmanager
def opening(engine: sa.Engine) -> Iterator[None]:
    """Words a failure for the host."""
    try:
        yield
    except CommandError:
        raise CannotStart(f"{shown(engine.url)} belongs to a newer Spieltisch or to another program.") from None
    except SQLAlchemyError as error:
        advice = "It must be reachable and writable; --database names another."
        raise CannotStart(f"Cannot open the database {shown(engine.url)}: {cause_of(error)}. {advice}") from None


def cause_of(error: SQLAlchemyError) -> str:
    """The driver's words, without the statement and its values: those can hold a secret."""
    return str(error.orig).splitlines()[0] if isinstance(error, DBAPIError) else type(error).__name__


def migrate(engine: sa.Engine) -> None:
    config = _migrations()
    with engine.begin() as connection:
        if engine.dialect.name == "postgresql":  # servers that start together take turns
            connection.execute(PATIENT)
            connection.execute(sa.select(sa.func.pg_advisory_xact_lock(sa.func.hashtext("spieltisch"))))
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
        # A read-only database must fail now, not at the first move.
        connection.execute(tables.delete().where(sa.false()))
        # Only now is the file known to be ours. SQLite names it, also if the address is a URI.
        if engine.dialect.name == "sqlite" and (file := connection.exec_driver_sql("PRAGMA database_list").all()[0][2]):
            make_private(Path(file))


def revision_of(engine: sa.Engine) -> str | None:
    with engine.execution_options(only_reads=True).connect() as connection:
        return MigrationContext.configure(connection).get_current_revision()


def latest_revision() -> str | None:
    return ScriptDirectory.from_config(_migrations()).get_current_head()


def _migrations() -> Config:
    config = Config()
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    return config


def _sqlite(url: sa.URL) -> sa.Engine:
    # One connection: SQLite has one writer anyway, and waiting for the pool is fairer than its busy handler.
    engine = sa.create_engine(
        url,
        poolclass=sa.QueuePool,
        pool_size=1,
        max_overflow=0,
        connect_args={"check_same_thread": False},
        hide_parameters=True,
    )

    @sa.event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        connection.isolation_level = None  # Python's own BEGIN would leave a migration outside the transaction
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")  # a commit survives a power cut, too
        connection.execute("PRAGMA fullfsync = ON")  # which on macOS takes this as well
        connection.execute("PRAGMA foreign_keys = ON")

    @sa.event.listens_for(engine, "begin")
    def begin(connection: sa.Connection) -> None:
        # A transaction that has begun by reading cannot wait for another program's write; it fails at once.
        kind = "DEFERRED" if connection.get_execution_options().get("only_reads") else "IMMEDIATE"
        try:
            cast(sqlite3.Connection, connection.connection.driver_connection).execute(f"BEGIN {kind}")
        except sqlite3.Error as error:
            raise DBAPIError("BEGIN", None, error) from error

    if url.database in (None, "", ":memory:"):
        log.warning("--database names no file, so games are saved only until the server stops.")
    elif file := file_of(url):
        FileWatch(engine, file)
    return engine


def _postgresql(url: sa.URL) -> sa.Engine:
    url = url.set(drivername="postgresql+psycopg", query={**NO_HANGING, **url.query, "client_encoding": "utf8"})
    # Whatever the database's default: a stricter level would fail writes that only had to wait.
    engine = sa.create_engine(url, pool_pre_ping=True, isolation_level="READ COMMITTED", hide_parameters=True)

    @sa.event.listens_for(engine, "connect")
    def configure(connection: DBAPIConnection, entry: ConnectionPoolEntry) -> None:
        cursor = connection.cursor()
        cursor.execute("; ".join(SESSION))
        cursor.execute("SHOW transaction_read_only")
        entry.info["is_read_only"] = cursor.fetchone() == ("on",)
        connection.commit()

    @sa.event.listens_for(engine, "checkin")
    def close_if_read_only(_: object, entry: ConnectionPoolEntry) -> None:
        """A session keeps the default that it began with, and a list of hosts may have a new primary."""
        if entry.info.get("is_read_only"):
            entry.invalidate()

    return engine


def check_encoding(engine: sa.Engine) -> None:
    if engine.dialect.name == "postgresql":
        with engine.connect() as connection:
            encoding = connection.scalar(sa.text("SHOW server_encoding"))
        if encoding not in ENCODINGS:
            engine.dispose()
            raise CannotStart(
                f"{shown(engine.url)} has the encoding {encoding}, which cannot hold every name. Make a database with "
                "createdb --encoding=UTF8 --template=template0; spieltisch move takes any games there."
            )
