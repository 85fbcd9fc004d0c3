"""One process at a time does a table's due work, and a table that keeps failing is set aside."""

import time
from functools import partial

import pytest

from spieltisch.server.jobs.due_work import MOST_FAILURES
from spieltisch.server.storage.leases import LEASE
from tests.running import Server
from tests.server.client import BOT, PERSON, Table, at_once, body, coded, eventually, http, receive_until
from tests.server.troubled_games import COMMAND

STRONG = {"bot": "strong"}


def searchers(troubles):
    """For each search so far, the server process that ran it."""
    searches = troubles / "searches"
    return [int(line) for line in searches.read_text().split()] if searches.exists() else []


@pytest.mark.xdist_group("postgresql")
def test_a_long_search_is_run_by_one_process_until_that_dies(postgresql, troubles, tmp_path_factory):
    start = partial(Server, database_url=postgresql.new_database("leases"), command=COMMAND)
    first, second = at_once(*[partial(start, tmp_path_factory.mktemp("server")) for _ in range(2)])
    with first, second:
        (troubles / "slow").touch()
        table = Table(first, "troubled", [STRONG, STRONG]).at(second.url)
        eventually(lambda: searchers(troubles))
        time.sleep(2 * LEASE.total_seconds())
        assert searchers(troubles) == [first.process.pid]
        first.kill()
        eventually(lambda: searchers(troubles)[1:])
        assert searchers(troubles) == [first.process.pid, second.process.pid]
        (troubles / "slow").unlink()
        assert table.play_along()[-1]["is_over"]


def test_a_search_that_is_no_longer_wanted_is_not_run(troubles):
    with Server(troubles, command=COMMAND) as server:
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
def test_a_table_that_keeps_failing_is_set_aside_until_the_next_start_and_others_play_on(troubles, trouble, bot):
    with Server(troubles, command=COMMAND) as server:
        (troubles / trouble).touch()
        broken = Table(server, "troubled", [bot, bot])
        with broken.follow() as socket:
            assert Table(server, seats=[PERSON, BOT]).play_along(0)[-1]["is_over"]
            assert receive_until(socket, lambda message: "code" in message)["code"] == "table_set_aside"
        assert coded(http.get(broken.url)) == (503, "table_set_aside", {})
        assert server.sql("SELECT failures, due_at FROM tables WHERE is_set_aside") == [(MOST_FAILURES, None)]
        assert f"Table {broken.opened['id']} is set aside" in server.log.read_text()

        (troubles / trouble).unlink()
        server.log.write_text("")
        server.restart()
        assert broken.play_along()[-1]["is_over"]


def test_a_failure_that_passes_is_forgotten(troubles):
    with Server(troubles, command=COMMAND) as server:
        (troubles / "faulty").touch()
        table = Table(server, "troubled", [BOT, BOT])
        eventually(lambda: server.sql("SELECT failures FROM tables") != [(0,)])
        (troubles / "faulty").unlink()
        assert table.play_along()[-1]["is_over"]
        assert server.sql("SELECT failures, due_at, leased_by FROM tables") == [(0, None, None)]


def test_a_table_that_does_not_replay_is_named_in_the_log_without_its_steps(own_server):
    table, sound = Table(own_server, "help"), Table(own_server, "help")
    own_server.sql(f"UPDATE changes SET text = 'give zap' WHERE table_id = '{table.opened['id']}' AND place = 3")
    own_server.restart()
    assert [coded(http.get(table.url))[:2] for _ in range(2)] == [(503, "table_set_aside")] * 2
    (line,) = own_server.log.read_text().splitlines()
    assert (table.opened["id"] in line, "zap" in line.split(":")[-1]) == (True, False)
    assert body(http.get(sound.url))
