"""What the other tests rely on in the server that runs in their process."""

from spieltisch.server import sources
from spieltisch.tables.sources import Sources
from tests.server.client import BOT, PERSON, Table, body
from tests.support.server_process import ServerProcess
from tests.support.sources import SeededChance
from tests.support.waiting import eventually


def test_the_same_seed_plays_the_same_games_and_each_table_has_its_own_luck(server, clock, monkeypatch):
    def two_games():
        monkeypatch.setattr(sources, "current", Sources(clock.now, SeededChance("the same")))
        tables = [Table(server, "help", [BOT, BOT, {"bot": "strong"}]) for _ in range(2)]
        server.finish_due_work()
        return [body(table.record())["steps"] for table in tables]

    first, second = two_games()
    assert first != second
    assert two_games() == [first, second]


def test_a_timer_runs_out_when_the_clock_is_turned_and_not_before(server, clock):
    clock.stop()
    table = Table(server, seats=[PERSON, PERSON], terms={"turn_seconds": 600})
    for seconds, timed_out in [(599, []), (2, [0, 1])]:
        clock.advance(seconds)
        server.finish_due_work()
        assert table.look()["timed_out"] == timed_out
    assert server.log.read_text() == ""


def test_a_server_in_a_process_of_its_own_has_the_same_clock_and_luck(server, clock, tmp_path):
    def deal(table):
        return [table.look(seat)["view"]["hands"][seat] for seat in range(3)]

    with ServerProcess(tmp_path) as other:
        here, there = (Table(each, "help", terms={"turn_seconds": 6000}) for each in (server, other))
        assert deal(here) == deal(there)
        clock.advance(6001)
        eventually(lambda: there.look()["timed_out"])
