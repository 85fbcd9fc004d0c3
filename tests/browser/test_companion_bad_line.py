"""The companion loses no key while it waits for the server, and says why a key is wrong."""

import json
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser import storage
from tests.browser.real_table import THROWN, enter, hurry, saved
from tests.browser.test_companion import BET, PEOPLE, asks, at_help, correct, key, shows_row

NEXT = "**/api/records/next"


def at_race(visit, **how):
    """Ada has moved Blue onto Red, and Bo is to throw."""
    throw = ["take red green blue", "roll red 3", "roll green 5", "roll blue 3"]
    bet = "bet red orange / yellow green / blue purple / black"
    entries = [[bet], ["lead 0"], throw, ["move red"], ["move blue"], ["move green"]]
    stored = storage.of_companion_game("kitchen", "uitbrekers", PEOPLE, entries)
    visitor = visit(by="touch", url="#/companion/kitchen", stored=stored, **how)
    asks(visitor, "What does Bo roll?")
    return visitor


@contextmanager
def dead_line(visitor):
    """The page's clock must be running, so that the next attempt comes at once afterwards."""
    visitor.page.route(NEXT, lambda route: route.abort())
    yield
    visitor.page.unroute(NEXT)
    visitor.page.clock.fast_forward(6000)


def steps_of(visitor):
    return [step for entry in visitor.stored("sitting.kitchen")["entries"] for step in entry]


def test_keys_pressed_before_a_correction_is_answered_make_it_and_go_on_with_the_game(visit):
    visitor = at_help(visit)
    held = visitor.hold(NEXT)
    correct(visitor, 7, "change")
    asks(visitor, "Instead of “Lay the 4”: Enter what happened.")
    hurry(visitor, "joker", "3", "9", "1")
    expect(visitor.page.locator("[data-key=cancel]")).to_be_disabled()
    held[0].continue_()
    asks(visitor, "What does Bo play?")
    assert steps_of(visitor)[-4:] == ["joker 3", "play 6", "play 9", "draw 1"]


def test_a_throw_is_corrected_on_a_dead_line_with_its_own_keys_and_survives_a_reload(visit):
    visitor = at_race(visit, time="running")
    page = visitor.page
    enter(visitor, "roll blue 1", "roll green 1", "roll black 1", THROWN)
    asks(visitor, "Whom does Bo move next?")
    with dead_line(visitor):
        correct(visitor, 6, "change")
        hurry(visitor, "roll blue 1", "roll green 2")
        page.reload()
        expect(page.locator(".no-board")).to_contain_text("when the connection is back")
        expect(page.locator(key("roll green 2"))).to_have_attribute("aria-pressed", "true")
        hurry(visitor, "roll black 1")
        page.locator("[data-key=panel]").select_option("moves")  # and the throw is never ended by hand
        hurry(visitor, "move green")
    expect(page.locator(".side-log")).to_contain_text("Bo moves Green to field 7.")


def test_a_wrong_key_in_an_unanswered_correction_gets_its_reason_and_the_later_keys_stay(visit):
    visitor = at_help(visit, time="running")
    with dead_line(visitor):
        correct(visitor, 8, "change")
        hurry(visitor, "3", "9")
    expect(visitor.page.locator(".snag p")).to_have_text(
        "“3” cannot come next. The 3 is not higher than the row’s last card, the 4."
    )
    visitor.press(".snag [data-key=change]")
    asks(visitor, "Instead of “Lay the 6”: What does Cy play?")
    visitor.press(key("8"))
    shows_row(visitor, "2, 4, 8, 9")


def test_a_record_saved_during_a_correction_has_the_entries_after_it(visit):
    visitor = at_help(visit)
    correct(visitor, 7, "insert")
    asks(visitor, "Before “Lay the 4”: What does Bo play?")
    visitor.press("[data-key=more]")
    assert json.loads(saved(visitor).read_bytes())["steps"][-2:] == ["play 4", "play 6"]


def test_each_wrong_entry_collected_on_a_dead_line_gets_its_reason_and_is_removed_whole(visit):
    visitor = at_help(visit, time="running")
    wrong = {
        ("2",): "The 2 is not higher than the row’s last card, the 7.",
        ("switch", "3", "joker", "3"): "The row has no 3 to take.",
        ("switch", "2", "9"): "With the 9 in place of the 2, the row would not rise.",
        ("joker",): "That does not answer the question “Which value does the Joker get?”",
    }
    with dead_line(visitor):
        hurry(visitor, "7", "3", *(name for keys in wrong for name in keys), "zap")
    for keys, reason in wrong.items():
        entry = " · ".join(keys).title()
        expect(visitor.page.locator(".snag p")).to_have_text(f"“{entry}” cannot come next. {reason}")
        visitor.press(".snag [data-key=remove]")
    asks(visitor, "What does Cy play?")
    assert steps_of(visitor)[-1] == "zap"


def test_a_wrong_throw_collected_on_a_dead_line_gets_its_reason_and_is_changed_whole(visit):
    visitor = at_race(visit, time="running")
    with dead_line(visitor):
        visitor.press("[data-key=takeback]")
        hurry(visitor, "move green")
        visitor.page.reload()
        visitor.page.wait_for_selector(".collected")
        visitor.press("[data-key=next-throw]")
        hurry(visitor, "roll red 1", "roll green 1", "roll black 1", THROWN, "move black")
    expect(visitor.page.locator(".snag p")).to_contain_text("Red is covered, so his die cannot be taken.")
    visitor.press(".snag [data-key=change]")
    hurry(visitor, "roll blue 1", "roll green 1", "roll black 1", THROWN)
    expect(visitor.page.locator(".side-log")).to_contain_text("Bo moves Black to field 1.")


@pytest.mark.parametrize(
    ("arrive", "reasons"),
    [
        (at_help, {"5": "The 5 is not higher", "8": "That hand holds no 8.", "help": "Only a player with no card"}),
        (at_race, {"roll red 2": "Red is covered"}),
    ],
)
def test_a_dimmed_key_says_why_without_the_server(visit, arrive, reasons):
    visitor = arrive(visit)
    visitor.page.route(NEXT, lambda route: route.abort())
    for name, reason in reasons.items():
        visitor.page.locator(key(name)).tap(force=True)
        expect(visitor.page.locator(".hint")).to_contain_text(reason)


def test_a_convict_who_is_entered_twice_in_a_bet_is_named(visit):
    visitor = at_race(visit)
    correct(visitor, 0, "change")
    enter(visitor, BET[0])
    visitor.page.locator(key(BET[0])).tap(force=True)
    expect(visitor.page.locator(".hint")).to_contain_text("Orange has been entered already.")
