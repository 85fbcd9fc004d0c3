"""What opponents, spectators and the database are not told."""

import hashlib

import pytest

from tests.server.client import BETS, BOT, Table


@pytest.mark.parametrize("seat", [None, 0, 2])
def test_a_seat_is_shown_only_its_own_cards(server, seat):
    table = Table(server, "help")
    table.take_any()
    view = table.look(seat)["view"]
    assert [hand is not None for hand in view["hands"]] == [owner == seat for owner in range(3)]
    drawn = [event for event in view["history"] if event["type"] in ("deal", "draw")]
    assert len(drawn) == 13
    for event in drawn:
        assert (event["card"] is not None) == (event["step"] is not None) == (event["seat"] == seat)


def test_a_spectator_sees_no_hand_until_the_end(server):
    *during, end = Table(server, "help", [BOT] * 3).play_along(since=0)
    assert {tuple(snapshot["view"]["hands"]) for snapshot in during} == {(None, None, None)}
    assert None not in end["view"]["hands"]


@pytest.mark.parametrize("bettor", [0, 2])
def test_what_others_are_sent_does_not_depend_on_a_bet(server, bettor):
    tables = [Table(server), Table(server)]
    for table, bet in zip(tables, BETS, strict=False):
        table.take(bettor, bet)
    for other in (1, None):
        assert tables[0].look(other) | {"id": None} == tables[1].look(other) | {"id": None}


def test_a_token_is_never_shown_again_and_is_stored_only_as_a_hash(server):
    table = Table(server)
    stored = b"".join(file.read_bytes() for file in server.database.parent.glob(server.database.name + "*"))
    for token in table.opened["tokens"]:
        assert token not in str(table.look(0))
        assert token.encode() not in stored
        assert hashlib.sha256(token.encode()).hexdigest().encode() in stored
