"""The browser's Back closes what lies over a screen, and the history keeps no entry for what is closed."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.evening import after_a_game, browser_of
from tests.server.people import Evening

AT_THE_SCREENS_OWN_ENTRY = "eyes.until(() => !history.state?.layer?.depth, () => 'An entry is left')"


@pytest.fixture
def anna(visit, server):
    """She has come to a table from the front page."""
    evening = Evening(server, ("Anna", "Ben"), "uitbrekers")
    visitor = browser_of(visit, evening.people[0], "")
    visitor.go_to(f"#/table/{evening.table.opened['id']}")
    visitor.wait_for(".my-turn")
    return visitor


def back(visitor):
    visitor.page.evaluate(
        "new Promise(done => { addEventListener('popstate', () => setTimeout(done), {once: true}); history.back() })"
    )


def one_back_leads_to_the_front_page(visitor):
    visitor.page.evaluate(AT_THE_SCREENS_OWN_ENTRY)
    visitor.wait_for(".stage")
    back(visitor)
    visitor.wait_for("[data-key=start]")


def test_back_closes_each_dialog_and_the_talk_and_leaves_the_table_as_it_is(anna):
    stage = anna.page.query_selector(".stage")
    for key in ("rules", "log", "settings", "people", "talk"):
        anna.press(f"[data-key={key}]")
        anna.wait_for("dialog, .talk")
        back(anna)
        expect(anna.page.locator("dialog, .talk")).to_have_count(0)
    assert stage.evaluate("stage => stage.isConnected")
    one_back_leads_to_the_front_page(anna)


def test_back_closes_the_newest_first(anna):
    for key in ("talk", "people", "link-watch"):
        anna.press(f"[data-key={key}]")
    for left in ("dialog .roster", ".talk", ".stage:not(.talk-open)"):
        back(anna)
        anna.wait_for(left)
        assert anna.sees("dialog") == left.startswith("dialog")
    one_back_leads_to_the_front_page(anna)


@pytest.mark.parametrize("way", ["button", "reload", "back and forward"])
def test_a_dialog_that_has_gone_leaves_no_entry_behind(anna, way):
    anna.press("[data-key=people]")
    anna.press("[data-key=link-watch]")
    if way == "button":
        anna.press("dialog [data-key=close]")
    elif way == "reload":
        anna.page.reload()
    else:
        back(anna)
        back(anna)
        anna.page.go_forward()
    one_back_leads_to_the_front_page(anna)


@pytest.mark.slow
def test_after_a_link_in_a_dialog_back_and_forward_go_from_screen_to_screen(anna):
    anna.press("[data-key=people]")
    anna.press("[data-key=link-watch]")
    anna.go_to("#/me")
    for _ in range(5):
        back(anna)
        anna.wait_for(".stage")
        anna.page.evaluate(AT_THE_SCREENS_OWN_ENTRY)
        anna.page.evaluate("history.forward()")
        expect(anna.page).to_have_url(re.compile("#/me$"))
    back(anna)
    one_back_leads_to_the_front_page(anna)


@pytest.mark.slow
def test_a_screen_that_is_opened_just_as_a_dialog_closes_stays(anna):
    anna.press("[data-key=rules]")
    anna.page.evaluate(
        """async () => {
            const [go, visited] = [history.go, []];
            addEventListener("popstate", () => visited.push(location.hash));
            history.go = steps => { go.call(history, steps); history.go = go; location.hash = "#/me" };
            document.querySelector("dialog [data-key=close]").click();
            // Chromium goes to the new screen, and then still takes the step back that it was asked for.
            await eyes.until(() => visited.length === 3, () => `Only went to ${visited}`);
        }"""
    )
    assert anna.page.url.endswith("#/me")


@pytest.mark.slow
def test_a_replay_that_moves_on_under_a_dialog_keeps_its_place(visit, server):
    evening = after_a_game(server)
    anna = browser_of(visit, evening.people[0], f"replay/{evening.table.opened['id']}")
    anna.wait_for(".board svg")
    stage, before = anna.page.query_selector(".stage"), anna.page.url
    anna.press("[data-key=rules]")
    anna.page.evaluate("document.querySelector('[data-key=next]').click()")
    expect(anna.page).not_to_have_url(before)
    later = anna.page.url
    back(anna)
    expect(anna.page.locator("dialog")).to_have_count(0)
    expect(anna.page).to_have_url(later)
    assert stage.evaluate("stage => stage.isConnected")
