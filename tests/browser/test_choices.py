"""What the tables offer, at known positions of the guided games and at live tables."""

import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser import positions
from tests.browser.positions import against_bots, first_position, has_one_step, open_at, seated_where, verbs_of
from tests.browser.seated import sit
from tests.browser.visitor import OFFERED, RESULT
from tests.server.client import Table


def test_a_joker_offers_its_values_and_can_be_put_back(visit, server):
    visitor, table, view = seated_where(visit, server, "help", lambda view: "joker" in verbs_of(view), players=3)
    page = visitor.page
    visitor.press(page.get_by_role("button", name="Joker").first)
    offered = page.locator("[data-key^=value-]:not([aria-disabled])").evaluate_all(
        "cards => cards.map(card => card.dataset.key.replace('value-', 'joker '))"
    )
    before = table.look(view["seat"])
    assert offered == [step for step in before["legal"] if step.startswith("joker")]
    visitor.press("[data-key=back]")
    expect(page.locator("[data-key^=value-]")).to_have_count(0)
    assert table.look()["version"] == before["version"]


def test_a_switch_shows_what_each_row_card_trades_for_and_backs_out_step_by_step(visit, server):
    def has_short_and_long_tags(view):
        counts = Counter(step.split()[1] for step in view["legal"] if step.startswith("switch")).values()
        return min(counts, default=3) < 3 <= max(counts)

    visitor, _, view = seated_where(visit, server, "help", has_short_and_long_tags, players=3)
    page = visitor.page
    visitor.press(page.get_by_role("button", name="Switch").first)
    trades = [step.split()[1:] for step in view["legal"] if step.startswith("switch")]
    for value in {taken for taken, _ in trades}:
        tag = page.locator(f"g:has(> [data-key=row-{value}]) .bubble").text_content()
        cards = [card for taken, card in trades if taken == value]
        assert tag == ("·".join(cards) if len(cards) < 3 else f"{cards[0]}\N{EN DASH}{cards[-1]}")
    visitor.press(OFFERED)
    assert visitor.status.startswith("Choose the hand card")
    visitor.press("[data-key=back]")
    assert visitor.status == "Choose the card to take from the row."
    page.keyboard.press("Escape")
    expect(page.locator("[aria-pressed=true]")).to_have_count(0)


def test_a_switch_stays_picked_when_a_hand_card_is_touched_next(visit, server):
    def put_in(view):
        trades = [step.split()[1:] for step in view["legal"] if step.startswith("switch")]
        return next((trade for trade in trades if f"play {trade[1]}" in view["legal"]), None)

    visitor, table, view = seated_where(
        visit, server, "help", lambda view: put_in(view) and "zap" in view["legal"], players=3
    )
    page, (taken, card) = visitor.page, put_in(view)
    switch = page.get_by_role("button", name="Switch", exact=True).first
    visitor.press(switch)
    page.get_by_role("button", name="Zap", exact=True).first.click(force=True)
    expect(page.locator(".hint")).to_contain_text("To play another card, put the Switch back first.")
    visitor.press(page.get_by_role("button", name=card, exact=True).first)
    expect(switch).to_have_attribute("aria-pressed", "true")
    assert visitor.status == f"Choose the card of the row to trade for the {card}."
    visitor.press(f"[data-key=row-{taken}]")
    assert table.look()["view"]["history"][len(view["history"])]["step"] == f"switch {taken} {card}"


@pytest.mark.parametrize("round_number", [1, 2])
def test_the_marked_neighbour_is_the_one_who_is_asked_in_either_direction(visit, server, round_number):
    def is_stuck(view):
        return view["legal"] == ["help"] and view["round"] == round_number and not view["behind_no"]

    visitor, table, view = seated_where(visit, server, "help", is_stuck, players=4)
    rescuer, ward = (
        int(visitor.page.locator(f"[data-sitter]:has(.{bond})").get_attribute("data-sitter"))
        for bond in ("rescuer", "ward")
    )
    visitor.press("[data-key=help]")
    assert rescuer == table.look()["view"]["helper"]
    assert ward == (2 * view["seat"] - rescuer) % 4


def test_the_sea_rises_with_the_last_value_and_drains_with_the_row(visit, server):
    visitor, surfaces = visit(), []
    for value in (0, 4, 11):
        steps, view = first_position(
            "help", lambda view, value=value: [0, *(card["value"] for card in view["row"])][-1] == value, players=3
        )
        positions.sit(visitor, open_at(server, "help", steps, players=3), view["seat"])
        surfaces.append(visitor.page.locator(".sea").bounding_box()["y"])
    assert surfaces[0] - 40 > surfaces[1] > surfaces[2] + 40


def test_a_card_that_does_not_fit_says_why(visit, server):
    def holds_a_low_card(view):
        return view["phase"] == "turn" and view["row"] and f"play {view['hands'][view['seat']][0]}" not in view["legal"]

    visitor, _, view = seated_where(visit, server, "help", holds_a_low_card, players=3, specials=[0, 0, 0, 0])
    card = visitor.page.locator("[data-key^=hand-][aria-disabled]").first
    card.click(force=True)
    number = card.get_attribute("aria-label")
    reason = f"Your {number} is not higher than the row’s last card, the {view['row'][-1]['value']}."
    expect(visitor.page.locator(".hint")).to_have_text(reason)


