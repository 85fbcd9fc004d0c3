"""Someone leaves, and the table goes on."""

from tests.server.client import BETS, BOT, PERSON, Table, receive, refused
from tests.support.waiting import eventually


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


def test_the_turn_timer_hands_seats_over_also_after_a_restart_but_leaves_the_last_person_theirs(server, clock):
    table = Table(server, seats=[PERSON, PERSON, BOT, PERSON], terms={"turn_seconds": 600})
    deadline = table.look()["deadline"]
    assert table.take(3, BETS[0])["deadline"] == deadline is not None
    server.restart()
    clock.advance(600)
    eventually(lambda: table.look()["waiting_for"] == [3])
    clock.advance(1200)
    server.finish_due_work()
    assert (stand_ins(table), table.look()["deadline"]) == (["casual", "casual", None, None], None)
    assert table.ask(0, "DELETE", "seats/0/stand-in").is_success
    assert table.look()["deadline"] > deadline


def test_without_a_timer_there_is_no_deadline(server):
    assert Table(server).look()["deadline"] is None


def test_with_days_for_a_move_nobody_is_absent_and_others_never_pick_a_poor_bot(server):
    assert refused(Table(server, terms={"turn_seconds": 86_400}).ask(1, "PUT", "seats/0/stand-in"))[0] == 409
    assert refused(Table(server).ask(1, "PUT", "seats/0/stand-in", bot="random"))[0] == 403


def test_nobody_loses_a_seat_for_the_time_that_the_database_was_gone(server, clock):
    table, away = Table(server, terms={"turn_seconds": 600}), server.database.with_name("away")
    server.database.rename(away)
    clock.advance(700)
    away.rename(server.database)
    assert eventually(lambda: table.look()["extended"]) == [0, 1, 2]
    assert table.send(0, BETS[0], "step-0").is_success
