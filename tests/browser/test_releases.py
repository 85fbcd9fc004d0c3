"""What an earlier page has stored, a newer page on the server, and older browsers."""

import json
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from spieltisch.server.app import WEB
from tests.browser.seated import sit
from tests.browser.visitor import GAMES, RESULT, SHORT
from tests.server.client import BOT, OPEN, PERSON, Table
from tests.support.static_host import become_next_release

STORED = json.loads(Path(__file__).parents[1].joinpath("stored/first-page-storage.json").read_bytes())
EVENING = json.loads(Path(__file__).parents[1].joinpath("stored/revision-7-evening.json").read_bytes())
WATCH_FOR_A_RELOAD = """() => {
    window.hasStayed = true;
    navigation.onnavigate = () => { window.hasStayed = false };
}"""
LOOK_AT_THE_TAB = "document.dispatchEvent(new Event('visibilitychange'))"


def test_what_the_first_page_stored_opens_whole(visit, server):
    """The sample's ids and tokens are swapped for those of like tables on this server."""
    stored = json.dumps(STORED)
    tables = [Table(server, "help", [PERSON, OPEN, OPEN]), Table(server, "uitbrekers", [PERSON, PERSON, BOT])]
    for old, table in zip(json.loads(STORED["spieltisch.tables"]), tables, strict=True):
        secrets = [[each["id"], each["invite"], *each["tokens"]] for each in (old, table.opened)]
        for was, becomes in zip(*secrets, strict=True):
            stored = stored.replace(was, becomes) if was else stored
    visitor = visit(url=f"{server.url}/healthz")
    page = visitor.page
    page.evaluate("stored => { Object.assign(localStorage, stored) }", json.loads(stored))
    page.goto(server.url)

    expect(page.locator(".unfinished li")).to_have_count(2)
    expect(page.locator("html")).to_have_attribute("lang", "nl")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(page.locator("input[value=help]")).to_be_checked()
    expect(page.locator("[name=target]")).to_have_value("5")
    expect(page.locator(".seats input")).to_have_value("Ada")
    expect(page.locator("[name=timer]")).to_have_value("600")
    visitor.press(f"[data-key='{tables[0].opened['id']}']")
    expect(page.locator(".link-card input")).to_have_value(re.compile(f"{tables[0].opened['invite']}$"))
    page.go_back()
    visitor.press(f"[data-key='{tables[1].opened['id']}']")
    visitor.play_until("[data-key=peek]")
    page.goto(f"{server.url}/#/replay/file")
    page.wait_for_selector(".replay-controls")


def test_nothing_is_converted_or_lost_while_the_server_runs_on_another_database(visit, server):
    stored = EVENING["storage"]["ben's tablet"]
    tablet = visit(url=f"{server.url}/healthz")
    tablet.page.evaluate("stored => { Object.assign(localStorage, stored) }", stored)
    tablet.page.goto(server.url)
    tablet.wait_for("[data-key=afresh]")
    for key in ("device", "device.earlier", "tables"):
        assert tablet.stored(key) == json.loads(stored[f"spieltisch.{key}"])


def stays_for_a_while(visitor):
    visitor.settle()
    visitor.page.clock.run_for(3000)
    return visitor.page.evaluate("window.hasStayed")


def test_a_new_release_is_loaded_once_no_choice_is_in_the_making(visit, server, tmp_path, monkeypatch):
    visitor = sit(visit, Table(server, seats=[PERSON, BOT]), 0, cached=False, before=lambda page: page.clock.install())
    page = visitor.page
    visitor.press("[data-key=fill]")
    page.evaluate(WATCH_FOR_A_RELOAD)

    become_next_release(built := shutil.copytree(WEB, tmp_path / "web", ignore=shutil.ignore_patterns("*.pack")))
    for module in ("page", "server.app"):
        monkeypatch.setattr(f"spieltisch.{module}.WEB", built)
    with page.expect_response(f"{server.url}/"):
        server.restart()
    assert stays_for_a_while(visitor)

    visitor.press("[data-key=bet]")
    expect(page.locator("script[src$='-next.js']")).to_have_count(1)
    page.wait_for_selector("[data-key=my-bet]")


def test_neither_the_same_page_nor_a_networks_login_page_is_taken_for_a_new_release(visit, server):
    visitor = visit(before=lambda page: page.clock.install())
    page = visitor.page
    visitor.wait_for("[data-key=start]")
    page.evaluate(WATCH_FOR_A_RELOAD)

    def stays_if_served(html):
        page.route(f"{server.url}/", lambda route: route.fulfill(body=html, content_type="text/html"), times=1)
        page.evaluate(LOOK_AT_THE_TAB)
        return stays_for_a_while(visitor)

    assert stays_if_served((WEB / "index.html").read_text())
    assert stays_if_served("<h1>Log in to this network</h1>")
    with page.expect_event("load"):
        page.route(f"{server.url}/", lambda route: route.fulfill(body='<html data-release="new">'), times=1)
        page.evaluate(LOOK_AT_THE_TAB)


@pytest.mark.parametrize("game", GAMES)
def test_a_game_needs_no_function_that_safari_15_lacks(visit, game):
    visitor = visit(by="keyboard", settings={"sound": True}, scripts=["safari_15.js"])
    page = visitor.page
    visitor.start(game, **SHORT[game])
    visitor.press("[data-key=settings]")
    for key in ["Tab"] * 9 + ["Shift+Tab"] * 12:
        page.keyboard.press(key)
        assert visitor.sees("dialog :focus")
    page.keyboard.press("Escape")
    expect(page.locator("[data-key=settings]")).to_be_focused()
    visitor.play_until(RESULT)
    visitor.press(".panel a[href^='#/review']")
    page.wait_for_selector(".chart")
