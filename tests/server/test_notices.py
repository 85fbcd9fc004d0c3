"""Web Push, against a push service on loopback."""

import json
import subprocess
import sys
from contextlib import ExitStack
from datetime import timedelta
from email.utils import format_datetime
from functools import cache
from socket import create_server

import pytest
import sqlalchemy as sa

import spieltisch as st
from spieltisch.server.jobs.notifying import RETRY_SECONDS, SECONDS_TO_SEE_WHO_LOOKS
from spieltisch.server.people.notices import brought_by
from spieltisch.server.storage.notice_rows import CLAIMED
from spieltisch.server.storage.table_rows import TableWrite
from tests.engine.scripting import GAMES
from tests.server.client import BOT, PERSON, SHORT, Table, body, coded, http, receive
from tests.server.people import Evening, Person
from tests.server.push_service import PushService, spelled
from tests.server.twins import twin_tables
from tests.support.server import Server
from tests.support.waiting import eventually

CONTACT = "mailto:host@example.org"


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    with PushService(tmp_path_factory.mktemp("push")) as running, pytest.MonkeyPatch.context() as patch:
        running.become_trusted(patch)
        yield running


@pytest.fixture
def site_flags(service, clock):
    clock.stop()  # so a notice leaves only when the test lets time pass
    return "--push-host", service.host, "--push-contact", CONTACT


def rows(server, query):
    with server.store() as store, store.engine.connect() as connection:
        return connection.execute(sa.text(query)).all()


def deliver(site):
    """Returns once every notice that was waiting has been taken by the push service, or dropped."""
    site[0].clock.advance(SECONDS_TO_SEE_WHO_LOOKS)
    for server in site:
        server.finish_sending()


def wait_until_looking(site, table, seats):
    """Until both servers know that just these seats look at the table."""
    presences = [server.services.presence for server in site]
    eventually(lambda: all(each.seats_looking_at(table.opened["id"]) == seats for each in presences))


@cache
def steps_before_a_turn():
    """After them, seat 2's first legal step ends its turn."""
    rng, state = st.Rng(1), st.load("uitbrekers", players=3, **SHORT["uitbrekers"]).new_state()
    while True:
        after = state.copy()
        after.apply(state.sample_chance(rng) if state.actor == st.CHANCE else state.legal_steps()[0])
        if (state.actor, after.actor) == (2, 0):
            return st.Record.of(state).to_json()["steps"]
        state = after


def before_a_turn(server):
    """A table, and the person whose turn comes with its next step."""
    evening = Evening(server, game="uitbrekers", terms={"steps": steps_before_a_turn()})
    return evening.table, evening.people[0]


def bring_the_turn(table):
    table.take_first(2)
    assert table.look()["waiting_for"] == [0]


def test_a_turn_brings_each_of_its_persons_devices_one_signed_notice(site, service):
    table, anna = before_a_turn(site[0])
    phone, laptop = service.subscribe(anna, language="de"), service.subscribe(anna.further_device().at(site[1]))
    bring_the_turn(table)
    deliver(site)
    table.take_first(0)
    assert table.look()["waiting_for"] == [0]
    deliver(site)
    notice = {"table": table.opened["id"], "game": "De Uitbrekers", "reason": "turn"}
    assert (phone.messages, laptop.messages) == ([notice | {"language": "de"}], [notice | {"language": "en"}])
    (request,) = phone.requests
    assert {body(http.get(f"{server.url}/api/push"))["key"] for server in site} == {request["key"]}
    assert (request["contact"], request["headers"]["TTL"]) == (CONTACT, "86400")
    assert table.opened["id"] not in str(request)
    assert len(rows(site[0], "SELECT * FROM push_key")) == 1


