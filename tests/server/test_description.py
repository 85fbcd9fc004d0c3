"""Real messages fit the API's description, and have no field that it lacks."""

from datetime import UTC, datetime

import pytest
from jsonschema import Draft202012Validator
from starlette.routing import compile_path

import spieltisch as st
from tests.engine.scripting import GAMES
from tests.server.client import BETS, BOT, Table, body, http, receive, receive_until
from tests.server.people import Evening, Screen
from tests.server.test_daily import played_offline, upload
from tests.server.test_finished_games import game_with
from tests.support.challenges import link_of, played
from tests.support.sample_records import BROKEN, OPENING, finished, of_one_seat

RARE_EVENTS = {"help": {"numbers": [4] * 11, "specials": [5] * 4, "hand_size": 6}, "uitbrekers": {"path_length": 10}}


def closed(schema):
    """The description leaves room for fields to come. Here there is none."""
    if isinstance(schema, list):
        return [closed(part) for part in schema]
    if not isinstance(schema, dict):
        return schema
    strict = {"additionalProperties": False} if "properties" in schema else {}
    return strict | {key: closed(part) for key, part in schema.items()}


class Description:
    def __init__(self, server):
        self.whole = closed(body(http.get(f"{server.url}/openapi.json")))
        self.schemas = self.whole["components"]["schemas"]

    def faults(self, schema, message):
        validator = Draft202012Validator({"components": self.whole["components"], **schema})
        return [fault.message[-200:] for fault in validator.iter_errors(message)]

    def faults_as(self, name, message):
        return self.faults({"$ref": f"#/components/schemas/{name}"}, message)

    def faults_of(self, route, response):
        answers = self.whole["paths"][route][response.request.method.lower()]["responses"]
        answer = answers.get(str(response.status_code)) or answers[f"{response.status_code // 100}XX"]
        schema = answer["content"]["application/json"]["schema"]
        assert "$ref" in schema
        return self.faults(schema, response.json())


@pytest.fixture
def described(server):
    return Description(server)


