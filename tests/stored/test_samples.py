"""What a release has stored opens whole in every later one. The samples in this folder never change."""

import json
import re
import shutil
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
import sqlalchemy as sa
from alembic import command
from alembic.config import Config

import spieltisch as st
from spieltisch.server.storage import schema
from spieltisch.tables.clocks import TimeLeft
from spieltisch.tables.table import Outcome
from tests.server.client import KnownTable, Table, body, receive_until
from tests.server.people import Person, Screen
from tests.support.in_process import output
from tests.support.server import Server
from tests.support.waiting import eventually

STORED = Path(__file__).parent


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
            assert with_fields_of(stored, shown) == stored
            if shown["is_over"]:
                assert body(table.record()) == json.loads((STORED / f"{shown['game']}-format-1.json").read_bytes())
            else:
                assert invite is None or table.join(invite=invite).is_success
                assert table.finish()


def with_fields_of(then, now):
    """`now` without the fields that have been added since. A next game's id is a digest of its fields, old and new."""
    if isinstance(then, dict):
        now = now | {"id": then["id"]} if "agreed" in then else now
        return {field: with_fields_of(then[field], now[field]) for field in then}
    if isinstance(then, list):
        return [with_fields_of(*pair) for pair in zip(then, now, strict=True)]
    return now


def restored(sample, url):
    """Puts a sample into an empty database at the sample's own revision, so that the migrations run there."""
    source, target, config = sa.create_engine(f"sqlite:///{sample}"), sa.create_engine(url), Config()
    config.set_main_option("script_location", "spieltisch.server.storage:migrations")
    stored = sa.MetaData()
    with source.connect() as reading, target.begin() as writing:
        config.attributes["connection"] = writing
        command.upgrade(config, reading.scalar(sa.text("SELECT version_num FROM alembic_version")))
        stored.reflect(reading)
        writing.execute(sa.text("SET LOCAL TIME ZONE 'UTC'"))
        for table in stored.sorted_tables:
            if rows := reading.execute(table.select()).mappings().all():
                writing.execute(table.delete())
                writing.execute(table.insert(), rows)
    source.dispose()
    target.dispose()


@contextmanager
def serving(name, folder, database_url):
    """Yields a server on this sample, and what the release has noted about it."""
    noted = sample(name, folder)
    if not database_url.startswith("sqlite"):
        restored(folder / "tables.db", database_url)
    with Server(folder, "--retention-days=0", database_url=database_url) as server:
        yield server, noted


@pytest.fixture
def evening(tmp_path, database_url):
    with serving("revision-2-evening", tmp_path, database_url) as served:
        yield served


def test_an_evening_of_revision_2_is_shown_as_it_was_and_goes_on_from_its_open_prompts(evening):
    server, stored = evening
    tables = {
        name: KnownTable(f"{server.url}/api/tables/{each['id']}", each["tokens"]) for name, each in stored.items()
    }
    for name, table in tables.items():
        for seen in stored[name]["seen"]:
            shown = table.look(seen["seat"])
            if isinstance(seen["legal"], int):
                shown["legal"] = len(shown["legal"])
            assert with_fields_of(seen, shown) == seen

    timed = stored["under a timer"]["seen"][-1]
    with tables["under a timer"].follow(since=0) as socket:
        moments = []
        receive_until(socket, lambda shown: moments.append(shown) or shown["version"] == timed["version"])
    # One change of seats came before the first step.
    assert [sum("step" in event for event in shown["view"]["history"]) + 1 for shown in moments] == [
        shown["version"] for shown in moments
    ]
    assert len(moments) > 5

    assert body(tables["before a rematch"].record()) == stored["before a rematch"]["record"]
    with server.store() as store, store.engine.connect() as connection:
        outcomes = connection.scalars(sa.select(schema.tables.c.outcome).where(schema.tables.c.is_over)).all()
    assert outcomes == [Outcome(*[stored["before a rematch"]["seen"][0][field] for field in ("scores", "winners")])]

    group = body(tables["a rematch"].ask(1, "GET", "group"))
    assert [game["id"] for game in group["games"]] == [stored[name]["id"] for name in ("a rematch", "before a rematch")]
    won = stored["before a rematch"]["seen"][0]["wins"]
    assert [(each["name"], each["yours"], each["wins"].get("help", 0)) for each in group["members"]] == [
        ("East", True, won[1]),
        ("North", False, won[0]),
    ]

    lobby = tables.pop("in its lobby")
    assert body(lobby.ask(None, "POST", "join", invite=stored["in its lobby"]["invite"], name="Late"))["seat"] == 2
    assert lobby.look()["has_started"]
    for name in ("with an early bet", "with a stand-in", "under a timer", "a rematch"):
        asked = next(seen for seen in stored[name]["seen"] if seen["prompt"])
        step = tables[name].look(asked["seat"])["legal"][0]
        assert body(tables[name].send(asked["seat"], step, asked["prompt"]))["version"] > asked["version"]
    eventually(lambda: tables["with an early bet"].look()["view"]["phase"] != "betting")
    assert tables["with an early bet"].look(3)["view"]["bets"] == stored["with an early bet"]["seen"][2]["view"]["bets"]


def sample(name, folder):
    shutil.copy(STORED / f"{name}.db", folder / "tables.db")
    return json.loads((STORED / f"{name}.json").read_bytes())