def test_a_call_shows_who_is_asked_and_who_is_passed_over(visit):
    visitor = visit(url="#/guide/help/16")
    visitor.play_until(".passedOver")
    seats = visitor.page.get_by_role("img")
    for words in ("has a No! lying out; is passed over", "Rusty.*calls for help", "Pixel.*is asked"):
        expect(seats.and_(visitor.page.get_by_label(re.compile(words)))).to_have_count(1)


def test_a_bet_can_be_rearranged_until_it_is_placed_and_then_stays_in_view(visit, server):
    visitor = sit(visit, against_bots(server, "uitbrekers"), 0, by="touch")
    for key in ["berth-6", "convict-red", "convict-black", "convict-blue", "convict-black", "convict-green"]:
        visitor.press(f"[data-key={key}]")
    assert visitor.page.locator("[data-key=bet]").is_disabled()
    for colour in ["yellow", "purple", "orange", "black"]:
        visitor.press(f"[data-key=convict-{colour}]")
    visitor.press("[data-key=bet]")
    visitor.page.wait_for_selector("[data-key=roll]")
    bet = [["green", "blue"], ["yellow", "purple"], ["orange", "black"], ["red"]]
    assert visitor.snapshot()["view"]["bets"][0] == bet
    expect(visitor.page.get_by_role("img", name="The bet. Boat 1: Green and Blue; Boat 2: Yellow")).to_be_visible()


def test_a_disc_lands_where_its_ring_was(visit):
    visitor = visit(url="#/guide/uitbrekers/3")
    page = visitor.page
    visitor.play_until("[data-landing='move red']")
    ring = page.locator("[data-landing='move red'] .ghost").evaluate(
        "ghost => ghost.parentNode.getAttribute('transform')"
    )
    page.locator(".ghost").click()
    disc = page.get_by_role("img", name="Red on field 6")
    assert disc.evaluate("disc => disc.parentNode.getAttribute('transform')") == ring


def test_a_covered_disc_can_be_seen_and_a_fourth_coloured_die_is_refused(visit, server):
    visitor, _, _ = seated_where(visit, server, "uitbrekers", lambda view: view["phase"] == "taking", players=2)
    page = visitor.page
    free = page.locator("[data-key^=die-]:not([aria-disabled], [aria-pressed=true], [data-key=die-white])")
    for _ in range(3):
        free.first.click()
    expect(free).to_have_count(0)
    page.locator("[data-key^=die-][aria-disabled]").last.click(force=True)
    expect(page.locator(".hint")).to_have_text(re.compile("Put one back first|is covered"))

    page.goto(f"{server.url}/#/guide/uitbrekers/10")
    visitor.wait_for("[aria-label='Orange on field 5, under Blue']")
    page.locator("[data-disc=orange]").click(trial=True)  # fails if another disc hides it


def test_steps_without_an_alternative_are_played_for_you_on_request_after_a_pause(visit, server):
    visitor, table, view = seated_where(
        visit, server, "help", lambda view: view["legal"] == ["help"], how={"time": "stopped"}, players=3
    )
    prompt = table.look(view["seat"])["prompt"]
    visitor.press("[data-key=settings]")
    visitor.page.get_by_label("Play for me when I have no choice").check()
    for milliseconds, is_played in [(850, False), (1000, True)]:
        visitor.page.clock.run_for(milliseconds)
        visitor.settle()
        assert (table.look(view["seat"])["prompt"] != prompt) == is_played


def test_the_tab_title_shows_your_turn(visit, server):
    visitor, table, view = seated_where(
        visit, server, "uitbrekers", has_one_step, then=lambda view: view["is_over"], players=2, path_length=8
    )
    expect(visitor.page).to_have_title("● Your turn – De Uitbrekers – Spieltisch")
    table.take_first(view["seat"])
    visitor.wait_for(RESULT)
    expect(visitor.page).to_have_title("De Uitbrekers – Spieltisch")


def test_a_double_tap_does_not_press_what_its_first_tap_has_brought_there(visit, server):
    visitor = sit(visit, Table(server), 0, settings={"speed": "normal"})
    visitor.page.locator("[data-key=fill]").dblclick()
    expect(visitor.page.locator("[data-key=bet]")).to_be_enabled()


def test_a_change_of_language_keeps_a_choice_in_the_making(visit, server):
    visitor = sit(visit, Table(server), 0)
    visitor.press("[data-key=convict-green]")
    visitor.press("[data-key=settings]")
    visitor.page.get_by_label("Language").select_option("de")
    expect(visitor.page.locator("[data-key=convict-green]")).to_have_attribute("aria-label", "Grün aus Boot 1 nehmen")
    visitor.page.keyboard.press("Escape")
    expect(visitor.page.locator(".stage [data-key=settings]")).to_be_focused()
