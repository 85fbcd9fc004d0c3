"""The settings and aids that people turn on in a browser."""

import re

import numpy as np
import pytest
from PIL import ImageOps
from playwright.sync_api import expect

from tests.browser import seated
from tests.browser.evening import SMALL_CONTROLS
from tests.browser.legibility import cut_off, faint_words, screenshot
from tests.browser.other_browsers.colours import faults_of_board
from tests.browser.positions import against_bots, first_position, open_at, sit
from tests.browser.tour import evening_tour
from tests.browser.visitor import CONTINUE, DESKTOP, GAMES, PHONE, RESULT, SHORT
from tests.server.client import Table

FIRST_CHOICE = ".my-turn [data-next]"
ADD_STYLES = """styles => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    document.adoptedStyleSheets = styles ? [sheet] : [];
}"""
WIDE_SPACING = (
    """* { line-height: 1.5 !important; letter-spacing: 0.12em !important; word-spacing: 0.16em !important }"""
)


def devtools(page):
    return page.context.new_cdp_session(page)


def emulate(tools, **features):
    named = [{"name": name.replace("_", "-"), "value": value} for name, value in features.items()]
    tools.send("Emulation.setEmulatedMedia", {"features": named})


def tour(visitor, server, game):
    """Stops at each kind of screen. Those that are the same for each game come only with the first."""
    visitor.wait_for("[data-key=start]")
    if game == GAMES[0]:
        yield "front page"
    table = against_bots(server, game, **SHORT[game] | ({"target": 3} if game == "help" else {}))
    sit(visitor, table, 0)
    visitor.play_until(FIRST_CHOICE)
    yield "table"
    if game == GAMES[0]:
        visitor.press("[data-key=settings]")
        yield "settings"
        visitor.page.keyboard.press("Escape")
    table = against_bots(server, game, **SHORT[game])
    table.finish()
    sit(visitor, table, 0)
    visitor.wait_for(RESULT)
    yield "result"


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_every_screen_can_be_read_in_the_colours_that_a_browser_imposes(visit, server, game):
    visitor = visit(settings={"theme": "light"})
    page, faults = visitor.page, {}
    tools = devtools(page)
    for screen in tour(visitor, server, game):
        for aid in ("automatic dark mode", "forced light", "forced dark"):
            tools.send("Emulation.setAutoDarkModeOverride", {"enabled": True} if aid.startswith("automatic") else {})
            forced = "active" if aid.startswith("forced") else "none"
            page.emulate_media(forced_colors=forced, color_scheme="light" if aid == "forced light" else "dark")
            faults[screen, aid] = faint_words(page)
            if screen == "table":
                faults[screen, aid] += faults_of_board(screenshot_of_board(page, screenshot(page)), game)
    assert not any(faults.values()), "\n".join(f"{where}: {found}" for where, found in faults.items() if found)


def test_a_card_that_cannot_be_played_can_still_be_read(visit, server):
    visitor = visit()
    for card in ("joker", "switch", "zap", "no"):

        def holds(view, card=card):
            return view["phase"] == "opening" and card in view["hands"][view["seat"]]

        steps, view = first_position("help", holds, players=3)
        sit(visitor, open_at(server, "help", steps, players=3), view["seat"])
        visitor.wait_for(f".my-turn g:has(> .veil) .card-{card}")
        assert faint_words(visitor.page) == [], card


@pytest.mark.slow
def test_an_evenings_screens_can_be_touched_and_read_in_forced_colours(visit, server):
    guest, faults = visit(by="touch", forced_colors="active"), {}
    guest.by = "mouse"  # in forced colours, Chromium blacks out what a finger has touched for a moment
    for screen in evening_tour(guest, server):
        faults[screen] = guest.page.evaluate(SMALL_CONTROLS, "button, a, select, summary")
        for scheme in ("light", "dark"):
            guest.page.emulate_media(color_scheme=scheme)
            faults[screen] += faint_words(guest.page)
    assert {screen: found for screen, found in faults.items() if found} == {}


def screenshot_of_board(page, picture):
    x, y, width, height = page.locator(".board").bounding_box().values()
    return picture.crop((x, y, x + width, y + height))


