"""Several people and a bot at one device."""

from playwright.sync_api import expect

from tests.browser.visitor import CONTINUE, RESULT

CURTAIN = f".curtained {CONTINUE}"
PEOPLE = ["Ada", "Bo"]


def shown_hand(page):
    labels = page.locator("[data-key^=hand-]").evaluate_all("cards => cards.map(card => card.ariaLabel)")
    return [label.lower().removesuffix("!") for label in labels]


def shown_bet(page):
    return page.locator("[data-key=my-bet] .piece").evaluate_all("discs => discs.map(disc => disc.classList[1])")


def lifter(page):
    """Who is asked to lift the curtain, behind which there must be nothing."""
    assert page.locator(".stage svg:not(.icon svg), .log li, [role=log] p").count() == 0
    return PEOPLE.index(page.locator(CURTAIN).inner_text().removeprefix("I am "))


def test_a_hand_is_in_the_page_only_after_its_owner_has_lifted_the_curtain(visit):
    visitor = visit(by="touch")
    page = visitor.page
    visitor.start("help", players=3, people=PEOPLE, target=2, specials=[1, 1, 1, 1], hand_size=2)
    lifted_by, rounds_ended = [], []

    def check():
        if visitor.sees(CURTAIN):
            lifted_by.append(lifter(page))
        elif visitor.sees(CONTINUE):
            rounds_ended.append(visitor.status)
            assert shown_hand(page) == []
            assert "You draw" not in page.locator(".log").text_content()
        elif not visitor.sees(RESULT):
            seat = lifted_by[-1]
            assert visitor.status.startswith(f"{PEOPLE[seat]} – ")
            assert shown_hand(page) == visitor.snapshot(seat)["view"]["hands"][seat]

    visitor.play_until(RESULT, each_time=check)
    assert set(lifted_by) == {0, 1}
    assert rounds_ended[0] == "Round 1 is over"


def test_bets_are_made_behind_the_curtain_and_the_race_is_run_in_the_open(visit):
    visitor = visit(by="touch")
    page = visitor.page
    visitor.start("uitbrekers", players=3, people=PEOPLE, path_length=8, races=2)
    lifted_by = []

    def check():
        if visitor.sees(CURTAIN):
            lifted_by.append(lifter(page))
        elif not visitor.sees(RESULT):
            assert shown_bet(page) == []

    visitor.play_until("[data-key=peek]", each_time=check)
    seat = PEOPLE.index(visitor.status.split()[0])
    visitor.press("[data-key=peek]")
    assert shown_bet(page) == [disc for crew in visitor.snapshot(seat)["view"]["bets"][seat] for disc in crew]
    visitor.press("[data-key=peek]")
    expect(page.locator(".log")).not_to_contain_text("Boat 1:")
    visitor.skip_to(lambda view: view["race"] == 2)
    visitor.play_until("[data-key=peek]", each_time=check)
    assert lifted_by == [0, 1, 0, 1]
