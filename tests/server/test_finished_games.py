"""A game that was played on a device joins its person's tables on the server."""

from datetime import UTC, datetime, timedelta

import pytest

from tests.server.client import BOT, OPEN, PERSON, body, coded, http
from tests.server.people import Person
from tests.support.sample_records import finished

YESTERDAY = datetime.now(UTC).replace(microsecond=0) - timedelta(days=1)


def game_with(**changes):
    record = finished("help")[1]
    seats = [PERSON, *[BOT] * (len(record.players) - 1)]
    game = {"game": record.game, "options": record.options, "seats": seats, "steps": record.steps}
    return game | {"secret": "s" * 24, "opened_at": YESTERDAY.isoformat()} | changes


def add(server, person, game):
    return http.post(f"{server.url}/api/me/games", json=game, headers=person.headers)


def listed(server, person):
    return body(http.get(f"{server.url}/api/me/tables", headers=person.headers))["tables"]


def test_it_is_listed_once_with_its_date_and_its_result(server):
    person, game = Person(server), game_with()
    added = body(add(server, person, game))
    assert body(add(server, person, game)) == added
    [table] = listed(server, person)
    assert (table["id"], table["yours"], datetime.fromisoformat(table["opened_at"])) == (added["id"], [0], YESTERDAY)
    assert table["winners"] == finished("help")[1].replay().winners
    seen = body(http.get(f"{server.url}/api/tables/{added['id']}"))
    assert (seen["starts_at"], seen["games"]) == (0, 1)
    assert body(http.get(f"{server.url}/api/tables/{added['id']}/record"))["steps"] == game["steps"]


def test_another_person_with_the_same_secret_gets_a_table_of_their_own(server):
    assert body(add(server, Person(server), game_with())) != body(add(server, Person(server), game_with()))


@pytest.mark.parametrize("moment", ["0001-01-01T00:00:00+14:00", "9999-12-31T23:59:59-12:00"])
def test_a_wrong_clock_does_not_keep_it_out(server, moment):
    body(add(server, person := Person(server), game_with(opened_at=moment)))
    assert 2000 < datetime.fromisoformat(listed(server, person)[0]["opened_at"]).year <= datetime.now(UTC).year


def test_only_a_whole_game_is_taken(server):
    person, whole = Person(server), game_with()
    assert coded(add(server, person, game_with(steps=whole["steps"][:-1])))[:2] == (422, "not_over")
    assert coded(add(server, person, game_with(seats=[*whole["seats"][:-1], OPEN])))[:2] == (422, "not_over")
    assert coded(add(server, person, game_with(steps=[*whole["steps"][:9], "nonsense"])))[0] == 422
    assert listed(server, person) == []