def test_only_those_are_told_who_are_not_looking_and_whose_turn_it_still_is(site, service):
    said = {"looks": [], "hid": [False], "is back": [False, "anything", True], "came hidden": []}
    inboxes = {}
    with ExitStack() as sockets:
        for case, messages in said.items():
            table, anna = before_a_turn(site[0])
            inboxes[case] = service.subscribe(anna)
            socket = sockets.enter_context(table.at(site[1].url).follow(0, looking=case != "came hidden"))
            receive(socket)
            wait_until_looking(site, table, [] if case == "came hidden" else [0])
            for looking in messages:
                socket.send(json.dumps({"looking": looking}))
                if isinstance(looking, bool):
                    wait_until_looking(site, table, [0] * looking)
            bring_the_turn(table)
        table, anna = before_a_turn(site[0])
        inboxes["handed over"] = service.subscribe(anna)
        table.take_first(2)
        assert table.ask(0, "PUT", "seats/0/stand-in").is_success
        deliver(site)
    assert {case for case, inbox in inboxes.items() if inbox.messages} == {"hid", "came hidden"}


def test_whoever_looks_when_their_turn_comes_is_told_once_they_have_gone_if_someone_waits(site, service):
    table, anna = before_a_turn(site[0])
    ben = Person(site[0], "Ben")
    alone = Table(site[0], seats=[PERSON] * 3, terms={"steps": steps_before_a_turn()})
    body(ben.ask("POST", "me/seats", tokens=alone.opened["tokens"][:2]))
    inboxes = service.subscribe(anna), service.subscribe(ben)
    with alone.at(site[1].url).follow(0) as own, table.at(site[1].url).follow(0) as socket:
        receive(own), receive(socket)
        bring_the_turn(alone)
        assert alone.ask(2, "PUT", "seats/2/stand-in").is_success
        bring_the_turn(table)
        for each in (alone, table):
            wait_until_looking(site, each, [0])
        deliver(site)
        assert inboxes[0].messages == []
    for each in (alone, table):
        wait_until_looking(site, each, [])
    deliver(site)
    assert [inbox.reasons for inbox in inboxes] == [["turn"], []]


def test_whoever_was_replaced_by_a_bot_unasked_is_told_of_a_question(site, service):
    evening = Evening(site[0], game="uitbrekers")
    inbox = service.subscribe(evening.people[1])
    assert evening.table.ask(0, "PUT", "seats/1/stand-in").is_success
    body(evening.table.ask(0, "POST", "abandon"))
    deliver(site)
    assert inbox.reasons == ["consent"]


def test_a_question_of_consent_and_the_start_of_a_groups_game_are_told(site, service):
    evening = Evening(site[0])
    table, inboxes = evening.table, [service.subscribe(person) for person in evening.people]
    proposal = body(table.ask(0, "POST", "abandon"))["proposal"]
    deliver(site)
    for seat in (1, 2):
        body(table.ask(seat, "PUT", f"proposals/{proposal['version']}", agrees=True))
    for person in evening.people:
        body(evening.agree(person))
    following = evening.latest_table(*evening.people).look()
    deliver(site)
    for seat, inbox in enumerate(inboxes):
        assert inbox.reasons == ["consent"] * (seat > 0) + ["turn" if seat in following["waiting_for"] else "start"]
        assert inbox.messages[-1]["table"] == following["id"]


def test_a_dead_subscription_is_dropped_a_busy_service_tried_again_and_no_other_holds_anything_up(site, service):
    table, anna = before_a_turn(site[0])
    inboxes = {status: service.subscribe(anna.further_device(), status) for status in (None, 307, 403, 404, 410, 503)}
    bring_the_turn(table)
    site[0].clock.advance(SECONDS_TO_SEE_WHO_LOOKS)
    eventually(lambda: inboxes[None].messages and sum(len(each.services.notifier._sending) for each in {*site}) == 1)
    site[0].clock.advance(RETRY_SECONDS[0])
    eventually(lambda: len(inboxes[503].messages) == 2)
    assert [len(inbox.messages) for inbox in inboxes.values()] == [1, 1, 1, 1, 1, 2]
    assert "--push-contact" in "".join(server.log.read_text() for server in site)
    assert len({each["headers"]["Authorization"] for inbox in inboxes.values() for each in inbox.requests}) <= len(site)
    assert service.elsewhere.messages == []
    kept = {endpoint for (endpoint,) in rows(site[0], "SELECT endpoint FROM subscriptions")}
    assert [status for status, inbox in inboxes.items() if inbox.subscription["endpoint"] not in kept] == [404, 410]


