"""A request costs the database the same, however many games a group, a person or a journal has."""

from contextlib import closing, contextmanager
from functools import partial
from itertools import count

import pytest
import sqlalchemy as sa

from benchmarks.server.many_games import copy_table
from spieltisch.server.jobs.due_work import DueWork
from spieltisch.server.live import groups
from spieltisch.server.sources import now
from spieltisch.server.storage import host_rows, journal_rows, retention, schema
from tests.server.client import BOT, PERSON, Table, body, coded, http, receive
from tests.server.journals import Journal, note
from tests.server.people import Evening, Person, Screen
from tests.support.server import Server


@pytest.fixture
def server(tmp_path, monkeypatch):
    """It does no chores and moves no bots, so all of the database's work is a request's."""
    monkeypatch.setattr("tests.support.server._every", lambda seconds, chore: _nothing())
    monkeypatch.setattr(DueWork, "start_bot", lambda *_: None)
    with Server(tmp_path, "--limit=requests_per_second=1000000") as running:
        yield running


async def _nothing():
    pass


@contextmanager
def counting(server):
    """Gives a function that tells how many instructions SQLite runs for an action."""
    instructions = count()
    with closing(server.services.database.store.engine.raw_connection()) as connection:
        driver = connection.driver_connection
        driver.set_progress_handler(lambda: next(instructions) < 0, 1)

    def work_for(action):
        start = next(instructions)
        action()
        return next(instructions) - start

    yield work_for
    driver.set_progress_handler(None, 1)


def id_of(table):
    return table.url.rpartition("/")[2]


def given_up(table, seats=(0, 1)):
    for seat in seats:
        body(table.ask(seat, "POST", "abandon"))
    return table


def an_evening(server, evening, day):
    """Everything that a group and its host do, as actions by their names. Each needs those before it."""
    anna, ben = evening.people[:2]
    first, key, screen = evening.table, evening.group()["key"], Screen(server)
    carl, journal, latest = Person(server, "Carl"), Journal(anna), lambda: evening.latest_table(anna, ben)
    journal.serial = 2**52

    def ok(method, path, person=anna, **wanted):
        return lambda: person.ask(method, path, **wanted).raise_for_status()

    def follow_the_group():
        with evening.follow(anna) as socket:
            heard = set()
            while not {"group", "talk"} <= heard:  # they come in either order
                heard.update(receive(socket))

    def drop_carl():
        ok("DELETE", f"{evening.path}/members/{evening.member('Carl')}")()

    return {
        "preview": ok("POST", f"{evening.path}/preview", key=key),
        "invite": ok("POST", f"tables/{first.opened['id']}/preview", invite=first.opened["invite"]),
        "look": evening.group,
        "join": ok("POST", f"{evening.path}/members", carl, key=key, name="Carl"),
        "drop": drop_carl,
        "talk": ok("POST", f"{evening.path}/talk", text="Again?"),
        "talk at a table": ok("POST", f"tables/{first.opened['id']}/talk", text="Yes"),
        "screen": lambda: ok("POST", f"{evening.path}/screens", code=screen.code())(),
        "screen's state": screen.state,
        "screen leaves": lambda: http.delete(f"{server.url}/api/screen", headers=screen.headers).raise_for_status(),
        "plan": lambda: body(evening.plan(anna, hints=True)),
        "agree": lambda: [body(evening.agree(person)) for person in (anna, ben)],
        "set aside": lambda: ok("PUT", f"{evening.path}/games/{id_of(latest())}/shelved")(),
        "end": lambda: given_up(latest()),
        "an old rematch": lambda: body(first.ask(0, "POST", "rematch")),
        "me": ok("GET", "me"),
        "my tables": ok("GET", "me/tables"),
        "my seats": ok("GET", f"me/tables/{first.opened['id']}"),
        "sync": lambda: body(journal.send()),
        "store a note": lambda: body(journal.send(note("one", solved=True))),
        "enter a game": partial(journal.enter, first.opened["id"]),
        "daily game": ok("POST", "tables", game="help", daily=day, seats=[PERSON]),
        "revoke tokens": ok("DELETE", "me/seat-tokens"),
        "socket": follow_the_group,  # last, since the server may go on following for a moment after it has closed
    }


def with_a_past(server, games):
    """A group with so many games, whose host has as many further groups, and three times as many items."""
    evening = Evening(server, ("Anna", "Ben"), "uitbrekers")
    table_id, person = given_up(evening.table).opened["id"], evening.people[0].get("me")["id"]
    Journal(evening.people[0]).catch_up()
    store = server.services.database.store
    copy_table(store.engine, table_id, range(games), each_in_a_new_group=False)
    copy_table(store.engine, table_id, range(games, 2 * games), each_in_a_new_group=True)
    notes = [journal_rows.Row.of(journal_rows.Item("puzzle", str(number), {})) for number in range(3 * games)]
    assert not store.commit([[partial(journal_rows.store, person=person, rows=notes, most_bytes=10**9)]]).failed
    return evening


