"""Several people and a bot at one device."""

import pytest
from playwright.sync_api import expect

from tests.browser.positions import first_position, has_one_step, new_table, open_at, positions
from tests.browser.seated import ADA, BO, CY, sit
from tests.browser.visitor import BOX, CONFIRM, CONTINUE, DESKTOP, GAMES, OFFERED, PHONE, PHONE_ON_ITS_SIDE, RESULT

CURTAIN = f".curtained {CONTINUE}"
PEOPLE = ["Ada", "Bo"]


def shown_hand(page):
    labels = page.locator("[data-key^=hand-]").evaluate_all("cards => cards.map(card => card.ariaLabel)")
    return [label.lower().removesuffix("!") for label in labels]


def shown_bet(page):
    return page.locator("[data-key=my-bet] .piece").evaluate_all("discs => discs.map(disc => disc.classList[1])")


def lifter(page):
    """Who is asked to lift the curtain, behind which there must be nothing."""
    assert page.locator(".stage svg:not(.icon svg, .portrait, .unseen), .log li, [role=log] p").count() == 0
    return PEOPLE.index(page.locator(CURTAIN).inner_text().removesuffix(" is ready"))


def test_a_hand_is_in_the_page_only_after_its_owner_has_lifted_the_curtain(visit):
    visitor = visit(by="touch")
    page = visitor.page
    visitor.start("help", players=3, people=PEOPLE, target=2, hand_size=3, specials=[2, 2, 2, 2])
    lifted_by, rounds_ended = [], []

    def check():
        if visitor.sees(CURTAIN):
            lifted_by.append(lifter(page))
        elif visitor.sees(CONTINUE):
            rounds_ended.append(visitor.status)
            assert shown_hand(page) == []
            assert " draws " not in page.locator(".log").text_content()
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
    for _ in range(12):
        visitor.wait_for_my_move()
        check()
        visitor.act()
    visitor.skip_to(lambda view: view["race"] == 2)
    visitor.play_until("[data-key=peek]", each_time=check)
    assert lifted_by == [0, 1, 0, 1]
    visitor.skip_to_the_result()


def seated(visit, server, game, scripts=(), rules=None, steps=(), **how):
    """Only people, with hints, on a line that the test can spoil."""
    options = {"target": 3, "hand_size": 2} if game == "help" else {"path_length": 8, "races": 2}
    people = [ADA, BO, CY] if game == "help" else [ADA, BO]
    table = new_table(server, game, people, {"hints": True, "steps": list(steps)}, **options, **(rules or {}))
    visitor = sit(visit, table, *range(len(people)), scripts=["line.js", *scripts], **how)
    visitor.wait_for(f"{CURTAIN}, [data-key=peek]")
    return visitor


def where_the_race_is_on(visit, server, holds, then=None):
    """Two people at one device, at the first such position."""
    options = {"players": 2, "path_length": 8, "races": 2}
    steps, _ = first_position("uitbrekers", holds, then, **options)
    visitor = sit(visit, open_at(server, "uitbrekers", steps, **options), 0, 1)
    visitor.wait_for("[data-key=peek]")
    return visitor


def shortly_before_the_second_race():
    game = positions("uitbrekers", 2, players=2, path_length=8, races=2)
    return [steps for steps, view in game if view["race"] == 1][-8]


@pytest.mark.parametrize(
    ("game", "rules", "start", "seed"),
    [
        ("help", {}, list, 1),
        ("help", BOX, list, 2),
        ("uitbrekers", {}, list, 1),
        ("uitbrekers", {}, shortly_before_the_second_race, 2),
    ],
    ids=["help", "help-box", "first-race", "second-race"],
)
def test_no_touch_and_no_fault_of_the_line_shows_a_secret_to_anyone_but_its_holder(
    visit, server, game, rules, start, seed
):
    how = {"settings": {"speed": "normal"}, "reduced_motion": "no-preference"}
    page = seated(visit, server, game, scripts=["restless_hands.js"], rules=rules, steps=start(), **how).page
    page.evaluate("seed => { line.hurry(40); line.spoil(seed, 30, 0.1); hands.watch(); }", seed)
    page.evaluate("how => hands.play(...how)", [seed, 25, f"{CONTINUE}, {CONFIRM}, {OFFERED}"])
    assert page.evaluate("hands.leaks") == []
    assert page.evaluate("hands.secretsSeen > 20 && line.mishaps > 2 && hands.hasTakenBack")


