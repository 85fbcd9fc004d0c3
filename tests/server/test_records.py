"""Checking a record, and looking at its positions."""

import json

import pytest

from tests.sample_records import BROKEN, finished
from tests.server.client import body, http, refused


def position(server, record, steps, seats):
    return http.post(f"{server.url}/api/records/position", json={"record": record, "steps": steps, "seats": seats})


def test_a_file_comes_back_in_its_usual_form(server):
    _, record = finished("uitbrekers")
    saved = json.dumps({**record.to_json(), "steps": [step.upper() for step in record.steps]}).encode("utf-16")
    assert body(http.post(f"{server.url}/api/records", content=saved)) == record.to_json()


@pytest.mark.parametrize("fault", BROKEN)
def test_a_broken_file_gets_its_message_and_a_cause_for_other_languages(server, fault):
    data, message = BROKEN[fault]
    response = http.post(f"{server.url}/api/records", content=data)
    status, detail = refused(response)
    assert status == 422
    assert message in detail
    assert response.json()["cause"] in {"size", "syntax", "shape", "field", "newer", "unreadable", "illegal"}


def test_a_position_holds_the_wanted_seats_views_and_where_players_choose(server):
    final, record = finished("help")
    actors = [state.actor for state in record.states()]
    stops = [number for number, actor in enumerate(actors) if actor != -1]
    state = final.game.replay(final.steps[: stops[3]])
    found = body(position(server, record.to_json(), stops[3], [state.actor]))
    assert found["stops"] == stops
    assert found["views"] == [state.view(state.actor).to_json()]
    assert found["legal"] == [state.spell(step) for step in state.legal_steps()]
    assert found["views"][0]["history"][found["news"]]["seat"] == actors[stops[2]]


@pytest.mark.parametrize(("steps", "seats"), [(10**6, [0]), (-1, [0]), (0, [3]), (0, [-1]), (0, [0] * 4)])
def test_a_position_that_does_not_exist_is_refused(server, steps, seats):
    assert refused(position(server, finished("help")[1].to_json(), steps, seats))[0] == 422
