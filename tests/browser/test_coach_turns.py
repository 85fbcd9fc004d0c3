"""The coach's plan for a turn on the board, and the review of a race."""

import pytest
from playwright.sync_api import expect

import spieltisch as st
from tests.browser import seated
from tests.browser.positions import NAMES, open_at, seated_where, sit
from tests.browser.test_fit import SIZES, SMALLEST, arrive
from tests.engine.test_turn_hints import four_dice
from tests.support.sample_records import played

SHAPES_AT_EACH_STOP = """async stops => {
    const slider = document.querySelector("input[type=range]"), shapes = new Set();
    for (const stop of stops) {
        slider.value = stop;
        slider.dispatchEvent(new Event("input", {bubbles: true}));
        await eyes.until(() => location.hash.split("/").at(-2) === String(stop), () => `Not at ${stop}`);
        await eyes.painted();
        const {x, y, width, height} = document.querySelector(".board").getBoundingClientRect();
        shapes.add([x, y, width, height].join());
    }
    return [...shapes];
}"""


def advise(page, plan, landings):
    """So that the test does not depend on what the bots think good."""
    hint = {"step": plan[0], "reason": "close_call", "facts": {}, "plan": plan, "landings": landings}
    page.route("**/hint", lambda route: route.fulfill(json=hint))


def drawn(page):
    return page.locator("[data-planned]").evaluate_all("marks => marks.map(mark => mark.dataset.planned)")


def test_a_plan_is_said_and_drawn_stays_while_it_is_followed_and_is_played_by_one_button(visit, server):
    steps = st.Record.of(four_dice()).steps
    visitor, table = arrive(visit, size=SMALLEST, locale="de-DE"), open_at(server, "uitbrekers", steps, players=2)
    page = visitor.page
    sit(visitor, table, 1)
    plan = ["move orange", "move red", "back black", "move green"]
    ways = [("orange", 3, 7), ("red", 1, 3), ("black", 5, 1), ("green", 0, 1)]
    advise(page, plan, [{"disc": disc, "from": start, "to": end} for disc, start, end in ways])
    visitor.press("[data-key=hint]")
    expect(page.locator(".status")).to_contain_text(
        "Orange ziehen, dann Rot ziehen, dann Schwarz zurückziehen, dann Grün ziehen."
    )
    marks = [f"{disc} {end}" for disc, _, end in ways]
    assert drawn(page) == marks
    assert page.evaluate("fit.asItIs()") == []

    visitor.press("[data-key=die-orange]")
    expect(page.locator(".status")).to_contain_text("Das ist der Rest des Plans.")
    assert drawn(page) == marks[1:]
    visitor.press("[data-key=play-plan]")
    expect(page.locator(".status")).to_contain_text("Annemarie")
    history = table.look(1)["view"]["history"]
    assert [event["step"] for event in history if "step" in event][len(steps) :] == plan
    assert drawn(page) == []


def open_review(visitor, record, file):
    record.write(file)
    visitor.page.locator("input[type=file]").set_input_files(file)
    visitor.press("[data-key=review]")
    visitor.page.wait_for_selector(".fortunes", state="attached")


def test_a_race_entered_by_one_player_is_reviewed_with_every_bet_on_a_board_that_keeps_its_shape(visit, tmp_path):
    state = played("uitbrekers", 3, players=2, path_length=8)
    record = st.Record.of_view(state.view(1), ["Ada", "Maximiliane"])
    visitor = arrive(visit, locale="de-DE")
    page = visitor.page
    open_review(visitor, record, tmp_path / "game.json")
    review = page.locator(".review")
    expect(review).to_contain_text("Chancen bei Kenntnis aller Geheimnisse")
    expect(review).not_to_contain_text("geratenen")
    visitor.press("[data-key=findings]")
    visitor.press(".moment:visible")
    expect(page.locator(".status")).to_contain_text("war besser")
    finding = int(page.url.split("/")[-2])
    for size in SIZES:
        page.set_viewport_size(size)
        assert len(page.evaluate(SHAPES_AT_EACH_STOP, [0, 3, finding + 1, finding - 1, finding])) == 1, size
        assert page.evaluate("fit.asItIs()") == [], size
        assert page.locator(".status").evaluate("status => status.scrollHeight <= status.clientHeight + 1"), size


def test_the_longest_plan_and_its_buttons_fit_a_small_phone_that_two_people_share(visit, server):
    table = open_at(server, "uitbrekers", st.Record.of(four_dice()).steps, players=2)
    visitor = seated.sit(visit, table, 0, 1, size=SMALLEST, locale="de-DE", scripts=["fit.js"])
    page = visitor.page
    advise(page, ["back black", "move orange", "move red", "move green"], [])
    visitor.wait_for_my_move()
    page.evaluate("document.querySelector('[data-key=taken-up]')?.click()")
    visitor.press("[data-key=hint]")
    expect(page.locator(".status")).to_contain_text(
        "Schwarz zurückziehen, dann Orange ziehen, dann Rot ziehen, dann Grün ziehen."
    )
    for size in SIZES:
        page.set_viewport_size(size)
        assert page.evaluate("fit.asItIs()") == [], size


def test_a_hint_does_not_compare_two_chances_that_read_the_same(visit, server):
    how = {"locale": "en-GB"}
    visitor, _, view = seated_where(visit, server, "help", lambda view: len(view["legal"]) > 1, how=how, players=3)
    step, other, *_ = view["legal"]
    hint = {"step": step, "reason": "close_call", "facts": {}, "chance": 0.204}
    visitor.page.route("**/hint", lambda route: route.fulfill(json=hint | {"other": {"step": other, "chance": 0.197}}))
    visitor.press("[data-key=hint]")
    visitor.wait_for("[data-advised]")
    assert "%" not in visitor.status


@pytest.mark.parametrize("players", [4, 6])
def test_long_names_stay_legible_on_the_board_of_a_review_on_the_smallest_phone(visit, tmp_path, players):
    state = played("uitbrekers", 3, players=players, path_length=8)
    visitor = arrive(visit, size=SMALLEST, locale="de-DE")
    page = visitor.page
    open_review(visitor, st.Record.of(state, NAMES[:players]), tmp_path / "game.json")
    assert page.evaluate("fit.asItIs()") == []


def test_the_chart_starts_at_its_edge_and_a_findings_figures_unfold_in_sight(visit, tmp_path):
    state = played("uitbrekers", 3, players=2, path_length=8)
    visitor = arrive(visit, size=SMALLEST, locale="de-DE")
    page = visitor.page
    open_review(visitor, st.Record.of(state, ["Ada", "Bo"]), tmp_path / "game.json")
    assert page.locator(".chart polyline").first.get_attribute("points").startswith("0,")
    visitor.press("[data-key=findings]")
    page.locator("[data-key=figures]:visible").first.evaluate("summary => summary.click()")
    expect(page.locator("dialog .finding p").first).to_be_in_viewport(ratio=1)