def test_forced_colours_keep_what_only_a_colour_says(visit):
    visitor = visit(forced_colors="active")
    page = visitor.page

    def ground(selector):
        picture = ImageOps.grayscale(screenshot(page.locator(selector).first))
        return np.median(np.asarray(picture))

    visitor.unfold("set-up")
    assert abs(ground(".counts .chosen") - ground(".counts label:not(.chosen)")) > 100
    visitor.start("uitbrekers")
    visitor.wait_for_my_move()
    assert abs(ground(".status") - ground(".stage > header")) > 100


def test_faint_words_and_cut_ones_are_noticed(visit):
    page = visit(url="#/guide/help").page
    page.wait_for_selector(CONTINUE)
    assert cut_off(page) == []
    page.evaluate(ADD_STYLES, "h1 { color: #445 }")
    assert faint_words(page) == ["Help!"]
    page.evaluate(ADD_STYLES, ".stage > header { width: 20px }")
    assert cut_off(page) != []


# A zoomed page is a small one: these are windows of 1366 by 650 and 1280 by 1024 pixels.
ENLARGEMENTS = {
    "zoom 200%": ({"width": 683, "height": 325}, 16, ""),
    "zoom 400%": ({"width": 320, "height": 256}, 16, ""),
    "zoom 400%, low": ({"width": 341, "height": 162}, 16, ""),
    "large font, phone": (PHONE, 24, ""),
    "largest font, laptop": (DESKTOP, 32, ""),
    "wide spacing": (PHONE, 16, WIDE_SPACING),
    "on-screen keyboard": ({"width": 360, "height": 300}, 16, ""),
}


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_nothing_is_cut_off_by_zoom_large_fonts_or_wide_spacing(visit, server, game):
    visitor = visit(settings={"language": "en"})
    page, faults = visitor.page, {}
    tools = devtools(page)
    for screen in tour(visitor, server, game):
        for aid, (size, font, styles) in ENLARGEMENTS.items():
            page.set_viewport_size(size)
            tools.send("Page.setFontSizes", {"fontSizes": {"standard": font}})
            page.evaluate(ADD_STYLES, styles)
            page.wait_for_function("size => getComputedStyle(document.body).fontSize == `${size}px`", arg=font)
            faults[screen, aid] = cut_off(page)
            if screen == "table" and min(page.locator(".board").bounding_box()[way] for way in size) < 260:
                faults[screen, aid].append("the board is too small")
    assert not any(faults.values()), "\n".join(f"{where}: {found}" for where, found in faults.items() if found)


def test_more_contrast_and_less_transparency_are_given_when_asked_for(visit):
    visitor = visit()
    page, tools = visitor.page, devtools(visitor.page)
    words = page.locator(".cards .soft").first
    usual = np.asarray(screenshot(words)).mean()
    emulate(tools, prefers_contrast="more", prefers_reduced_transparency="reduce")
    assert np.asarray(screenshot(words)).mean() < usual - 2
    visitor.press("[data-key=settings]")
    assert len(screenshot(page).crop((0, 0, PHONE["width"], 6)).getcolors()) == 1


@pytest.mark.parametrize("game", GAMES)
def test_the_board_keeps_its_colours_on_an_inverted_screen(visit, game):
    """Only Safari tells a page of it, so the test turns the rule on and inverts the picture."""
    visitor = visit(url=f"#/guide/{game}")
    visitor.play_until(FIRST_CHOICE)
    visitor.page.evaluate("""() => {
        for (const { media } of document.styleSheets[0].cssRules)
            if (media?.mediaText.includes("inverted-colors")) media.mediaText = "all";
    }""")
    assert faults_of_board(ImageOps.invert(screenshot(visitor.page.locator(".board"))), game) == []


