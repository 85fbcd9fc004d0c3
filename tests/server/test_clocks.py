"""Each person gets the time that the invite named."""

import time
from dataclasses import replace
from datetime import UTC, datetime, timedelta

from spieltisch.server.storage.table_rows import TableWrite
from spieltisch.tables.changes import Note
from tests.server.client import BETS, BOT, PERSON, Table, body, coded, eventually, receive_until
from tests.server.test_takebacks import RACE, ROLLED, take_back, take_back_by_consent


def timed(server, seconds, seats=(PERSON,) * 3):
    return Table(server, seats=seats, terms={"turn_seconds": seconds})


def left(table, seat):
    return (datetime.fromisoformat(table.look()["deadlines"][seat]) - datetime.now(UTC)).total_seconds()


def test_anothers_stand_in_does_not_touch_a_clock(server):
    table = timed(server, 600)
    before = table.look()["deadlines"]
    for method in ("PUT", "DELETE"):
        assert table.ask(2, method, "seats/2/stand-in").is_success
        assert table.look()["deadlines"][:2] == before[:2]


def test_a_clock_stops_while_nobody_is_kept_waiting_and_then_has_the_time_that_it_had(server):
    table = timed(server, 600, [PERSON, PERSON])
    first = datetime.fromisoformat(table.look()["deadline"])
    time.sleep(1)
    stopping = datetime.now(UTC)
    assert table.ask(1, "PUT", "seats/1/stand-in").is_success
    assert table.look()["deadline"] is None
    time.sleep(0.5)
    assert table.ask(1, "DELETE", "seats/1/stand-in").is_success
    stopped_at_most = datetime.now(UTC) - stopping
    assert timedelta(seconds=0.5) <= datetime.fromisoformat(table.look()["deadlines"][0]) - first <= stopped_at_most


def test_with_a_clock_nobody_is_absent_before_their_time_is_up(server):
    table = timed(server, 600)
    with table.follow(0, company=True) as socket:
        assert receive_until(socket, lambda message: "absent" in message)["absent"] == []
    assert coded(table.ask(0, "PUT", "seats/1/stand-in"))[1] == "not_absent"


def test_all_who_run_out_pay_and_the_bots_wait_for_one_to_come_back(server):
    table = timed(server, 1, [PERSON, PERSON, BOT])
    paused = eventually(lambda: (shown := table.look())["timed_out"] and shown)
    assert (paused["timed_out"], paused["is_paused"], paused["deadline"]) == ([0, 1], True, None)
    time.sleep(1)
    assert table.look() == paused
    assert table.ask(1, "DELETE", "seats/1/stand-in").is_success
    eventually(lambda: table.look()["waiting_for"] == [1, 2])
    assert (table.take(1, BETS[1])["timed_out"], table.look()["is_paused"]) == ([0], False)


def test_time_that_ran_out_during_an_outage_is_given_anew_and_said(own_server):
    table = timed(own_server, 600)
    own_server.kill()
    own_server.sql(
        "UPDATE tables SET due_at = datetime('now', '-1 minute'), "
        """pending = json_set(pending, '$.clocks."1".ends_at', '2026-01-01T00:00:00Z')"""
    )
    own_server.start()
    with table.follow(1) as socket:
        extended = receive_until(socket, lambda shown: shown["extended"])
    assert (extended["extended"], extended["timed_out"], bool(extended["prompt"])) == ([1], [], True)
    assert 0 < left(table, 1) <= 60 < left(table, 0)


def with_seconds_left(server, table, seconds):
    """As if seat 0 had been thinking."""
    with server.store() as store:
        before = store.latest(table.opened["id"])
        clock = replace(before.clocks[0], ends_at=datetime.now(UTC) + timedelta(seconds=seconds))
        after = before.changed(Note(before.version + 1, "extended"), clocks={**before.clocks, 0: clock})
        assert store.commit([[TableWrite(before, after)]]).failed == {}


def test_a_takeback_that_nobody_has_agreed_to_gives_no_move_new_time(site):
    table = Table(site[0], terms={"steps": ROLLED, "turn_seconds": 6000})
    moves = {"move red": 1000, "move green": 2000, "move blue": 3000}
    for step, seconds in moves.items():
        with_seconds_left(site[0], table, seconds)
        table.take(0, step)
    for seconds in reversed(moves.values()):
        body(take_back(table.at(site[1].url), 0))
        assert seconds - 120 < left(table, 0) <= seconds
    for step, seconds in moves.items():
        assert seconds - 120 < left(table, 0) <= seconds
        table.take(0, step)
    assert left(table, 1) > 5000


def test_a_takeback_by_consent_gives_the_whole_time_again(server):
    table = Table(server, terms={"steps": RACE, "turn_seconds": 6000})
    with_seconds_left(server, table, 1000)
    table.take(0, "take red green blue")
    take_back_by_consent(table, 0)
    assert left(table, 0) > 5000