def test_a_throttling_service_is_tried_again_no_sooner_than_it_asks(site, service):
    table, anna = before_a_turn(site[0])
    clock = site[0].clock
    in_an_hour = format_datetime(clock.now() + timedelta(hours=1), usegmt=True)
    asked = [(406, None), (429, "soon"), (429, "600"), (503, in_an_hour), (429, "90000")]
    inboxes = [service.subscribe(anna.further_device(), status) for status, _ in asked]
    for inbox, (_, retry_after) in zip(inboxes, asked, strict=True):
        inbox.retry_after = retry_after
    bring_the_turn(table)
    clock.advance(SECONDS_TO_SEE_WHO_LOOKS)
    for seconds, sent in [(0, [1, 1, 1, 1, 1]), (60, [2, 2, 1, 1, 1]), (600, [2, 2, 2, 1, 1]), (3600, [2, 2, 2, 2, 1])]:
        clock.advance(seconds)
        eventually(lambda sent=sent: [len(inbox.messages) for inbox in inboxes] == sent)
        eventually(lambda: not any(each.services.notifier._sending for each in site))
        assert len(rows(site[0], "SELECT * FROM notices")) == sent[:4].count(1)


def test_a_subscription_goes_with_its_device_its_person_or_its_browser(site, service):
    anna, ben = Person(site[0]), Person(site[0], "Ben")
    devices = [anna, *[anna.further_device() for _ in range(3)]]
    inboxes = [service.subscribe(device) for device in devices]

    person = anna.get("me")["id"]

    def subscribed():
        return len(rows(site[1], f"SELECT * FROM subscriptions WHERE person = '{person}'"))

    service.subscribe(anna)
    assert subscribed() == 4
    devices[1].ask("DELETE", "me/push")
    anna.ask("DELETE", f"me/devices/{devices[2].get('me')['this_device']}")
    ben.ask("PUT", "me/push", **inboxes[3].subscription)
    assert subscribed() == 1
    anna.ask("DELETE", "me")
    assert subscribed() == 0


def test_a_subscription_that_cannot_be_used_is_refused(site, service):
    anna, good = Person(site[0]), service.inbox().subscription
    for endpoint in (
        f"http://{service.host}/a",
        f"https://user@{service.host}/a",
        f"https://127.0.0.1:{site[0].port}/",
    ):
        assert coded(anna.ask("PUT", "me/push", **good | {"endpoint": endpoint}))[:2] == (422, "unknown_push_service")
    for slip in [
        {"endpoint": good["endpoint"] + "a" * 2000},
        {"keys": good["keys"] | {"p256dh": spelled(b"\4" * 65)}},
        {"keys": good["keys"] | {"auth": "short"}},
        {"language": "Klingon"},
    ]:
        assert coded(anna.ask("PUT", "me/push", **good | slip))[:2] == (422, "bad_field")


def test_two_games_that_differ_only_in_others_secrets_bring_the_same_notice(site, service):
    twins = {game: [*twin_tables(site[0], game, 0, seed=1)] for game in GAMES}
    inboxes = {}
    for game, (one, other) in twins.items():
        assert [one.look(seat)["view"] for seat in range(3)] != [other.look(seat)["view"] for seat in range(3)]
        anna = Person(site[0])
        body(anna.ask("POST", "me/seats", tokens=[one.tokens[0], other.tokens[0]]))
        inboxes[game] = service.subscribe(anna)
        for table in (one, other):
            body(table.ask(1, "POST", "abandon"))
    deliver(site)
    for game, inbox in inboxes.items():
        assert {message.pop("table") for message in inbox.messages} == {table.opened["id"] for table in twins[game]}
        assert inbox.messages[0] == inbox.messages[1]
        assert len({(each["length"], each["headers"]["TTL"], *each["headers"]) for each in inbox.requests}) == 1


