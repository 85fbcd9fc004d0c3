"""What a table says and shows is true of the position, and of whoever looks at it."""

import re

from playwright.sync_api import expect

import spieltisch as st
from tests.browser.positions import NAMES, first_position, open_at, seated_where
from tests.browser.seated import sit
from tests.browser.visitor import RESULT

HIDDEN_CONVICTS = """() => [...document.querySelectorAll("[data-disc] .body")].filter(body => {
    const {left, top, width, height} = body.getBoundingClientRect();
    return [[.5, .5], [.5, .1], [.1, .5], [.9, .5], [.5, .9]].some(
        ([x, y]) => document.elementFromPoint(left + x * width, top + y * height).closest(".ghost"));
}).length"""


def hand(view):
    return view["hands"][view["seat"]]


def test_a_leader_after_round_one_is_not_said_to_hold_the_lowest_number(visit, server):
    visitor, _, _ = seated_where(
        visit, server, "help", lambda view: view["round"] == 2 and view["phase"] == "opening", players=4
    )
    assert visitor.status == "You lead: open the row with your lowest number."


def test_a_zap_is_refused_for_a_switch_as_no_card_for_the_row(visit, server):
    def holds(view):
        return "zap" in hand(view) and any(step.startswith("switch") for step in view["legal"])

    visitor, _, _ = seated_where(visit, server, "help", holds, players=3)
    page = visitor.page
    page.get_by_role("button", name="Switch").first.click()
    visitor.press("[data-key^=row-][data-next]")
    page.get_by_role("button", name="Zap").first.click(force=True)
    expect(page.locator(".hint")).to_have_text("A Switch cannot put a Zap into the row.")


def test_a_gift_and_a_draw_are_two_whole_sentences(visit, server):
    visitor, _, view = seated_where(visit, server, "help", lambda view: "give 4" in view["legal"], players=3)
    for _ in range(2):
        visitor.page.get_by_role("button", name="4", exact=True).first.click()
    caller, helper = NAMES[view["caller"]], NAMES[view["helper"]]
    told = rf"^{caller} gives {helper} the 4\. {caller} draws (the \d+|a \w+|a No! card)\.$"
    expect(visitor.page.locator(".news")).to_have_text(re.compile(told))


def test_a_spectator_is_told_that_they_are_watching(visit, server):
    steps, view = first_position("uitbrekers", lambda view: view["phase"] == "taking", players=2)
    visitor = sit(visit, open_at(server, "uitbrekers", steps, players=2))
    assert visitor.status == f"You are watching. {NAMES[view['seat']]} is choosing dice."
    visitor.press("[data-disc=red]")
    expect(visitor.page.locator(".hint")).to_have_text("You are watching.")


def test_a_ring_hides_no_convict_and_the_one_within_it_stands_for_it(visit, server):
    def onto(view):
        movers = {move["disc"] for move in view["moves"] if move["step"].startswith("move")}
        landings = [(move, stack) for move in view["moves"] for stack in view["path"] if stack["field"] == move["to"]]
        return [(move, stack["discs"][-1]) for move, stack in landings if {move["disc"]} == movers]

    def holds(view):
        return len(view["legal"]) == 1 and onto(view) and len(view["path"]) > 3

    visitor, table, view = seated_where(visit, server, "uitbrekers", holds, players=2, path_length=60)
    expect(visitor.page.locator(".ghost")).to_have_count(1)
    assert visitor.page.evaluate(HIDDEN_CONVICTS) == 0
    [(move, below)] = onto(view)
    visitor.press(f"[data-disc={below}]")
    expect(visitor.page.locator(f"[data-disc={below}]")).to_have_attribute("aria-label", re.compile("under"))
    assert {"field": move["to"], "discs": [below, move["disc"]]} in table.look()["view"]["path"]


def test_the_guide_names_its_one_move_where_the_game_would_offer_a_choice(visit):
    visitor = visit(url="#/guide/uitbrekers/4")
    visitor.wait_for("[data-landing='move orange']")
    assert visitor.status == "Your next move in this guide: Move Orange."


def test_a_review_speaks_of_its_seat_and_tells_the_convicts_apart_on_a_phone(visit, tmp_path):
    state = st.load("uitbrekers", players=2, path_length=8).new_state()
    state.play_out(st.Rng(3))
    st.Record.of(state, ["Ada", "Bo"]).write(tmp_path / "game.json")
    visitor = visit()
    page, winner = visitor.page, state.winners[0]
    page.locator("input[type=file]").set_input_files(tmp_path / "game.json")
    page.get_by_label("Whose view").select_option(str(winner))
    page.get_by_role("slider").press("End")
    expect(page.locator(RESULT).locator("h2")).to_have_text(f"{['Ada', 'Bo'][winner]} wins.")
    visitor.press("[data-key=review]")
    page.locator("[data-key=findings]").click()
    page.wait_for_selector("dialog .tells")
    reasons = page.locator("dialog .moment").all_inner_texts()
    assert reasons
    assert not re.search(r"(?i)\byour?\b", " ".join(reasons))
    fills = page.locator("dialog .tells .body").evaluate_all("all => all.map(body => getComputedStyle(body).fill)")
    assert len(set(fills)) == 7