def test_the_answer_of_every_route_fits(server, described, monkeypatch):
    answers = []
    monkeypatch.setattr(http, "event_hooks", {"response": [answers.append]})
    for path in ("healthz", "api/games", "api/push", "api/cookie"):
        http.get(f"{server.url}/{path}")
    evening = Evening(server, game="uitbrekers", terms={"hints": True, "turn_seconds": 600})
    table, anna = evening.table, evening.people[0].further_device()
    table.ask(0, "GET", "hint")
    for seat in range(3):
        table.ask(seat, "POST", "pause")
    table.ask(0, "POST", "talk", text="Hello")
    for seat in (0, 1):
        table.take(seat, BETS[seat])
    proposal = body(table.ask(0, "POST", "takeback", version=table.look()["version"]))["proposal"]
    for seat in (1, 2):
        table.ask(seat, "PUT", f"proposals/{proposal['version']}", agrees=True)
    for method, path in [
        ("POST", "abandon"),
        ("GET", "talk"),
        ("POST", "seats/0/token"),
    ]:
        table.ask(0, method, path)
    table.finish()
    table.ask(None, "POST", "preview", invite=table.opened["invite"])
    record, challenge = body(table.record()), played("uitbrekers")
    table.ask(0, "POST", "rematch")
    evening.let_in("Dora")
    evening.plan(anna, hints=False)
    evening.agree(anna)
    anna.ask("POST", f"{evening.path}/screens", code=Screen(server).code())
    anna.ask("PATCH", f"{evening.path}/members/{evening.member('Anna')}", portrait="fox")
    anna.ask("PUT", f"{evening.path}/games/{table.opened['id']}/shelved")
    for path, wanted in [
        ("qr", {"text": "a link"}),
        ("me/seats", {"tokens": ["any"]}),
        ("me/games", game_with()),
        (f"{evening.path}/preview", {"key": evening.group()["key"]}),
        (f"{evening.path}/key", {}),
        ("challenges", challenge),
        ("challenges/read", {"link": link_of(challenge)}),
        (
            "challenges/compare",
            {"record": challenge["record"], "other": played("uitbrekers", 2)["record"]["steps"], "seat": 0},
        ),
        ("records", record),
        ("records/position", {"record": record, "steps": 9, "seats": [0]}),
        ("records/next", {"record": {**record, "seat": 0, "steps": ["nonsense"]}, "fill": True}),
        ("records/hint", {"record": of_one_seat(*OPENING[:5]).to_json()}),
        ("me/journal", {"after": 0}),
        ("records/choices", {"record": record, "seat": 0, "start": len(record["steps"])}),
        ("records/review", {"record": record, "seat": 0, "start": len(record["steps"])}),
    ]:
        last = body(anna.ask("POST", path, **wanted))
    assert last["tells"]
    anna.ask("PUT", f"me/journal/games/{table.opened['id']}")
    daily = played_offline("2020-02-29")
    upload(anna, daily, datetime.now(UTC)), anna.get(f"{evening.path}/daily/{daily.terms.daily}/help")
    while not body(anna.ask("POST", "daily/expert", game="help", daily="2020-02-29", luck=daily.terms.luck))["result"]:
        pass
    anna.get("me"), anna.listed(), anna.get(f"me/tables/{table.opened['id']}")

    routes = {
        route: compile_path(route)[0] for route, methods in described.whole["paths"].items() if "'200'" in str(methods)
    }
    latest = {
        (route, answer.request.method, len(answer.content) // 200): answer
        for answer in answers
        for route, pattern in routes.items()
        if answer.status_code == 200 and pattern.match(answer.request.url.path)
    }
    assert {route for route, *_ in latest} == set(routes)
    assert [
        (route, fault) for (route, *_), answer in latest.items() for fault in described.faults_of(route, answer)
    ] == []


def test_refusals_fit(server, described):
    table = Table(server)
    for answer in (table.send(0, "move red"), table.send(None, "move red", "any"), table.send(0, "move red", "old")):
        assert described.faults_of("/api/tables/{table_id}/steps", answer) == []
    illegal = finished("help")[1].to_json() | {"steps": ["sorry"]}
    for answer in [
        http.post(f"{server.url}/api/records", json=illegal),
        *[http.post(f"{server.url}/api/records", content=data) for data, _ in BROKEN.values()],
    ]:
        assert described.faults_of("/api/records", answer) == []


@pytest.mark.parametrize("game", GAMES)
def test_the_sockets_messages_fit(server, described, game):
    schemas = described.whole["x-sockets"]["/api/tables/{table_id}/live"]
    table, hello = Table(server, game, [BOT] * 3), {"since": 0, "history": "new", "company": True}
    with table.follow(**hello) as socket:
        messages = []
        receive_until(socket, lambda message: messages.append(message) or message.get("is_over"))
    with table.follow(company=True) as socket, table.follow(since=-1) as refused:
        messages += [receive(socket), receive(socket), receive(refused)]
    assert {"view", "present", "detail"} <= {field for message in messages for field in message}
    assert described.faults(schemas["first"], hello) == []
    assert [fault for message in messages for fault in described.faults(schemas["answers"], message)] == []


def test_the_messages_of_a_groups_socket_fit(server, described, monkeypatch):
    monkeypatch.setattr("spieltisch.server.live.watchers.HEARTBEAT_SECONDS", 0.01)
    evening, schemas = Evening(server), described.whole["x-sockets"]["/api/groups/{group_id}/live"]
    evening.table.ask(0, "POST", "talk", phrase="hello")
    with evening.follow(evening.people[1]) as socket:
        messages = []
        while not {field for message in messages for field in message} >= {"group", "talk", "now"}:
            messages.append(receive(socket))
    assert [fault for message in messages for fault in described.faults(schemas["answers"], message)] == []


def test_the_messages_of_a_screens_socket_fit(server, described):
    screen, schemas = Screen(server), described.whole["x-sockets"]["/api/screen/live"]
    screen.code(), screen.open().join()
    with screen.follow() as socket:
        assert described.faults(schemas["answers"], receive(socket)) == []


@pytest.mark.parametrize("game", GAMES)
def test_every_phase_and_event_of_a_game_is_described_and_nothing_else(described, game):
    views, events = {}, {}
    for seed in range(15):
        state = st.load(game, **RARE_EVENTS[game] | (st.load(game).presets["box"] if seed > 11 else {})).new_state()
        state.play_out(st.Rng(seed))
        for moment in st.Record.of(state).states():
            view = moment.view(0).to_json(with_history=False)
            views[view["phase"], seed % 3] = view | {"history": []}
        for event in state.view(0).to_json()["history"]:
            events[event["type"], tuple(value is None for value in event.values())] = event
    own = game.title()
    assert {phase for phase, _ in views} == set(described.schemas[f"{own}View"]["properties"]["phase"]["enum"])
    assert {kind for kind, _ in events} == set(described.schemas[f"{own}Event"]["discriminator"]["mapping"])
    assert [fault for view in views.values() for fault in described.faults_as("View", view)] == []
    assert [fault for event in events.values() for fault in described.faults_as(f"{own}Event", event)] == []


@pytest.mark.parametrize("slip", [{"pile": []}, {"round": "1"}, {"history": [{"type": "lay"}]}, {"game": "uitbrekers"}])
def test_a_view_that_strays_does_not_fit(described, slip):
    assert described.faults_as("View", st.load("help").new_state().view(0).to_json() | slip)
