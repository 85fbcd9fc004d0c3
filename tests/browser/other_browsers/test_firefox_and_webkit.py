"""Each game from the front page to its result, and an evening with friends, at phone size."""

import re
from contextlib import ExitStack, suppress
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

from tests.browser import on_device
from tests.browser.legibility import cut_off
from tests.browser.other_browsers.colours import faults_of_board
from tests.browser.other_browsers.firefox import INSECURE_HOST, Firefox
from tests.browser.other_browsers.visiting import OtherVisitor
from tests.browser.other_browsers.webkit import WebKit
from tests.browser.tour import evening_tour
from tests.browser.visitor import CONFIRM, GAMES, OFFERED, PHONE, RESULT, SHORT
from tests.server.client import KnownTable
from tests.support.waiting import eventually

pytestmark = pytest.mark.slow

FIREFOX, WEBKIT = pytest.mark.xdist_group("firefox"), pytest.mark.xdist_group("webkit")
BROWSERS = [pytest.param(Firefox, marks=FIREFOX), pytest.param(WebKit, marks=WEBKIT)]
OPTIONS = {**SHORT, "help": {"target": 3, "players": 3}}  # a single round can end before the person's turn

READ_RESULT = """selector => {
    const sheet = document.querySelector(selector);
    const rows = [...sheet.querySelectorAll("tr")].map((row) => [row.querySelector("th"), row.lastElementChild]);
    return [sheet.querySelector("h2").textContent, rows.map((cells) => cells.map((cell) => cell?.textContent.trim()))];
}"""


@pytest.fixture(scope="module")
def launch():
    """Starts each browser once, when a test first asks for it."""
    with ExitStack() as running:
        yield cache(lambda browser: running.enter_context(browser()))


@pytest.fixture
def page(launch, driver):
    """Any error in the page fails the test."""
    page = launch(driver)
    yield page
    assert page.take_errors() == []


@pytest.fixture
def show(page, tmp_path):
    """Opens a page of the test's own."""

    def serve_and_open(html):
        (tmp_path / "index.html").write_text(f"<!doctype html><meta charset=utf-8>{html}")
        page.goto(f"http://127.0.0.1:{files.server_port}/")

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as files:
        Thread(target=files.serve_forever, args=[0.01], daemon=True).start()
        yield serve_and_open
        files.shutdown()


def at_first_turn(page, url, game):
    visitor = OtherVisitor(page, url, {"game": game, f"options.{game}": OPTIONS[game]})
    visitor.press("[data-key=start]")
    visitor.play_until(f"{CONFIRM}, {OFFERED}")
    return visitor


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("driver", "host"),
    [
        pytest.param(Firefox, "127.0.0.1", marks=FIREFOX),
        pytest.param(Firefox, INSECURE_HOST, marks=FIREFOX),
        pytest.param(WebKit, "127.0.0.1", marks=WEBKIT),
    ],
)
def test_a_game_is_drawn_and_played_to_the_result_that_the_server_has(page, server, tmp_path, host, game):
    visitor = at_first_turn(page, f"http://{host}:{server.port}", game)
    assert page.evaluate("isSecureContext") == (host != INSECURE_HOST)

    with suppress(AssertionError):  # the screen follows the document by a moment
        eventually(lambda: not faults_of_board(page.screenshot(), game))
    board = page.screenshot()
    board.save(tmp_path / "board.png")
    assert faults_of_board(board, game) == [], f"see {tmp_path / 'board.png'}"
    assert board.size == (PHONE["width"], PHONE["height"])

    visitor.play_until(RESULT)
    table = KnownTable(f"{server.url}/api/tables/{visitor.table_id}", []).look()
    view, names = table["view"], [seat["name"] for seat in table["seats"]]
    heading, rows = page.evaluate(READ_RESULT, RESULT)
    assert (table["game"], view["is_over"]) == (game, True)
    named = [seat for seat, name in enumerate(names) if name in heading or (seat == 0 and "You win" in heading)]
    assert named == sorted(view["winners"])
    scores = {name: int(re.search(r"-?\d+", points)[0]) for name, points in rows if name in names}
    assert scores == dict(zip(names, view["scores"], strict=True))


@pytest.mark.parametrize("driver", BROWSERS)
def test_both_games_are_played_to_the_end_with_the_host_stopped(page, host):
    sitters = [{"who": who, "name": ""} for who in ("person", "strong", "casual", "casual")]
    stored = {"sitters": sitters, **{f"options.{game}": options for game, options in OPTIONS.items()}}
    visitor = OtherVisitor(page, host.url, stored)
    visitor.wait_for(on_device.READY)
    host.stop()
    for game in GAMES:
        page.evaluate("game => { localStorage['spieltisch.game'] = JSON.stringify(game) }", game)
        page.reload()
        visitor.press("[data-key=start]")
        visitor.play_until(RESULT)
        visitor.go_to("#/")
    assert sorted(head["game"] for head in on_device.heads(page) if head["outcome"]) == GAMES


@pytest.mark.parametrize("driver", BROWSERS)
def test_a_guest_gets_through_an_evening_and_nothing_is_cut_off(page, server):
    faults = {screen: cut_off(page) for screen in evening_tour(OtherVisitor(page, server.url), server)}
    assert {screen: found for screen, found in faults.items() if found} == {}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("driver", BROWSERS)
def test_a_black_board_is_noticed(page, server, game):
    at_first_turn(page, server.url, game)
    page.evaluate("""() => {
        const sheet = new CSSStyleSheet();
        sheet.replaceSync("svg, svg * { fill: black !important; background: black !important }");
        document.adoptedStyleSheets = [sheet];
    }""")
    eventually(lambda: "black" in faults_of_board(page.screenshot(), game))


@pytest.mark.parametrize("driver", BROWSERS)
@pytest.mark.parametrize(
    "script", ["throw new Error('planted')", "Promise.reject(new Error('planted'))", "console.error('planted')"]
)
def test_an_error_is_noticed_even_while_a_page_loads(page, show, script):
    show(f"<script>{script}</script>")
    [error] = eventually(page.take_errors)
    assert "planted" in error


@pytest.mark.parametrize("driver", BROWSERS)
def test_firefox_is_touched_and_webkit_is_clicked(page, show, driver):
    show("<script>onpointerdown = (event) => { window.pointer = event.pointerType }</script>")
    page.press_at(5, 5)
    assert eventually(lambda: page.evaluate("window.pointer")) == {Firefox: "touch", WebKit: "mouse"}[driver]
