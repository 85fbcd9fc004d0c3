"""What has expired is deleted a little at a time."""

from datetime import timedelta
from itertools import pairwise

import pytest
import sqlalchemy as sa

from spieltisch.server.api.messages import NewTable
from spieltisch.server.sources import now
from spieltisch.server.storage import retention
from spieltisch.server.storage.database import open_database
from spieltisch.server.storage.opening import opening_for
from spieltisch.server.storage.schema import groups, housekeeping, tables
from spieltisch.server.storage.store import Store
from spieltisch.server.storage.table_rows import TableWrite
from tests.server.client import PERSON, Table, http
from tests.server.test_transactions import bet_at
from tests.support.waiting import eventually


@pytest.fixture
def store(database_url):
    opened = Store(open_database(database_url))
    yield opened
    opened.close()


def test_no_transaction_deletes_much_and_a_table_that_is_taken_up_meanwhile_stays(store, monkeypatch):
    monkeypatch.setattr(retention, "LOOKED_AT_ONCE", 40)
    old = [opening_for(NewTable(game="uitbrekers", seats=[PERSON] * 2)) for _ in range(55)]
    assert store.commit([[each.founding, TableWrite(None, each.table)] for each in old]).failed == {}
    sweep, counts = retention.sweep(store.engine, None, now()), [55]
    next(sweep)
    with store.engine.connect() as connection:
        first = connection.scalar(sa.select(tables.c.id).order_by("id"))
    assert store.commit([[bet_at(store.latest(first))]]).failed == {}
    counts += [store.count_unfinished() for _ in sweep]
    assert max(before - after for before, after in pairwise(counts)) == retention.DELETED_AT_ONCE
    assert (counts[-1], store.latest(first).version) == (1, 1)
    with store.engine.connect() as connection:
        assert len(connection.execute(groups.select()).all()) == 1


def test_after_a_gap_retention_catches_up_by_a_day_an_hour_however_often_it_is_asked(store):
    def behind_after(gap):
        with store.engine.begin() as connection:
            connection.execute(housekeeping.update(), {"seen_at": now() - gap})
        return round((now() - retention.reckoned_time(store.engine)) / timedelta(days=1), 1)

    with store.engine.begin() as connection:
        connection.execute(housekeeping.update(), {"reckoned_at": now() - timedelta(days=3)})
    gaps = [timedelta(hours=hours) for hours in (72, 0, 0, -5, 0.5, 1, 1)]
    assert [*map(behind_after, gaps)] == [2, 2, 2, 2, 1.5, 0.5, 0]


def test_finished_tables_can_be_given_a_retention(server):
    old, recent, unfinished = tables = [Table(server, "help") for _ in range(3)]
    old.finish()
    recent.finish()
    for table, days in zip(tables, (31, 29, 31), strict=True):
        server.sql(f"UPDATE tables SET changed_at = datetime('now', '-{days} days') WHERE id = '{table.opened['id']}'")
    server.restart("--finished-days=30")
    eventually(lambda: http.get(old.url).status_code == 404)
    assert (recent.look()["is_over"], unfinished.look()["is_over"]) == (True, False)
