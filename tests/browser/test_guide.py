"""The guided games: that they teach the rules which were chosen, and lead into a real game."""

import itertools

import pytest
from playwright.sync_api import expect

import spieltisch as st
from tests.browser.visitor import CONTINUE, GAMES, RESULT

CHOICES = {option.name: option.choices for option in st.load("help").known_options if hasattr(option, "choices")}
ZAP_LESSONS = {
    "close_row": ("clears the row, however", "clears the whole row"),
    "remove_last": ("row’s last card: p", "removes the row’s last card."),
}


def card(visitor, name):
    return visitor.page.locator(f"[data-key^=hand-][aria-label='{name}']").first


@pytest.mark.parametrize("values", list(itertools.product(*CHOICES.values())), ids="-".join)
def test_each_way_to_play_help_has_a_guide_that_teaches_it_and_leads_into_such_a_game(visit, values):
    rules = dict(zip(CHOICES, values, strict=True))
    visitor, said = visit(stored={"options.help": rules}), []
    visitor.press("[data-key=guide]")
    visitor.play_until(RESULT, each_time=lambda: said.append(visitor.status))
    taught = {zap for zap, lessons in ZAP_LESSONS.items() if any(lesson in " ".join(said) for lesson in lessons)}
    assert taught == {rules["zap"]}
    log = visitor.page.locator(".log").text_content()
    assert ("zaps the last card" in log, " hands " in log) == (
        rules["zap"] == "remove_last",
        rules["helping"] == "caller_plays",
    )
    expect(visitor.page.locator(".panel h2")).to_contain_text("You win")

    learner = visitor.page.locator(".panel .winner th").inner_text()
    visitor.press("[data-key=play]")
    visitor.page.wait_for_url("**/#/table/*")
    real = visitor.snapshot()
    assert st.load("help", **real["view"]["options"]).options == st.load("help", **rules).options
    assert real["seats"][0]["name"] == learner
    assert [bool(seat["bot"]) for seat in real["seats"]] == [False, True, True, True]


def test_a_guide_names_the_house_rules_that_it_does_not_follow(visit):
    visitor = visit(url="#/guide/help", stored={"options.help": {"hand_size": 6, "row_length": 8, "target": 3}})
    expect(visitor.page.locator(".panel")).to_contain_text(
        "What you have set for “Cards in hand” and “Places in the row” counts only in a real game."
    )


@pytest.mark.parametrize("game", GAMES)
def test_that_a_guide_is_short_is_no_house_rule(visit, game):
    visitor = visit(url=f"#/guide/{game}")
    visitor.wait_for(CONTINUE)
    expect(visitor.page.locator(".panel")).not_to_contain_text("What you have set")
    visitor.press("[data-key=rules]")
    expect(visitor.page.locator(f"dialog .{game}").first).to_be_visible()
    expect(visitor.page.locator(f"dialog .{game} .source-O")).to_have_count(0)


@pytest.mark.parametrize("order", [["6", "row"], ["Switch", "6", "row"], ["Switch", "row", "6"]], ids="-".join)
def test_the_guide_takes_the_cards_of_a_switch_in_any_order_and_refuses_only_others(visit, order):
    visitor = visit(url="#/guide/help/5")
    expect(visitor.page.locator(".status")).to_contain_text("take the 11, put in your 6")
    card(visitor, "4").click(force=True)
    expect(visitor.page.locator(".hint")).to_contain_text("Not this one")
    for name in order:
        visitor.press("[data-key=row-11]" if name == "row" else card(visitor, name))
        expect(visitor.page.locator(".hint")).to_be_empty()
    expect(visitor.page.locator(".log")).to_contain_text(" plays a Switch: 11 out, 6 in.")
