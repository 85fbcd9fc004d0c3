"""A refusal's code and facts say all that its English does."""

import pytest

from spieltisch.error_codes.server import CODES
from tests.server.client import BETS, BOT, OPEN, PERSON, Table, body, coded, http, receive
from tests.support.sample_records import finished
from tests.support.waiting import eventually


def test_a_step_that_is_sent_again_learns_what_became_of_its_prompt(server):
    table = Table(server, seats=[PERSON] * 4)
    stored = {"step": BETS[1], "version": table.take(1, BETS[1])["version"]}
    assert coded(table.send(1, BETS[1].upper(), "step-1")) == (409, "already_stored", stored)
    assert coded(table.send(1, BETS[2], "step-1")) == (409, "answered_otherwise", stored)
    assert coded(table.send(1, "fly", "step-1")) == (409, "answered_otherwise", stored)
    assert coded(table.send(1, BETS[1], "step-2")) == (409, "not_your_turn", {"waiting_for": [0, 2, 3]})

    assert table.ask(3, "PUT", "seats/3/stand-in").is_success
    assert coded(table.send(3, BETS[0], "step-3")) == (409, "stand_in_plays", {"bot": "casual"})
    assert table.ask(0, "PUT", "seats/0/stand-in").is_success
    eventually(lambda: 0 not in table.look()["waiting_for"])
    assert coded(table.send(0, BETS[0], "step-0"))[1] == "bot_moved"


def test_anothers_prompt_does_not_confirm_a_guess_at_their_bet(server):
    table = Table(server)
    table.take(1, BETS[1])
    assert [coded(table.send(0, bet, "step-1")) for bet in BETS] == [(409, "stale_prompt", {"prompt": "step-0"})] * 3


def test_a_stored_step_is_known_after_a_restart_and_after_the_end(server):
    table = Table(server, "help")
    shown = table.finish()
    server.restart()
    resent = [coded(table.send(asked["seat"], asked["legal"][0], asked["prompt"]))[1] for asked in shown]
    assert resent == ["already_stored"] * len(shown)
    assert coded(table.send(0, "sorry", "step-9999")) == (409, "game_over", {})


def test_refusals_about_seats(server):
    table = Table(server, seats=[PERSON, OPEN, OPEN, BOT])
    table.join()
    assert [
        coded(table.join(invite="wrong")),
        coded(table.join(name=" ")),
        coded(table.ask(None, "PUT", "seats/2", **BOT)),
        coded(table.ask(1, "PUT", "seats/2", **BOT)),
        coded(table.ask(0, "PUT", "seats/1", **BOT)),
        coded(table.ask(0, "PUT", "seats/4", **BOT)),
        coded(table.ask(0, "PUT", "seats/2", bot="sly"))[:2],
        coded(table.ask(0, "DELETE", "seats/0")),
        coded(table.ask(0, "DELETE", "seats/1?version=0")),
        coded(table.send(0, BETS[0], "step-0")),
    ] == [
        (403, "wrong_invite", {}),
        (422, "bad_name", {"field": "name"}),
        (401, "no_token", {}),
        (403, "host_only", {}),
        (409, "seat_taken", {"seat": 1}),
        (422, "no_such_seat", {"seats": 4}),
        (422, "unknown_bot"),
        (403, "host_stays", {}),
        (409, "seats_changed", {"version": 1}),
        (409, "not_started", {}),
    ]
    table.join()
    with table.follow(0) as socket:
        receive(socket)
        assert [
            coded(table.join()),
            coded(table.ask(0, "DELETE", "seats/1")),
            coded(table.ask(1, "PUT", "seats/0/stand-in")),
            coded(table.ask(1, "DELETE", "seats/0/stand-in")),
            coded(table.ask(1, "GET", "hint")),
            coded(table.record()),
        ] == [
            (409, "table_full", {}),
            (409, "already_started", {}),
            (409, "not_absent", {"seat": 0}),
            (403, "owner_only", {"seat": 0}),
            (403, "no_hints", {}),
            (409, "not_over", {}),
        ]


@pytest.mark.parametrize(
    ("method", "path", "content", "refusal"),
    [
        ("GET", "nowhere", None, (404, "no_such_address", {})),
        ("GET", "web/none.js", None, (404, "no_such_address", {})),
        ("GET", "api/tables/none", None, (404, "no_such_table", {})),
        ("PUT", "api/games", None, (405, "wrong_method", {"allowed": ["GET"]})),
        ("POST", "api/tables", b'{"game": ', (422, "bad_json", {"character": 9})),
        ("POST", "api/tables", b"[" * 100_000, (400, "bad_json", {})),
        ("POST", "api/tables", b'{"game": 1, "seats": []}', (422, "bad_field", {"field": "game"})),
        ("POST", "api/tables", b" " * 140_000, (413, "body_too_large", {"most": 131072})),
    ],
    ids=lambda value: str(value)[:20],
)
def test_refusals_at_the_door(server, method, path, content, refusal):
    headers = {"Content-Type": "application/json"}
    assert coded(http.request(method, f"{server.url}/{path}", content=content, headers=headers)) == refusal


def test_the_engines_refusals_keep_their_codes_over_http_and_within_a_record(server):
    table = Table(server, "help")
    asked = table.look(table.look()["waiting_for"][0])
    state, record = finished("help")
    with pytest.raises(ValueError, match="lowest number") as raised:
        next(each for each in record.states() if each.actor != -1).apply(state.parse("sorry"))
    status, code, facts = coded(table.send(asked["seat"], "sorry"))
    assert (status, code, facts.keys()) == (422, raised.value.code, raised.value.facts.keys())

    opening = next(number for number, each in enumerate(record.states()) if each.actor != -1)
    answer = http.post(
        f"{server.url}/api/records", json=record.to_json() | {"steps": [*record.steps[:opening], "sorry"]}
    )
    assert coded(answer) == (422, "record_illegal", {"number": opening + 1, "step": "'sorry'"})
    assert answer.json()["because"] == {"code": code, "facts": raised.value.facts}


def test_a_fault_of_the_server_is_a_refusal_like_any_other(server):
    table = Table(server)
    table.take(0, BETS[0])
    server.sql("UPDATE changes SET kind = 'unheard of'")
    server.restart()
    assert coded(http.get(table.url)) == (500, "server_fault", {})
    eventually(lambda: "KeyError" in server.log.read_text())
    server.kill()
    server.log.write_text("")


def test_the_description_lists_every_code(server):
    assert set(body(http.get(f"{server.url}/openapi.json"))["components"]["schemas"]["RefusalCode"]["enum"]) == set(
        CODES
    )
