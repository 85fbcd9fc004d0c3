"""What opponents, spectators and the database are not told."""

import hashlib

import pytest

from tests.engine.scripting import GAMES
from tests.server.client import BETS, BOT, OPEN, PERSON, Table, body, receive_until, refused
from tests.server.twins import twin_tables

SLIPS = ["play 1", "play 11", "joker 5", "switch 9 4", "zap", "help", "sorry", "give 7", "draw 7", BETS[0], "move red"]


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


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seat", [None, 0, 2])
def test_two_games_that_differ_only_in_others_secrets_send_the_same(server, game, seat):
    def everything_sent(table):
        sent = [table.look(seat), refused(table.record())]
        for history in ("all", "new"):
            with table.follow(seat, since=0, history=history) as socket:
                receive_until(socket, lambda message: sent.append(message) or message["version"] == sent[0]["version"])
        for step in set(SLIPS) - set(sent[0]["legal"]):
            sent.append(refused(table.send(seat, step, f"step-{sent[0]['version']}")))
        return repr(sent).replace(table.opened["id"], "")

    for seed in range(3):
        one, other = twin_tables(server, game, seat, seed)
        assert [one.look(each)["view"] for each in range(3)] != [other.look(each)["view"] for each in range(3)]
        assert everything_sent(one) == everything_sent(other)


def test_tokens_and_invites_are_never_shown_again_or_logged_and_are_stored_only_as_hashes(server):
    table = Table(server, seats=[PERSON, OPEN, OPEN])
    guest = body(table.join())
    stored = b"".join(file.read_bytes() for file in server.database.parent.glob(server.database.name + "*"))
    for token in (table.tokens[0], guest["token"], table.opened["invite"]):
        assert token not in str([table.look(0), table.look(1), table.look()]) + server.log.read_text()
        assert token.encode() not in stored
        assert hashlib.sha256(token.encode()).hexdigest().encode() in stored
