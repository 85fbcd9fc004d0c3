"""The players stop the clocks by consent, and any of them lets them run again."""

from spieltisch.server.people.notices import brought_by
from tests.server.client import BETS, BOT, OPEN, PERSON, Table, body, coded, receive, receive_until
from tests.server.test_clocks import about, left, timed
from tests.server.test_takebacks import take_back


def pause(table, *seats):
    return [body(table.ask(seat, "POST", "pause")) for seat in seats][-1]


def test_no_clock_runs_out_during_a_pause_and_each_goes_on_with_its_time_even_after_a_restart(site, clock):
    one, other = site
    clock.stop()
    table = timed(one, 600)
    clock.advance(100)
    asked = pause(table, 0, 0, 1)
    assert (asked["proposal"]["kind"], asked["proposal"]["waiting_for"]) == ("pause", [2])
    assert left(table, 0) == about(500)
    paused = body(table.ask(2, "PUT", f"proposals/{asked['proposal']['version']}", agrees=True))
    assert (paused["is_clock_paused"], paused["proposal"], paused["deadlines"]) == (True, None, [None] * 3)
    assert paused["seconds_left"] == [499] * 3
    assert pause(table, 2) == paused

    one.restart()
    clock.advance(7200)
    one.finish_due_work()
    assert table.at(other.url).look(2) == paused
    resumed = body(table.at(other.url).ask(1, "DELETE", "pause"))
    assert (resumed["is_clock_paused"], resumed["seconds_left"]) == (False, [None] * 3)
    assert body(table.ask(1, "DELETE", "pause")) == resumed
    assert left(table, 0) == about(500)
    assert clock.advance_until(lambda: table.look()["timed_out"], 250) == [0, 1, 2]


def test_a_move_neither_declines_nor_ends_a_pause_in_any_process(site):
    table = timed(site[0], 600)
    pause(table, 0)
    assert table.take(1, BETS[1])["proposal"]["declined_by"] is None
    pause(table, 1, 2)
    with table.at(site[1].url).follow() as socket:
        receive(socket)
        table.take(0, BETS[0]), table.take(2, BETS[2])
        racing = receive_until(socket, lambda seen: seen["view"]["phase"] != "betting")
    assert (racing["is_clock_paused"], racing["deadline"]) == (True, None)
    assert racing["seconds_left"][racing["waiting_for"][0]] == 600


def test_a_takeback_during_a_pause_gains_no_time(server, clock):
    clock.stop()
    table = timed(server, 600)
    clock.advance(400)
    pause(table, 0, 1, 2)
    table.take(0, BETS[0])
    take_back(table, 0)
    assert table.look()["seconds_left"][0] == about(200)


def test_one_no_keeps_the_clocks_running(server):
    table = timed(server, 600)
    proposal = pause(table, 0, 1)["proposal"]
    declined = body(table.ask(2, "PUT", f"proposals/{proposal['version']}", agrees=False))
    assert (declined["is_clock_paused"], None in declined["deadlines"]) == (False, False)
    assert coded(table.ask(0, "POST", "pause"))[1] == "proposal_declined"


def test_neither_a_bot_nor_someone_whom_a_bot_stands_in_for_is_asked(server):
    table = timed(server, 600, [PERSON, PERSON, PERSON, BOT])
    assert pause(table, 0, 1)["proposal"]["waiting_for"] == [2]
    assert table.ask(2, "PUT", "seats/2/stand-in").is_success
    assert table.look()["is_clock_paused"]


def test_whoever_must_move_is_told_when_the_clocks_run_again(server):
    table = timed(server, 600)
    table.take(0, BETS[0])
    pause(table, 0, 1, 2)
    with server.store() as store:
        paused = store.latest(table.opened["id"])
        table.ask(0, "DELETE", "pause")
        brought = brought_by(paused, store.latest(paused.id))
    assert sorted(brought) == [(seat.member, "turn") for seat in paused.seats[1:]]


def test_there_must_be_a_clock_and_a_game(server):
    finished = timed(server, 600, [PERSON, BOT])
    assert pause(finished, 0)["is_clock_paused"]
    finished.finish()
    assert not finished.look()["is_clock_paused"]
    tables = [Table(server), timed(server, 600, [PERSON, OPEN]), finished]
    assert [coded(table.ask(0, "POST", "pause"))[1] for table in tables] == ["no_clock", "not_started", "game_over"]
    assert [coded(finished.ask(None, method, "pause"))[1] for method in ("POST", "DELETE")] == ["no_token"] * 2
