"""Several people and a bot at one device."""

import pytest

from tests.browser.visitor import RESULT

CURTAIN = ".curtained [data-key=continue]"
PEOPLE = ["Ada", "Bo"]


def shown_secret(page, game):
    if game == "help":
        return page.locator("[data-key^=hand-]").evaluate_all("cards => cards.map(card => card.ariaLabel)")
    return page.locator("[data-key=my-bet] .piece").evaluate_all("discs => discs.map(disc => disc.classList[1])")


def true_secret(view):
    if view["game"] == "help":
        return [card.capitalize().replace("No", "No!") for card in view["hands"][view["seat"]]]
    return [colour for crew in view["bets"][view["seat"]] or [] for colour in crew]


@pytest.mark.parametrize(("game", "options"), [("help", {"target": 2}), ("uitbrekers", {"path_length": 8})])
def test_a_curtain_stands_between_secrets_and_behind_it_none_is_in_the_page(visit, game, options):
    visitor = visit(by="touch")
    page = visitor.page
    visitor.start(game, players=3, people=PEOPLE, **options)
    lifted_by = []

    def check():
        if page.query_selector(CURTAIN):
            assert page.locator(".stage svg:not(.icon svg), .log li, [role=log] p").count() == 0
            name = page.locator(CURTAIN).inner_text().removeprefix("I am ")
            lifted_by.append(PEOPLE.index(name))
        elif page.query_selector(".my-turn") and not page.query_selector(RESULT):
            snapshot = visitor.snapshot(lifted_by[-1])
            assert snapshot["prompt"]
            assert shown_secret(page, game) == true_secret(snapshot["view"])

    visitor.play_until(RESULT, each_time=check)
    assert set(lifted_by) == {0, 1}
