"""What is acknowledged is in the database, and the database is all there is."""

import sqlite3
from contextlib import closing

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from spieltisch.server.database import open_database
from spieltisch.server.schema import metadata
from tests.engine.scripting import GAMES
from tests.server.client import BETS, BOT, PERSON, Table, body, refused


def alter(server, statement):
    with closing(sqlite3.connect(server.database, isolation_level=None, timeout=60)) as database:
        database.execute(statement)


def test_a_killed_server_loses_no_acknowledged_step(own_server):
    tables = [Table(own_server, game) for game in GAMES]
    acknowledged = []
    for table in tables:
        asked = table.look(table.look()["waiting_for"][0])
        acknowledged.append(table.take(asked["seat"], asked["legal"][0]))
    own_server.kill()
    own_server.start()
    for table, before in zip(tables, acknowledged, strict=True):
        assert table.look(before["seat"]) == before
        assert table.finish()


def test_bots_carry_on_after_a_restart(own_server):
    table = Table(own_server, seats=[PERSON, BOT, BOT])
    table.take(0, BETS[0])
    own_server.kill()
    alter(own_server, "DELETE FROM steps WHERE number > 0")  # as if it had died before any bot moved
    own_server.start()
    assert table.play_along(0)[-1]["is_over"]
    assert body(table.record())["steps"][0] == BETS[0]


def test_a_step_that_cannot_be_stored_is_not_acknowledged_and_can_be_sent_again(own_server):
    table = Table(own_server)
    before = table.look(0)
    alter(own_server, "ALTER TABLE steps RENAME COLUMN taken_at TO out_of_order")
    status, detail = refused(table.send(0, BETS[0], before["prompt"]))
    assert status == 503
    assert "red" not in detail.split()
    alter(own_server, "ALTER TABLE steps RENAME COLUMN out_of_order TO taken_at")
    assert table.look(0) == before
    assert table.take(0, BETS[0])["version"] == 1


@pytest.mark.parametrize("url", ["sqlite://", "sqlite:///", "sqlite:///:memory:"])
def test_a_database_without_a_file_comes_with_a_warning(url, caplog):
    open_database(url).dispose()
    assert "only until the server stops" in caplog.text


@pytest.mark.filterwarnings("error")
def test_the_migrations_build_the_schema(server):
    engine = sa.create_engine(f"sqlite:///{server.database}", poolclass=sa.NullPool)
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        # Alembic does not compare primary keys, and one of them is what keeps a step from acting twice.
        for name, table in metadata.tables.items():
            stored = sa.inspect(connection).get_pk_constraint(name)["constrained_columns"]
            assert stored == table.primary_key.columns.keys()
