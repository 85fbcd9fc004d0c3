"""The shipped puzzles on the page. Each test picks its puzzles by what they are like, so any mining run will do."""

import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.on_device import OFFLINE_PLAY, READY
from tests.browser.puzzles import (
    ASKING,
    SOLUTION,
    TRY_AGAIN,
    ask,
    best,
    enter,
    first_puzzle,
    is_a_turn,
    natural,
    shipped,
    take,
    text,
)
from tests.browser.test_dragging import Pointer, card
from tests.browser.visitor import GAMES
from tests.support.waiting import eventually

NEXT = "[data-key=next-puzzle]"
DAY = 24 * 3600 * 1000


def asked(visit, puzzle, **how):
    visitor = visit(url=puzzle["route"], **how)
    visitor.wait_for(ASKING)
    return visitor


def to_the_overview(visitor):
    visitor.press("[data-key=puzzles]")
    visitor.wait_for(".theme")


def go_on(visitor, key=NEXT):
    """Returns the address of the puzzle that is asked next."""
    old = visitor.page.locator("main").element_handle()
    visitor.press(key)
    old.wait_for_element_state("hidden")
    visitor.wait_for(ASKING)
    return visitor.page.evaluate("location.hash")


def outcomes(page):
    return {kind: page.locator(f".theme .puzzle-link.{kind}").all_text_contents() for kind in ("solved", "missed")}


@pytest.mark.parametrize(("game", "by"), [("help", "keyboard"), ("uitbrekers", "touch")])
def test_a_newcomer_solves_the_first_puzzle_and_goes_on_to_the_second(visit, game, by):
    first, second = shipped(game)[:2]
    visitor = visit(url=f"#/puzzles/{game}", by=by)
    page, theme = visitor.page, text(game, f"theme.{first['theme']}")
    assert go_on(visitor) == first["route"]
    assert visitor.status.startswith("Puzzle 1: find the best")
    assert theme not in page.content()
    assert not visitor.sees("[data-advised], [data-planned]")

    enter(visitor, first, best(first))
    assert visitor.status.startswith("Right!")
    expect(page.locator(SOLUTION)).to_contain_text(theme)
    assert ("That beats" in page.inner_text(SOLUTION)) != is_a_turn(first)
    assert visitor.sees("[data-advised]")
    visitor.press("[data-key=figures]")
    shown = [int(figure.removesuffix("%")) / 100 for figure in page.locator(".chances b").all_text_contents()]
    assert shown[:2] == pytest.approx([first["advice"]["chance"], first["advice"]["other"]["chance"]], abs=0.0051)
    visitor.press("dialog [data-key=close]")

    assert go_on(visitor) == second["route"]
    page.reload()
    to_the_overview(visitor)
    assert outcomes(page) == {"solved": ["1"], "missed": []}
    assert go_on(visitor) == second["route"]


def test_a_missed_puzzle_can_be_tried_again_and_comes_back_on_another_day(visit):
    first, second = shipped("help")[:2]
    visitor = asked(visit, first, time="running")
    page = visitor.page
    enter(visitor, first, natural(first))
    assert visitor.status == "There is a better answer."
    assert not visitor.sees("[data-advised]")
    visitor.press(TRY_AGAIN)
    enter(visitor, first, best(first))
    expect(page.locator(SOLUTION)).to_contain_text("comes back another day")
    to_the_overview(visitor)
    assert outcomes(page) == {"solved": [], "missed": ["1"]}
    assert page.get_attribute(NEXT, "href") == second["route"]

    page.clock.fast_forward(DAY)
    visitor.go_to("#/puzzles")
    assert go_on(visitor) == first["route"]
    enter(visitor, first, best(first))
    ask(visitor, f"{first['route']}/grade")
    enter(visitor, first, natural(first))
    to_the_overview(visitor)
    assert outcomes(page) == {"solved": ["1"], "missed": []}


def test_a_turn_can_be_started_again_and_counts_in_another_order(visit):
    def other_orders(puzzle):
        return [way for way in puzzle["choices"][0]["ways"] if way[0] != best(puzzle)[0]]

    puzzle = first_puzzle("uitbrekers", other_orders)
    # After a move that leaves no choice, the page would play the rest at once.
    firsts = Counter(first for choice in puzzle["choices"] for first in {way[0] for way in choice["ways"]})
    visitor = asked(visit, puzzle)
    take(visitor, puzzle, firsts.most_common()[0][0])
    visitor.press("[data-key=takeback]")
    enter(visitor, puzzle, other_orders(puzzle)[0])
    assert visitor.status == "Right! Your answer is just as good as this one."
    assert visitor.page.locator("[data-planned]").count() == len(best(puzzle))
    assert "another day" not in visitor.page.inner_text(SOLUTION)