@pytest.mark.parametrize("game", GAMES)
def test_the_watcher_notices_a_secret_that_its_owner_does_not_hold(visit, server, game):
    visitor = seated(visit, server, game, scripts=["restless_hands.js"])
    visitor.page.evaluate("hands.watch()")
    visitor.press(CURTAIN)  # past the hands, which then know of no holder
    visitor.page.wait_for_selector(".my-turn")
    assert visitor.page.evaluate("hands.leaks") != []


@pytest.mark.parametrize("game", GAMES)
def test_a_secret_goes_with_the_touch_that_sends_and_a_stalled_socket_is_not_green(visit, server, game):
    visitor = seated(visit, server, game, time="running")
    page = visitor.page
    page.evaluate("line.isStalled = true")
    while not page.evaluate("line.sent.size"):
        visitor.act()
    assert not visitor.sees("[data-key^=hand-], [data-key^=convict-], [data-key=my-bet]")
    page.clock.fast_forward(4000)
    expect(page.locator(".notice")).to_contain_text("gone quiet")
    expect(page.locator("[data-light]")).to_have_attribute("data-light", "offline")
    assert not visitor.sees(CURTAIN)
    page.evaluate("line.isStalled = false")
    page.clock.fast_forward(15_000)
    page.wait_for_selector(CURTAIN)


def test_the_curtain_stays_down_until_the_hand_has_come(visit, server):
    visitor = seated(visit, server, "help")
    held = visitor.hold("**/api/tables/*")
    visitor.press(CURTAIN)
    assert visitor.page.locator(".curtained [aria-busy=true]").inner_text() == "One moment…"
    held[0].continue_()
    visitor.page.wait_for_selector("[data-key=hand-0]")


def test_a_hint_on_the_open_table_keeps_its_reason_until_the_bet_is_shown(visit, server):
    visitor = where_the_race_is_on(visit, server, lambda view: view["phase"] == "taking")
    status = visitor.page.locator(".status .sentence")
    visitor.press("[data-key=hint]")
    expect(status.last).to_have_text("For the reason, choose “Show Annemieke’s bet”.")
    step = status.first.inner_text()
    visitor.press("[data-key=peek]")
    expect(status.last).not_to_contain_text("For the reason")
    expect(status.first).to_contain_text(step.removesuffix("."))
    assert "%" not in step


@pytest.mark.parametrize("size", [PHONE, PHONE_ON_ITS_SIDE, DESKTOP], ids=["upright", "sideways", "desktop"])
@pytest.mark.parametrize("game", GAMES)
def test_a_repeated_tap_never_lands_on_the_next_persons_secret(visit, server, game, size):
    visitor = seated(visit, server, game, size=size, by="touch")
    page = visitor.page
    page.evaluate("() => addEventListener('click', ({x, y}) => { window.tapped = [x, y] }, true)")
    visitor.act()
    met = 0
    while met < 8:
        visitor.wait_for_my_move()
        met += visitor.sees(f"{CURTAIN}, [data-key=peek]")
        assert not page.evaluate(
            "keys => document.elementFromPoint(...tapped).closest(keys)", f"{CURTAIN}, [data-key=peek]"
        )
        assert visitor.act()


def test_a_repeated_key_does_not_lift_the_next_curtain(visit, server):
    visitor = seated(visit, server, "uitbrekers", by="keyboard")
    visitor.play_until("[data-key=bet]:enabled")
    visitor.act()
    visitor.page.wait_for_selector(CURTAIN)
    for key in ("Enter", "Space"):
        visitor.page.keyboard.press(key)
    assert lifter(visitor.page) == 1


def test_a_race_that_ends_while_a_bet_is_shown_has_its_result(visit, server):
    visitor = where_the_race_is_on(visit, server, has_one_step, then=lambda view: view["race"] == 2)
    visitor.press("[data-key=peek]")
    assert shown_bet(visitor.page) != []
    visitor.play_until(".bets")
    assert visitor.status == "Race 1 is over"
    assert shown_bet(visitor.page) == []


def test_the_curtain_falls_when_the_tab_is_left(visit, server):
    visitor = seated(visit, server, "help")
    visitor.play_until("[data-key=hand-0]")
    visitor.page.evaluate("""() => {
        Object.defineProperty(document, "hidden", {value: true});
        document.dispatchEvent(new Event("visibilitychange"));
    }""")
    visitor.page.wait_for_selector(CURTAIN)
    assert shown_hand(visitor.page) == []
