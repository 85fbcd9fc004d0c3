"""SQLite goes on writing to files that have been deleted or replaced, and those steps would be lost."""

import glob
import logging
import os
import sqlite3
from contextlib import suppress
from datetime import datetime
from itertools import chain
from pathlib import Path
from typing import BinaryIO

import sqlalchemy as sa
from sqlalchemy.exc import DisconnectionError

OWNER_ONLY = 0o600
FORMAT_BYTES = slice(16, 20)
"""Of the header: the page size and the kind of journal. A backup has another kind than a file in use."""

log = logging.getLogger(__name__)


def journals_of(path: Path) -> list[Path]:
    return [Path(f"{path}-wal"), Path(f"{path}-shm")]


def name_beside(path: Path, what: str) -> Path:
    return path.with_name(f"{path.stem}-{what}-{datetime.now():%Y%m%d-%H%M%S-%f}.db")


def make_private(path: Path) -> None:
    """For a database that is there already, with its journals and the copies that `name_beside` has named."""
    copies = [path.parent.glob(f"{glob.escape(path.stem)}-{what}-*.db*") for what in ("rescued", "before-restore")]
    for file in chain([path], journals_of(path), *copies):
        try:
            if (mode := file.stat().st_mode) & 0o077:
                file.chmod(mode & 0o700)
        except FileNotFoundError:
            pass
        except OSError as error:
            log.warning("Other users of this machine may be able to read %s: %s.", file, error.strerror)


def _create_privately(path: Path) -> None:
    """SQLite would let everyone read a new file. It gives the journals the mode of their database."""
    with suppress(OSError):  # the file is there, or SQLite will say what is wrong
        path.touch(OWNER_ONLY, exist_ok=False)


class FileWatch:
    """Looks at the files before each use of the engine's one connection, which is at least twice a second."""

    def __init__(self, engine: sa.Engine, path: Path) -> None:
        self._path = path
        self._files = [path, *journals_of(path)]
        self._opened: list[int | None] = []
        self._header: BinaryIO | None = None  # it stays open, as closing a file drops all of a process's locks on it
        self._format = b""
        self._is_overwritten = False
        sa.event.listen(engine, "do_connect", self._refuse_what_would_go_wrong)
        sa.event.listen(engine, "do_connect", lambda *_: _create_privately(path))
        sa.event.listen(engine, "connect", self._note_the_files)
        sa.event.listen(engine, "checkout", self._check)
        sa.event.listen(engine, "close", self._let_go)

    def _refuse_what_would_go_wrong(self, *_: object) -> None:
        if self._is_overwritten:
            raise sqlite3.OperationalError("its file was overwritten, so the server must be started again")
        if self._opened and not self._path.exists():
            raise sqlite3.OperationalError("its file is gone")
        for file in self._files:
            if file.exists() and not os.access(file, os.W_OK):  # such a connection would stay read-only for good
                raise sqlite3.OperationalError(f"{file.name} is read-only")

    def _note_the_files(self, connection: sqlite3.Connection, _: object) -> None:
        connection.execute("SELECT count(*) FROM sqlite_master").fetchall()  # makes the journals
        self._opened, self._header = self._on_disk(), self._path.open("rb", buffering=0)
        self._format = self._format_on_disk()

    def _let_go(self, *_: object) -> None:
        if self._header:
            self._header.close()

    def _check(self, connection: sqlite3.Connection, *_: object) -> None:
        on_disk = self._on_disk()
        if on_disk[0] != self._opened[0]:
            self._rescue(connection, on_disk)
        elif self._format_on_disk() != self._format:
            self._is_overwritten = True
            if on_disk[1] is not None:
                os.truncate(self._files[1], 0)  # or closing would mix the old file's pages into the new one
            log.error("%s was overwritten during play. Start the server again to play on from that copy.", self._path)
        elif on_disk != self._opened:
            if connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
                raise sqlite3.OperationalError("its journal was deleted, and another program is still reading")
            log.warning("The -wal or -shm file of %s was deleted during play. Its steps are saved.", self._path)
        else:
            return
        raise DisconnectionError

    def _rescue(self, connection: sqlite3.Connection, on_disk: list[int | None]) -> None:
        what, copy = "deleted" if on_disk[0] is None else "replaced", name_beside(self._path, "rescued")
        try:
            connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()  # the file may only have been renamed
            _create_privately(copy)
            connection.execute("VACUUM INTO ?", [str(copy)])
            log.error("%s was %s during play. All that it held is in %s.", self._path, what, copy)
        except sqlite3.Error as error:
            log.error("%s was %s during play, and what it held cannot be saved: %s.", self._path, what, error)
        for file, then, now in list(zip(self._files, self._opened, on_disk, strict=True))[1:]:
            if then == now:  # with the old journal, a new file would be malformed
                file.unlink(missing_ok=True)

    def _on_disk(self) -> list[int | None]:
        return [*map(_inode, self._files)]

    def _format_on_disk(self) -> bytes:
        assert self._header
        self._header.seek(0)
        return self._header.read(FORMAT_BYTES.stop)[FORMAT_BYTES]


def _inode(file: Path) -> int | None:
    try:
        return file.stat().st_ino
    except OSError:
        return None