def test_an_equal_answer_is_right_and_a_near_one_is_no_failure(visit):
    puzzle = first_puzzle("help", lambda each: len(each["choices"]) > 2)
    [best_choice, equal, near, *others] = puzzle["choices"]
    choices = [best_choice, equal | {"accepted": True}, near | {"accepted": False, "nearly": True}, *others]

    def ship_it(page):
        page.route("**/puzzles-*.json", lambda route: route.fulfill(json={"puzzles": [puzzle | {"choices": choices}]}))

    visitor = asked(visit, puzzle, before=ship_it, cached=False)
    enter(visitor, puzzle, near["ways"][0])
    assert visitor.status.startswith("That is nearly as good")
    visitor.press(TRY_AGAIN)
    enter(visitor, puzzle, equal["ways"][0])
    assert visitor.status.startswith("Right!")
    visitor.press(NEXT)
    expect(visitor.page.locator("main")).to_contain_text("You have solved every puzzle")


@pytest.mark.slow
def test_a_theme_stays_chosen_and_is_told_only_to_someone_who_asks_for_a_clue(visit):
    theme = shipped("uitbrekers")[-1]["theme"]
    first, second = [each for each in shipped("uitbrekers") if each["theme"] == theme][:2]
    visitor = visit(url="#/puzzles/uitbrekers")
    page = visitor.page
    assert go_on(visitor, f"[data-key=theme-{theme}]") == f"{first['route']}/theme"
    visitor.press("[data-key=share]")
    assert page.input_value(".link-card input").endswith(first["route"])
    visitor.press("dialog [data-key=close]")
    visitor.press("[data-key=hint]")
    expect(page.locator("dialog")).to_contain_text(text("uitbrekers", f"theme.{theme}.about"))
    assert go_on(visitor, f"dialog {NEXT}") == f"{second['route']}/theme"
    visitor.press("[data-key=hint]")
    visitor.press("[data-key=solution]")
    assert visitor.status == "The solution"
    to_the_overview(visitor)
    assert outcomes(page) == {"solved": [], "missed": [str(shipped("uitbrekers").index(second) + 1)]}


def test_an_address_without_a_puzzle_says_so_and_shows_the_others(visit):
    visitor = visit(url="#/puzzles/help/nothing")
    expect(visitor.page.locator(".alarm").first).to_contain_text("That puzzle cannot be found.")
    visitor.wait_for(NEXT)
    visitor.go_to("#/puzzles/help/own/nothing/7")
    expect(visitor.page.locator(".alarm").first).to_contain_text("not in your record")
    visitor.page.get_by_role("radio", name="De Uitbrekers").check()
    expect(visitor.page.locator(NEXT)).to_have_attribute("href", re.compile("^#/puzzles/uitbrekers/"))
    expect(visitor.page).to_have_url(re.compile("#/puzzles/uitbrekers$"))
    expect(visitor.page.locator("main")).not_to_contain_text("not in your record")
    visitor.go_to("#/puzzles/chess/nothing")
    visitor.wait_for(NEXT)


@pytest.mark.slow
def test_a_turn_is_answered_on_a_line_that_is_slow_and_loses_requests(visit):
    puzzle = first_puzzle("uitbrekers", is_a_turn)
    visitor = visit(scripts=["line.js"])
    visitor.page.evaluate("""() => {
        let count = 0;
        line.hurry(10);
        line.fate = () => ({ there: count++ % 2 ? 40 : "fails", back: 40 });
    }""")
    ask(visitor, puzzle["route"])
    enter(visitor, puzzle, best(puzzle))
    assert visitor.status.startswith("Right!")


@pytest.mark.slow
def test_a_dragged_card_lands_on_the_table_before_the_solution_is_shown(visit):
    puzzle = first_puzzle("help", lambda each: best(each)[0].split()[0] in ("play", "no", "zap"))
    visitor = asked(visit, puzzle, by="touch", settings={"speed": "normal"}, time="running")
    page = visitor.page
    pointer = Pointer(visitor, "touch").lift(card(best(puzzle)[0].split()[-1])).carry_to("[data-key=target]")
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    pointer.let_go()
    expect(page.locator(".status")).to_have_text("Right!")
    assert not visitor.sees(SOLUTION)
    page.clock.run_for(2000)
    visitor.wait_for(SOLUTION)


def test_a_first_visit_downloads_no_puzzle(visit):
    addresses = []
    listen = lambda page: page.context.on("request", lambda request: addresses.append(request.url))  # noqa: E731
    page = visit(before=listen, **OFFLINE_PLAY).page
    eventually(lambda: page.evaluate("async () => (await navigator.serviceWorker.ready).active.state === 'activated'"))
    assert [address for address in addresses if "/assets/" in address]
    assert [address for address in addresses if "puzzles" in address and address.endswith(".json")] == []


@pytest.mark.slow
def test_the_static_edition_has_every_games_puzzles_without_its_host(visit, host):
    visitor = visit(url=host.url, **OFFLINE_PLAY)
    visitor.wait_for(READY)
    host.is_up = False
    visitor.page.reload()
    for game in GAMES:
        visitor.go_to(f"#/puzzles/{game}")
        go_on(visitor)
        enter(visitor, shipped(game)[0], best(shipped(game)[0]))
        assert visitor.status.startswith("Right!")
        to_the_overview(visitor)
        assert outcomes(visitor.page)["solved"] == ["1"]
