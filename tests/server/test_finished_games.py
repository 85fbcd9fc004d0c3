"""A daily game that was played on a device becomes a table on the server, so that groups see its result."""

from datetime import UTC, datetime, timedelta

import pytest

from tests.server.client import PERSON, body, coded
from tests.server.journals import Journal
from tests.server.people import Person
from tests.server.test_daily import played_offline
from tests.support.server import Server

LONG_AGO = "2020-01-31"
YESTERDAY = datetime.now(UTC).replace(microsecond=0) - timedelta(days=1)


def game_with(**changes):
    game = {"game": "help", "daily": LONG_AGO, "seats": [PERSON], "steps": played_offline(LONG_AGO).steps}
    return game | {"secret": "s" * 24, "opened_at": YESTERDAY.isoformat()} | changes


def add(person, **changes):
    return person.ask("POST", "me/games", **game_with(**changes))


def test_it_is_listed_once_with_its_date_and_its_result(server):
    added = body(add(person := Person(server)))
    assert body(add(person)) == added
    [table] = person.listed().values()
    assert (table["id"], table["yours"], datetime.fromisoformat(table["opened_at"])) == (added["id"], [0], YESTERDAY)
    assert table["winners"] == played_offline(LONG_AGO).outcome.winners
    seen = person.get(f"tables/{added['id']}")
    assert (seen["starts_at"], seen["games"]) == (0, 1)
    assert person.get(f"tables/{added['id']}/record")["steps"] == [*played_offline(LONG_AGO).steps]


def test_the_copy_is_no_second_game_in_the_journal(server):
    added = body(add(person := Person(server)))
    assert (Journal(person).enter(added["id"]), Journal(person).games()) == (None, {})


def test_another_person_with_the_same_secret_gets_a_table_of_their_own(server):
    assert body(add(Person(server))) != body(add(Person(server)))


@pytest.mark.parametrize("moment", ["0001-01-01T00:00:00+14:00", "9999-12-31T23:59:59-12:00"])
def test_a_wrong_clock_does_not_keep_it_out(server, moment):
    added = body(add(person := Person(server), opened_at=moment))
    assert 2000 < datetime.fromisoformat(person.listed()[added["id"]]["opened_at"]).year <= datetime.now(UTC).year


def test_only_a_whole_daily_game_is_taken(server):
    person, steps = Person(server), game_with()["steps"]
    assert coded(add(person, steps=steps[:-1]))[:2] == (422, "not_over")
    assert coded(add(person, steps=[*steps[:9], "nonsense"]))[0] == 422
    assert coded(add(person, daily=None)) == (422, "not_daily", {"field": "daily"})
    assert person.listed() == {}


def test_checking_a_game_counts_as_a_computation_even_if_it_is_refused(tmp_path):
    with Server(tmp_path, "--limit=requests_per_second=1") as server:
        person = Person(server)
        assert "too_many_requests" in {coded(add(person, daily="2020-02-01"))[1] for _ in range(4)}
