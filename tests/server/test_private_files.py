"""Only their owner can read the SQLite files."""

import os
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from spieltisch.server.storage import addresses, database
from spieltisch.server.storage.store import Store
from tests.support.in_process import output

EARLIER_RELEASE = Path(__file__).parent.parent / "stored/revision-2.db"


@pytest.fixture(autouse=True)
def generous_umask():
    before = os.umask(0)
    yield
    os.umask(before)


def modes(folder):
    return {file.name: file.stat().st_mode & 0o777 for file in folder.iterdir()}


def opened(url):
    return closing(Store(database.open_database(url)))


def test_a_new_database_is_private_before_anything_is_written(tmp_path):
    engine = database.engine_for(f"sqlite:///{tmp_path}/x.db")
    with engine.connect():
        assert modes(tmp_path) == {"x.db": 0o600, "x.db-wal": 0o600, "x.db-shm": 0o600}
    engine.dispose()


@pytest.mark.parametrize("address", ["sqlite:///{}/x.db", "sqlite:///file:{}/x.db?uri=true"])
def test_the_files_of_an_earlier_release_become_private(tmp_path, address):
    ours = ["x.db", "x-rescued-20260101-000000-000000.db", "x-before-restore-20260101-000000-000000.db-wal"]
    for name in (*ours, "x-notes.db"):
        shutil.copyfile(EARLIER_RELEASE, tmp_path / name)
    with opened(address.format(tmp_path)):
        assert modes(tmp_path) == dict.fromkeys([*ours, "x.db-wal", "x.db-shm"], 0o600) | {"x-notes.db": 0o666}


@pytest.mark.parametrize("is_there", [False, True])
def test_the_default_folder_is_private(tmp_path, monkeypatch, is_there):
    monkeypatch.setattr(addresses, "user_data_path", lambda *_, **__: tmp_path / "data")
    if is_there:
        (tmp_path / "data").mkdir()
    addresses.default_url()
    assert modes(tmp_path) == {"data": 0o700}


def test_a_rescued_copy_is_private(tmp_path):
    with opened(f"sqlite:///{tmp_path}/x.db") as store:
        shutil.copyfile(EARLIER_RELEASE, tmp_path / "other")
        (tmp_path / "other").rename(tmp_path / "x.db")
        database.revision_of(store.engine)
    assert [mode for name, mode in modes(tmp_path).items() if "rescued" in name] == [0o600]


def test_what_the_upkeep_commands_write_or_set_aside_is_private(tmp_path):
    live = f"sqlite:///{shutil.copyfile(EARLIER_RELEASE, tmp_path / 'x.db')}"
    output("backup", tmp_path / "backup", "--database", live)
    output("restore", tmp_path / "backup", "--database", live)
    assert list(modes(tmp_path).values()) == [0o600] * 3
    output("move", f"sqlite:///{tmp_path}/moved.db", "--database", live)
    assert modes(tmp_path)["moved.db"] == 0o600
