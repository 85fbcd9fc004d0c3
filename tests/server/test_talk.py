"""Table talk."""

import pytest

from spieltisch.server.people.talk import LINES_KEPT
from tests.server.client import Table, body, coded, receive_until
from tests.server.people import Evening, Person
from tests.support.server import Server


def next_talk(socket):
    return receive_until(socket, lambda message: "talk" in message)


def said(news):
    return [(line["name"], line["phrase"] or line["text"]) for line in news["talk"]]


def test_players_hear_each_other_and_their_talk_stays_with_the_group(site):
    evening, text = Evening(site[0]), "<b>Zoë</b> '); DROP TABLE talk; -- 🎲"
    with evening.table.at(site[1].url).follow(2, talk=True) as socket:
        assert next_talk(socket) == {"talk": [], "whole": True, "removed": [], "read": None}
        assert evening.table.ask(0, "POST", "talk", phrase="good_luck").status_code == 204
        (line,) = next_talk(socket)["talk"]
        assert (line["seat"], line["speaker"]) == (0, evening.people[0].get("me")["id"])
        for _ in range(2):
            assert evening.people[1].ask("POST", f"{evening.path}/talk", text=f" {text} ", id="again").is_success
        assert said(next_talk(socket)) == [("Ben", text)]
    evening.table.finish()
    with evening.follow(evening.let_in("Dora").at(site[1])) as socket:
        assert said(next_talk(socket)) == [("Anna", "good_luck"), ("Ben", text)]


def test_the_spectators_talk_stays_apart_from_the_players(server):
    table, visitor = Table(server), Person(server, "Vera")
    with table.follow(talk=True) as spectator, table.follow(also=[table.tokens[1]], talk=True) as player:
        next_talk(spectator), next_talk(player)
        assert visitor.ask("POST", f"tables/{table.opened['id']}/talk", text="She has bet on red").is_success
        assert table.ask(0, "POST", "talk", text="Among us").is_success
        assert (said(next_talk(spectator)), said(next_talk(player))) == (
            [("Vera", "She has bet on red")],
            [("North", "Among us")],
        )
    assert [said(body(table.ask(seat, "GET", "talk")))[0][0] for seat in (None, 2)] == ["Vera", "North"]
    assert coded(table.ask(None, "POST", "talk", text="Who am I?"))[1] == "no_token"


def test_a_socket_that_does_not_ask_for_talk_gets_none(server):
    table = Table(server)
    with table.follow(0) as socket:
        table.ask(1, "POST", "talk", phrase="hello")
        table.take_any()
        assert receive_until(socket, lambda message: message["version"] == 1)


@pytest.mark.parametrize(
    "words",
    [
        {"id": "x"},
        {"text": "x" * 281},
        {"text": " "},
        {"text": "a\nb"},
        {"text": "\0"},
        {"phrase": "boo"},
        {"text": "a", "phrase": "oops"},
    ],
)
def test_what_is_no_message_is_refused(server, words):
    assert coded(Table(server).ask(0, "POST", "talk", **words))[:2] == (422, "bad_field")


def test_one_who_talks_too_much_is_refused_and_nobody_else(server, clock):
    clock.stop()
    table = Table(server)
    answers = [table.ask(0, "POST", "talk", text="x" * 280) for _ in range(40)]
    assert all(answer.is_success for answer in answers[:20])
    assert (429, "too_much_talk", {"limit": "lines_per_minute", "most": 20}) in [
        coded(each) for each in answers if each.is_error
    ]
    assert table.ask(1, "POST", "talk", phrase="wow").is_success


def test_only_the_latest_lines_are_kept(tmp_path):
    with Server(tmp_path, "--limit=lines_per_minute=1000") as server:
        table = Table(server)
        for number in range(LINES_KEPT + 2):
            table.ask(0, "POST", "talk", text=str(number))
        assert [line["text"] for line in body(table.ask(1, "GET", "talk"))["talk"]] == [
            str(each + 2) for each in range(LINES_KEPT)
        ]


def test_whom_one_has_muted_is_known_to_all_of_ones_devices(server):
    anna, ben = Person(server), Person(server, "Ben").get("me")["id"]
    assert [anna.ask("PUT", f"me/muted/{ben}").status_code for _ in range(2)] == [204, 204]
    assert anna.further_device().get("me")["muted"] == [ben]
    assert (anna.ask("DELETE", f"me/muted/{ben}").status_code, anna.get("me")["muted"]) == (204, [])
