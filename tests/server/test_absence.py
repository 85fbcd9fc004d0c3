"""Someone leaves, and the table goes on."""

import time
from dataclasses import replace
from datetime import timedelta

from spieltisch.server.api.messages import NewTable
from spieltisch.tables import seating
from spieltisch.tables.sources import Sources
from tests.server.client import BETS, BOT, PERSON, Table, eventually, receive, refused


def stand_ins(table):
    return [seat["stand_in"] for seat in table.look()["seats"]]


def test_an_absent_seat_is_handed_to_a_bot_and_its_owner_takes_it_back(server):
    table = Table(server)
    assert refused(table.ask(None, "PUT", "seats/0/stand-in"))[0] == 401
    assert [table.ask(1, "PUT", "seats/0/stand-in").status_code for _ in range(2)] == [204, 204]
    eventually(lambda: table.look()["waiting_for"] == [1, 2])
    assert stand_ins(table) == ["casual", None, None]
    assert refused(table.ask(1, "DELETE", "seats/0/stand-in"))[0] == 403
    assert table.ask(0, "DELETE", "seats/0/stand-in").is_success
    assert any(asked["seat"] == 0 for asked in table.finish())
    assert refused(table.ask(1, "PUT", "seats/0/stand-in")) == (409, "The game is over.")


def test_whoever_is_connected_keeps_their_seat_unless_they_hand_it_over_themselves(server):
    table = Table(server)
    with table.follow(2) as socket:
        asked = receive(socket)
        assert refused(table.ask(0, "PUT", "seats/2/stand-in"))[0] == 409
        assert table.ask(2, "PUT", "seats/2/stand-in", bot="random").is_success
        assert (receive(socket)["prompt"], stand_ins(table)) == (None, [None, None, "random"])
        assert refused(table.send(2, BETS[2], asked["prompt"])) == (
            409,
            "A bot is playing this seat. Take it back first.",
        )


def test_whoever_keeps_the_table_waiting_for_long_counts_as_absent():
    table = seating.new_table(NewTable(game="help", seats=[PERSON] * 3), "table", "group", Sources())
    assert seating.absent(table, present=[0, 1, 2]) == []
    later = replace(table, asked_at=table.asked_at - seating.PATIENCE - timedelta(seconds=1))
    assert seating.absent(later, present=[0, 1, 2]) == [table.state.actor]


def test_the_turn_timer_hands_seats_over_also_after_a_restart_but_leaves_the_last_person_theirs(own_server):
    table = Table(own_server, seats=[PERSON, PERSON, BOT, PERSON], terms={"turn_seconds": 1})
    deadline = table.look()["deadline"]
    assert table.take(3, BETS[0])["deadline"] == deadline is not None
    own_server.kill()
    own_server.start()
    eventually(lambda: table.look()["waiting_for"] == [3])
    time.sleep(2)
    assert (stand_ins(table), table.look()["deadline"]) == (["casual", "casual", None, None], None)
    assert table.ask(0, "DELETE", "seats/0/stand-in").is_success
    assert table.look()["deadline"] > deadline


def test_without_a_timer_there_is_no_deadline(server):
    assert Table(server).look()["deadline"] is None


def test_with_days_for_a_move_nobody_is_absent_and_others_never_pick_a_poor_bot(server):
    assert refused(Table(server, terms={"turn_seconds": 86_400}).ask(1, "PUT", "seats/0/stand-in"))[0] == 409
    assert refused(Table(server).ask(1, "PUT", "seats/0/stand-in", bot="random"))[0] == 403


def test_nobody_loses_a_seat_for_the_time_that_the_database_was_gone(own_server):
    table, away = Table(own_server, terms={"turn_seconds": 3}), own_server.database.with_name("away")
    own_server.database.rename(away)
    time.sleep(3.5)
    away.rename(own_server.database)
    time.sleep(0.7)  # long enough for the server to find the timer run out
    assert table.send(0, BETS[0], "step-0").is_success
