"""The edition without a server, on a plain web host."""

import json
import re

import pytest
from playwright.sync_api import expect

from spieltisch.server import sources
from spieltisch.tables.sources import Sources
from tests.browser import on_device
from tests.browser.axe import audit
from tests.browser.on_device import OFFLINE_PLAY, READY, run_python, seat_bots
from tests.browser.visitor import BOX, CONFIRM, OFFERED, RESULT, SHORT
from tests.server.client import Table
from tests.support.in_process import refusal
from tests.support.sample_records import BET, finished
from tests.support.sources import steady_chance
from tests.support.waiting import eventually

MY_TURN = f"{CONFIRM}, {OFFERED}"
OPTIONS = {"help": {"target": 2, "hand_size": 3, **BOX}, "uitbrekers": SHORT["uitbrekers"]}
IMPORT_EVERYTHING = """
import importlib, pathlib, spieltisch, sys
for part in ("numpy", "solver"):
    await sys.device._host.load(part)
sys.path_importer_cache.clear()
root = pathlib.Path(spieltisch.__file__).parent
names = [".".join(file.relative_to(root.parent).with_suffix("").parts) for file in root.rglob("*.pyc")]
len([importlib.import_module(name) for name in ["pysat.solvers", *names] if not name.endswith("__init__")])
"""


def at_my_turn(visit, host, game="uitbrekers", **how):
    visitor = visit(url=host.url, **OFFLINE_PLAY, **how)
    visitor.start(game, players=3, **OPTIONS[game])
    visitor.play_until(MY_TURN)
    return visitor


def my_steps(visitor):
    return [row["text"] for row in on_device.changes(visitor.page) if row.get("author") == "person"]


def make_a_move(visitor):
    count = len(my_steps(visitor))
    while len(my_steps(visitor)) == count:
        visitor.act()
    visitor.play_until(MY_TURN)


@pytest.mark.parametrize("game", [pytest.param("help", marks=pytest.mark.slow), "uitbrekers"])
def test_a_game_is_played_with_the_host_stopped_and_a_server_would_have_shown_the_same(
    visit, host, server, luck, clock, monkeypatch, game
):
    visitor = visit(url=host.url, **OFFLINE_PLAY)
    page = visitor.page
    visitor.wait_for(READY)
    host.stop()
    page.reload()
    visitor.set_up(game, players=3, people=["Zoë"], **OPTIONS[game])
    seat_bots(visitor, "Turbo", "Rusty")
    visitor.press("[data-key=start]")
    visitor.play_until(RESULT)

    monkeypatch.setattr(sources, "current", Sources(clock.now, steady_chance(luck)))
    [head] = on_device.heads(page)
    seats = [{"name": "Zoë", **visitor.stored("look")}, {"bot": "strong"}, {"bot": "casual"}]
    served = Table(server, game, seats, **head["options"])
    for step in my_steps(visitor):
        eventually(lambda: served.look(0)["prompt"])
        served.take(0, step)
    eventually(lambda: served.look(0)["is_over"])
    shown = run_python(page, f"(await sys.device.request('GET', 'api/tables/{head['id']}', 'seat.0', b''))[1]")
    assert json.loads(shown) == {**served.look(0), "id": head["id"]}

    visitor.press("[data-key=look-back]")
    page.wait_for_selector(".chart")
    with page.expect_download() as download:
        visitor.press("[data-key=download]")
    assert json.loads(download.value.path().read_bytes()) == served.record().json()
    page.go_back()
    visitor.play_until(RESULT)
    visitor.press("[data-key=again]")
    expect(page.locator(RESULT)).to_be_hidden()
    visitor.play_until(MY_TURN)
    visitor.press("[data-key=home]")
    for section in (".unfinished", ".finished"):
        expect(page.locator(f"{section} li")).to_have_count(1)


@pytest.mark.slow
def test_the_front_page_is_usable_before_the_engine_has_arrived_and_shows_only_what_works(visit, host):
    host.pause_halfway("python-")
    visitor = visit(url=host.url, **OFFLINE_PLAY)
    page = visitor.page
    visitor.set_up("help", players=3)
    assert (page.get_by_label("Strong", exact=True).count(), page.get_by_label("Expert", exact=True).count()) == (1, 0)
    expect(page.locator(".online")).to_contain_text("--share")
    assert not visitor.sees("[data-key=friends], [data-key=television], [data-key=me], [data-key=keep-offline]")
    assert audit(page) == []
    seat_bots(visitor, "Rusty")
    visitor.press("[data-key=start]")
    page.wait_for_function("() => document.querySelector('.engine-progress progress')?.value > 0.3")
    assert not visitor.sees(READY)
    host.mend()
    visitor.play_until(MY_TURN)
    visitor.press("[data-key=people]")
    assert not visitor.sees("[data-key^=link-]")
    assert run_python(page, "[name for name in ('numpy', 'pysat') if name in sys.modules] == []")
    assert run_python(page, IMPORT_EVERYTHING) > 100
    assert [path for path in host.requests if "api" in path] == []
    page.goto(f"{host.url}#/join/table/invite")
    expect(page.get_by_role("alert")).to_contain_text("has no server")


