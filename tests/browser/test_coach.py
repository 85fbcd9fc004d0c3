"""Hints at the table, and the review afterwards."""

import re

import pytest
from playwright.sync_api import expect

import spieltisch as st
from tests.browser.axe import audit
from tests.browser.visitor import CONTINUE, DESKTOP, PHONE, RESULT

NEED_ONLY_CONFIRMING = ("bet", "take", "play", "give", "zap", "no")


@pytest.mark.parametrize(("game", "locale"), [("help", "de-DE"), ("uitbrekers", "nl-NL")])
def test_a_hint_gives_a_reason_and_picks_its_step_up(visit, game, locale):
    visitor = visit(locale=locale)
    visitor.start(game, **{"target": 9} if game == "help" else {})
    page, followed = visitor.page, 0
    while followed < 3:
        visitor.play_until("[data-key=hint]")
        before = visitor.status
        with page.expect_response("**/hint") as answer:
            visitor.press("[data-key=hint]")
        expect(page.locator(".status")).not_to_have_text(before)
        assert re.fullmatch(r"[^{}]+\. [^{}]+\.", visitor.status)
        if (step := answer.value.json()["step"]).startswith(NEED_ONLY_CONFIRMING):
            with page.expect_request("**/steps*") as sent:
                visitor.act()
            assert sent.value.post_data_json["step"] == step
            followed += 1
        else:
            visitor.act()


def test_there_is_no_hint_among_people_unless_it_was_allowed(visit):
    visitor = visit()
    for allowed in (False, True):
        visitor.set_up("uitbrekers", people=["Ada", "Bo"])
        visitor.page.get_by_label("Everyone may ask for hints").set_checked(allowed)
        visitor.press("[data-key=start]")
        visitor.press(CONTINUE)
        visitor.page.wait_for_selector("[data-key=fill]")
        assert visitor.page.locator("[data-key=hint]").count() == allowed
        visitor.press("[data-key=home]")


@pytest.mark.parametrize("size", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_a_review_shows_its_progress_then_findings_that_lead_into_the_replay(visit, tmp_path, size):
    state = st.load("uitbrekers", players=2, path_length=8).new_state()
    state.play_out(st.Rng(3))
    st.Record.of(state, ["Ada", "Bo"]).write(tmp_path / "game.json")
    visitor = visit(size, reduced_motion="reduce")
    page = visitor.page
    page.locator("input[type=file]").set_input_files(tmp_path / "game.json")
    visitor.press("[data-key=review]")
    expect(page.get_by_role("progressbar")).to_be_visible()
    page.get_by_label("Whose view").select_option("1")
    expect(page.locator(".review")).to_contain_text("Costliest choices of Bo", timeout=120_000)
    if size == PHONE:
        visitor.press("[data-key=findings]")
    assert audit(page) == []
    expect(page.locator(".tells:visible tr")).to_have_count(7)
    visitor.press(".moment:visible")
    expect(page.locator(".status")).to_contain_text(re.compile("Played: .* Better: "))

    chart = page.locator(".chart > svg")
    chart.hover()
    page.mouse.down()
    page.mouse.move(size["width"] - 1, chart.bounding_box()["y"])
    page.mouse.up()
    page.wait_for_selector(RESULT)
    shares = [f"{100 * (seat in state.winners) // len(state.winners)}%" for seat in range(2)]
    expect(page.locator(".legend b")).to_have_text(shares)


def test_the_result_leads_to_the_review_of_ones_own_seat(visit):
    visitor = visit(DESKTOP)
    visitor.start("help", people=["Ada"], target=1)
    visitor.skip_to_the_result()
    visitor.page.get_by_role("link", name="Review").click()
    expect(visitor.page.locator(".review")).to_contain_text("Costliest choices of Ada", timeout=120_000)
    expect(visitor.page.locator(".chart polyline")).to_have_count(4)
