"""Every table can be read whole and touched: over sizes, languages, fonts, long names and the options' extremes."""

from collections import deque

import pytest

import spieltisch as st
from tests.browser import seated
from tests.browser.positions import NAMES, against_bots, first_position, open_at, positions, sit, verbs_of
from tests.browser.visitor import BOX, DESKTOP, GAMES, PHONE, PHONE_ON_ITS_SIDE, RESULT

SMALLEST = {"width": 320, "height": 568}
SIZES = [SMALLEST, PHONE, PHONE_ON_ITS_SIDE, DESKTOP]
LANGUAGES = ["en", "de", "nl"]
WIDE, NARROW = "Verdana, 'DejaVu Sans'", "'Arial Narrow', 'DejaVu Sans Condensed'"
FULLEST = {
    "help": {"players": 5, "hand_size": 6, "row_length": 8, "specials": [5, 5, 1, 15], "target": 9},
    "uitbrekers": {"players": 6, "path_length": 60, "boat_values": [99] * 4, "races": 3},
}
BAREST = {
    "help": {"players": 3, "hand_size": 2, "row_length": 3, "zap": "remove_last", "target": 1},
    "uitbrekers": {"players": 2, "path_length": 8, "counting": "skip_occupied", "boat_values": [0] * 4},
}
SET_FONT = """font => {
    document.body.style.fontFamily = font;
    document.fonts.dispatchEvent(new Event("loadingdone"));
}"""
PICK_UP = """name => [...document.querySelectorAll("[data-key^=hand-]")]
    .find(card => card.ariaLabel === name).dispatchEvent(new MouseEvent("click", {bubbles: true}))"""


def arrive(visit, font=WIDE, **how):
    visitor = visit(scripts=["fit.js"], **how)
    visitor.page.evaluate(SET_FONT, font)
    return visitor


def misfits(page, sizes=SIZES, languages=LANGUAGES):
    """At each size in each language. It ends in the last language, and the page is drawn as seldom as possible."""
    found = []
    for number, size in enumerate(sorted(sizes, key=lambda size: size != page.viewport_size)):
        page.set_viewport_size(size)
        order = languages if (len(sizes) - number) % 2 else languages[::-1]
        found += page.evaluate("languages => fit.inLanguages(languages)", order)
    return found


def kinds_of(view):
    """What a position has that takes room."""
    verbs = verbs_of(view) or {"over"}
    if "row" in view:
        calls = [event for event in view["history"] if event["type"] == "call"]
        passed_over = view["caller"] is not None and calls[-1]["passed_over"]
        return (verbs - {"play", "no", "pass"}) | ({"passed over"} if passed_over else set())
    return (verbs - {"move"}) | ({"later race"} if view["race"] > 1 else set())


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("tables", "font"), [(FULLEST, WIDE), (BAREST, NARROW)], ids=["fullest", "barest"])
def test_each_kind_of_position_fits(visit, server, game, tables, font):
    visitor, options = arrive(visit, font), tables[game]
    languages = LANGUAGES if tables is FULLEST else ["de"]
    found, seen = [], set()
    for steps, view in positions(game, 1, **options):
        if not (new := kinds_of(view) - seen):
            continue
        seen |= new
        if view["is_over"]:
            table = open_at(server, game, steps[:-1], **options)
            table.take(table.look()["waiting_for"][0], steps[-1])
        else:
            table = open_at(server, game, steps, **options)
        sit(visitor, table, view["seat"])
        visitor.wait_for_my_move()
        found += misfits(visitor.page, languages=languages)
        for card in sorted(new & {"joker", "switch", "zap"}):
            sit(visitor, table, view["seat"])
            visitor.wait_for_my_move()
            visitor.page.evaluate(PICK_UP, card.title())
            visitor.page.wait_for_selector("[data-key=back]")
            found += misfits(visitor.page, languages=languages)
        if new & {"passed over", "give", "take"}:
            sit(visitor, open_at(server, game, steps, **options), None)
            found += misfits(visitor.page, languages=languages)
    assert seen >= ({"joker", "switch", "zap", "give", "help", "sorry"} if game == "help" else {"bet", "take", "back"})
    assert "over" in seen
    assert tables is BAREST or seen & {"passed over", "later race"}
    assert not found, "\n".join(sorted(set(found)))


