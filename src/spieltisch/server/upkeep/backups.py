"""Backs up, restores and moves a database. A backup is one SQLite file, whichever kind it is of."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import sqlalchemy as sa
from alembic.util import CommandError

from spieltisch.server.settings import CannotStart
from spieltisch.server.storage.addresses import file_of, shown, url_of
from spieltisch.server.storage.copying import copy_all, count_tables_and_people
from spieltisch.server.storage.database import check_encoding, migrate, revision_of
from spieltisch.server.storage.sqlite_file import OWNER_ONLY, journals_of, make_private, name_beside
from spieltisch.server.upkeep.opening import any_database, existing, must_be_current, must_be_unused


class Restored(NamedTuple):
    tables: int
    people: int
    earlier: Path | None
    """Where what the database held before is kept."""


def back_up(address: str, file: Path) -> None:
    if file.exists():
        raise CannotStart(f"{file} exists already, and a backup replaces nothing.")
    with existing(address) as source:
        _write_backup(source, file)


def restore(file: Path, address: str) -> Restored:
    """Nothing is touched until the backup has proved sound."""
    if not file.is_file():
        raise CannotStart(f"There is no backup at {file}.")
    with any_database(address) as target:
        must_be_unused(target)
        live = file_of(target.url)
        with _draft_beside(live or name_beside(file, "draft")) as draft:
            _copy_file(file, draft)
            with any_database(url_of(draft)) as backup:
                _upgrade(backup, file)
                counts = count_tables_and_people(backup)
                earlier = None if live else _replace_rows(backup, target, name_beside(file, "before-restore"))
            return Restored(*counts, _replace_file(draft, live) if live else earlier)


def move(address: str, target_address: str) -> tuple[int, int]:
    """Returns the numbers of tables and people. The source keeps them too."""
    with existing(address) as source, any_database(target_address) as target:
        must_be_unused(source)  # or the steps after the copy would stay behind
        must_be_unused(target)
        check_encoding(target)
        migrate(target)
        if any(count_tables_and_people(target)):
            raise CannotStart(f"{shown(target.url)} has tables or people already. Move into an empty database.")
        migrate(source)
        copy_all(source, target)
        return count_tables_and_people(target)


def _write_backup(source: sa.Engine, file: Path) -> None:
    with _draft_beside(file) as draft:
        if live := file_of(source.url):
            _copy_file(live, draft)
        else:
            must_be_current(source)
            rows = draft.with_suffix(".rows")
            with any_database(url_of(rows)) as target:
                migrate(target)
                copy_all(source, target)
            _copy_file(rows, draft)
        _put_in_place(draft, file)


def _copy_file(source: Path, draft: Path) -> None:
    """The copy needs no journal. It has what the source's journal holds, also while a server writes there."""
    try:
        with closing(sqlite3.connect(f"{source.absolute().as_uri()}?mode=ro", uri=True)) as connection:
            connection.execute("SELECT count(*) FROM sqlite_master")  # VACUUM would blame its damage on the copy
            connection.execute("VACUUM INTO ?", [str(draft)])
    except sqlite3.Error as error:
        raise CannotStart(f"Cannot copy {source}: {error}. Nothing has been changed.") from None


def _upgrade(backup: sa.Engine, file: Path) -> None:
    if revision_of(backup) is None:
        raise CannotStart(f"{file} is no backup of Spieltisch's. Nothing has been changed.")
    try:
        migrate(backup)
    except CommandError:
        raise CannotStart(
            f"{file} is of a newer Spieltisch, or of another program. Nothing has been changed."
        ) from None


def _replace_rows(backup: sa.Engine, target: sa.Engine, aside: Path) -> Path | None:
    check_encoding(target)
    migrate(target)
    if has_any := any(count_tables_and_people(target)):
        _write_backup(target, aside)
    copy_all(backup, target)
    return aside if has_any else None


def _replace_file(draft: Path, live: Path) -> Path | None:
    aside = name_beside(live, "before-restore")
    for file, kept in zip([*journals_of(live), live], [*journals_of(aside), aside], strict=True):
        if file.exists():
            file.rename(kept)
    _put_in_place(draft, live)
    make_private(live)
    if aside.exists() and hasattr(os, "geteuid") and os.geteuid() == 0:  # the server may run as someone else
        os.chown(live, aside.stat().st_uid, aside.stat().st_gid)
    return aside if aside.exists() else None


def _put_in_place(draft: Path, file: Path) -> None:
    draft.chmod(OWNER_ONLY)
    with draft.open("r+b") as written:
        os.fsync(written.fileno())
    draft.rename(file)


@contextmanager
def _draft_beside(file: Path) -> Iterator[Path]:
    """On the same disk, so that the file appears whole or not at all."""
    if not file.parent.is_dir():
        raise CannotStart(f"There is no folder {file.parent}.")
    with TemporaryDirectory(prefix=".spieltisch-", dir=file.parent) as folder:
        yield Path(folder, "draft.db")
