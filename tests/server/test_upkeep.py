"""A host's commands for the database."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from spieltisch.server.storage.database import open_database
from spieltisch.server.storage.schema import metadata
from tests.server.client import BETS, PERSON, Table, at_once, body, closing_code, coded, http, receive, receive_until
from tests.server.people import Evening
from tests.support.in_process import figures, output, refusal, run
from tests.support.server import Server
from tests.support.server_process import ServerProcess
from tests.support.waiting import eventually

STORED = Path(__file__).parents[1] / "stored"


@pytest.fixture
def server(database_url, tmp_path, monkeypatch):
    monkeypatch.setenv("SPIELTISCH_DATABASE", database_url)
    with ServerProcess(tmp_path, database_url=database_url) as running:
        yield running


def rows_of(url):
    engine = open_database(url)
    with engine.connect() as connection:
        kept = [table for table in metadata.sorted_tables if table.name != "housekeeping"]
        rows = {table.name: sorted(map(repr, connection.execute(table.select()))) for table in kept}
    engine.dispose()
    return rows


def test_tables_and_people_are_listed_and_shown_without_a_secret(server):
    assert output("tables", "list") == "There are none.\n"
    Table(server, "help").finish()
    evening = Evening(server, ["Anna", "Ben"], "uitbrekers")
    with server.store() as store, store.engine.begin() as connection:  # earlier releases stored direction overrides
        for rows in (metadata.tables["seats"], metadata.tables["people"]):
            connection.execute(rows.update().where(rows.c.name == "Anna"), {"name": "Anna\u202e"})
    evening.table.take(0, BETS[0])
    table_id = evening.table.opened["id"]
    assert [table["state"] for table in figures("tables", "list")] == ["unfinished", "finished"]
    assert [table["id"] for table in figures("tables", "list", "--unfinished")] == [table_id]
    shown = figures("tables", "show", table_id)
    assert (shown["waiting_for"], [seat["name"] for seat in shown["seats"]]) == ([1], ["Anna\u202e", "Ben"])
    (ben,) = figures("people", "list", "--name", "be")
    assert (ben["id"], ben["tables"]) == (shown["seats"][1]["person"], 1)
    assert figures("people", "show", ben["id"])["tables"] == [table_id]

    asked = [("tables", "list"), ("tables", "show", table_id), ("people", "list"), ("people", "show", ben["id"])]
    printed = "".join(output(*each) for each in asked)
    assert "Anna\\u202e, Ben" in printed
    assert [each for each in ("orange", "\u202e", evening.people[1].token) if each in printed] == []
    for kind in ("tables", "people"):
        assert "'-x--y'" in refusal(kind, "show", "-x--y")


def test_a_table_is_deleted_during_play_only_after_a_yes(server):
    table, other = Table(server), Table(server)
    with table.follow() as socket:
        receive(socket)
        assert run("tables", "delete", table.opened["id"], typed="n\n").exit_code == 1
        assert table.look()
        output("tables", "delete", table.opened["id"], typed="y\n")
        assert closing_code(socket) == 4404
    assert (http.get(table.url).status_code, other.look()["version"]) == (404, 0)


def test_a_person_is_deleted_during_play_and_the_others_finish_their_game(server):
    evening = Evening(server, ["Anna", "Ben"], "uitbrekers")
    ben = evening.people[1]
    with evening.table.follow(0) as socket:
        # In a thread, as the browser tests keep a loop running in this one.
        at_once(lambda: output("people", "delete", ben.get("me")["id"], "--yes"))
        receive_until(socket, lambda shown: shown["seats"][1]["name"] == "Player 2")
    eventually(lambda: ben.ask("GET", "me").status_code == 403)
    assert coded(evening.table.ask(1, "GET", "hint"))[1] == "device_revoked"
    assert evening.table.play_along(0)[-1]["is_over"]
    assert "Ben" not in str(rows_of(server.database_url))


def test_a_backup_from_during_play_is_restored_once_the_server_has_stopped_and_nothing_is_lost(server, tmp_path):
    evening, backup = Evening(server, ["Łukasz", "Ben"], "uitbrekers"), tmp_path / "first backup?.db"
    saved = evening.table.take(0, BETS[0])
    assert evening.table.ask(0, "POST", "talk", text="Grüße").is_success
    output("backup", backup)
    then = rows_of(server.database_url)
    assert (backup.stat().st_mode & 0o077, "exists already" in refusal("backup", backup)) == (0, True)
    later = evening.table.take(1, BETS[1])
    assert "is in use" in refusal("restore", backup)

    def restored(file):
        server.kill()
        said = eventually(lambda: run("restore", file).stdout)  # PostgreSQL takes a moment to see that it has gone
        return Path(said.split(" is in ")[1].removesuffix(".\n"))

    earlier = restored(backup)
    assert rows_of(server.database_url) == then
    server.start()
    assert evening.table.look(0) == saved
    restored(earlier)
    server.start()
    assert evening.table.look(1) == later


@pytest.mark.parametrize(
    ("kind", "cause"),
    [
        ("missing", "no backup at"),
        ("empty", "is no backup"),
        ("text", "not a database"),
        ("cut short", "malformed"),
        ("newer", "newer Spieltisch"),
    ],
)
def test_a_bad_backup_changes_nothing(tmp_path, kind, cause):
    live, backup = tmp_path / "tables.db", tmp_path / "backup"
    shutil.copy(STORED / "revision-2.db", live)
    sound = live.read_bytes()
    if kind != "missing":
        backup.write_bytes({"empty": b"", "text": b"Dear reader\n" * 99, "cut short": sound[:9000]}.get(kind, sound))
    if kind == "newer":
        with closing(sqlite3.connect(backup)) as database, database:
            database.execute("UPDATE alembic_version SET version_num = '999'")
    assert cause in refusal("restore", backup, "--database", f"sqlite:///{live}")
    assert (live.read_bytes(), {file.name for file in tmp_path.iterdir()} - {"backup"}) == (sound, {"tables.db"})


def test_a_releases_backup_takes_the_place_of_a_damaged_database(tmp_path):
    (tmp_path / "tables.db").write_text("damaged" * 999)
    shutil.copy(STORED / "revision-2.db", tmp_path / "backup")
    url = f"sqlite:///{tmp_path}/tables.db"
    assert "Restored" in output("restore", tmp_path / "backup", "--database", url)
    assert figures("tables", "list", "--database", url)
    assert (tmp_path / "backup").read_bytes() == (STORED / "revision-2.db").read_bytes()


def test_no_command_makes_a_database_by_a_slip_or_migrates_one_under_its_server(tmp_path):
    url = f"sqlite:///{tmp_path}/tables.db"
    for command in (["tables", "list"], ["backup", tmp_path / "backup"], ["move", f"{url}2"]):
        assert "There is no database" in refusal(*command, "--database", url)
    assert list(tmp_path.iterdir()) == []
    shutil.copy(STORED / "revision-2.db", tmp_path / "tables.db")
    output("backup", tmp_path / "backup", "--database", url)
    assert "has revision 2" in refusal("people", "list", "--database", url)


def test_an_evening_moves_from_sqlite_to_postgresql_and_goes_on(server_process, postgresql, tmp_path_factory):
    url, source = postgresql.new_database("moved"), ["--database", server_process.database_url]
    evening, timed = Evening(server_process), Table(server_process, seats=[PERSON] * 2, terms={"turn_seconds": 6000})
    assert evening.table.ask(1, "POST", "talk", phrase="hello").is_success
    evening.table.take_any()
    seen = [table.look(1) for table in (evening.table, timed)]
    assert "is in use" in refusal("move", url, *source)
    server_process.kill()
    assert "Tables: 2. People: 3." in output("move", url, *source)
    assert rows_of(url) == rows_of(server_process.database_url)
    eventually(lambda: "has tables or people already" in refusal("move", url, *source))
    with Server(tmp_path_factory.mktemp("server"), database_url=url) as moved:
        tables = [table.at(moved.url) for table in (evening.table, timed)]
        assert [table.look(1) for table in tables] == seen
        assert (tables[0].finish() and body(tables[0].record()))["players"] == ["Anna", "Ben", "Cem"]
