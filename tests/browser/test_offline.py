"""A server's page without its server."""

import pytest
from playwright.sync_api import expect

from tests.browser import journals, on_device, storage
from tests.browser.axe import audit
from tests.browser.on_device import OFFLINE_PLAY, READY
from tests.browser.real_table import enter
from tests.browser.test_companion import asks, at_help
from tests.browser.test_person import confirm
from tests.browser.test_your_turn import INSTALLED
from tests.browser.visitor import RESULT, SHORT
from tests.server.client import BOT, PERSON, Table
from tests.server.journals import Journal
from tests.server.people import Person
from tests.support.static_host import answering_404
from tests.support.waiting import eventually

KEEP = "[data-key=keep-offline]"
IS_KEPT = "async () => (await navigator.serviceWorker.ready).active.state === 'activated'"


@pytest.fixture
def server(built_page, server):
    return server


def with_the_engine(visit):
    visitor = visit(**OFFLINE_PLAY)
    visitor.press(KEEP)
    visitor.wait_for(READY)
    return visitor


def test_a_first_visit_downloads_no_engine_and_the_page_still_starts_without_the_server(visit, server):
    asked = []
    table = Table(server, seats=[PERSON, BOT])
    listen = lambda page: page.context.on("request", lambda request: asked.append(request.url))  # noqa: E731
    visitor = visit(stored=storage.of_seats(table, [0]), before=listen, **OFFLINE_PLAY)
    page = visitor.page
    expect(page.locator(".unfinished li")).to_have_count(1)
    eventually(lambda: page.evaluate(IS_KEPT))
    server.kill()
    page.reload()
    expect(page.locator(".caution")).to_contain_text("No game can start without the server")
    expect(page.locator(".unfinished li")).to_have_count(1)
    assert visitor.sees(KEEP)
    assert [url for url in asked if ".pack" in url or "assets/worker" in url] == []
    assert not visitor.sees(READY)


def test_a_game_begun_offline_stays_on_the_device_and_joins_the_journal_once_it_is_finished(visit, server):
    visitor = with_the_engine(visit)
    page = visitor.page
    visitor.start("uitbrekers", players=2, **SHORT["uitbrekers"])
    online, person = visitor.table_id, Person(server, token=visitor.stored("device"))
    visitor.go_to("#/")

    server.kill()
    page.context.set_offline(True)
    page.reload()
    expect(page.locator(".caution")).to_contain_text("new games run on this device")
    expect(page.locator(f"[data-key='{online}']")).to_be_visible()
    assert audit(page) == []
    visitor.press(f"[data-key='{online}']")
    expect(page.get_by_role("alert")).to_contain_text("waits for you there")
    visitor.go_to("#/")
    visitor.press("[data-key=start]")
    visitor.play_until("[data-key=my-bet]")
    here = visitor.table_id

    server.start()
    page.context.set_offline(False)
    visitor.go_to("#/")
    expect(page.locator(f"[data-key='{here}']")).to_contain_text("On this device")
    visitor.press(f"[data-key='{here}']")
    visitor.play_until(RESULT)
    added = eventually(Journal(person).games)[here]
    assert (added["scores"], added["marks"]) == (on_device.heads(page)[0]["listed"]["scores"], [])
    visitor.go_to("#/")
    expect(page.locator(".finished li")).to_have_count(1)
    assert [*person.listed()] == [online]

    visitor.press("[data-key=remove-offline]")
    visitor.wait_for(KEEP)
    assert [name for name in on_device.kept_files(page) if name.endswith(".pack")] == []
    visitor.go_to("#/me")
    confirm(visitor, "[data-key=delete-me]")
    eventually(lambda: on_device.heads(page) == [])
    assert on_device.changes(page) == []
    eventually(lambda: journals.items(visitor) == [])


@pytest.mark.slow
def test_a_late_server_leaves_no_second_table_and_a_proxys_error_does_not_hide_the_page(visit, server):
    visitor = with_the_engine(visit)
    page = visitor.page
    held = visitor.hold("**/api/tables")
    visitor.start("uitbrekers")
    assert visitor.table_id.startswith("device-")
    with page.expect_response("**/leave"):
        held[0].continue_()
    assert Person(server, token=visitor.stored("device")).listed() == {}

    server.kill()
    with answering_404(server.port):
        page.goto(server.url)
        page.reload()
        expect(page.locator(".caution")).to_contain_text("new games run on this device")


@pytest.mark.slow
def test_a_finished_game_waits_for_the_servers_key_and_can_be_removed(visit, server):
    visitor = with_the_engine(visit)
    page = visitor.page
    server.kill()
    visitor.start("uitbrekers", players=2, **SHORT["uitbrekers"])
    visitor.play_until(RESULT)
    server.start("--key=sesame")
    visitor.go_to("#/")
    expect(page.locator(".offline")).to_contain_text("until you have entered the server's key")
    visitor.press("[data-key=start]")
    page.fill("[data-key=server-key]", "sesame")
    visitor.press("[data-key=start]")
    visitor.wait_for(".stage")
    visitor.go_to("#/")
    eventually(Journal(Person(server, token=visitor.stored("device"))).games)
    confirm(visitor, ".finished li button")
    expect(page.locator(".finished li")).to_have_count(0)
    assert (on_device.heads(page), len(journals.games(visitor))) == ([], 1)


def test_an_installed_page_downloads_the_engine_and_the_companion_goes_on_when_the_line_drops(visit, server):
    visitor = at_help(visit, before=lambda page: page.add_init_script(INSTALLED), **OFFLINE_PLAY)
    page = visitor.page
    visitor.wait_for(READY)
    server.kill()
    visitor.press("[data-key=hint]")
    page.wait_for_selector("[data-advised]")
    page.reload()
    asks(visitor, "Your turn: what do you play?")
    enter(visitor, "7", "3")
    asks(visitor, "Bo")


@pytest.mark.parametrize(
    ("address", "script", "words"),
    [("kitchen.test", "", "starts with https"), ("127.0.0.1", "delete window.DecompressionStream", "Safari 16.4")],
)
def test_where_offline_play_is_ruled_out_the_page_says_why_and_plays_online(visit, server, address, script, words):
    url = f"http://{address}:{server.port}"
    visitor = visit(url=url, before=lambda page: page.add_init_script(script), **OFFLINE_PLAY)
    expect(visitor.page.locator(".offline")).to_contain_text(words)
    assert not visitor.sees(KEEP)
    visitor.start("uitbrekers")
    visitor.play_until("[data-key=my-bet]")
