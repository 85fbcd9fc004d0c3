"""The games as they are in the box, where a helper hands a card over and the caller plays it."""

import re

import pytest
from playwright.sync_api import expect

import spieltisch as st
from tests.browser.axe import audit
from tests.browser.positions import first_position, new_table, open_at, verbs_of
from tests.browser.seated import ADA, sit
from tests.browser.visitor import BOX, CONTINUE, DESKTOP, PHONE, RESULT
from tests.server.client import BOT


@pytest.mark.parametrize(("game", "box"), [("help", BOX), ("uitbrekers", {"counting": "skip_occupied"})])
def test_one_touch_sets_the_rules_of_the_box_and_another_undoes_them(visit, game, box):
    visitor = visit(by="touch")
    page = visitor.page
    visitor.set_up(game)
    switch = page.get_by_role("checkbox", name="As in the box")
    expect(switch).to_have_accessible_description(re.compile("^As far as we know it"))
    for options in (box, {}):
        switch.tap()
        visitor.press("[data-key=start]")
        page.wait_for_selector(".stage")
        assert st.load(game, **visitor.snapshot()["view"]["options"]).options == st.load(game, **options).options
        visitor.press("[data-key=home]")
        visitor.unfold("set-up")
        expect(switch).to_be_checked(checked=bool(options))


def test_the_rules_page_follows_the_box(visit):
    visitor = visit()
    visitor.unfold("set-up")
    visitor.page.locator("[data-key=box]").press("Space")
    visitor.press("[data-key=rules]")
    rules = visitor.page.locator("dialog")
    expect(rules).to_contain_text("the helper hands you a card that fits")
    expect(rules).not_to_contain_text("It then lies before the helper")


@pytest.mark.parametrize(("by", "size"), [("touch", PHONE), ("keyboard", DESKTOP)])
def test_a_game_with_cards_handed_over_is_played_to_its_end(visit, server, by, size):
    options = {"players": 3, "hand_size": 2, "target": 1, **BOX}
    steps, view = first_position("help", lambda view: "hand" in verbs_of(view), **options)
    seats = [ADA if seat == view["seat"] else BOT for seat in range(3)]
    table = new_table(server, "help", seats, {"steps": steps}, **options)
    visitor = sit(visit, table, view["seat"], size=size, by=by, reduced_motion="no-preference")
    visitor.play_until(RESULT)
    assert " hands " in visitor.page.locator(".log").text_content()


def at_handed(server, card, phase="playing"):
    options = {"players": 3, **BOX}
    steps, view = first_position(
        "help", lambda view: (view["handed"], view["phase"]) == (card, phase) and view["legal"] != ["sorry"], **options
    )
    return open_at(server, "help", steps, **options), view


@pytest.mark.parametrize("card", ["11", "joker", "switch", "zap", "no"])
def test_the_caller_plays_the_handed_card_with_a_hint_where_there_is_a_choice(visit, server, card):
    table, view = at_handed(server, card)
    visitor = sit(visit, table, view["seat"])
    visitor.wait_for_my_move()
    if len(view["legal"]) > 1:
        visitor.press("[data-key=hint]")
        expect(visitor.page.locator(".status .sentence")).to_have_count(2)
    while visitor.sees(".my-turn"):
        visitor.act()
    expect(visitor.page.locator(".handed")).to_have_count(0)
    played = [event for event in table.look(view["seat"])["view"]["history"][len(view["history"]) :] if "step" in event]
    assert played[0]["seat"] == view["caller"]
    assert played[0]["step"] in view["legal"]


def test_all_see_and_hear_the_handed_card_but_only_those_two_the_one_given_back(visit, server):
    table, view = at_handed(server, "joker", "giving")
    page = sit(visit, table, 3 - view["caller"] - view["helper"]).page
    expect(page.get_by_role("img", name="Joker, handed to")).to_be_visible()
    assert audit(page) == []
    table.take(view["caller"], view["legal"][0])
    expect(page.locator("[role=log]")).to_contain_text(re.compile(r"gives .* a card\."))
    expect(page.locator(".status")).to_contain_text("has got a Joker from")


def test_at_a_shared_device_the_handed_card_is_played_in_the_open_without_the_hand(visit, server):
    table, view = at_handed(server, "joker", "giving")
    visitor = sit(visit, table, 0, 1, 2)
    visitor.press(f".curtained {CONTINUE}")
    visitor.play_until("[data-key=peek]")
    assert not visitor.sees("[data-key^=hand-]")
    assert " draws " not in visitor.page.locator(".log").text_content()
    visitor.press("[data-key=peek]")
    expect(visitor.page.locator("[data-key^=hand-]")).to_have_count(len(view["hands"][view["seat"]]) - 1)
    visitor.play_until(".curtained")
    assert not visitor.sees("[data-key^=hand-]")
