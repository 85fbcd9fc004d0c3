"""Closing a table, leaving it, and abandoning its game."""

import pytest

import spieltisch as st
from tests.server.client import BETS, BOT, OPEN, PERSON, Table, body, coded, receive, receive_until
from tests.server.people import Evening, Person
from tests.support.waiting import eventually


def preview(table):
    return body(table.ask(None, "POST", "preview", invite=table.opened["invite"]))["state"]


def close(table, seat):
    return table.ask(seat, "DELETE", f"../{table.opened['id']}")


def test_a_host_closes_a_lobby_its_guests_are_told_and_its_invite_is_dead(site):
    table, ben = Table(site[0], seats=[PERSON, OPEN, OPEN]), Person(site[1], "Ben")
    ben.join(table)
    assert (preview(table), coded(close(table, 1))[:2]) == ("open", (403, "host_only"))
    with table.at(site[1].url).follow(1) as socket:
        receive(socket)
        assert [close(table, 0).status_code for _ in range(2)] == [204, 204]
        told = receive(socket)
    assert (told["ending"], told["is_over"], told["winners"]) == ("closed", True, [])
    assert preview(table) == ben.listed()[table.opened["id"]]["ending"] == "closed"
    assert [coded(table.join())[1], coded(table.ask(0, "PUT", "seats/2", **BOT))[1]] == ["table_closed"] * 2
    assert ben.get("me/tables")["groups"] == []


def test_a_game_is_closed_only_if_no_other_person_plays(server):
    assert coded(close(Table(server), 0))[:2] == (409, "others_play")
    for table in (Table(server, seats=[PERSON, BOT]), Table(server, by=Person(server))):
        assert close(table, 0).status_code == 204
        assert coded(table.send(0, BETS[0], "step-0"))[1] == "game_over"


def test_an_invite_says_that_its_table_is_full_or_finished(server):
    table = Table(server, "help", [PERSON, PERSON, OPEN])
    table.join()
    assert preview(table) == "full"
    table.finish()
    assert preview(table) == "finished"
    assert coded(table.ask(None, "POST", "preview", invite="wrong"))[1] == "wrong_invite"


def test_whoever_is_removed_from_a_lobby_is_told_also_later(server):
    table, ben = Table(server, seats=[PERSON, OPEN, OPEN]), Person(server, "Ben")
    ben.join(table)
    with table.follow(1) as socket:
        receive(socket)
        assert table.ask(0, "DELETE", "seats/1").is_success
        assert receive(socket)["code"] == "seat_cleared"
    assert coded(table.ask(1, "GET", "hint"))[1] == "seat_cleared"
    assert [(each["yours"], each["group"]) for each in ben.listed().values()] == [([], None)]
    assert table.ask(1, "POST", "leave").is_success
    assert ben.listed() == {}


def test_a_guest_leaves_a_lobby_and_the_last_to_leave_closes_it(server):
    table = Table(server, seats=[PERSON, OPEN, OPEN])
    table.join("Ben")
    assert table.ask(0, "POST", "leave").is_success
    assert table.ask(1, "PUT", "seats/2", **BOT).is_success  # with the host gone, a guest may act as one
    assert [seat["open"] for seat in table.look()["seats"]] == [True, False, False]
    assert table.ask(1, "POST", "leave").is_success
    assert preview(table) == "closed"


def test_a_bot_takes_over_from_someone_who_leaves_and_the_others_are_told(site):
    evening = Evening(site[0], game="uitbrekers", terms={"turn_seconds": 3 * 86_400})
    table = evening.table
    with table.at(site[1].url).follow(1) as socket:
        assert table.ask(0, "POST", "leave").is_success
        told = receive_until(socket, lambda shown: shown["waiting_for"] == [1, 2])
    assert (told["left"], told["seats"][0]["name"], told["seats"][0]["stand_in"]) == ([0], "Anna", "casual")
    assert coded(table.ask(0, "DELETE", "seats/0/stand-in"))[:2] == (403, "seat_left")
    assert evening.people[0].listed() == {}
    for seat in (1, 2):
        assert table.ask(seat, "POST", "leave").is_success
    assert table.look()["ending"] == "abandoned"


