"""The browsers and the database of an evening that an earlier release has stored open whole in today's page."""

import json
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.server.people import Person
from tests.support.server import Server

SAMPLE = Path(__file__).parents[1] / "stored/revision-7-evening.db"
STORED = json.loads(SAMPLE.with_suffix(".json").read_bytes())
TABLES, TOKENS = STORED["tables"], STORED["tokens"]
HAND = "[data-key^=hand-]"


@pytest.fixture
def server(tmp_path, port):
    shutil.copy(SAMPLE, tmp_path / "tables.db")
    with Server(tmp_path, port=port) as upgraded:
        yield upgraded


@pytest.fixture
def come_back(visit, server):
    def open_page(name, route="", before=lambda page: None, storage=None):
        visitor = visit(url=f"{server.url}/healthz")
        visitor.page.evaluate("stored => { Object.assign(localStorage, stored) }", storage or STORED["storage"][name])
        before(visitor.page)
        visitor.page.goto(f"{server.url}/#/{route}")
        return visitor

    return open_page


def test_the_host_has_her_tables_group_talk_takeback_and_companion_game(come_back):
    anna = come_back("anna")
    page = anna.page
    expect(page.locator(f".finished [data-key='{TABLES['finished']}']")).to_contain_text("Anna, Ben and Cem")
    anna.press(page.locator(".unfinished a", has_text="Oma"))
    expect(page.locator(".status")).to_contain_text("Your turn: what do you play?")
    page.go_back()
    anna.press(f"[data-key='{TABLES['next']}']")
    expect(page.locator(".side-log")).to_contain_text("Ben takes a move back")
    anna.press("[data-key=talk]")
    expect(page.locator(".said")).to_have_text(["Anna Viel Glück!", "Cem Cem was here", "Ben Sorry, wrong boat"])
    anna.press("[data-key=home]")
    anna.press(f"[data-key='{STORED['group']}']")
    expect(page.locator(".members li strong")).to_have_text(["Anna", "Ben"])
    expect(page.locator(".past-games li")).to_have_count(1)


def test_the_earlier_person_of_a_linked_browser_is_merged_though_the_server_is_away_at_first(come_back, server):
    def lose_answers(page):
        page.route("**/api/me/merge", lambda route: (route.fetch(), route.abort()))

    tablet = come_back("ben's tablet", before=lose_answers)
    page = tablet.page
    expect(page.get_by_role("alert")).to_contain_text("No connection")
    assert tablet.stored("device.earlier") == [TOKENS["benny"]]
    page.unroute_all(behavior="wait")
    page.reload()
    expect(page.locator(".unfinished li")).to_have_count(2)
    tablet.press(f"[data-key='{TABLES['earlier']}']")
    tablet.wait_for(HAND)
    tablet.press("[data-key=talk]")
    expect(page.locator(".said")).to_have_text(["Benny Benny says hello", "Fay Hello Benny"])
    assert TOKENS["benny"] not in page.evaluate("JSON.stringify(localStorage)")
    assert TABLES["earlier"] in Person(server, token=TOKENS["ben"]).listed()


def test_a_seat_that_was_opened_by_its_link_leaves_the_shared_phone(come_back, server):
    shared = come_back("shared phone", f"table/{TABLES['shared']}")
    shared.wait_for(".curtain")
    hana = come_back("hana")
    hana.press(f"[data-key='{TABLES['shared']}']")
    hana.wait_for(HAND)
    hand = STORED["shown"]["hana's seat"][f"tables/{TABLES['shared']}"]["view"]["hands"][1]
    assert hana.snapshot(1)["view"]["hands"][1] == hand
    assert Person(server, token=TOKENS["hana"]).listed()[TABLES["shared"]]["yours"] == [1]
    expect(shared.page.get_by_role("alert")).to_have_text(["Hana now plays on another device."])


def test_the_removed_guest_is_told_and_the_dropped_member_keeps_his_game(come_back):
    expect(come_back("eve").page.locator(".unfinished li")).to_contain_text("has been cleared")
    cem = come_back("cem")
    expect(cem.page.locator(f".finished [data-key='{TABLES['finished']}']")).to_be_visible()
    assert not cem.sees(".groups")


def test_a_token_that_was_put_aside_as_refused_is_taken_up_again(come_back):
    fay = come_back("fay", storage={"spieltisch.device.former": json.dumps([f"device.{'0' * 36}", TOKENS["fay"]])})
    expect(fay.page.locator(f".unfinished [data-key='{TABLES['earlier']}']")).to_be_visible()
    assert (fay.stored("device"), fay.stored("device.former")) == (TOKENS["fay"], None)