def test_a_kill_neither_loses_a_waiting_notice_nor_repeats_one_under_way(site, service):
    key = body(http.get(f"{site[0].url}/api/push"))
    (sent, anna), (waiting, other) = before_a_turn(site[0]), before_a_turn(site[0])
    inboxes = service.subscribe(anna, None), service.subscribe(other)
    bring_the_turn(sent)
    site[0].clock.advance(SECONDS_TO_SEE_WHO_LOOKS)
    eventually(lambda: inboxes[0].messages)
    bring_the_turn(waiting)
    for server in set(site):
        server.restart()
    site[0].clock.advance(CLAIMED.total_seconds())
    deliver(site)
    assert [inbox.reasons for inbox in inboxes] == [["turn"], ["turn"]]
    assert body(http.get(f"{site[1].url}/api/push")) == key


def test_a_kill_while_the_service_is_being_reached_does_not_lose_the_notice(service, tmp_path, clock):
    with create_server(("127.0.0.1", 0)) as slow:
        slow.settimeout(60)
        host = f"127.0.0.1:{slow.getsockname()[1]}"
        with Server(tmp_path, "--push-host", host, "--push-host", service.host) as server:
            (table, anna), inbox = before_a_turn(server), service.inbox()
            assert anna.ask("PUT", "me/push", **inbox.subscription | {"endpoint": f"https://{host}/"}).is_success
            bring_the_turn(table)
            clock.advance(SECONDS_TO_SEE_WHO_LOOKS)
            with slow.accept()[0]:
                server.kill()
            server.sql(f"UPDATE subscriptions SET endpoint = '{inbox.subscription['endpoint']}'")
            server.start()
            clock.advance(CLAIMED.total_seconds())
            assert eventually(lambda: inbox.reasons) == ["turn"]


@pytest.mark.parametrize("game", GAMES)
def test_over_a_whole_game_a_notice_comes_with_each_turn_and_costs_other_steps_no_statement(server, game):
    with server.store() as store:
        table, statements, turns = store.latest(Table(server, game, [PERSON] * 3).opened["id"]), [], 0
        sa.event.listen(store.engine, "before_cursor_execute", lambda *call: statements.append(call[2]))
        while not table.is_over:
            seat = max(table.prompts)
            view = table.view(seat)
            before, table = table, table.with_step(seat, view.spell(view.legal_steps()[0]), "person")
            new = table.prompts.keys() - before.prompts.keys()
            assert brought_by(before, table) == [(table.seats[seat].member, "turn") for seat in new]
            assert store.commit([[TableWrite(before, table)]]).failed == {}
            turns += len(new)
    assert sum("notices" in statement for statement in statements) == turns > 0


def test_nobody_is_told_of_a_table_that_they_open_for_themselves_or_of_a_turn_between_their_own_seats(server):
    anna = Person(server)
    device, person = anna.get("me")["this_device"], anna.get("me")["id"]
    server.sql(f"INSERT INTO subscriptions VALUES ('{device}', '{person}', 'https://push.test/', '', '', 'en')")
    server.sql("CREATE TABLE added (reason)")
    server.sql("CREATE TRIGGER noted AFTER INSERT ON notices BEGIN INSERT INTO added VALUES (new.reason); END")
    assert 0 in Table(server, seats=[PERSON, BOT, BOT], by=anna).look()["waiting_for"]
    Table(server, "help", [PERSON] * 3, by=anna).finish()
    assert server.sql("SELECT * FROM added") == []
    Person(server).join(Table(server, seats=[PERSON, {}], by=anna))
    assert server.sql("SELECT * FROM added") == [("turn",)]


def test_a_server_starts_without_the_libraries_for_push():
    program = "import sys, spieltisch.server.serving; print({'aiohttp', 'cryptography', 'pywebpush'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "set()"


def test_a_merged_person_is_told_of_the_earlier_ones_tables_on_every_device(site, service):
    table, tablet = before_a_turn(site[0])
    laptop = Person(site[1])
    inboxes = service.subscribe(tablet), service.subscribe(laptop)
    body(tablet.ask("POST", "devices", link=body(laptop.ask("POST", "me/link"))["link"]))
    bring_the_turn(table)
    deliver(site)
    assert [inbox.reasons for inbox in inboxes] == [["turn"], ["turn"]]
