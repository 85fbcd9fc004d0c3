"""Steps that are sent on a table's socket."""

import json
import sqlite3
from contextlib import closing

import pytest

from tests.server.client import BETS, Table, closing_code, receive, receive_until
from tests.server.people import Person


def receipt_for(socket, **message):
    socket.send(json.dumps(message))
    return receive_until(socket, lambda heard: "answered" in heard)


def bet_of(table, seat, number=0):
    return {"token": table.tokens[seat], "prompt": table.look(seat)["prompt"], "step": BETS[number]}


def test_a_receipt_means_stored_and_every_socket_is_shown_the_step(site):
    table = Table(site[0])
    elsewhere, bet = table.at(site[1].url), bet_of(table, 1)
    with table.follow(1) as own, elsewhere.follow(2) as other:
        before = receive(other)
        receipt = receipt_for(own, **bet)
        assert receipt == {"answered": bet["prompt"], "stored_in": before["version"] + 1, "refusal": None}
        assert elsewhere.look()["waiting_for"] == [0, 2]
        assert receive(other) == elsewhere.look(2)


def test_a_shared_device_takes_any_of_its_seats_steps_and_is_shown_no_secret(server):
    table = Table(server)
    with table.follow(None) as socket:
        receive(socket)
        for seat in (2, 0):
            socket.send(json.dumps(bet_of(table, seat)))
            receipt, shown = sorted([receive(socket), receive(socket)], key=lambda heard: "view" in heard)
            assert (receipt["stored_in"], shown) == (shown["version"], table.look())
        assert shown["waiting_for"] == [1]


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({}, "already_stored"),
        ({"step": BETS[1]}, "answered_otherwise"),
        ({"prompt": "step-99"}, "not_your_turn"),
        ({"token": "wrong"}, "wrong_token"),
        ({"step": 7}, "bad_field"),
        ({"more": 1}, "bad_field"),
    ],
)
def test_a_refusal_is_that_of_a_request_and_leaves_the_socket_open(server, change, code):
    table = Table(server)
    first, second = bet_of(table, 0), bet_of(table, 1)
    with table.follow(0) as socket:
        version = receipt_for(socket, **first)["stored_in"]
        receipt = receipt_for(socket, **first | change)
        asked = first | change
        table.tokens["other"] = asked.pop("token")
        assert receipt["refusal"] == table.ask("other", "POST", "steps", **asked).json()
        assert (receipt["refusal"]["code"], receipt["stored_in"]) == (code, None)
        assert receipt_for(socket, **second)["stored_in"] == version + 1


def test_the_first_step_on_a_socket_does_not_look_its_token_up_again(server, monkeypatch):
    table = Table(server)
    bet = bet_of(table, 0)
    server.services.tokens.forget()
    with table.follow(0) as socket:
        receive(socket)
        monkeypatch.setattr("spieltisch.server.live.tokens.read_caller", None)
        assert receipt_for(socket, **bet)["stored_in"]


def test_a_step_before_the_first_message_is_not_taken(server):
    table = Table(server)
    with table.socket() as socket:
        socket.send(json.dumps(bet_of(table, 0)))
        assert closing_code(socket) == 4422
    assert table.look()["waiting_for"] == [0, 1, 2]


def test_a_removed_device_takes_no_further_step_on_a_socket_that_is_open(server):
    anna = Person(server)
    table, phone = Table(server, by=anna), anna.further_device()
    with table.follow(None) as socket:
        assert receipt_for(socket, **bet_of(table, 0) | {"token": f"{phone.token}.0"})["stored_in"]
        assert anna.ask("DELETE", f"me/devices/{phone.get('me')['this_device']}").is_success
        receipt = receipt_for(socket, **bet_of(table, 1) | {"token": f"{phone.token}.1"})
    assert (receipt["refusal"]["code"], table.look()["waiting_for"]) == ("device_revoked", [1, 2])


def test_a_step_is_shown_to_the_others_though_its_socket_has_closed_while_it_was_stored(server):
    table = Table(server)
    bet = bet_of(table, 0)
    with table.follow(1, company=True) as other, closing(sqlite3.connect(server.database)) as database:
        with table.follow(0, company=True) as own, table.follow(2):
            receive_until(other, lambda heard: heard.get("present") == [0, 1, 2])
            database.execute("BEGIN IMMEDIATE")  # which keeps the step waiting
            own.send(json.dumps(bet))
            own.close()
        receive_until(other, lambda heard: heard.get("present") == [1])
        database.rollback()
        assert receive_until(other, lambda heard: "view" in heard)["waiting_for"] == [1, 2]
