"""The screens around a game fit a phone whose font is twice the usual size, in German, which has the longest words."""

import pytest

from tests.browser.evening import LONG_NAME, browser_of
from tests.server.client import BOT, OPEN, Table
from tests.server.people import Evening, Person

BEYOND_THE_EDGE = """() => {
    const width = document.documentElement.clientWidth;
    const sticksOut = (each) => {
        const {left, right} = each.getBoundingClientRect();
        return each.checkVisibility() && !each.closest("svg, .unseen, .phrases") && (left < -1 || right > width + 1);
    };
    const overflows = (each) => each.checkVisibility() && each.scrollWidth > each.clientWidth + 1;
    const all = (selector) => [...document.querySelectorAll(selector)];
    const boxes = "html, .front h1, h2, summary, .setting, .lettering, .buttons > :not(input), .scrolls";
    return [
        ...all("main *, dialog *").filter(sticksOut),
        ...all(boxes).filter(overflows),
    ].map((each) => each.outerHTML.slice(0, 100));
}"""


def enlarge(page):
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})


def misfits(visitor, shown):
    visitor.wait_for(shown)
    visitor.settle()
    assert visitor.page.evaluate("getComputedStyle(document.body).fontSize") == "32px"
    return visitor.page.evaluate(BEYOND_THE_EDGE)


def test_the_front_page_fits(visit, server):
    ada = Person(server, "Ada")
    Table(server, "uitbrekers", [{"name": LONG_NAME}, *[BOT] * 5], by=ada)
    visitor = browser_of(visit, ada, "", locale="de-DE", before=enlarge)
    visitor.unfold("more")
    for game, players in (("help", 5), ("uitbrekers", 6)):
        visitor.set_up(game, players=players, people=["", LONG_NAME])
        visitor.choose_sitter(2, "friend")
        visitor.unfold("house-rules")
        assert misfits(visitor, ".unfinished li") == []
    visitor.press("[data-key=seat-3]")
    assert misfits(visitor, "dialog") == []


@pytest.mark.slow
def test_the_other_screens_around_a_game_fit(visit, server):
    evening = Evening(server, (LONG_NAME, "Ben"), game="uitbrekers")
    evening.table.finish()
    host, group = evening.people[0], evening.group()
    lobby = Table(server, "uitbrekers", [{"name": LONG_NAME}, BOT, *[OPEN] * 4], by=host).opened
    member = browser_of(visit, host, "me", locale="de-DE", before=enlarge)
    guest = visit(locale="de-DE", before=enlarge)
    found = {}
    for visitor, route, shown, *keys in (
        (member, "", ".groups"),
        (member, "me", "[data-key=rename]"),
        (member, f"table/{lobby['id']}", ".profile", "profile"),
        (member, f"group/{group['id']}", ".past-games"),
        (member, f"group/{group['id']}/", ".plan", "change"),
        (member, f"replay/{evening.table.opened['id']}/6", ".play-on", "play-on"),
        (guest, "companion/uitbrekers", ".seating"),
        (guest, f"join/{lobby['id']}/{lobby['invite']}", "[data-key=sit]"),
        (guest, f"group/{group['id']}/{group['key']}", "[data-key=join]"),
    ):
        visitor.go_to(f"#/{route}")
        for key in keys:
            visitor.press(f"[data-key={key}]:enabled")
        found[route, shown] = misfits(visitor, shown)
    assert {screen: parts for screen, parts in found.items() if parts} == {}
