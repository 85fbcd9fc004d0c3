"""The routes around the game, and requests that make no sense."""

import json

import pytest

import spieltisch as st
from tests.engine.scripting import GAMES
from tests.server.client import BOT, PERSON, Table, body, http, refused

JSON = {"Content-Type": "application/json"}


def post(url, content, headers=JSON):
    return refused(http.post(url, content=content, headers=headers))


def test_health_says_how_the_engine_runs(server):
    assert body(http.get(f"{server.url}/healthz")) == {"status": "ok", "compiled": st.COMPILED}


def test_the_api_describes_itself(server):
    paths = body(http.get(f"{server.url}/openapi.json"))["paths"]
    assert {"/api/tables", *[f"/api/tables/{{table_id}}{rest}" for rest in ("", "/steps", "/record")]} <= set(paths)


def test_the_catalogue_has_every_game_with_its_defaults(server):
    catalogue = body(http.get(f"{server.url}/api/games"))
    offered = {game["name"]: {each["name"]: each["default"] for each in game["options"]} for game in catalogue["games"]}
    assert offered == {name: st.load(name).options for name in GAMES}
    assert {"casual", "random"} <= set(catalogue["bots"])
    assert {game["name"]: game["presets"]["box"] for game in catalogue["games"]} == {
        "help": {"zap": "remove_last", "helping": "caller_plays"},
        "uitbrekers": {"counting": "skip_occupied"},
    }


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"game": "chess"}, "no game 'chess'"),
        ({"game": None}, "game: "),
        ({"game": "\ud800"}, "game"),
        ({"options": {"target": 0}}, "'target' must be a whole number from 1 to 9"),
        ({"options": {"target": float("nan")}}, "'target' must be"),
        ({"options": {"name": 1}}, "no option 'name'"),
        ({"options": {"\ud800": 1}}, "option"),
        ({"options": {"players": 4}}, "There are 3 seats"),
        ({"options": []}, "options: "),
        ({"seats": []}, "from 3 to 5, not 0"),
        ({"seats": [PERSON, BOT, {"bot": "clever"}]}, "Seat 2: There is no bot 'clever'"),
        ({"seats": [PERSON, BOT, PERSON | BOT]}, "Seat 2 needs either"),
        *[({"seats": [{"name": name}, BOT, BOT]}, "seats.0.name: ") for name in (" ", "N" * 41, "a\nb", "\ud800", 5)],
        *[({"seats": [{"name": name}, BOT, BOT]}, "can be seen") for name in ("\u3164", "\u2800\u200b", "\ufe0f")],
        ({"seed": 1}, "seed: "),
    ],
)
def test_a_table_that_cannot_be_opened_gets_422_with_the_cause(server, change, cause):
    status, detail = post(f"{server.url}/api/tables", json.dumps({"game": "help", "seats": [BOT] * 3} | change))
    assert status == 422
    assert cause in detail


@pytest.mark.parametrize(
    "content",
    [
        *[b"", b"{", b"[]", b"null", b"{}", b"\xff\xfe\xfd"],
        *[b'{"prompt": "step-0", "step": %s}' % step for step in (b"5", b"null", b'""', rb'"\ud800"')],
        pytest.param(b"[" * 100_000, id="nested"),
        pytest.param(b"1" * 5000, id="endless number"),
    ],
)
def test_a_broken_body_gets_a_detail(server, content):
    table = Table(server)
    assert post(f"{server.url}/api/tables", content)[0] in (400, 422)
    assert post(f"{table.url}/steps", content, JSON | table.headers(0))[0] in (400, 422)
    assert table.look()["version"] == 0


def test_an_option_nested_almost_too_deeply_to_read_gets_a_detail(server):
    for depth in range(900, 1000, 3):
        nested = "[" * depth + "]" * depth
        content = f'{{"game": "help", "seats": [], "options": {{"players": {nested}}}}}'
        assert post(f"{server.url}/api/tables", content)[0] in (400, 422)


def test_a_form_is_told_to_be_json(server):
    status, detail = refused(http.post(f"{server.url}/api/tables", data={"game": "help"}))
    assert (status, "application/json" in detail) == (422, True)


@pytest.mark.parametrize(
    "path", ["api/tables/none", "api/tables/none/record", "api/tables/%00%ff", "nowhere", "web/none.js", "web/%00"]
)
def test_what_does_not_exist_gets_404(server, path):
    assert refused(http.get(f"{server.url}/{path}"))[0] == 404


def test_a_wrong_method_gets_405(server):
    answer = Table(server).ask(0, "POST", "seats/0")
    assert (refused(answer)[0], answer.headers["allow"]) == (405, "PUT, PATCH, DELETE")