@pytest.mark.parametrize("verb", ["hand", "give", "play", "joker", "switch", "no", "sorry"])
def test_each_moment_of_a_card_that_is_handed_over_fits(visit, server, verb):
    options = {
        **FULLEST["help"],
        **BOX,
        **({"hand_size": 2, "specials": [0, 15, 0, 0]} if verb == "sorry" else {"specials": [3, 6, 1, 3]}),
    }
    steps, view = first_position(
        "help", lambda view: (view["handed"] or verb == "hand") and verb in verbs_of(view), **options
    )
    visitor, found = arrive(visit), []
    for seat in [view["seat"], None] if verb in ("give", "play") else [view["seat"]]:
        sit(visitor, open_at(server, "help", steps, **options), seat)
        found += misfits(visitor.page, languages=["de", "nl"])
    assert not found, "\n".join(found)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_the_fullest_table_fits_a_phone_through_45_moves(visit, server, game):
    visitor = arrive(visit, locale="de-DE")
    sit(visitor, against_bots(server, game, name=NAMES[0], **FULLEST[game]), 0)
    page, ways = visitor.page, [PHONE, PHONE_ON_ITS_SIDE]
    for _ in range(45):
        visitor.wait_for_my_move()
        assert page.evaluate("fit.asItIs()") == []
        ways.reverse()
        page.set_viewport_size(ways[0])
        assert page.evaluate("fit.asItIs()") == []
        assert visitor.act()


def test_the_result_of_three_races_and_its_review_keep_like_names_whole_on_the_smallest_phone(visit, tmp_path):
    state = st.load("uitbrekers", players=2, path_length=8, races=3).new_state()
    state.play_out(st.Rng(3))
    st.Record.of(state, NAMES[:2]).write(tmp_path / "game.json")
    visitor = arrive(visit, size=SMALLEST)
    page = visitor.page
    page.locator("input[type=file]").set_input_files(tmp_path / "game.json")
    page.get_by_role("slider").press("End")
    page.wait_for_selector(".ranking")
    assert sorted(page.locator(".ranking .short-name").all_inner_texts()) == NAMES[:2]
    visitor.press("[data-key=review]")
    page.wait_for_selector(".legend")
    for size in (SMALLEST, PHONE):
        assert misfits(page, [size]) == []
        assert page.locator(".legend .short-name").all_inner_texts() == NAMES[:2]


@pytest.mark.parametrize(("game", "guide"), [("help", "help"), ("help", "help-box"), ("uitbrekers", "uitbrekers")])
def test_a_guided_game_is_won_by_doing_as_told_and_every_lesson_fits_in_each_language(visit, game, guide):
    visitor = arrive(visit, by="touch")
    page, found, lessons, languages = visitor.page, [], set(), deque(LANGUAGES)
    visitor.set_up(game)
    if guide == "help-box":
        visitor.press("[data-key=box]")
    visitor.press(f"a[href='#/guide/{guide}']")

    def look():
        if (place := page.evaluate("location.hash")) not in lessons:
            lessons.add(place)
            found.extend(misfits(page, [PHONE], list(languages)))
            page.keyboard.press("Escape")
            languages.rotate()  # so the lessons are played in each language in turn

    visitor.play_until(RESULT, each_time=look)
    assert len(lessons) > 10
    for language in LANGUAGES:
        found += misfits(page, [PHONE], [language])
        assert page.locator(".panel .winner.own").count() == 1
    assert found == []
    page.keyboard.press("Escape")
    visitor.press(".panel .primary")
    page.wait_for_url("**/#/table/*")


@pytest.mark.parametrize("game", GAMES)
def test_the_front_page_does_not_scroll_sideways_on_a_small_phone_in_german(visit, game):
    visitor = visit(locale="de-DE")
    visitor.set_up(game, **FULLEST[game])
    assert visitor.page.evaluate("document.scrollingElement.scrollWidth") == PHONE["width"]


def test_an_open_turn_at_a_shared_device_fits(visit, server):
    steps, _ = first_position("uitbrekers", lambda view: view["phase"] == "taking", players=2)
    visitor = seated.sit(visit, open_at(server, "uitbrekers", steps, players=2), 0, 1, scripts=["fit.js"])
    visitor.page.evaluate(SET_FONT, WIDE)
    visitor.press("[data-key=taken-up]")
    visitor.wait_for("[data-key=peek]")
    found = misfits(visitor.page)
    assert not found, "\n".join(found)
