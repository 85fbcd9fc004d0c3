"""Transactions share a commit, but no failure."""

import asyncio
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from functools import partial

import psycopg
import pytest
import sqlalchemy as sa

from spieltisch.server.api.messages import NewTable
from spieltisch.server.refusals import StoreFailure
from spieltisch.server.storage.async_store import AsyncStore
from spieltisch.server.storage.database import open_database
from spieltisch.server.storage.opening import opening_for
from spieltisch.server.storage.store import Store
from spieltisch.server.storage.table_rows import TableWrite
from spieltisch.server.storage.transactions import Conflict
from spieltisch.tables.refusals import NoSuchTable
from tests.server.client import BETS, OPEN, PERSON, Table, at_once, body, coded, http, run_apart
from tests.support.server import Server
from tests.support.waiting import PATIENCE, eventually


class Statement:
    """A write that is no table's."""

    def __init__(self, text):
        self.text = text

    def __call__(self, connection):
        connection.execute(sa.text(self.text))
        return []


@pytest.fixture
def store(database_url):
    opened = Store(open_database(database_url))
    assert opened.commit([[Statement("CREATE TABLE memos (number INTEGER PRIMARY KEY)")]]).failed == {}
    yield opened
    opened.close()


def fresh():
    return opening_for(NewTable(game="uitbrekers", seats=[PERSON] * 2))[0]


def bet_at(table):
    return TableWrite(table, table.with_step(0, BETS[0], "person"))


def memo(number):
    return Statement(f"INSERT INTO memos VALUES ({number})")


def test_each_transaction_of_a_commit_is_stored_whole_or_not_at_all(store):
    tables, rematch = [fresh() for _ in range(6)], fresh()
    assert store.commit([[TableWrite(None, table)] for table in tables]).failed == {}
    failed = store.commit(
        [
            [bet_at(tables[0]), memo(1)],
            [bet_at(tables[1]), TableWrite(None, rematch), memo(2), memo(1)],
            [bet_at(tables[2])],
            [memo(3), bet_at(replace(tables[3], version=7))],
            [bet_at(tables[4]), Statement(None)],
            [bet_at(tables[5]), memo(4)],
        ]
    )
    assert {place: type(failure) for place, failure in failed.failed.items()} == {
        1: StoreFailure,
        3: Conflict,
        4: TypeError,
    }
    assert [list(store.latest(table.id).steps) for table in tables] == [BETS[:1], [], BETS[:1], [], [], BETS[:1]]
    with pytest.raises(NoSuchTable):
        store.latest(rematch.id)
    with store.engine.connect() as connection:
        assert connection.scalars(sa.text("SELECT number FROM memos ORDER BY 1")).all() == [1, 4]


def test_of_the_rows_that_one_statement_inserts_for_a_commit_a_bad_one_fails_only_its_own_table(store):
    tables = [fresh() for _ in range(3)]
    assert store.commit([[TableWrite(None, table)] for table in tables]).failed == {}
    in_the_way = (
        f"INSERT INTO changes (table_id, number, kind, made_at) VALUES ('{tables[1].id}', 1, 'step', '2026-01-01')"
    )
    assert store.commit([[Statement(in_the_way)]]).failed == {}
    assert list(store.commit([[bet_at(table)] for table in tables]).failed) == [1]
    assert [store.latest(table.id).version for table in (tables[0], tables[2])] == [1, 1]


def test_a_write_that_waits_when_the_store_closes_does_not_wait_for_ever(tmp_path):
    async def close_with_a_write_waiting():
        store, closed = AsyncStore(Store(open_database(f"sqlite:///{tmp_path / 'closing.db'}"))), threading.Event()
        in_the_way = asyncio.ensure_future(store.call(closed.wait, PATIENCE))
        writing = asyncio.ensure_future(store.commit(memo(1)))
        for _ in range(3):  # the write is then with the store's thread
            await asyncio.sleep(0)
        store.close()
        closed.set()
        return (await asyncio.wait([writing, in_the_way], timeout=PATIENCE))[1]

    assert not run_apart(close_with_a_write_waiting())


def test_on_sqlite_a_write_waits_for_another_programs(server):
    table, has_begun = Table(server), threading.Event()

    with closing(server.services.database.store.engine.raw_connection()) as own:
        own.set_trace_callback(lambda statement: statement == "BEGIN IMMEDIATE" and has_begun.set())
    with closing(sqlite3.connect(server.database)) as other, ThreadPoolExecutor() as threads:
        with other:
            other.execute("UPDATE tables SET failures = 0")
            has_begun.clear()
            saying = threads.submit(table.ask, 0, "POST", "talk", phrase="hello")
            assert has_begun.wait(PATIENCE)
            assert not saying.done()
        assert saying.result().status_code == 204


def test_a_table_that_cannot_be_written_fails_no_step_that_comes_with_its_own(server):
    broken, *others = [Table(server) for _ in range(12)]
    server.sql(
        f"CREATE TRIGGER damage BEFORE INSERT ON changes WHEN new.table_id = '{broken.opened['id']}' "
        "BEGIN SELECT RAISE(ABORT, 'damaged'); END"
    )
    for seat in range(3):
        sends = [partial(table.send, seat, BETS[seat], f"step-{seat}") for table in (*others[:5], broken, *others[5:])]
        assert [answer.status_code for answer in at_once(*sends)] == [200] * 5 + [503] + [200] * 6


def test_a_locked_table_holds_up_no_other(postgresql, tmp_path):
    url = postgresql.new_database("locks")
    with Server(tmp_path, database_url=url) as server:
        locked, other = Table(server), Table(server)
        with psycopg.connect(url) as forgotten:
            forgotten.execute("SELECT 1 FROM tables WHERE id = %s FOR UPDATE", [locked.opened["id"]])
            refusal, played = at_once(partial(locked.send, 0, BETS[0]), other.finish)
            assert (coded(refusal)[:2], len(played) > 3) == ((503, "database_failed"), True)
            assert http.get(f"{server.url}/healthz").is_success
        assert body(locked.send(0, BETS[0]))["version"] == 1
        assert f"Table {locked.opened['id']} is locked" in server.log.read_text()


def test_a_write_that_waits_for_a_locked_group_holds_up_no_step(postgresql, tmp_path):
    url = postgresql.new_database("group_locks")
    with Server(tmp_path, database_url=url) as server, psycopg.connect(url, autocommit=True) as looking:
        lobby, other = Table(server, seats=[PERSON, OPEN]), Table(server)
        waits = "SELECT count(*) FROM pg_stat_activity WHERE datname = 'group_locks' AND wait_event_type = 'Lock'"

        def step_meanwhile():
            eventually(lambda: looking.execute(waits).fetchone() == (1,))
            other.take(0, BETS[0])
            still_waiting = looking.execute(waits).fetchone()
            forgotten.rollback()
            return still_waiting

        with psycopg.connect(url) as forgotten:
            forgotten.execute("SELECT 1 FROM groups FOR UPDATE")
            joined, still_waiting = at_once(lobby.join, step_meanwhile)
        assert (joined.status_code, still_waiting) == (200, (1,))