@pytest.mark.slow
def test_two_people_share_the_device_take_back_and_get_hints(visit, host):
    visitor = visit(url=host.url, locale="de-DE", **OFFLINE_PLAY)
    page = visitor.page
    visitor.set_up("uitbrekers", players=2, people=["Ada", "Bo"], path_length=8)
    page.get_by_label("Tipps").check()
    visitor.press("[data-key=start]")
    visitor.play_until(".my-turn [data-key=peek], [data-key=peek]")
    visitor.press("[data-key=hint]")
    page.wait_for_selector("[data-advised]")
    make_a_move(visitor)
    visitor.press("[data-key=takeback]")
    eventually(lambda: any(row["kind"] in ("cut", "note") for row in on_device.changes(page)))
    page.reload()
    visitor.press("[data-key=people]")
    visitor.press("[data-key=leave]")
    visitor.press("[data-key=confirm]")
    eventually(lambda: len(on_device.heads(page)[0]["listed"]["yours"]) == 1)
    # The dialog's step back in the history would cancel a reload.
    eventually(lambda: page.evaluate("!history.state.layer.depth"))
    page.reload()
    visitor.wait_for("[data-key=people]")
    assert not visitor.sees("[data-key=talk]")


def test_the_guide_records_and_notes_work(visit, host, tmp_path):
    visitor = visit(url=f"{host.url}#/guide/help", **OFFLINE_PLAY)
    page = visitor.page
    visitor.play_until(OFFERED)
    visitor.go_to("#/")
    (tmp_path / "game.json").write_bytes(finished("help")[1].dumps().encode("utf-16"))
    page.locator("input[type=file]").set_input_files(tmp_path / "game.json")
    page.wait_for_selector(".replay-controls")
    visitor.go_to("#/")
    (tmp_path / "notes.txt").write_text(f"game: uitbrekers\nplayers: Ada, Bo\n{BET}\nnonsense\n")
    page.locator("input[type=file]").set_input_files(tmp_path / "notes.txt")
    expect(page.locator(".more [role=alert]").first).to_contain_text("“nonsense” is not understood")
    expect(page.locator(".more [data-key=next-steps]").first).to_contain_text("Boat 1: Red and Orange")
    log = ["Bo moves Red to field 4.", "Bo rolls Red 4, Green 1 and Blue 3.", "Bo begins, by lot.", "Bo has bet."]
    (tmp_path / "log.txt").write_text("\n".join(["players: Ada, Bo", *log, "Ada has bet."]))
    page.locator("input[type=file]").set_input_files(tmp_path / "log.txt")
    page.wait_for_selector(".stage.uitbrekers .replay-controls")


def test_a_killed_worker_and_a_closed_tab_lose_nothing_and_a_second_tab_follows(visit, host):
    visitor = at_my_turn(visit, host)
    make_a_move(visitor)
    [worker] = visitor.page.workers
    with worker.expect_event("close"):
        worker.evaluate("() => { setTimeout(close) }")
    make_a_move(visitor)

    other = visitor.open_tab(visitor.page.url)
    other.play_until(MY_TURN)
    make_a_move(other)
    board = other.page.locator(".board > svg").first
    eventually(lambda: visitor.page.locator(".board > svg").first.text_content() == board.text_content())
    expect(visitor.page.locator(".status")).to_have_text(other.page.locator(".status").text_content())
    visitor.page.close()
    other.play_until(RESULT)
    [head] = on_device.heads(other.page)
    assert [row["version"] for row in on_device.changes(other.page)] == [*range(1, head["version"] + 1)]


def test_a_full_disk_is_named_and_the_game_goes_on_once_there_is_room(visit, host):
    visitor = at_my_turn(visit, host)
    page = visitor.page
    visitor.wait_for(READY)
    before, [worker] = on_device.changes(page), page.workers
    # As a browser does it: the transaction is undone when it is to be committed.
    worker.evaluate("""() => {
        const add = IDBObjectStore.prototype.add;
        self.makeRoom = () => { IDBObjectStore.prototype.add = add };
        IDBObjectStore.prototype.add = function (...row) {
            Object.defineProperty(this.transaction, "error", { value: new DOMException("", "QuotaExceededError") });
            const request = add.apply(this, row);
            request.addEventListener("success", () => this.transaction.abort(), { once: true });
            return request;
        };
    }""")
    visitor.press("[data-key=fill]")
    visitor.press("[data-key=bet]")
    expect(page.locator(".stage")).to_contain_text("no room left")
    assert on_device.changes(page) == before
    worker.evaluate("makeRoom()")
    make_a_move(visitor)


def test_a_device_that_is_full_from_the_start_says_so(visit, host):
    def fill_up(page):
        limit = {"origin": host.url.split("/some")[0], "quotaSize": 1}
        page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", limit)

    visitor = visit(url=host.url, before=fill_up, **OFFLINE_PLAY)
    expect(visitor.page.locator(".offline [role=alert]")).to_contain_text("no room for the download")
    visitor.press("[data-key=start]")
    expect(visitor.page.locator(".new-table [role=alert]").first).to_contain_text("no room left")


def test_over_plain_http_it_plays_and_says_why_it_needs_a_connection(visit, host):
    visitor = visit(url=host.url.replace("127.0.0.1", "kitchen.test"), **OFFLINE_PLAY)
    expect(visitor.page.locator(".offline")).to_contain_text("does not start with https")
    visitor.start("uitbrekers")
    visitor.play_until(MY_TURN)
    assert not visitor.sees(READY)


def test_the_site_has_its_licences_and_goes_only_into_a_new_folder(host):
    licences = (host.folder / "LICENSES.txt").read_text(encoding="utf-8")
    assert "Mozilla Public License Version 2.0" in licences
    for name in ("Pyodide", "Python", "numpy", "python_sat", "librt", "jmespath", "preact", "comlink", "idb"):
        assert re.search(rf"^(====|##) {name}\b", licences, re.MULTILINE), name
    before = (host.folder / "index.html").read_bytes()
    for taken in (host.folder, host.folder / "index.html"):
        assert "exists already" in refusal("site", taken)
    assert (host.folder / "index.html").read_bytes() == before
