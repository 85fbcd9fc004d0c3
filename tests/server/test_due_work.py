"""One process at a time does a table's due work, and a table that keeps failing is set aside."""

from functools import partial

import pytest
import sqlalchemy as sa

from spieltisch.server.jobs.due_work import MOST_FAILURES
from spieltisch.server.storage.leases import LEASE, RENEWED_WITH
from spieltisch.server.storage.schema import tables
from tests.server.client import BOT, PERSON, Table, body, coded, http, receive_until
from tests.server.troubled_games import register
from tests.support.server import Server
from tests.support.server_process import ServerProcess
from tests.support.waiting import eventually

STRONG = {"bot": "strong"}


def searchers(troubles):
    """For each search so far, the server process that ran it."""
    searches = troubles / "searches"
    return [int(line) for line in searches.read_text().split()] if searches.exists() else []


def lease_ends_at(connection):
    return connection.scalar(sa.select(tables.c.due_at))


def test_a_long_search_is_run_by_one_process_until_that_dies(postgresql, troubles, tmp_path_factory, clock):
    clock.stop()
    start = partial(ServerProcess, database_url=postgresql.prepared_database(), prepare=register)
    with start(tmp_path_factory.mktemp("first")) as first, start(tmp_path_factory.mktemp("second")) as second:
        (troubles / "slow").touch()
        table = Table(first, "troubled", [STRONG, STRONG]).at(second.url)
        eventually(lambda: searchers(troubles))
        with first.store() as store:
            for _ in range(4):  # twice as long as a lease lasts unless it is renewed
                clock.advance(LEASE.total_seconds() / 2)
                eventually(lambda: store.read(lease_ends_at) > clock.now() + RENEWED_WITH)
        assert searchers(troubles) == [first.process.pid]
        first.kill()
        clock.advance(LEASE.total_seconds())
        eventually(lambda: searchers(troubles)[1:])
        assert searchers(troubles) == [first.process.pid, second.process.pid]
        (troubles / "slow").unlink()
        assert table.play_along()[-1]["is_over"]


def test_a_search_that_is_no_longer_wanted_is_not_run(troubles):
    with Server(troubles) as server:
        (troubles / "slow").touch()
        Table(server, "troubled", [STRONG, STRONG])
        eventually(lambda: searchers(troubles))  # bots that play by themselves now have all the workers that they may
        table = Table(server, "troubled", [PERSON, PERSON])
        actor = table.look()["waiting_for"][0]
        for seat in (1 - actor, actor):
            assert table.ask(seat, "PUT", f"seats/{seat}/stand-in", **STRONG).is_success
        assert table.ask(actor, "DELETE", f"seats/{actor}/stand-in").is_success
        asked = table.look(actor)
        (troubles / "slow").unlink()
        eventually(lambda: server.sql("SELECT count(*) FROM tables WHERE is_over") == [(1,)])
        assert table.look(actor) == asked
        choices = "SELECT count(*) FROM changes WHERE author = 'bot'"
        assert len(searchers(troubles)) <= server.sql(choices)[0][0]


@pytest.mark.parametrize(("trouble", "bot"), [("faulty", BOT), ("deadly", STRONG)])
def test_a_table_that_keeps_failing_is_set_aside_until_the_next_start_and_others_play_on(troubles, clock, trouble, bot):
    with ServerProcess(troubles, prepare=register) as server:
        (troubles / trouble).touch()
        broken = Table(server, "troubled", [bot, bot])
        with broken.follow() as socket:
            assert Table(server, seats=[PERSON, BOT]).play_along(0)[-1]["is_over"]
            clock.advance_until(lambda: server.sql("SELECT 1 FROM tables WHERE is_set_aside"))
            assert receive_until(socket, lambda message: "code" in message)["code"] == "table_set_aside"
        assert coded(http.get(broken.url)) == (503, "table_set_aside", {})
        assert server.sql("SELECT failures, due_at FROM tables WHERE is_set_aside") == [(MOST_FAILURES, None)]
        assert f"Table {broken.opened['id']} is set aside" in server.log.read_text()

        (troubles / trouble).unlink()
        server.log.write_text("")
        server.restart()
        assert broken.play_along()[-1]["is_over"]


def test_a_failure_that_passes_is_forgotten(troubles, server, clock):
    clock.stop()
    (troubles / "faulty").touch()
    table = Table(server, "troubled", [BOT, BOT])
    server.finish_due_work()
    assert server.sql("SELECT failures FROM tables") == [(1,)]
    (troubles / "faulty").unlink()
    clock.advance(1)
    assert table.play_along()[-1]["is_over"]
    assert server.sql("SELECT failures, due_at, leased_by FROM tables") == [(0, None, None)]


def test_a_table_that_does_not_replay_is_named_in_the_log_without_its_steps(server):
    table, sound = Table(server, "help"), Table(server, "help")
    server.sql(f"UPDATE changes SET text = 'give zap' WHERE table_id = '{table.opened['id']}' AND place = 3")
    server.restart()
    assert [coded(http.get(table.url))[:2] for _ in range(2)] == [(503, "table_set_aside")] * 2
    (line,) = server.log.read_text().splitlines()
    assert (table.opened["id"] in line, "zap" in line.split(":")[-1]) == (True, False)
    assert body(http.get(sound.url))