@pytest.mark.parametrize("game", GAMES)
def test_a_translated_page_goes_on_saying_what_the_original_says(visit, game):
    guide = {"url": f"#/guide/{game}"}
    original, translated = visit(**guide), visit(scripts=["translator.js"], **guide)
    for _ in range(10):
        for visitor in (original, translated):
            visitor.wait_for_my_move()
        for part in (".status", ".actions", ".log"):
            words = original.page.locator(part).text_content()
            expect(translated.page.locator(part)).to_have_text(words, ignore_case=True)
        translated.page.evaluate("translate()")
        for visitor in (original, translated):
            visitor.act()
    assert translated.page.locator("h1").inner_text().isupper()


def test_a_game_is_played_with_storage_and_sound_blocked(visit):
    visitor = visit(scripts=["blocking.js"])
    page = visitor.page
    visitor.press("[data-key=settings]")
    page.locator("[data-key=speed]").select_option("instant")
    page.keyboard.press("Escape")
    visitor.start("help", players=3, **SHORT["help"])
    visitor.play_until(RESULT)
    assert page.evaluate("[blocked.storage > 0, blocked.sound > 0, blocked.tonesLeftWaiting]") == [True, True, 0]


def test_without_javascript_the_page_says_that_it_needs_it(visit):
    assert "needs JavaScript" in visit(java_script_enabled=False).page.locator("body").inner_text()


def test_a_table_can_be_pinched_but_not_pulled_or_zoomed_by_two_taps(visit):
    visitor = visit(by="touch", is_mobile=True, url="#/guide/uitbrekers")
    page = visitor.page
    visitor.wait_for_my_move()
    style = "(elements, name) => [...new Set(elements.map((element) => getComputedStyle(element)[name]))]"
    assert page.locator(".status, .board, .actions").evaluate_all(style, "touchAction") == ["manipulation"]
    assert page.locator("html").evaluate_all(style, "overscrollBehaviorY") == ["none"]
    devtools(page).send("Input.synthesizePinchGesture", {"x": 180, "y": 300, "scaleFactor": 2, "relativeSpeed": 4000})
    assert page.evaluate("visualViewport.scale") > 1.5
    page.evaluate("location.hash = '#/'")
    expect(page.locator("html")).to_have_css("overscroll-behavior-y", "auto")


def test_the_browser_is_left_to_keep_the_page_clear_of_a_notch(visit):
    metas = visit().page.locator("meta[content]").evaluate_all("all => all.map((meta) => meta.content).join()")
    assert "width=device-width" in metas
    assert not re.search("viewport-fit|black-translucent", metas)


def test_coming_back_to_a_shared_table_shows_its_present_behind_the_curtain(visit, server):
    table = Table(server, seats=[seated.ADA, seated.BO])
    visitor = seated.sit(visit, table, 0, 1)
    page = visitor.page
    visitor.play_until("[data-key=fill]")
    page.goto(f"{server.url}/api/games")
    table.take_first(0)
    page.go_back()
    expect(page.locator(".curtain")).to_contain_text("Bo is ready")


@pytest.mark.parametrize(
    ("asked", "spoken"), [(["ar-EG"], "en"), (["fy", "nl-BE"], "nl"), (["en-US@posix"], "en"), ([], "en")]
)
def test_any_browser_language_gets_a_page_that_reads_from_the_left(visit, server, asked, spoken):
    script = f"Object.defineProperty(navigator, 'languages', {{value: {asked}}})"
    visitor = seated.sit(visit, Table(server), 0, locale="ar-EG", before=lambda page: page.add_init_script(script))
    page = visitor.page
    visitor.press("[data-key=home]")
    expect(page.locator(".unfinished li")).to_contain_text(re.compile("[0-9]:[0-9]"))
    expect(page.locator("html")).to_have_attribute("lang", spoken)
    expect(page.locator("body")).to_have_css("direction", "ltr")


def test_the_notice_of_a_bad_line_covers_nothing_of_the_board(visit, server):
    visitor = seated.sit(visit, against_bots(server, "help", players=4), 0)
    page = visitor.page
    visitor.wait_for_my_move()
    page.context.set_offline(True)
    expect(page.locator(".notice")).to_contain_text("No connection")
    notice, board = (page.locator(part).bounding_box() for part in (".notice", ".board"))
    assert notice["y"] + notice["height"] <= board["y"]
