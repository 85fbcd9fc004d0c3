"""The companion says who has scored in a round or a race."""

import pytest
from playwright.sync_api import expect

from tests.browser import storage
from tests.browser.axe import audit
from tests.browser.positions import NAMES
from tests.browser.real_table import enter, hurry, keys_of, played, steps_of
from tests.browser.test_companion import PEOPLE, asks, correct
from tests.browser.test_companion_bad_line import dead_line
from tests.browser.test_fit import SMALLEST, misfits

CARD = ".ending-card"
GAMES = {
    "help": (4, {"target": 2, "hand_size": 3}, "round_end"),
    "uitbrekers": (1091, {"path_length": 8, "races": 2, "counting": "skip_occupied"}, "race_end"),
}


def before_the_ending(visit, game, names=PEOPLE, **how):
    """Gives the visitor, the keys that end the first round, those that follow, and the scores after it."""
    seed, options, ending = GAMES[game]
    whole = played(game, seed, players=len(names), **options)
    state, earlier = whole.game.new_state(), None
    for step in whole.steps:
        earlier = state.copy()
        state.apply(step)
        if any(event["type"] == ending for event in state.view(0).to_json()["history"]):
            break
    keys, until_the_end, all_keys = map(keys_of, (earlier, state, whole))
    stored = storage.of_companion_game("kitchen", game, names, [[step] for step in steps_of(earlier)], **options)
    visitor = visit(by="touch", url="#/companion/kitchen", stored=stored, time="running", **how)
    visitor.wait_for(".pad:not([data-checking])")
    return visitor, until_the_end[len(keys) :], all_keys[len(until_the_end) :], state.scores


def until_the_lead(keys):
    return keys[: next(place for place, key in enumerate(keys) if key.startswith("lead")) + 1]


@pytest.mark.parametrize("game", GAMES)
def test_an_ending_says_who_scored_until_the_next_round_is_played(visit, game):
    visitor, ending, onward, scores = before_the_ending(visit, game)
    page = visitor.page
    assert not visitor.sees(CARD)
    enter(visitor, *ending)
    *start, lead = until_the_lead(onward)
    enter(visitor, *start)
    page.reload()
    expect(page.locator(f"{CARD} h2")).to_contain_text("1 is over")
    lines = [f"{name}+{score}{score}" if score else f"{name}0" for name, score in zip(PEOPLE, scores, strict=True)]
    expect(page.locator(f"{CARD} li")).to_have_text(lines)
    assert any(scores)
    enter(visitor, lead)
    expect(page.locator(CARD)).to_have_count(0)


def test_a_round_that_ended_on_a_dead_line_is_told_once(visit):
    visitor, ending, onward, _ = before_the_ending(visit, "help")
    page = visitor.page
    *deal, lead = until_the_lead(onward)
    with dead_line(visitor):
        hurry(visitor, *ending, *deal)
        page.locator("[data-key=panel]").select_option("lead")
        hurry(visitor, lead)
    visitor.wait_for(".pad:not([data-checking])")
    expect(page.locator(CARD)).to_contain_text("Ada was stuck, and Cy could not help. Bo scores a point.")
    enter(visitor, onward[len(deal) + 1])
    expect(page.locator(CARD)).to_have_count(0)
    correct(visitor, 0, "change")
    asks(visitor, "Round 1")
    visitor.press("[data-key=cancel]")
    expect(page.locator(".side-log")).to_contain_text("Round 2")
    assert not visitor.sees(CARD)


@pytest.mark.slow
@pytest.mark.parametrize(("game", "names"), [("help", NAMES[:5]), ("uitbrekers", NAMES)])
def test_an_ending_fits_and_passes_axe_with_the_most_players(visit, game, names):
    visitor, ending, _, _ = before_the_ending(visit, game, names, size=SMALLEST, scripts=["fit.js"], locale="de-DE")
    enter(visitor, *ending)
    expect(visitor.page.locator(f"{CARD} li").last).to_be_in_viewport(ratio=1)
    assert audit(visitor.page) + misfits(visitor.page, languages=["de", "nl"]) == []
