"""A host's mistakes with the database lose nothing, and are named in the log."""

import os
import shutil
import sqlite3
from contextlib import closing
from urllib.parse import quote

import psycopg
import pytest

from spieltisch.server.storage.database import open_database
from spieltisch.server.storage.sqlite_file import journals_of
from tests.server.client import BETS, OPEN, PERSON, Table, at_once, body, http, refused
from tests.support.commands import COMMAND
from tests.support.in_process import output, refusal
from tests.support.server import Server
from tests.support.server_process import ServerProcess
from tests.support.waiting import eventually

SETTINGS = "transaction_isolation", "synchronous_commit"
BOUND_BY_PERMISSIONS = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-all"] if os.geteuid() == 0 else []


def health(server):
    return http.get(f"{server.url}/healthz").status_code


def versions_in(file):
    with closing(sqlite3.connect(file)) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        return [version for (version,) in database.execute("SELECT version FROM tables ORDER BY 1")]


@pytest.fixture
def server(server_process):
    """SQLite's locks and journals belong to a process, so the host's hand must be in another one."""
    return server_process


@pytest.fixture
def backed_up(server):
    """A table, how it was at a backup, and that file. Play has gone on since, and written to many pages."""
    table, backup = Table(server), server.database.with_name("backup")
    saved = table.take(0, BETS[0])
    output("backup", backup, "--database", server.database_url)
    table.take(1, BETS[1])
    for _ in range(30):
        Table(server)
    return table, saved, backup


def test_a_backup_that_is_moved_over_the_live_file_is_played_on_and_the_live_games_are_kept(server, backed_up):
    table, saved, backup = backed_up
    backup.rename(server.database)
    assert table.look(0) == saved
    table.finish()
    final = table.look()
    server.restart()
    (rescued,) = server.database.parent.glob("tables-rescued-*.db")
    assert (table.look(), versions_in(server.database)) == (final, [final["version"]])
    assert versions_in(rescued) == [0] * 30 + [2]
    assert f"replaced during play. All that it held is in {rescued}" in server.log.read_text()


def test_a_backup_that_is_copied_into_the_live_file_stops_play_and_is_sound_after_a_restart(server, backed_up):
    table, saved, backup = backed_up
    shutil.copyfile(backup, server.database)
    assert (refused(table.send(2, BETS[2], "step-2"))[0], health(server)) == (503, 503)
    assert "overwritten during play" in server.log.read_text()
    server.restart()
    assert (table.look(0), versions_in(server.database)) == (saved, [1])


def test_a_file_that_is_renamed_and_put_back_has_every_step(server):
    table, elsewhere = Table(server), server.database.with_name("elsewhere")
    acknowledged = table.take(0, BETS[0])
    server.database.rename(elsewhere)
    assert health(server) == 503
    elsewhere.rename(server.database)
    assert table.look(0) == acknowledged


@pytest.mark.parametrize("deleted", [slice(0, 2), slice(0, 1), slice(1, 2)], ids=["both", "wal", "shm"])
@pytest.mark.parametrize("plays_on", [True, False])
def test_deleted_journals_lose_nothing_at_the_next_kill(server, deleted, plays_on):
    table = Table(server)
    acknowledged = table.take(0, BETS[0])
    for file in journals_of(server.database)[deleted]:
        file.unlink(missing_ok=True)
    if plays_on:
        acknowledged = table.take(1, BETS[1])
    eventually(lambda: "deleted during play" in server.log.read_text())
    server.restart()
    assert table.look(acknowledged["seat"]) == acknowledged


def test_a_read_only_file_is_named_and_play_goes_on_once_it_is_writable(tmp_path):
    with ServerProcess(tmp_path, command=[*BOUND_BY_PERMISSIONS, *COMMAND]) as server:
        table, copy = Table(server), tmp_path / "copy"
        server.sql(f"VACUUM INTO '{copy}'")
        copy.chmod(0o444)
        copy.rename(server.database)
        assert (refused(table.send(0, BETS[0], "step-0"))[0], health(server)) == (503, 503)
        assert "tables.db is read-only" in server.log.read_text()
        server.database.chmod(0o644)
        assert (table.take(0, BETS[0])["version"], health(server)) == (1, 200)
        assert "takes writes again" in server.log.read_text()