def test_no_request_costs_more_after_ten_times_the_games(server):
    costs, day = [], now().date().isoformat()
    for games in (60, 600):
        evening = with_a_past(server, games)
        with counting(server) as work_for:
            costs.append({name: work_for(action) for name, action in an_evening(server, evening, day).items()})
    few, many = costs
    assert min(few.values()) > 50
    # Going through 540 more rows would take at least three instructions for each.
    assert {name: (few[name], cost) for name, cost in many.items() if cost > few[name] + 540} == {}


def test_a_wrong_key_costs_one_statement(server):
    evening, statements = Evening(server, ("Anna", "Ben"), "uitbrekers"), []
    engine = server.services.database.store.engine
    sa.event.listen(engine, "before_cursor_execute", lambda *given: statements.append(given[2]))
    for route, more in [("preview", {}), ("members", {"name": "Carl"})]:
        statements.clear()
        assert coded(evening.people[1].ask("POST", f"{evening.path}/{route}", key="no", **more))[1] == "wrong_link"
        assert len(statements) == 1


def test_only_a_member_who_is_shown_the_group_has_its_games_read(server, monkeypatch):
    evening, stranger, read, games = with_a_past(server, 60), Person(server), groups.read_group, []
    key = evening.group()["key"]
    monkeypatch.setattr(groups, "read_group", lambda *given: games.append(len((group := read(*given)).games)) or group)
    assert stranger.ask("GET", evening.path).status_code == 403
    assert stranger.ask("POST", f"{evening.path}/key").status_code == 403
    body(stranger.ask("POST", f"{evening.path}/preview", key=key))
    evening.group()
    assert games == [1, 1, 1, groups.GAMES_SHOWN]


def test_deleting_a_person_takes_no_transaction_with_statements_for_each_of_their_groups(server):
    evening, statements, longest = with_a_past(server, 25), [], []
    engine = server.services.database.store.engine
    sa.event.listen(engine, "before_cursor_execute", lambda *given: statements.append(given[2]))
    sa.event.listen(engine, "commit", lambda _: longest.append(len(statements)) or statements.clear())
    assert evening.people[0].ask("DELETE", "me").is_success
    assert max(longest) < 25


def test_the_tally_has_the_games_that_are_no_longer_shown_and_loses_those_that_are_deleted(site, monkeypatch):
    monkeypatch.setattr(groups, "GAMES_SHOWN", 2)
    server = site[0]
    anna = Person(server)
    table, played = Table(server, "help", [PERSON, BOT, BOT], by=anna, target=1), []
    for _ in range(4):
        table.finish()
        played.append(table)
        table = table.at(server.url, table.rematch(0))
    winners = [each.look()["winners"] for each in played]

    def check(winners):
        (member,) = body(table.ask(0, "GET", "group"))["members"]
        wins = sum(0 in each for each in winners)
        assert (member["played"], member["wins"]) == ({"help": len(winners)}, {"help": wins} if wins else {})

    check(winners)
    assert (table.look()["games"], table.look()["wins"]) == (4, [sum(n in each for each in winners) for n in range(3)])
    assert played[0].rematch(0) == id_of(played[1])
    group = body(table.ask(0, "GET", "group"))
    assert [game["id"] for game in group["games"]] == [id_of(table), id_of(played[-1])]
    assert anna.ask("PUT", f"groups/{group['id']}/games/{played[0].opened['id']}/shelved").is_success

    with server.store() as store:
        assert not store.commit([[partial(host_rows.delete_table, table_id=played[0].opened["id"])]]).failed
        check(winners[1:])
        for _ in retention.sweep(store.engine, None, None, finished_since=now()):
            pass
        assert store.read(lambda connection: connection.execute(schema.tallies.select()).all()) == []


def test_a_journal_knows_its_size_after_changes_removals_and_a_merge(site):
    server = site[0]
    anna, other = Person(server), Person(server)
    Journal(anna).exchange(note("a", text="long" * 99), note("b"))
    Journal(anna).exchange(note("a"), {"kind": "puzzle", "key": "b", "value": None}, note("c"))
    Journal(other).exchange(note("a", text="theirs"), note("d"))
    assert anna.ask("POST", "me/merge", token=other.token).is_success
    assert Journal(anna).exchange()["total"] == 4
    with server.store() as store, store.engine.connect() as connection:
        noted = connection.scalars(sa.select(schema.people.c.journal_bytes)).all()
        assert noted == [connection.scalar(sa.select(sa.func.sum(schema.journal.c.size)))]
