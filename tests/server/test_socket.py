"""The socket that follows a table."""

import pytest

import spieltisch as st
from tests.engine.scripting import GAMES
from tests.server.client import BETS, BOT, PERSON, Table, body, closing_code, receive, receive_until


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


@pytest.mark.parametrize("game", GAMES)
def test_with_new_events_only_the_pieces_add_up_to_the_whole_history(server, game):
    table = Table(server, game)
    history, longest = [], 0
    with table.follow(1, history="new") as socket:
        while True:
            piece, whole = receive(socket), table.look(1)
            longest = max(longest, len(piece["view"]["history"]) if history else 0)
            history[piece["history_from"] :] = piece["view"]["history"]
            assert piece | {"history_from": 0, "view": piece["view"] | {"history": history}} == whole
            if whole["is_over"]:
                break
            seat = whole["waiting_for"][-1]  # bets come in backward, and change places later
            table.take(seat, table.look(seat)["legal"][0])
    assert longest < 25 < len(history)
    assert body(table.ask(1, "GET", f"../{table.opened['id']}?history=none"))["view"]["history"] == []


def test_catching_up_starts_no_earlier_than_the_last_change_of_seats(server):
    table = Table(server, "help", target=3)
    table.take_any()
    waiting = (table.look()["waiting_for"][0] + 1) % 3
    for method in ("PUT", "DELETE"):
        assert table.ask(waiting, method, f"seats/{waiting}/stand-in").is_success
    since = table.look()["version"]
    missed = []
    for _ in range(2):
        table.take_any()
        missed.append(table.look())
    for seen in (0, since):
        with table.follow(since=seen) as socket:
            assert [receive(socket) for _ in missed] == missed


def test_company_tells_who_is_connected(server):
    table = Table(server)

    def company_becomes(**wanted):
        assert receive_until(socket, lambda message: wanted.items() <= message.items())

    with table.follow(0, company=True) as socket:
        company_becomes(present=[0], absent=[1, 2], spectators=0)
        with table.follow(also=[table.tokens[1], table.tokens[2]]), table.follow(1), table.follow():
            company_becomes(present=[0, 1, 2], absent=[], spectators=1)
        company_becomes(present=[0], spectators=0)


def test_a_socket_that_stops_reading_holds_up_nobody_and_can_go_on_later(server):
    table = Table(server, seats=[BOT] * 4, races=5, path_length=30)
    with table.socket(max_queue=1) as stalled:
        stalled.send('{"since": 0}')  # far more than the buffers hold
        with table.follow() as watching:
            receive_until(watching, lambda snapshot: snapshot["is_over"])
        assert Table(server, seats=[PERSON, BOT, BOT]).play_along(0)[-1]["is_over"]
        assert receive_until(stalled, lambda snapshot: snapshot["is_over"]) == table.look()
