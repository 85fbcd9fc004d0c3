"""Opens a database, and brings its schema up to date."""

import logging
import sqlite3
from pathlib import Path
from typing import cast

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from platformdirs import user_data_path
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.exc import ArgumentError, DBAPIError, DisconnectionError, SQLAlchemyError

from spieltisch.server.settings import CannotStart
from spieltisch.server.storage.schema import tables

NO_HANGING = {"connect_timeout": "5", "keepalives_idle": "10", "keepalives_interval": "2", "keepalives_count": "3"}
"""Without these, a connection to a PostgreSQL whose machine has vanished waits for hours."""

log = logging.getLogger(__name__)


def default_url() -> str:
    folder = user_data_path("spieltisch", appauthor=False)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise CannotStart(f"Cannot make the folder {folder}: {error.strerror}. Use --database.") from None
    return sa.URL.create("sqlite", database=str(folder / "tables.db")).render_as_string()


def open_database(url: str) -> sa.Engine:
    try:
        engine = _engine(sa.make_url(url))
    except (ArgumentError, ValueError) as error:
        raise CannotStart(f"--database takes a URL such as sqlite:///tables.db. {error}") from None
    except ImportError as error:
        advice = " Install Spieltisch with its extra: pip install '.[postgresql]'" if "psycopg" in str(error) else ""
        raise CannotStart(f"This database needs a driver that is not installed: {error}.{advice}") from None
    try:
        _migrate(engine)
    except CommandError:
        raise CannotStart(f"{engine.url.set(query={})} belongs to a newer Spieltisch or to another program.") from None
    except SQLAlchemyError as error:
        advice = "It must be reachable and writable; --database names another."
        raise CannotStart(f"Cannot open the database {engine.url.set(query={})}: {cause_of(error)}. {advice}") from None
    return engine


def cause_of(error: SQLAlchemyError) -> str:
    """The driver's words, without the statement and its values: those can hold a secret."""
    return str(error.orig).splitlines()[0] if isinstance(error, DBAPIError) else type(error).__name__


def _engine(url: sa.URL) -> sa.Engine:
    if url.get_backend_name() in ("postgresql", "postgres"):
        return _postgresql(url)
    if url.get_backend_name() != "sqlite":
        return sa.create_engine(url, pool_pre_ping=True)
    # One connection: SQLite has one writer anyway, and waiting for the pool is fairer than its busy handler.
    engine = sa.create_engine(
        url, poolclass=sa.QueuePool, pool_size=1, max_overflow=0, connect_args={"check_same_thread": False}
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
    elif "uri" not in url.query:
        _watch_file(engine, Path(url.database).absolute())
    return engine


def _postgresql(url: sa.URL) -> sa.Engine:
    url = url.set(drivername="postgresql+psycopg", query={**NO_HANGING, **url.query})
    engine = sa.create_engine(url, pool_pre_ping=True)

    @sa.event.listens_for(engine, "connect")
    def configure(connection: DBAPIConnection, _: object) -> None:
        connection.cursor().execute("SET lock_timeout = '2s'")  # a write that waits keeps its whole group waiting
        connection.commit()

    return engine


def _watch_file(engine: sa.Engine, path: Path) -> None:
    """SQLite goes on writing to a file that has been deleted or replaced, and those steps would be lost."""
    opened: int | None = None

    def on_disk() -> int | None:
        try:
            return path.stat().st_ino
        except OSError:
            return None

    @sa.event.listens_for(engine, "do_connect")
    def make_no_second_file(*_: object) -> None:
        if opened is not None and on_disk() is None:
            raise sqlite3.OperationalError("its file is gone")

    @sa.event.listens_for(engine, "connect")
    def note_the_file(*_: object) -> None:
        nonlocal opened
        opened = on_disk()

    @sa.event.listens_for(engine, "checkout")
    def reopen_if_it_is_another(*_: object) -> None:
        if on_disk() != opened:
            raise DisconnectionError


def _migrate(engine: sa.Engine) -> None:
    config = Config()
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    with engine.begin() as connection:
        if engine.dialect.name == "postgresql":  # servers that start together take turns
            connection.execute(sa.text("SET LOCAL lock_timeout = 0"))
            connection.execute(sa.select(sa.func.pg_advisory_xact_lock(sa.func.hashtext("spieltisch"))))
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
        # A read-only database must fail now, not at the first move.
        connection.execute(tables.delete().where(sa.false()))
