"""A person's own costly choices come back as puzzles, though they never open a review."""

import pytest
from playwright.sync_api import expect

from spieltisch.bots import coach
from spieltisch.queries import coaching
from tests.browser.on_device import OFFLINE_PLAY
from tests.browser.puzzles import (
    ASKING,
    SOLUTION,
    TRY_AGAIN,
    VERDICT,
    ask,
    best,
    enter,
    own_puzzles,
    play_badly,
    view_of,
)
from tests.browser.visitor import RESULT
from tests.server.client import body

LINKS = ".own-puzzles .puzzle-link"


def test_a_costly_choice_is_offered_with_its_game_and_rests_once_it_is_solved(visit, server):
    visitor = visit()
    page = visitor.page
    table = play_badly(visitor, server, "uitbrekers")
    [first, *others] = own_puzzles(visitor, table)
    expect(page.locator(".own-games")).to_contain_text("Against Rusty and Pixel")
    assert page.locator(LINKS).evaluate_all("links => links.map(link => link.hash)") == [
        each["route"] for each in (first, *others)
    ]

    ask(visitor, first["route"])
    assert "in the game." in visitor.status
    enter(visitor, first, best(first))
    expect(page.locator(SOLUTION)).to_contain_text("Against Rusty and Pixel")
    visitor.press("[data-key=figures]")
    expect(page.locator(".chances")).to_contain_text("Your choice in the game")
    visitor.press("dialog [data-key=close]")
    visitor.press("[data-key=puzzles]")
    expect(page.locator(f"{LINKS}.solved")).to_have_count(1)
    expect(page.locator(f"{LINKS}.new")).to_have_count(len(others))


def test_every_answer_is_right_unless_the_coach_finds_a_clearly_better_one(visit, server):
    visitor = visit()
    table = play_badly(visitor, server, "help")
    puzzle = max(own_puzzles(visitor, table), key=lambda each: len(view_of(each).legal_steps()))
    view, effort = view_of(puzzle), coaching.affordable_effort()
    for step in view.legal_steps()[:4]:
        visitor.go_to("#/puzzles")
        ask(visitor, puzzle["route"])
        enter(visitor, puzzle, [view.spell(step)])
        is_worse = coach.judge(view, step, len(puzzle["steps"]), effort) is not None
        assert visitor.sees(TRY_AGAIN) == is_worse, view.spell(step)


@pytest.mark.slow
def test_only_the_latest_game_is_studied_unasked_while_there_are_open_puzzles(visit, server):
    visitor = visit()
    page = visitor.page
    earlier, latest = (play_badly(visitor, server, "uitbrekers") for _ in range(2))
    studied = set()
    page.on("request", lambda request: request.url.endswith("/choices") and studied.add(steps_in(request)))
    own_puzzles(visitor, latest)
    assert studied == {tuple(body(latest.record())["steps"])}
    visitor.press("[data-key=search]")
    expect(page.locator(".own-games li")).to_have_count(2)
    assert studied == {tuple(body(table.record())["steps"]) for table in (earlier, latest)}
    assert not visitor.sees("[data-key=search]")


@pytest.mark.slow
def test_the_static_edition_finds_and_judges_them_on_the_device(visit, host):
    visitor = visit(url=host.url, **OFFLINE_PLAY)
    visitor.start("uitbrekers", players=2, path_length=10)
    visitor.play_until(RESULT)
    visitor.go_to("#/puzzles")
    visitor.press(LINKS)
    visitor.wait_for(ASKING)
    while not visitor.sees(VERDICT):
        visitor.act()
        visitor.wait_for(f"{ASKING}, {VERDICT}")
    visitor.press("[data-key=puzzles]")
    expect(visitor.page.locator(f"{LINKS}:not(.new)")).to_have_count(1)


def steps_in(request):
    return tuple(request.post_data_json["record"]["steps"])