def test_a_game_is_abandoned_once_every_other_person_has_agreed(server):
    table = Table(server, seats=[PERSON, PERSON, BOT, PERSON])
    proposal = body(table.ask(0, "POST", "abandon"))["proposal"]
    assert (proposal["kind"], proposal["waiting_for"]) == ("abandon", [1, 3])
    declined = body(table.ask(3, "PUT", f"proposals/{proposal['version']}", agrees=False))["proposal"]
    assert (declined["declined_by"], declined["waiting_for"]) == (3, [])
    assert coded(table.ask(0, "POST", "abandon")) == (409, "proposal_declined", {"seat": 3})
    table.take(0, BETS[0])
    assert table.look()["proposal"] is None

    body(table.ask(0, "POST", "abandon"))
    table.take(1, BETS[1])
    assert body(table.ask(1, "POST", "abandon"))["proposal"]["waiting_for"] == [3]
    assert table.ask(3, "PUT", "seats/3/stand-in").is_success  # and a bot always agrees
    ended = table.look(0)
    assert [ended[field] for field in ("ending", "is_over", "winners", "games", "waiting_for")] == [
        "abandoned",
        True,
        [],
        0,
        [],
    ]
    assert st.Record.from_json(body(table.record())).replay().steps[:1]


def test_a_retention_for_unfinished_games_covers_those_that_ended_without_a_result(server):
    tables = [Table(server, "help", [PERSON, BOT, BOT]) for _ in range(2)]
    tables[0].finish()
    assert [close(table, 0).status_code for table in tables] == [204, 204]
    server.sql("UPDATE tables SET changed_at = datetime('now', '-200 days')")
    server.restart("--retention-days=180")
    eventually(lambda: server.sql("SELECT id FROM tables") == [(tables[0].opened["id"],)])
    eventually(lambda: server.sql("SELECT count(*) FROM groups") == [(1,)])


def test_a_guest_does_not_close_the_table_of_a_host_who_is_away(server):
    table = Table(server, seats=[PERSON, OPEN, OPEN])
    table.join()
    server.sql("UPDATE tables SET asked_at = datetime('now', '-1 hour')")
    server.restart()
    assert coded(close(table, 1))[:2] == (403, "host_only")
    assert table.ask(1, "PUT", "seats/2", **BOT).is_success


def test_a_game_at_which_everyone_has_run_out_of_time_is_abandoned_once_all_agree(server, clock):
    table = Table(server, seats=[PERSON, PERSON], terms={"turn_seconds": 600})
    clock.advance(600)
    eventually(lambda: table.look()["is_paused"])
    assert body(table.ask(0, "POST", "abandon"))["proposal"]["waiting_for"] == [1]
    assert body(table.ask(1, "POST", "abandon"))["ending"] == "abandoned"


def test_a_proposal_leaves_with_whoever_made_it(server):
    table = Table(server, seats=[PERSON, PERSON])
    body(table.ask(0, "POST", "abandon"))
    assert table.ask(0, "POST", "leave").is_success
    assert table.ask(1, "PUT", "seats/1/stand-in").is_success
    assert [table.look()[field] for field in ("proposal", "ending")] == [None, None]


@pytest.mark.parametrize("absence", ["misses a clock", "is replaced", "lets a bot play"])
def test_when_the_last_active_player_leaves_the_game_waits_for_an_absent_friend(server, clock, absence):
    table = Table(server, seats=[PERSON] * 2, terms={"turn_seconds": 600 if absence == "misses a clock" else None})
    table.take(0, BETS[0])
    if absence == "misses a clock":
        clock.advance(600)
    else:
        assert table.ask(0 if absence == "is replaced" else 1, "PUT", "seats/1/stand-in").is_success
    eventually(lambda: table.look()["waiting_for"] == [0])
    assert table.ask(0, "POST", "leave").is_success
    paused = table.look()
    clock.advance(86_400)
    server.finish_due_work()
    assert (table.look(), paused["is_paused"], paused["is_over"]) == (paused, True, False)
    assert table.ask(1, "DELETE", "seats/1/stand-in").is_success
    assert table.play_along(1)[-1]["winners"]
