"""What is acknowledged is in the database, and the database is all there is."""

import resource
from functools import partial
from pathlib import Path

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from spieltisch.server.api.messages import NewTable
from spieltisch.server.live.rooms import Rooms
from spieltisch.server.storage.async_store import AsyncStore
from spieltisch.server.storage.database import open_database
from spieltisch.server.storage.leases import LEASE
from spieltisch.server.storage.opening import opening_for
from spieltisch.server.storage.schema import metadata
from spieltisch.server.storage.store import Store
from spieltisch.tables.refusals import NoSuchTable
from tests.engine.scripting import GAMES
from tests.server.client import BETS, BOT, PERSON, Table, closing_code, http, receive, refused, run_apart
from tests.server.troubled_games import register
from tests.support.server_process import ServerProcess
from tests.support.waiting import eventually


def test_a_killed_server_loses_no_acknowledged_step(server_process):
    tables = [Table(server_process, game) for game in GAMES]
    acknowledged = []
    for table in tables:
        asked = table.look(table.look()["waiting_for"][0])
        acknowledged.append(table.take(asked["seat"], asked["legal"][0]))
    server_process.kill()
    server_process.start()
    for table, before in zip(tables, acknowledged, strict=True):
        assert table.look(before["seat"]) == before
        assert table.finish()


def test_bots_carry_on_after_a_kill_though_nobody_looks(troubles, clock):
    (troubles / "slow").touch()
    with ServerProcess(troubles, prepare=register) as server:
        Table(server, "troubled", [{"bot": "strong"}] * 2)
        eventually((troubles / "searches").exists)
        server.kill()
        (troubles / "slow").unlink()
        assert server.sql("SELECT is_over FROM tables") == [(0,)]
        server.start()
        clock.advance(LEASE.total_seconds())
        eventually(lambda: server.sql("SELECT is_over FROM tables") == [(1,)])


def test_a_full_disk_acknowledges_nothing_and_the_game_goes_on_once_there_is_room(server_process):
    table = Table(server_process, seats=[PERSON, BOT, BOT])
    before = table.look(0)
    largest_file = partial(resource.prlimit, server_process.process.pid, resource.RLIMIT_FSIZE)
    largest_file((Path(f"{server_process.database}-wal").stat().st_size, resource.RLIM_INFINITY))
    status, detail = refused(table.send(0, BETS[0], before["prompt"]))
    assert (status, "disk" in detail, table.look(0)) == (503, True, before)
    largest_file((resource.RLIM_INFINITY, resource.RLIM_INFINITY))
    assert table.play_along(0)[-1]["is_over"]


def test_a_database_file_that_is_gone_acknowledges_nothing_and_a_backup_takes_its_place(server_process):
    table, backup = Table(server_process), server_process.database.with_name("backup")
    saved = table.take(0, BETS[0])
    server_process.sql(f"VACUUM INTO '{backup}'")
    table.take(1, BETS[1])
    with table.follow() as socket:
        receive(socket)
        for file in server_process.database.parent.glob("tables.db*"):
            file.unlink()
        assert refused(table.send(2, BETS[2], "step-2")) == (503, "The database failed: its file is gone. Try again.")
        assert refused(http.get(f"{server_process.url}/healthz"))[0] == 503
        backup.rename(server_process.database)
        assert table.look(0) == saved
        assert closing_code(socket) == 4503
    assert table.finish()


def test_by_default_only_a_lobby_expires_and_a_finished_table_never(server):
    tables = [
        *[Table(server, "help") for _ in range(2)],
        *[Table(server, "help", [PERSON, {}, {}]) for _ in range(2)],
    ]
    tables[0].finish()
    for table, days in zip(tables, (999, 999, 179, 181), strict=True):
        server.sql(
            f"UPDATE tables SET changed_at = datetime('now', '-{days} days') WHERE id = '{table.opened['id']}'",
        )
    settings = [(["--retention-days=0"], 4), ([], 3), (["--retention-days=30"], 1)]
    for flags, kept in settings:
        server.restart(*flags)
        server.do_chores()
        assert [http.get(table.url).status_code for table in tables] == [200] * kept + [404] * (4 - kept)
        assert server.sql("SELECT count(DISTINCT table_id) FROM seats") == [(kept,)]


def test_opening_a_table_again_leaves_it_as_it_stands_also_in_another_process(database_url):
    async def visit():
        database = AsyncStore(Store(open_database(database_url)))
        rooms, wanted = Rooms(database), NewTable(game="uitbrekers", seats=[PERSON] * 3)
        (table, group, *_), (again, its_group, *_) = (opening_for(wanted, seed="sent twice") for _ in range(2))
        await rooms.add(table, group)
        played = await rooms.change(table.id, lambda latest: latest.with_step(0, BETS[0], "person"))
        elsewhere = Rooms(database)
        await rooms.add(again, its_group)
        await elsewhere.add(again, its_group)
        stored = await elsewhere.latest(table.id)
        assert stored.version == played.version > table.version
        database.close()

    run_apart(visit())


def test_a_table_leaves_memory_when_idle_but_not_while_someone_is_there(tmp_path):
    async def visit():
        database = AsyncStore(Store(open_database(f"sqlite:///{tmp_path}/tables.db")))
        rooms, (table, *_) = Rooms(database), opening_for(NewTable(game="help", seats=[PERSON] * 3))
        await rooms.add(table)
        with pytest.raises(NoSuchTable):
            await rooms.latest("unknown")
        rooms.tidy(idle_seconds=60)
        with rooms.enter(table.id):
            rooms.tidy(idle_seconds=0)
        assert list(rooms) == [table.id]
        rooms.tidy(idle_seconds=0)
        assert list(rooms) == []
        assert (await rooms.latest(table.id)).steps == table.steps
        database.close()

    run_apart(visit())


def test_a_step_that_cannot_be_stored_is_not_acknowledged_and_can_be_sent_again(server):
    table = Table(server)
    before = table.look(0)
    server.sql("ALTER TABLE changes RENAME COLUMN made_at TO out_of_order")
    status, detail = refused(table.send(0, BETS[0], before["prompt"]))
    assert status == 503
    assert "red" not in detail.split()
    server.sql("ALTER TABLE changes RENAME COLUMN out_of_order TO made_at")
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
        # Alembic does not compare primary keys.
        for name, table in metadata.tables.items():
            stored = sa.inspect(connection).get_pk_constraint(name)["constrained_columns"]
            assert stored == table.primary_key.columns.keys()
