"""Two server processes on one PostgreSQL."""

from base64 import b64decode
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import psycopg
import pytest

import spieltisch as st
from spieltisch.server.live import presence
from tests.engine.scripting import GAMES
from tests.server.client import BETS, BOT, OPEN, PERSON, Table, at_once, body, http, receive, receive_until, refused
from tests.support.server import Server
from tests.support.server_process import ServerProcess
from tests.support.sources import current_clock
from tests.support.waiting import PATIENCE, eventually


@pytest.fixture
def url(postgresql):
    return postgresql.prepared_database()


@pytest.fixture
def servers(url, tmp_path_factory):
    start = partial(Server, database_url=url)
    with start(tmp_path_factory.mktemp("one")) as one, start(tmp_path_factory.mktemp("other")) as other:
        yield one, other


def let_presence_follow_the_tests_clock():
    presence.time = current_clock()


@pytest.fixture
def processes(postgresql, tmp_path_factory):
    """They start together on an empty database, so both try to build the schema."""
    url, prepare = postgresql.new_database("together"), let_presence_follow_the_tests_clock
    folders = [tmp_path_factory.mktemp("server") for _ in range(2)]
    one, other = at_once(*[partial(ServerProcess, each, database_url=url, prepare=prepare) for each in folders])
    with one, other:
        assert body(http.get(f"{one.url}/api/push")) == body(http.get(f"{other.url}/api/push"))
        yield one, other


@pytest.mark.parametrize("game", GAMES)
def test_a_tables_players_are_split_between_the_servers(servers, game):
    here = Table(servers[0], game, [PERSON, BOT, OPEN, BOT])
    there = here.at(servers[1].url)
    body(there.join("Zoë"))
    with ThreadPoolExecutor() as players:
        games = [players.submit(here.play_along, 0), players.submit(there.play_along, 2)]
    assert games[0].result()[-1] == there.look(0)
    assert games[1].result()[-1] == here.look(2)
    assert st.Record.from_json(body(there.record())).replay().scores == here.look()["scores"]


def test_of_answers_sent_to_both_at_once_each_prompt_takes_one(servers):
    for _ in range(5):
        table = Table(servers[0])
        sends = [
            partial(table.at(each.url).send, seat, BETS[seat], f"step-{seat}") for seat in range(3) for each in servers
        ]
        statuses = [answer.status_code for answer in at_once(*sends)]
        assert [sorted(statuses[2 * seat :][:2]) for seat in range(3)] == [[200, 409]] * 3
        assert table.look()["view"]["phase"] == "taking"


def test_a_step_sent_to_a_server_that_has_not_heard_of_the_last_one_counts(servers):
    table = Table(servers[0], "help")
    while not (open_view := table.at(servers[1].url).look())["is_over"]:
        asked = table.at(servers[1].url).look(open_view["waiting_for"][0])
        body(table.at(servers[open_view["version"] % 2].url).send(asked["seat"], asked["legal"][0], asked["prompt"]))


def test_a_server_is_killed_mid_game_and_the_other_carries_on_with_no_step_made_twice(processes, clock):
    doomed, survivor = processes
    people = Table(doomed, seats=[PERSON, BOT, PERSON])
    with people.at(survivor.url).follow(2, company=True) as socket, people.follow(0):
        receive_until(socket, lambda message: message.get("present") == [0, 2])
        assert refused(people.at(survivor.url).ask(2, "PUT", "seats/0/stand-in"))[0] == 409
        acknowledged = people.take(0, BETS[0])
        bots = Table(doomed, seats=[BOT] * 4, races=2, path_length=40).at(survivor.url)
        before = eventually(lambda: (shown := bots.look())["version"] > 50 and shown)
        doomed.kill()
        assert not bots.look()["is_over"]
        doomed.start()  # whichever first finds the lease run out moves the bots
        clock.advance(presence.REPORTS_LAST_SECONDS + 1)
        receive_until(socket, lambda message: message.get("present") == [2])

    people = people.at(survivor.url)
    assert people.look(0)["view"]["bets"] == acknowledged["view"]["bets"]
    assert people.ask(2, "PUT", "seats/0/stand-in").is_success
    assert people.play_along(2)[-1]["is_over"]
    final = eventually(lambda: (shown := bots.look())["is_over"] and shown)
    assert final["view"]["history"][: len(before["view"]["history"])] == before["view"]["history"]
    with psycopg.connect(survivor.database_url) as database:
        rows = database.execute("SELECT place, text FROM changes WHERE table_id = %s ORDER BY 1", [final["id"]])
        assert rows.fetchall() == list(enumerate(body(bots.record())["steps"]))
    assert len(st.Record.from_json(body(bots.record())).replay().steps) == final["version"]


def test_a_lost_database_acknowledges_nothing_and_sockets_hear_again_when_it_is_back(servers, postgresql):
    table = Table(servers[0])
    table.take(0, BETS[0])
    with table.at(servers[1].url).follow() as socket:
        receive(socket)
        postgresql.crash()
        status, detail = refused(table.send(1, BETS[1], "step-1"))
        assert (status, detail.startswith("The database failed")) == (503, True)
        assert refused(http.get(f"{servers[1].url}/healthz"))[0] == 503
        postgresql.start()
        assert body(table.send(1, BETS[1], "step-1"))["version"] == 2
        assert receive(socket) == table.look()


def test_steps_reach_the_other_process_without_a_read_and_no_listener_learns_them(servers, url):
    table = Table(servers[0], terms={"turn_seconds": 600})
    with table.at(servers[1].url).follow() as socket, psycopg.connect(url, autocommit=True) as stranger:
        receive(socket)
        stranger.execute("LISTEN spieltisch_changes; NOTIFY spieltisch_changes, 'no news of ours'")
        stranger.execute(
            "CREATE RULE spoil AS ON INSERT TO changes DO ALSO UPDATE changes SET text = 'spoilt'"
            " WHERE table_id = new.table_id AND number = new.number"
        )
        try:
            for seat in range(3):
                table.take(seat, BETS[seat])
                assert receive(socket) == table.look()
        finally:
            stranger.execute("DROP RULE spoil ON changes")
        heard = [news.payload for news in stranger.notifies(timeout=PATIENCE, stop_after=4)][1:]
    assert len(heard) >= 3
    assert [each for each in heard if b"orange" in b64decode(each) or table.opened["id"] in each] == []


def test_a_process_that_starts_later_learns_who_is_connected(servers, url, tmp_path):
    table = Table(servers[0])
    with table.follow(1, company=True) as socket, table.at(servers[1].url).follow():
        receive_until(socket, lambda message: message.get("spectators") == 1)
        with Server(tmp_path, database_url=url) as late, table.at(late.url).follow(0, company=True) as there:
            assert receive_until(
                there, lambda message: (message.get("present"), message.get("spectators")) == ([0, 1], 1)
            )


def test_an_id_that_postgresql_cannot_hold_is_just_unknown(servers):
    assert refused(http.get(f"{servers[0].url}/api/tables/%00"))[0] == 404
