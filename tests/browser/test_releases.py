"""What an earlier page has stored, a newer page on the server, and older browsers."""

import json
import re
import shutil
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from spieltisch.server.app import WEB
from tests.browser.visitor import GAMES, RESULT, SHORT
from tests.running import Server
from tests.server.client import BOT, OPEN, PERSON, Table

STORED = json.loads(Path(__file__).parents[1].joinpath("stored/first-page-storage.json").read_bytes())
EVENING = json.loads(Path(__file__).parents[1].joinpath("stored/revision-7-evening.json").read_bytes())
LOOK_AT_THE_TAB = "document.dispatchEvent(new Event('visibilitychange'))"


def test_what_the_first_page_stored_opens_whole(visit, server):
    """The sample's ids and tokens are swapped for those of like tables on this server."""
    stored = json.dumps(STORED)
    tables = [Table(server, "help", [PERSON, OPEN, OPEN]), Table(server, "uitbrekers", [PERSON, PERSON, BOT])]
    for old, table in zip(json.loads(STORED["spieltisch.tables"]), tables, strict=True):
        secrets = [[each["id"], each["invite"], *each["tokens"]] for each in (old, table.opened)]
        for was, becomes in zip(*secrets, strict=True):
            stored = stored.replace(was, becomes) if was else stored
    visitor = visit()
    page = visitor.page
    page.evaluate("stored => { Object.assign(localStorage, stored) }", json.loads(stored))
    page.reload()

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


def test_a_new_release_is_loaded_once_no_choice_is_in_the_making(visit, tmp_path):
    built = shutil.copytree(WEB, tmp_path / "web")
    serve = f"from spieltisch.server import app; app.WEB = type(app.WEB)({str(built)!r}); import spieltisch.__main__"
    with Server(tmp_path, command=[sys.executable, "-c", serve]) as server:
        visitor = visit(url=server.url)
        page, new_script = visitor.page, visitor.page.locator("script[src$='new.js']")
        visitor.start("uitbrekers")
        visitor.press("[data-key=fill]")

        server.kill()
        [script], index = built.glob("assets/*.js"), built / "index.html"
        index.write_text(index.read_text().replace(script.name, "new.js"))
        script.rename(script.with_name("new.js"))
        with page.expect_response(f"{server.url}/", timeout=60_000):
            server.start()
        page.wait_for_timeout(2000)
        expect(new_script).to_have_count(0)

        visitor.press("[data-key=bet]")
        expect(new_script).to_have_count(1)
        page.wait_for_selector("[data-key=my-bet]")


@pytest.mark.parametrize("served", [None, "<h1>Log in to this network</h1>"], ids=["the same page", "another's"])
def test_nothing_is_reloaded_for_less(visit, server, served):
    page = visit().page
    page.wait_for_selector("[data-key=start]")
    if served:
        page.route(f"{server.url}/", lambda route: route.fulfill(body=served, content_type="text/html"))
    page.evaluate("window.isFirstLoad = true")
    with page.expect_response(f"{server.url}/"):
        page.evaluate(LOOK_AT_THE_TAB)
    page.wait_for_timeout(1000)
    assert page.evaluate("window.isFirstLoad")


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
