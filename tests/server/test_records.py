"""Checking a record, and looking at its positions."""

import json
from dataclasses import replace

import pytest

import spieltisch as st
from tests.server.client import body, http, refused
from tests.support.sample_records import BROKEN, OPENING, finished, of_one_seat, played


def post(server, route, **sent):
    return http.post(f"{server.url}/api/records{route}", **sent)


def position(server, record, steps, seats):
    return post(server, "/position", json={"record": record, "steps": steps, "seats": seats})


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


def test_a_seat_that_is_named_twice_is_worked_out_once(server):
    record = of_one_seat(*OPENING[:5]).checked()
    found = body(position(server, record.to_json(), len(record.steps), [0, 0]))
    assert (found["legal"], found["views"]) == (["play 2"], [record.view().to_json()] * 2)


def test_notes_come_back_as_a_record_or_with_their_line_and_a_suggestion(server):
    notes = "Spieler: Ada, Bo, Cy\nich: Ada\n" + "\n".join(OPENING)
    assert body(post(server, "", content=notes)) == of_one_seat(*OPENING).checked().to_json()
    assert body(post(server, "?game=uitbrekers", content="players: Ada, Bo"))["game"] == "uitbrekers"
    problem = post(server, "", content=notes + "\nplya 4").json()
    assert (problem["facts"]["line"], problem["because"]["facts"]["suggestion"]) == (10, "play 4")


def test_a_game_that_is_being_entered_is_told_what_may_come_next(server):
    def after(*steps):
        return body(post(server, "/next", json={"record": of_one_seat(*steps).to_json(), "fill": True}))

    assert (after(*OPENING[:4])["legal"], after(*OPENING[:4])["seat"]) == (["lead 0", "lead 1", "lead 2"], None)
    found = after(*OPENING, "play 11")
    assert found["record"] == of_one_seat(*OPENING, "play 11").checked().to_json()
    assert (found["places"], found["actors"]) == ([0, 1, 2, 3, 12, 13, 14, 15], [0, 0, 0, 0, None, 0, 0, 1])
    assert (found["seat"], found["refusal"], found["view"]["hands"][1:]) == (2, None, [None, None])
    assert {"help", "zap", "switch 11 3"} <= set(found["legal"])
    assert not {"play 11", "sorry", "switch 2 1"} & set(found["legal"])  # a 1 would have led
    stopped = after(*OPENING, "play 11", "switch 2 1", "zap")
    assert stopped == found | {"refusal": stopped["refusal"]}
    assert (stopped["refusal"]["code"], stopped["refusal"]["facts"]["number"]) == ("record_impossible", 9)


def test_a_hint_is_for_the_seat_that_chooses_and_whose_secrets_are_known(server):
    def hint(record, **more):
        return post(server, "/hint", json={"record": record.to_json(), **more})

    record = of_one_seat(*OPENING, "play 4", "play 6").checked()
    assert body(hint(record))["step"].split()[0] in {"play", "joker"}
    assert body(hint(record, steps=13)) == {"step": "play 2", "reason": "only_step", "facts": {}}
    for more, code in [
        ({"steps": 15}, "record_no_choice"),
        ({"seat": 1}, "record_other_seat"),
        ({"steps": 99}, "no_such_step"),
    ]:
        assert hint(record, **more).json()["code"] == code
    _, whole = finished("uitbrekers")
    assert body(hint(whole, steps=4))["step"].startswith("take")
    assert hint(whole).json()["code"] == "record_no_choice"


@pytest.mark.parametrize(("name", "options"), [("help", {"target": 1}), ("uitbrekers", {"path_length": 8})])
def test_a_seats_record_is_reviewed_up_to_where_it_stops(server, name, options):
    whole = st.Record.of_view(played(name, 1, players=3, **options).view(0))
    record = replace(whole, steps=whole.steps[:-1])
    wanted = {"record": record.to_json(), "seat": 0, "start": len(record.steps) - 3}
    chances = body(post(server, "/review", json=wanted))["chances"]
    assert chances[-1]["steps"] == len(record.steps)
    assert all(sum(point["shares"]) == pytest.approx(1) for point in chances)
    assert post(server, "/review", json=wanted | {"seat": 1}).json()["code"] == "record_other_seat"
