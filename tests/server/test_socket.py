"""The socket that follows a table."""

import pytest
from websockets.exceptions import ConnectionClosed

import spieltisch as st
from tests.engine.scripting import GAMES
from tests.server.client import BETS, BOT, PERSON, Table, body, receive


def closing_code(socket):
    assert receive(socket)["detail"]
    with pytest.raises(ConnectionClosed) as closed:
        receive(socket)
    return closed.value.rcvd.code


@pytest.mark.parametrize("seat", [None, 1])
def test_it_sends_what_get_would_give_at_once_and_on_every_change(server, seat):
    table = Table(server)
    with table.follow(seat) as socket:
        assert receive(socket) == table.look(seat)
        table.take(2, BETS[2])
        assert receive(socket) == table.look(seat)
        for _ in range(6):
            table.take_any()
            assert receive(socket) == table.look(seat)


@pytest.mark.parametrize("game", GAMES)
def test_versions_rise_and_no_move_of_a_bot_is_left_out(server, game):
    table = Table(server, game, [PERSON, BOT, BOT])
    versions = [snapshot["version"] for snapshot in table.play_along(0)]
    assert versions == sorted(set(versions))
    states = enumerate(st.Record.from_json(body(table.record())).states())
    choices = {number for number, state in states if state.actor != st.CHANCE and not state.choosing_at_once()}
    assert {number for number in choices if number >= versions[0]} <= set(versions)


def test_since_catches_up_move_by_move(server):
    table = Table(server, "help")
    missed = []
    since = table.look()["version"]
    for _ in range(2):  # no game is over sooner
        table.take_any()
        missed.append(table.look(1))
    with table.follow(1, since=since) as socket:
        assert [receive(socket) for _ in missed] == missed


@pytest.mark.parametrize("ahead", [0, 10**30])
def test_since_with_nothing_missed_gives_the_present(server, ahead):
    table = Table(server)
    present = table.take(2, BETS[2])
    with table.follow(2, since=present["version"] + ahead) as socket:
        assert receive(socket) == present


@pytest.mark.parametrize(
    ("hello", "code"),
    [
        ('{"token": "wrong"}', 4403),
        ('{"token": ""}', 4403),
        *[(hello, 4422) for hello in ["", "hello", "[]", '{"token": 1}', '{"since": -1}', '{"tokn": null}', b"\xff"]],
    ],
)
def test_a_wrong_token_or_a_bad_hello_is_told_why_and_shown_nothing(server, hello, code):
    with Table(server).socket() as socket:
        socket.send(hello)
        assert closing_code(socket) == code


def test_an_unknown_table_closes_the_socket(server):
    table = Table(server)
    table.url += "x"
    with table.follow() as socket:
        assert closing_code(socket) == 4404


def test_clients_that_leave_early_or_chatter_disturb_nobody(server):
    table = Table(server)
    with table.socket(), table.follow():
        pass
    with table.follow(0) as socket:
        receive(socket)
        socket.send("anything")
        after = table.take(0, BETS[0])
        assert receive(socket) == after
