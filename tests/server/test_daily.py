"""A person has one attempt at a daily game, and then sees how `expert` and the members of their groups did."""

import secrets
from datetime import datetime, timedelta
from functools import cache, partial

import pytest

from spieltisch.queries.expert_games import ExpertGame, played_on
from tests.server.client import KnownTable, at_once, body, coded, http
from tests.server.people import Evening, Person, Screen
from tests.support.waiting import eventually
from tests.tables.test_daily import DAY, opened
from tests.tables.test_luck import finished


@pytest.fixture
def today(clock):
    """Always the same one, so that the games are too."""
    clock.jump((datetime.fromisoformat(f"{DAY}T12:00Z") - clock.now()).total_seconds())
    return DAY


def ask_for(person, day, game="help"):
    return person.ask("POST", "tables", game=game, daily=day, seats=[{"name": person.name}])


def attempt(person, day, game="help"):
    answer = body(ask_for(person, day, game))
    return KnownTable(f"{person.url}/api/tables/{answer['id']}", answer["tokens"])


@cache
def played_offline(day, choices=1):
    return finished(opened(daily=day), choices)


def upload(person, table, opened_at, **changes):
    seats = [{"name": person.name}, *({"bot": seat.bot} for seat in table.seats[1:])]
    game = {"game": "help", "daily": table.terms.daily, "seats": seats, "steps": table.steps} | changes
    return person.ask("POST", "me/games", **game, secret=secrets.token_urlsafe(18), opened_at=opened_at.isoformat())


def results(evening, person, day, game="help"):
    return person.ask("GET", f"{evening.path}/daily/{day}/{game}")


def scores(evening, person, day):
    return {each["name"]: each["scores"] for each in body(results(evening, person, day))["results"]}


def test_every_device_of_a_person_gets_the_same_table(site, today):
    anna = Person(site[0])
    devices = [anna, anna.further_device().at(site[1])] * 3
    assert len({body(answer)["id"] for answer in at_once(*(partial(ask_for, each, today) for each in devices))}) == 1
    assert [table["daily"] for table in anna.listed().values()] == [today]
    others = attempt(anna, today, "uitbrekers"), attempt(Person(site[0], "Ben"), today)
    assert len({table.url for table in (attempt(anna, today), *others)}) == 3


@pytest.mark.parametrize(("method", "path"), [("POST", "leave"), ("POST", "abandon")])
def test_giving_up_brings_no_fresh_try_and_no_results(server, today, method, path):
    evening = Evening(server)
    table = attempt(anna := evening.people[0], today)
    assert table.ask(0, method, path).is_success
    assert attempt(anna, today).url == table.url
    assert coded(results(evening, anna, today))[:2] == (403, "not_played")


def test_it_needs_a_person_and_a_date_that_is_today_somewhere(server, clock, today):
    wanted = {"game": "help", "daily": today, "seats": [{"name": "Anna"}]}
    assert coded(http.post(f"{server.url}/api/tables", json=wanted))[:2] == (403, "needs_a_person")
    anna = Person(server)
    for days in (-2, 2):
        assert coded(ask_for(anna, str(clock.now().date() + timedelta(days)))) == (422, "not_today", {"today": today})
    table = attempt(anna, today)
    clock.advance(3 * 24 * 3600)
    assert attempt(anna, today).url == table.url
    eventually(lambda: table.look(0)["prompt"])
    table.take_first(0)


def test_a_rematch_is_an_ordinary_game(server, today):
    table = attempt(anna := Person(server), today)
    body(table.ask(0, "POST", "abandon"))
    shown = anna.get(f"tables/{table.rematch()}")
    assert (shown["daily"], shown["hints"], shown["takebacks"]) == (None, True, True)
    assert attempt(anna, today).url == table.url


def test_members_see_each_others_results_once_they_have_finished(server, clock, today):
    evening = Evening(server)
    anna, ben, cem = evening.people
    body(upload(ben, played_offline(today), clock.now()))
    attempt(cem, today)
    assert coded(results(evening, anna, today))[1] == "not_played"
    table = attempt(anna, today)
    assert coded(results(evening, anna, today))[1] == "not_played"
    table.finish()
    assert scores(evening, anna, today) == {"Anna": table.look()["scores"], "Ben": played_offline(today).outcome.scores}
    assert [each["yours"] for each in body(results(evening, ben, today))["results"]] == [False, True]
    assert coded(results(evening, anna, today, "uitbrekers"))[1] == "not_played"
    assert ben.ask("DELETE", "me").is_success
    assert list(scores(evening, anna, today)) == ["Anna"]


def test_strangers_screens_spectators_and_former_members_see_no_results(server, clock, today):
    evening, stranger, screen = Evening(server), Person(server, "Dora"), Screen(server)
    anna, former = evening.people[0], evening.let_in("Emil")
    for person in (anna, stranger, former):
        body(upload(person, played_offline(today), clock.now()))
    body(anna.ask("POST", f"{evening.path}/screens", code=screen.code()))
    assert former.ask("DELETE", f"{evening.path}/members/{evening.member('Emil')}").is_success
    address = f"{server.url}/api/{evening.path}/daily/{today}/help"
    refused = [
        coded(http.get(address, headers=caller and caller.headers)) for caller in (stranger, former, screen, None)
    ]
    assert [code for _, code, _ in refused] == ["not_a_member"] * 3 + ["no_token"]
    assert list(scores(evening, anna, today)) == ["Anna"]


def test_of_two_attempts_the_one_begun_first_counts(server, clock, today):
    evening = Evening(server)
    anna, ben, cem = evening.people
    first, second = played_offline(today), played_offline(today, choices=2)
    body(upload(anna, second, clock.now() - timedelta(minutes=1)))
    earlier = body(upload(anna, first, clock.now() - timedelta(minutes=2)))
    assert body(ask_for(anna, today))["id"] == earlier["id"]
    begun, _untouched = attempt(ben, today), attempt(cem, today)
    eventually(lambda: begun.look(0)["prompt"])
    begun.take_first(0)
    for person in (ben, cem):
        body(upload(person, second, clock.now()))
    assert scores(evening, anna, today) == {"Anna": first.outcome.scores, "Cem": second.outcome.scores}


def test_a_game_from_a_device_may_be_late_but_must_have_had_its_days_luck(server, clock, today):
    anna, day = Person(server), lambda days: str(clock.now().date() + timedelta(days))
    added = body(upload(anna, played_offline(day(-9)), clock.now()))
    assert anna.get(f"tables/{added['id']}")["daily"] == day(-9)
    assert coded(upload(anna, played_offline(day(2)), clock.now()))[1] == "not_today"
    forged = upload(anna, played_offline(day(-9)), clock.now(), daily=today, seats=[{"name": "Anna"}])
    assert coded(forged) == (422, "not_daily", {"field": "steps"})


def test_experts_game_needs_the_luck_text_and_is_played_once(server, today):
    def ask(luck):
        return http.post(f"{server.url}/api/daily/expert", json={"game": "help", "daily": today, "luck": luck})

    for wrong in ("", "é", opened("uitbrekers", daily=today).terms.luck):
        assert coded(ask(wrong))[:2] == (403, "not_played")
    luck = played_offline(today).terms.luck
    parts = [body(ask(luck))]
    while not parts[-1]["result"]:
        parts.append(body(ask(luck)))
    assert len(parts) > 1
    assert parts[-1] == body(ask(luck)) == played_on(ExpertGame("help", today), 10_000).to_json()