def test_an_evening_of_revision_5_keeps_its_people_group_talk_proposal_and_subscription(tmp_path):
    stored = sample("revision-5-evening", tmp_path)
    with closing(sqlite3.connect(tmp_path / "tables.db")) as database, database:  # as a resent request could leave it
        twin = "'~' || id, person, token_hash, label, datetime(added_at, '+1 second'), seen_at"
        database.execute(f"INSERT INTO devices SELECT {twin} FROM devices")
    with Server(tmp_path, "--retention-days=0") as server:
        anna = Person(server, token=stored["tokens"][0])
        for path, shown in stored["shown"].items():
            assert with_fields_of(shown, anna.get(path)) == shown
        assert len(anna.get("me")["devices"]) == 2
        assert server.sql("SELECT device, language FROM subscriptions") == [(anna.get("me")["this_device"], "de")]
        assert KnownTable(f"{server.url}/api/tables/{stored['table']}", stored["tokens"]).finish()


def test_a_table_of_revision_6_keeps_whose_consent_it_needs_and_the_time_that_a_move_had_left(tmp_path):
    stored = sample("revision-6-evening", tmp_path)
    with Server(tmp_path, "--retention-days=0") as server:
        table = KnownTable(f"{server.url}/api/tables/{stored['table']}", stored["tokens"])
        assert body(table.ask(0, "POST", "abandon"))["proposal"]["waiting_for"] == [1]
        with server.store() as store:
            assert store.latest(stored["timed"]).time_left == TimeLeft(0, dict(stored["seconds"]))


def test_a_backup_of_revision_7_is_restored_into_either_database_and_play_goes_on(tmp_path, database_url):
    stored = json.loads((STORED / "revision-7-backup.json").read_bytes())
    output("restore", shutil.copy(STORED / "revision-7-backup.db", tmp_path), "--database", database_url)
    with Server(tmp_path, "--retention-days=0", database_url=database_url) as server:
        table = KnownTable(f"{server.url}/api/tables/{stored['table']}", stored["tokens"])
        assert with_fields_of(stored["seen"], table.look(1)) == stored["seen"]
        assert "Grüße" in str(body(table.ask(0, "GET", "talk")))
        assert table.finish()


@pytest.mark.parametrize("name", ["revision-7-evening", "revision-8-evening"])
def test_an_evening_with_links_and_a_shared_phone_is_shown_to_everyone_as_it_was(name, tmp_path, database_url):
    with serving(name, tmp_path, database_url) as (server, stored):
        callers = {who: Person(server, token=token) for who, token in stored["tokens"].items()}
        for who, answers in stored["shown"].items():
            for path, shown in answers.items():
                now = callers[who].get(path)
                if isinstance(shown.get("legal"), int):  # the sample has only the number of possible bets
                    now["legal"] = len(now["legal"])
                assert without_times(with_fields_of(shown, now)) == without_times(shown), (who, path)
        link = stored["links"]["ben's private link"].split("/")[-1]
        assert callers["ben"].further_device(link).listed() == callers["ben"].listed()
        for table_id in stored["tables"].values():
            table, own = KnownTable(f"{server.url}/api/tables/{table_id}", []), f"me/tables/{table_id}"
            devices = [each for each in callers.values() if each.token.count(".") == 1]
            table.tokens |= {seat: f"{each.token}.{seat}" for each in devices for seat in each.get(own)["yours"]}
            assert table.look()["is_over"] or table.finish()


def without_times(answer):
    """Those that change with every visit."""
    return re.sub(r'"(now|seen_at)": "[^"]*"', "", json.dumps(answer, indent=1))


@pytest.mark.parametrize("is_a_backup", [False, True], ids=["upgraded", "restored"])
def test_an_evening_of_revision_9_keeps_its_looks_screen_pause_and_read_marks(is_a_backup, tmp_path, database_url):
    stored = sample("revision-9-evening", tmp_path)
    if is_a_backup:
        output("restore", (tmp_path / "tables.db").rename(tmp_path / "backup.db"), "--database", database_url)
    elif not database_url.startswith("sqlite"):
        restored(tmp_path / "tables.db", database_url)
    with Server(tmp_path, "--retention-days=0", database_url=database_url) as server:
        anna = Person(server, token=stored["tokens"][0])
        for path, shown in stored["shown"].items():
            assert without_times(with_fields_of(shown, anna.get(path))) == without_times(shown), path
        assert Screen(server, stored["screen"]).state()["group"]["games"][0]["id"] == stored["table"]
        table = KnownTable(f"{server.url}/api/tables/{stored['table']}", stored["tokens"])
        assert body(table.ask(1, "DELETE", "pause"))["deadline"]
        assert table.finish()


def test_talk_from_before_the_read_marks_does_not_count_as_unread(tmp_path, database_url):
    with serving("revision-8-evening", tmp_path, database_url) as (server, stored):
        devices = [Person(server, token=token) for token in stored["tokens"].values() if token.count(".") == 1]
        listed = [group for each in devices for group in each.get("me/tables")["groups"]]
        with server.store() as store, store.engine.connect() as connection:
            assert set(connection.scalars(sa.select(schema.talk.c.group_id))) & {group["id"] for group in listed}
        assert {group["unread"] for group in listed} == {0}