def test_a_read_only_spell_is_named_and_play_goes_on_after_it(postgresql, tmp_path):
    url = postgresql.new_database("spell")
    with Server(tmp_path, database_url=url) as server, psycopg.connect(url, autocommit=True) as host:
        table = Table(server)
        host.execute("ALTER DATABASE spell SET default_transaction_read_only = on")
        others = "FROM pg_stat_activity WHERE datname = 'spell' AND pid <> pg_backend_pid()"
        host.execute(f"SELECT pg_terminate_backend(pid, 5000) {others}")
        assert (refused(table.send(0, BETS[0], "step-0"))[0], health(server)) == (503, 503)
        assert "read-only transaction" in server.log.read_text()
        assert table.look()["version"] == 0
        host.execute("ALTER DATABASE spell RESET default_transaction_read_only")
        eventually(lambda: table.send(0, BETS[0], "step-0").is_success)
        eventually(lambda: health(server) == 200)
        assert table.finish()


def test_an_encoding_either_holds_every_name_or_is_refused_at_the_start(postgresql, tmp_path):
    latin, raw = (
        postgresql.new_database(name.lower(), f"--encoding={name}", "--locale=C", "--template=template0")
        for name in ("LATIN1", "SQL_ASCII")
    )
    assert "has the encoding LATIN1" in refusal("serve", "--port=0", "--database", latin)
    with Server(tmp_path, database_url=raw) as server:
        table = Table(server, seats=[{"name": "Łukasz"}, {"name": "🎲"}])
        server.restart()
        assert [seat["name"] for seat in table.look()["seats"]] == ["Łukasz", "🎲"]


@pytest.mark.parametrize("level", ["repeatable read", "serializable"])
def test_the_databases_own_defaults_fail_no_join_and_weaken_no_commit(postgresql, tmp_path_factory, level):
    name = level.split()[0]
    url = postgresql.new_database(name)
    with psycopg.connect(url, autocommit=True) as host:
        host.execute(f"ALTER DATABASE \"{name}\" SET default_transaction_isolation = '{level}'")
        host.execute(f'ALTER DATABASE "{name}" SET synchronous_commit = off')
    one, other = (Server(tmp_path_factory.mktemp("server"), database_url=url) for _ in range(2))
    with one, other, one.store() as store:
        for _ in range(5):
            table = Table(one, seats=[PERSON, *[OPEN] * 4])
            joins = at_once(*[table.at(server.url).join for server in (one, other) * 2])
            assert sorted(body(each)["seat"] for each in joins) == [1, 2, 3, 4]
        store.count_unfinished()  # a reader's level must not stay with the connection
        with store.engine.begin() as connection:
            shown = [connection.exec_driver_sql(f"SHOW {each}").scalar() for each in SETTINGS]
        assert shown == ["read committed", "on"]


def test_libpqs_addresses_work(postgresql, dead_port):
    postgresql.new_database("addresses")
    port, folder = postgresql.port, postgresql.folder
    for address in [
        f"postgresql://host@127.0.0.1:{dead_port},127.0.0.1:{port}/addresses",
        f"postgres://host@{quote(folder, safe='')}:{port}/addresses",
        f"postgresql:///addresses?user=host&host={folder}&port={port}",
        f"postgresql:///addresses?user=host&host={folder}/none,{folder}&port={port}",
        f"postgresql+psycopg://host@/addresses?host=127.0.0.1:{dead_port}&host=127.0.0.1:{port}",
        f" host=127.0.0.1 port={port} user=host dbname=addresses\r\n",
    ]:
        engine = open_database(address)
        with engine.connect() as connection:
            assert connection.exec_driver_sql("SELECT current_database()").scalar() == "addresses"
        engine.dispose()


def test_a_tilde_is_the_home_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    open_database("sqlite:///~/x.db").dispose()
    assert versions_in(tmp_path / "x.db") == []


@pytest.mark.parametrize("name", ["database", "key"])
def test_an_empty_setting_is_refused(name, monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    assert "is empty" in refusal("serve", "--port=0", f"--{name}=")
    monkeypatch.setenv(f"SPIELTISCH_{name.upper()}", "")
    assert "is empty" in refusal("serve", "--port=0")
    assert "is empty" in refusal("tables", "list")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("address", ["postgresql://host:hush@[one:1,two/tables", "password=hush colour=red"])
def test_an_address_that_cannot_be_read_is_refused_without_its_password(address):
    said = refusal("serve", "--port=0", "--database", address)
    assert ("--database takes" in said, "hush" in said) == (True, False)
