"""What opponents, spectators and the database are not told."""

import hashlib
import re

import pytest

from tests.engine.scripting import GAMES
from tests.server.client import BETS, BOT, OPEN, PERSON, Table, body, receive, receive_until, refused
from tests.server.people import Person, follow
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


@pytest.mark.parametrize("game", GAMES)
def test_nor_do_they_differ_in_what_is_sent_about_people_groups_talk_and_takebacks(server, game):
    def everything_sent(table, seat=1):
        person, place = Person(server), table.opened["id"]
        body(person.ask("POST", "me/seats", tokens=[table.tokens[seat]]))
        table.tokens = table.tokens | {seat: person.token}
        table.ask(seat, "POST", "talk", phrase="hello")
        group = body(table.ask(seat, "GET", "group"))
        sent = [table.ask(seat, "POST", "takeback", version=table.look()["version"]).json(), group]
        sent += [body(table.ask(seat, "POST", "abandon")), body(table.ask(seat, "GET", "talk"))]
        sent += [body(table.ask(seat, "PUT", f"proposals/{table.look()['proposal']['version']}", agrees=False))]
        sent += [person.get("me/tables"), person.get("me"), table.ask(seat, "POST", "preview", invite="").json()]
        sent.append(person.get(f"me/tables/{place}"))
        with table.follow(seat, talk=True) as socket:
            sent.append(sorted((receive(socket) for _ in range(2)), key=list))
        with follow(person, f"groups/{group['id']}") as socket:
            sent.append(sorted((receive(socket) for _ in range(2)), key=list))
        with follow(person, "me") as socket:
            sent.append(receive(socket))
        assert table.ask(seat, "POST", "leave").is_success
        return re.sub(r"'[\w-]{24}(-\d)?'|'20\d\d-[^']*'", "RANDOM", repr(sent))

    for seed in range(2):
        one, other = twin_tables(server, game, 1, seed)
        assert everything_sent(one) == everything_sent(other)


def test_a_takeback_does_not_tell_what_luck_it_keeps(server):
    """The twins differ in the card that seat 0 drew, and is to draw again."""

    def sent_to_others(card):
        table = Table(server, "help", terms={"steps": [f"draw {each}" for each in (1, 9, 5, 6, 7, 8)]}, hand_size=2)
        table.take(0, "play 1")
        server.sql(f"UPDATE changes SET text = 'draw {card}' WHERE table_id = '{table.opened['id']}' AND place = 7")
        server.restart()
        sent = [body(table.ask(0, "POST", "takeback", version=8))["proposal"], table.look(1), table.look()]
        sent += [body(table.ask(seat, "PUT", "proposals/9", agrees=True)) for seat in (1, 2)]
        assert str(card) in table.take(0, "play 1")["view"]["hands"][0]
        return repr([*sent, table.look(1), table.look()]).replace(table.opened["id"], "")

    assert sent_to_others(3) == sent_to_others(11)


def test_tokens_and_invites_are_never_shown_again_or_logged_and_are_stored_only_as_hashes(server):
    table = Table(server, seats=[PERSON, OPEN, OPEN])
    guest = body(table.join())
    stored = b"".join(file.read_bytes() for file in server.database.parent.glob(server.database.name + "*"))
    for token in (table.tokens[0], guest["token"], table.opened["invite"]):
        assert token not in str([table.look(0), table.look(1), table.look()]) + server.log.read_text()
        assert token.encode() not in stored
        assert hashlib.sha256(token.encode()).hexdigest().encode() in stored
