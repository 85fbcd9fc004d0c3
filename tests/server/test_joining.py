"""Getting together: invites, open seats, the host, and the rematch."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import pytest

from tests.engine.scripting import GAMES
from tests.server.client import BETS, BOT, OPEN, PERSON, Table, at_once, body, closing_code, receive, refused


@pytest.fixture
def table(server):
    return Table(server, seats=[PERSON, OPEN, OPEN, OPEN])


def names(table):
    return [seat["name"] for seat in table.look()["seats"]]


@pytest.mark.parametrize("game", GAMES)
def test_play_starts_once_no_seat_is_open(server, game):
    table = Table(server, game, [OPEN, BOT, PERSON, OPEN])
    assert [bool(token) for token in table.opened["tokens"]] == [False, False, True, False]
    with table.follow(2) as socket:
        first = receive(socket)
        assert body(table.join("Süd"))["seat"] == 0
        waiting = receive(socket)
        assert (waiting["has_started"], waiting["view"], waiting["version"]) == (False, first["view"], 1)
        assert (table.look(0)["prompt"], table.look(0)["legal"], waiting["waiting_for"]) == (None, [], [])
        assert refused(table.send(0, BETS[0], "step-0")) == (409, "The game starts once no seat is open.")
        assert body(table.join("西"))["seat"] == 3
        started = receive(socket)
    assert (started["has_started"], bool(started["waiting_for"])) == (True, True)
    assert names(table) == ["Süd", "Rusty", "North", "西"]


def test_of_many_who_join_at_once_each_seat_goes_to_one(table):
    answers = at_once(*[partial(table.join, f"Guest {number}") for number in range(9)])
    joined = {answer.json()["seat"]: f"Guest {number}" for number, answer in enumerate(answers) if answer.is_success}
    assert sorted(answer.status_code for answer in answers) == [200] * 3 + [409] * 6
    assert names(table) == ["North", joined[1], joined[2], joined[3]]
    assert [table.look(seat)["seat"] for seat in joined] == list(joined)


def test_a_join_that_is_sent_again_with_its_own_token_takes_one_seat(table):
    answers = at_once(*[partial(table.join, token="t" * 22)] * 4)
    assert [body(answer) for answer in answers] == [{"seat": 1, "token": "t" * 22}] * 4
    assert names(table) == ["North", "Guest", "", ""]
    assert refused(table.join(token="short"))[0] == 422


def test_an_invite_is_no_seat_and_nothing_else_is_an_invite(server, table):
    for wrong in ("", table.opened["id"], table.tokens[0], Table(server, seats=[OPEN] * 3).opened["invite"]):
        assert refused(table.join(invite=wrong))[0] == 403
    table.tokens[1] = table.opened["invite"]
    assert refused(table.send(1, BETS[0], "step-0"))[0] == 403
    assert refused(Table(server).join(invite=""))[0] == 403


def test_the_host_fills_and_clears_seats_and_a_guest_only_gives_up_their_own(table):
    table.join("East")
    with table.follow(0) as host, table.follow(1) as guest:
        receive(host), receive(guest)
        assert refused(table.ask(1, "PUT", "seats/2", bot="casual"))[0] == 403
        assert [table.ask(0, "PUT", "seats/2", bot="casual").status_code for _ in range(2)] == [204, 204]
        assert refused(table.ask(0, "PUT", "seats/1", bot="casual"))[0] == 409
        assert refused(table.ask(0, "PUT", "seats/3", bot="clever"))[0] == 422
        assert refused(table.ask(0, "DELETE", "seats/-1"))[0] == 422
        assert refused(table.ask(1, "DELETE", "seats/2"))[0] == 403
        assert refused(table.ask(None, "DELETE", "seats/2"))[0] == 401
        assert names(table) == ["North", "East", "Rusty", ""]
        assert table.ask(0, "DELETE", "seats/1").is_success
        assert closing_code(guest) == 4403
        table.join("West")
        assert table.ask(1, "DELETE", "seats/1").is_success
    assert names(table) == ["North", "", "Rusty", ""]


def test_a_clearing_that_is_sent_again_spares_the_next_guest(table):
    table.join("Bo")
    clear = partial(table.ask, 0, "DELETE", f"seats/1?version={table.look()['version']}")
    assert [clear().status_code, clear().status_code, table.join("Cy").status_code, clear().status_code] == [
        204,
        204,
        200,
        409,
    ]
    assert names(table)[1] == "Cy"


def test_when_the_host_has_left_a_guest_can_start_the_game_but_not_take_the_hosts_seat(server, table):
    table.join()
    assert refused(table.ask(1, "PUT", "seats/2", bot="casual"))[0] == 403  # they may only be sending the invite
    server.sql(
        f"UPDATE tables SET asked_at = datetime('now', '-6 minutes'), version = 2 WHERE id = '{table.opened['id']}'"
    )
    assert refused(table.ask(1, "DELETE", "seats/0"))[0] == 403
    for seat in (2, 3):
        assert table.ask(1, "PUT", f"seats/{seat}", bot="casual").is_success
    assert refused(table.ask(1, "DELETE", "seats/2"))[0] == 409
    assert table.ask(1, "PUT", "seats/0/stand-in").is_success
    assert table.play_along(1)[-1]["is_over"]


def test_a_rematch_is_one_table_for_the_whole_group_with_a_running_tally(server):
    table, wins = Table(server, "help", zap="remove_last"), [0, 0, 0]
    for games in (1, 2):
        assert refused(table.ask(0, "POST", "rematch"))[0] == 409
        table.ask(2, "PUT", "seats/2/stand-in")
        with ThreadPoolExecutor() as players:
            final, _ = players.map(lambda seat, table=table: table.play_along(seat)[-1], (0, 1))
        wins = [count + (seat in final["winners"]) for seat, count in enumerate(wins)]
        assert (final["games"], final["wins"]) == (games, wins)
        assert refused(table.ask(None, "POST", "rematch"))[0] == 401
        answers = at_once(*[partial(table.ask, seat, "POST", "rematch") for seat in range(3)])
        assert {body(answer)["id"] for answer in answers} - {None} == {table.look()["rematch"]} == {table.rematch()}
        table = table.at(server.url, table.look()["rematch"])
        following = table.look(2)
        assert following["seats"] == [seat | {"stand_in": None} for seat in final["seats"]]
        assert (following["seat"], following["wins"]) == (2, wins)
        assert (following["view"]["options"]["zap"], following["is_over"]) == ("remove_last", False)


@pytest.mark.parametrize("game", GAMES)
def test_the_example_bot_takes_a_seat_from_an_invite_and_plays_to_the_end(server, game):
    table = Table(server, game, [BOT, OPEN, BOT])
    link = f"{server.url}/?game={game}#/join/{table.opened['id']}/{table.opened['invite']}"
    example = Path(__file__).parents[2] / "examples/outside_bot.py"
    said = subprocess.check_output(
        [sys.executable, example, link], env=os.environ | {"no_proxy": "*"}, text=True, timeout=60
    )
    assert (said, names(table)[1]) == (f"Scores: {table.look()['scores']}\n", "Outside bot")
