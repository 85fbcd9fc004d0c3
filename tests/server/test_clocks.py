"""Each person gets the time that the invite named."""

from datetime import datetime

import pytest

from spieltisch.server.sources import now
from tests.server.client import BETS, BOT, PERSON, Table, body, coded, receive_until
from tests.server.test_takebacks import RACE, ROLLED, take_back, take_back_by_consent
from tests.support.waiting import eventually


def timed(server, seconds, seats=(PERSON,) * 3):
    return Table(server, seats=seats, terms={"turn_seconds": seconds})


def left(table, seat):
    return (datetime.fromisoformat(table.look()["deadlines"][seat]) - now()).total_seconds()


def about(seconds):
    """A stopped clock still creeps."""
    return pytest.approx(seconds, abs=2)


def test_anothers_stand_in_does_not_touch_a_clock(server):
    table = timed(server, 600)
    before = table.look()["deadlines"]
    for method in ("PUT", "DELETE"):
        assert table.ask(2, method, "seats/2/stand-in").is_success
        assert table.look()["deadlines"][:2] == before[:2]


def test_a_clock_stops_while_nobody_is_kept_waiting_and_then_has_the_time_that_it_had(server, clock):
    clock.stop()
    table = timed(server, 600, [PERSON, PERSON])
    clock.advance(100)
    assert table.ask(1, "PUT", "seats/1/stand-in").is_success
    assert table.look()["deadline"] is None
    clock.advance(1000)
    assert table.ask(1, "DELETE", "seats/1/stand-in").is_success
    assert left(table, 0) == about(500)


def test_with_a_clock_nobody_is_absent_before_their_time_is_up(server):
    table = timed(server, 600)
    with table.follow(0, company=True) as socket:
        assert receive_until(socket, lambda message: "absent" in message)["absent"] == []
    assert coded(table.ask(0, "PUT", "seats/1/stand-in"))[1] == "not_absent"


def test_all_who_run_out_pay_and_the_bots_wait_for_one_to_come_back(server, clock):
    table = timed(server, 600, [PERSON, PERSON, BOT])
    clock.advance(600)
    paused = eventually(lambda: (shown := table.look())["timed_out"] and shown)
    assert (paused["timed_out"], paused["is_paused"], paused["deadline"]) == ([0, 1], True, None)
    clock.advance(3600)
    server.finish_due_work()
    assert table.look() == paused
    assert table.ask(1, "DELETE", "seats/1/stand-in").is_success
    eventually(lambda: table.look()["waiting_for"] == [1, 2])
    assert (table.take(1, BETS[1])["timed_out"], table.look()["is_paused"]) == ([0], False)


def test_time_that_ran_out_during_an_outage_is_given_anew_and_said(server, clock):
    clock.stop()
    table = timed(server, 600)
    table.take(2, BETS[2])
    server.kill()
    clock.advance(700)
    server.start()
    with table.follow(1) as socket:
        extended = receive_until(socket, lambda shown: shown["extended"])
    assert (extended["extended"], extended["timed_out"], bool(extended["prompt"])) == ([0, 1], [], True)
    assert left(table, 1) == about(60)


def test_a_takeback_that_nobody_has_agreed_to_gives_no_move_new_time(site, clock):
    clock.stop()
    table = Table(site[0], terms={"steps": ROLLED, "turn_seconds": 6000})
    moves = {"move red": 1000, "move green": 2000, "move blue": 3000}
    for step, seconds in moves.items():
        clock.advance(6000 - seconds)
        table.take(0, step)
    for seconds in reversed(moves.values()):
        body(take_back(table.at(site[1].url), 0))
        assert left(table, 0) == about(seconds)
    for step, seconds in moves.items():
        assert left(table, 0) == about(seconds)
        table.take(0, step)
    assert left(table, 1) == about(6000)


def test_a_takeback_by_consent_gives_the_whole_time_again(server, clock):
    clock.stop()
    table = Table(server, terms={"steps": RACE, "turn_seconds": 6000})
    clock.advance(5000)
    table.take(0, "take red green blue")
    take_back_by_consent(table, 0)
    assert left(table, 0) == about(6000)
