"""A journal that a server has stored opens in every later release, and games from before there was one come into it."""

import json

import pytest

from tests.server.client import KnownTable, coded
from tests.server.journals import Journal
from tests.server.people import Person
from tests.stored.test_samples import STORED, restored, sample, serving
from tests.support.in_process import output
from tests.support.server import Server


@pytest.mark.parametrize("is_a_backup", [False, True], ids=["upgraded", "restored"])
def test_revision_10_keeps_its_journal_hints_and_removed_device(is_a_backup, tmp_path, database_url):
    stored = sample("revision-10-evening", tmp_path)
    if is_a_backup:
        output("restore", (tmp_path / "tables.db").rename(tmp_path / "backup.db"), "--database", database_url)
    elif not database_url.startswith("sqlite"):
        restored(tmp_path / "tables.db", database_url)
    with Server(tmp_path, "--retention-days=0", database_url=database_url) as server:
        journal = Journal(Person(server, token=stored["token"]))
        assert sorted(map(list, journal.catch_up())) == stored["items"]
        for game in json.loads((STORED / "journal-format-1.json").read_bytes())["games"]:
            assert journal.items.get(("study", game["id"])) == game.pop("study", None)
            assert journal.items["game", game["id"]] == game
        assert coded(Person(server, token=stored["removed"]).ask("GET", "me"))[2] == {"by_its_person": True}
        KnownTable(f"{server.url}/api/tables/{stored['table']}", [stored["token"]]).finish()
        assert journal.games()[stored["table"]]["marks"] == ["hints"]


def test_a_game_from_before_hints_were_noted_is_unchecked_if_it_allowed_any(tmp_path, database_url):
    with serving("revision-8-evening", tmp_path, database_url) as (server, stored):
        devices = [Person(server, token=token) for token in stored["tokens"].values() if token.count(".") == 1]
        unchecked = {}
        for table_id in stored["tables"].values():
            table, own = KnownTable(f"{server.url}/api/tables/{table_id}", []), f"me/tables/{table_id}"
            players = {seat: each for each in devices for seat in each.get(own)["yours"]}
            table.tokens |= {seat: f"{each.token}.{seat}" for seat, each in players.items()}
            table.finish()
            for each in players.values():
                game = Journal(each).games()[table_id]
                unchecked.setdefault(table.look()["hints"], set()).add("unchecked" in game["marks"])
        assert unchecked == {True: {True}, False: {False}}
