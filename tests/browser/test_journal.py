"""The journal in the page gets every finished game once, and stays in step with the server's."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import journals, on_device, storage
from tests.browser.on_device import OFFLINE_PLAY, READY
from tests.browser.test_journal_file import downloaded
from tests.browser.test_person import confirm
from tests.browser.visitor import RESULT, SHORT
from tests.server.client import BOT, PERSON, Table, body
from tests.server.journals import Journal, note
from tests.server.people import Evening, Person
from tests.support.waiting import eventually

STORED = Path(__file__).parents[1] / "stored"
PUT_TABLES = """async ([name, tables, changes]) => {
    const opening = indexedDB.open(name);
    opening.onupgradeneeded = () => ["tables", "changes"].map((store) => opening.result.createObjectStore(store));
    await new Promise((done) => { opening.onsuccess = done });
    const both = opening.result.transaction(["tables", "changes"], "readwrite");
    for (const table of tables) {
        both.objectStore("tables").put(table, table.head.id);
        for (const row of changes[table.head.id]) both.objectStore("changes").put(row, [table.head.id, row.version]);
    }
    await new Promise((done) => { both.oncomplete = done });
    opening.result.close();
}"""
BLOCKED = "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') }"
FULL = "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError') }"


def played(server, person, **terms):
    table = Table(server, "uitbrekers", [PERSON, BOT], terms, by=person)
    table.finish()
    return table.opened["id"]


def at_a_device(visit, person):
    return visit(stored=storage.of_device(person))


def test_games_from_anywhere_come_once_and_open_when_their_table_is_gone(visit, server):
    evening = Evening(server, ["Anna", "Ben"], "uitbrekers")
    anna, with_ben = evening.people[0], evening.table.opened["id"]
    evening.table.finish()
    phone = at_a_device(visit, anna)
    phone.start("uitbrekers", players=2, **SHORT["uitbrekers"])
    phone.play_until("[data-key=hint]:enabled")
    phone.press("[data-key=hint]")
    with_hint = phone.table_id
    phone.skip_to_the_result()
    laptop = at_a_device(visit, anna.further_device())
    assert journals.once_there_are(2, laptop) == journals.once_there_are(2, phone)
    assert journals.reasons(laptop) == {with_ben: [], with_hint: ["hints"]}

    with server.store() as store, store.engine.begin() as connection:
        connection.exec_driver_sql("DELETE FROM tables")
    laptop.go_to(f"#/replay/{with_ben}/9999")
    expect(laptop.page.locator(".stage")).to_contain_text("Ben")


def test_luck_is_known_if_it_was_played_before_or_chosen_by_hand(visit, server, clock):
    anna = Person(server)
    Journal(anna).exchange({"kind": "challenge", "key": "uitbrekers sent", "value": {}})
    games = []
    for luck in ("sent", "sent", "chosen"):
        games.append(played(server, anna, luck=luck))
        clock.advance(1)
    journals.once_there_are(3, visitor := at_a_device(visit, anna))
    assert journals.reasons(visitor) == dict(zip(games, [[], ["known_luck"], ["known_luck"]], strict=True))

    # One table shows what the other will bring, whichever was opened first.
    first = Table(server, "uitbrekers", [PERSON, BOT], {"luck": "twice"}, by=anna)
    Journal(anna).exchange({"kind": "challenge", "key": "uitbrekers twice", "value": {}})
    clock.advance(1)
    second = played(server, anna, luck="twice")
    clock.advance(1)
    first.finish()
    visitor.page.reload()
    known = journals.once_there_are(5, visitor)
    assert known[first.opened["id"]]["unrated"] == known[second]["unrated"] == ["known_luck"]


def test_the_file_has_the_games_that_the_device_has_yet_to_fetch(visit, server):
    first = played(server, anna := Person(server))
    journals.once_there_are(1, visitor := visit(url="#/record", stored=storage.of_device(anna)))
    visitor.page.wait_for_load_state("networkidle")
    second = played(server, anna)
    assert {game["id"] for game in downloaded(visitor)["games"]} == {first, second}


def test_a_merge_gives_each_device_the_games_of_both(visit, server):
    anna, other = Person(server), Person(server)
    both = {played(server, anna), played(server, other)}
    Journal(other).exchange(*(note(str(number)) for number in range(3)))
    phone, laptop = at_a_device(visit, anna), at_a_device(visit, other)
    for visitor in (phone, laptop):
        journals.once_there_are(1, visitor)
    laptop.go_to(f"#/device/{body(anna.ask('POST', 'me/link'))['link']}")
    laptop.press("[data-key=confirm]")
    assert journals.once_there_are(2, laptop).keys() == both
    phone.page.reload()
    journals.once_there_are(2, phone)
    eventually(lambda: journals.items(phone) == journals.items(laptop))
    assert len(journals.items(phone)) == 5


def test_deleting_ones_data_reaches_every_device(visit, server):
    anna = Person(server)
    played(server, anna)
    Journal(anna).exchange(note("a"))
    lost = anna.further_device()
    phone, laptop, removed = (at_a_device(visit, each) for each in (anna, anna.further_device(), lost))
    for visitor in (phone, laptop, removed):
        journals.once_there_are(1, visitor)
    anna.ask("DELETE", f"me/devices/{lost.get('me')['this_device']}")
    removed.page.reload()
    eventually(lambda: journals.items(removed) == [])
    phone.go_to("#/me")
    confirm(phone, "[data-key=delete-me]")
    eventually(lambda: journals.items(phone) == [])
    laptop.page.reload()
    eventually(lambda: journals.items(laptop) == [])
    assert journals.games(laptop) == {}
    assert server.sql("SELECT * FROM journal") == server.sql("SELECT * FROM people") == []


@pytest.mark.parametrize("loss", ["journal", "people"])
def test_what_a_server_has_lost_comes_back_from_a_device(visit, server, loss):
    anna = Person(server)
    game = played(server, anna)
    Journal(anna).exchange(note("a", tries=2))
    journals.once_there_are(1, visitor := at_a_device(visit, anna))
    visitor.page.goto("about:blank")
    with server.store() as store, store.engine.begin() as connection:
        for table in ("tables", loss):
            connection.exec_driver_sql(f"DELETE FROM {table}")
    server.restart()
    visitor.page.goto(server.url)
    if loss == "people":
        visitor.press("[data-key=afresh]")
        visitor.press("[data-key=start]")
        anna = Person(server, token=eventually(lambda: visitor.stored("device")))
    eventually(lambda: Journal(anna).catch_up().keys() == {("game", game), ("puzzle", "a")})


def test_a_loss_that_another_device_has_covered_up_is_mended_within_a_week(visit, server):
    Journal(anna := Person(server)).exchange(note("lost"))
    visitor = visit(stored=storage.of_device(anna), time="running")
    eventually(lambda: journals.items(visitor))
    with server.store() as store, store.engine.begin() as connection:
        connection.exec_driver_sql("DELETE FROM journal")
        connection.exec_driver_sql("UPDATE people SET journal_items = 0, journal_bytes = 0")
    Journal(anna).exchange(note("later"))
    visitor.page.clock.fast_forward(8 * 24 * 3600_000)
    eventually(lambda: len(journals.items(visitor)) == len(Journal(anna).catch_up()) == 2)


@pytest.mark.parametrize("trouble", [BLOCKED, FULL], ids=["blocked", "full"])
def test_play_on_a_server_needs_no_storage(visit, server, trouble):
    visitor = visit(before=lambda page: page.add_init_script(trouble))
    visitor.start("uitbrekers", players=2, **SHORT["uitbrekers"])
    visitor.skip_to_the_result()
    visitor.press("[data-key=look-back]")
    visitor.wait_for(".looking-back")
    visitor.go_to("#/me")
    confirm(visitor, "[data-key=delete-me]")
    eventually(lambda: server.sql("SELECT * FROM people") == [])


@pytest.mark.slow
def test_games_stored_on_a_device_before_the_journal_come_once_and_only_ten_tables_stay(visit, host):
    tables, changes = [], {}
    for number in (1, 2):
        sample = json.loads((STORED / f"device-format-{number}.json").read_bytes())
        [head] = [head for head in sample["heads"].values() if head["outcome"]]
        for _ in range(6):
            name = f"device-{len(tables):02}"
            again = head | {"id": name, "listed": head["listed"] | {"id": name}}
            tables.append({"head": again, "openedAt": len(tables), "changedAt": 1000 + len(tables)})
            changes[name] = sample["changes"][head["id"]]
    tables[0]["copy"] = "its-copy"
    visitor = visit(url=f"{host.url}LICENSES.txt", **OFFLINE_PLAY)
    page = visitor.page
    page.evaluate(
        PUT_TABLES, [f"spieltisch {page.evaluate('location.pathname').removesuffix('LICENSES.txt')}", tables, changes]
    )
    page.goto(host.url)
    games = journals.once_there_are(12, visitor)
    assert [*games] == [*[*changes][1:], "its-copy"]
    assert {game["unrated"][-1] for game in games.values()} == {"unchecked"}
    visitor.wait_for(READY)
    page.reload()
    eventually(lambda: len(on_device.heads(page)) == 10)

    page.context.set_offline(True)
    visitor.start("uitbrekers", players=2, **SHORT["uitbrekers"])
    visitor.play_until("[data-key=hint]:enabled")
    visitor.press("[data-key=hint]")
    expect(page.locator(".stage")).to_contain_text("one bet is as good as another")
    visitor.play_until(RESULT)
    assert journals.once_there_are(13, visitor)[visitor.table_id]["unrated"] == ["hints"]
    visitor.go_to("#/review/device-01")
    visitor.wait_for(".looking-back")
