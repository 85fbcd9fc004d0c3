"""Opens a database that must be there already, and that a server may be using."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import sqlalchemy as sa

from spieltisch.server.settings import CannotStart
from spieltisch.server.storage.addresses import file_of, shown
from spieltisch.server.storage.database import engine_for, latest_revision, opening, revision_of

_OTHERS = sa.text(
    "SELECT count(*) FROM pg_stat_activity"
    " WHERE datname = current_database() AND usesysid IS NOT NULL AND pid <> pg_backend_pid()"
)


@contextmanager
def any_database(address: str) -> Iterator[sa.Engine]:
    engine = engine_for(address)
    try:
        with opening(engine):
            yield engine
    finally:
        engine.dispose()


@contextmanager
def existing(address: str) -> Iterator[sa.Engine]:
    """A typo in the address must not make a new database."""
    with any_database(address) as engine:
        if (file := file_of(engine.url)) and not file.is_file():
            raise CannotStart(f"There is no database at {file}. --database names another.")
        if revision_of(engine) is None:
            raise CannotStart(f"{shown(engine.url)} holds nothing of Spieltisch's.")
        yield engine


def must_be_current(engine: sa.Engine) -> None:
    """It is not migrated here, since a server of its own revision may be running."""
    if (revision := revision_of(engine)) != latest_revision():
        raise CannotStart(
            f"{shown(engine.url)} has revision {revision}, and this Spieltisch reads {latest_revision()}. "
            "A server upgrades an earlier one when it starts."
        )


def must_be_unused(engine: sa.Engine) -> None:
    if file := file_of(engine.url):
        engine.dispose()
        is_used = file.exists() and _is_open_elsewhere(file)
    else:
        with engine.connect() as connection:
            is_used = engine.dialect.name == "postgresql" and bool(connection.scalar(_OTHERS))
    if is_used:
        raise CannotStart(f"{shown(engine.url)} is in use. Stop every server, and whatever else has it open.")


def _is_open_elsewhere(file: Path) -> bool:
    try:
        with closing(sqlite3.connect(file, timeout=0.5)) as connection:
            connection.executescript("PRAGMA locking_mode = EXCLUSIVE; SELECT count(*) FROM sqlite_master")
    except sqlite3.Error as error:
        return error.sqlite_errorname == "SQLITE_BUSY"  # a damaged one is what a restore is for
    return False
