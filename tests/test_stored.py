"""What a release has stored opens whole in every later one. The files in stored/ never change."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

import spieltisch as st
from tests.running import Server
from tests.server.client import KnownTable, Table, body, eventually

STORED = Path(__file__).with_name("stored")


@pytest.mark.parametrize("game", ["help", "uitbrekers"])
def test_a_record_of_format_1_replays_and_is_written_the_same(game):
    path = STORED / f"{game}-format-1.json"
    record = st.Record.read(path)
    assert st.Record.of(record.replay(), record.players).to_json() == json.loads(path.read_bytes())
    assert record.replay().is_over


@pytest.mark.parametrize("database", sorted(STORED.glob("revision-?.db")), ids=lambda path: path.stem)
def test_a_database_opens_with_every_table_as_it_was_and_play_goes_on(database, tmp_path):
    tables = json.loads(database.with_suffix(".json").read_bytes())
    shutil.copy(database, tmp_path / "tables.db")
    with Server(tmp_path, "--retention-days=0") as server, closing(sqlite3.connect(server.database)) as opened:
        finished = "SELECT count(*) FROM tables WHERE is_over"  # or retention would take them for abandoned
        eventually(lambda: opened.execute(finished).fetchone()[0] == sum(each["is_over"] for each in tables.values()))
        for stored in tables.values():
            table = Table(server).at(server.url, stored.pop("id"))
            table.tokens |= dict(enumerate(stored.pop("tokens")))
            shown, invite = table.look(0), stored.pop("invite", None)
            assert stored.pop("events") == len(shown["view"]["history"])
            assert stored.items() <= shown.items()
            if shown["is_over"]:
                assert body(table.record()) == json.loads((STORED / f"{shown['game']}-format-1.json").read_bytes())
            else:
                assert invite is None or table.join(invite=invite).is_success
                assert table.finish()


def test_every_seat_of_an_evenings_database_is_shown_what_it_was_shown_then(tmp_path):
    shutil.copy(STORED / "revision-2-evening.db", tmp_path / "tables.db")
    with Server(tmp_path, "--retention-days=0") as server:
        for stored in json.loads((STORED / "revision-2-evening.json").read_bytes()).values():
            table = KnownTable(f"{server.url}/api/tables/{stored['id']}", stored["tokens"])
            for seen in stored["seen"]:
                shown = table.look(seen["seat"])
                if isinstance(seen["legal"], int):
                    shown["legal"] = len(shown["legal"])
                assert {field: shown[field] for field in seen} == seen
