"""De Uitbrekers' board: how many touches a turn takes, what it shows of bets, its scoring show and its guides."""

import re

import pytest
from playwright.sync_api import expect

import spieltisch as st
from tests.browser.positions import first_position, has_one_step, open_at
from tests.browser.seated import ADA, BO, sit
from tests.browser.visitor import RESULT
from tests.engine.scripting import play
from tests.engine.uitbrekers_table import IN_ORDER, REVERSED
from tests.server.client import BOT, Table

MOVE_ALL = "[data-key=move-all]"
TURN_IS_OVER = "[data-key=roll], .stage:not(.my-turn) [aria-label^='Bo,'].acting"
STARTED = [IN_ORDER, REVERSED, "lead 0"]
COUNT_TOUCHES = "window.touches = 0; addEventListener('click', (click) => { touches += click.isTrusted }, true)"


def rolled(**pips):
    return [f"take {' '.join(pips)}", *(f"roll {die} {roll}" for die, roll in pips.items())]


def seated_after(visit, server, steps, seats=(0,), **how):
    table = Table(server, seats=[ADA, BO], terms={"steps": [*STARTED, *steps]}, path_length=24)
    visitor = sit(visit, table, *seats, by="touch", **how)
    visitor.wait_for_my_move()
    visitor.page.evaluate("document.querySelector('[data-key=taken-up]')?.click()")
    return visitor, table


def moves_made(table):
    return [event["step"] for event in table.look()["view"]["history"] if event["type"] in ("move", "back")]


def touch(visitor, *keys):
    for key in keys:
        visitor.press(f"[data-key={key}]")


@pytest.mark.parametrize(("white", "most"), [([], 5), (["die-white"], 7)])
def test_a_turn_takes_five_touches_and_seven_with_the_white_die(visit, server, white, most):
    """Red, Orange and Blue start at least six fields apart, so they cannot meet, whatever is rolled."""
    apart = [*rolled(red=6, yellow=2, green=3), "move red", "move yellow", "move green"]
    apart += [*rolled(red=6, orange=6, green=6), "move red", "move orange", "move green"]
    apart += [*rolled(red=6, orange=1, green=6), "move red", "move orange", "move green"]
    apart += [*rolled(yellow=6, green=1, black=1), "move yellow", "move green", "move black"]
    visitor, table = seated_after(visit, server, apart)
    visitor.page.evaluate(COUNT_TOUCHES)
    touch(visitor, "die-red", "die-orange", "die-blue", *white, "roll")
    visitor.press(MOVE_ALL)
    if white:
        touch(visitor, "pull-green")
    visitor.wait_for(TURN_IS_OVER)
    assert (visitor.page.evaluate("touches"), len(moves_made(table))) == (most, 12 + 3 + len(white))


@pytest.mark.parametrize(
    ("pips", "keys", "moves"),
    [
        ({"red": 2, "green": 2, "blue": 3}, ["die-green"], "move green, move red, move blue"),
        (
            {"red": 2, "green": 2, "blue": 3, "white": 1},
            ["first-green", "pull-blue"],
            "move green, move red, move blue, back blue",
        ),
        (
            {"red": 2, "green": 4, "blue": 6, "white": 1},
            ["die-red", "die-white", "pull-red"],
            "move red, back red, move green, move blue",
        ),
    ],
    ids=["order matters", "order matters before the white", "white in between"],
)
def test_a_touch_plays_on_only_while_nothing_is_left_to_choose(visit, server, pips, keys, moves):
    visitor, table = seated_after(visit, server, rolled(**pips))
    touch(visitor, *keys)
    visitor.wait_for(TURN_IS_OVER)
    assert ", ".join(moves_made(table)) == moves


@pytest.mark.parametrize("seats", [(0,), (0, 1)], ids=["own device", "shared device"])
def test_one_touch_plays_all_dice_on_a_slow_line_and_a_takeback_is_not_played_again(visit, server, seats):
    visitor, table = seated_after(visit, server, rolled(red=1, green=2, blue=3, white=1), seats, scripts=["line.js"])
    visitor.page.evaluate("() => { line.fate = () => ({there: 40, back: 90}); line.socketDelay = () => 30; }")
    visitor.press(MOVE_ALL)
    visitor.wait_for("[data-key=pull-blue]")
    assert moves_made(table) == ["move red", "move green", "move blue"]
    for colour in ("blue", "green"):
        visitor.press("[data-key=takeback]:enabled")
        visitor.wait_for(f"[data-key=die-{colour}][data-next]")
    visitor.settle()
    assert moves_made(table) == ["move red"]


def test_the_remaining_dice_wait_if_another_move_has_come_between(visit, server):
    how = {"settings": {"speed": "normal"}, "time": "stopped"}
    visitor, table = seated_after(visit, server, rolled(red=1, green=2, blue=3, white=1), **how)
    visitor.press(MOVE_ALL)
    visitor.wait_for("[aria-label='Red on field 1']")
    table.take(0, "back red")  # as from another tab
    visitor.page.clock.run_for(300)
    visitor.page.clock.resume()
    visitor.wait_for("[aria-label='Red in the prison']")
    visitor.wait_for(MOVE_ALL)
    assert moves_made(table) == ["move red", "back red"]


def test_the_board_says_what_a_bet_would_score_and_whom_each_seat_has_moved(visit, server):
    steps = [*rolled(red=6, yellow=5, blue=4, white=2), "move red", "move yellow", "move blue", "back yellow"]
    table = Table(server, seats=[ADA, BO], terms={"steps": [*STARTED, *steps]}, path_length=24)
    page = sit(visit, table, 1).page
    evidence = "Ada, 0 points. Last pushed Red, Yellow and Blue. Last pulled Yellow back"
    expect(page.get_by_role("img", name=evidence)).to_be_visible()
    expect(page.locator("[data-key=my-bet]")).to_have_attribute("aria-label", re.compile("score 0 points.$"))
    page = sit(visit, table, 0).page
    expect(page.locator("[data-key=my-bet]")).to_have_attribute("aria-label", re.compile("score 3 points.$"))
    assert page.locator("[data-key=my-bet] .right .piece").count() == 2


def test_an_open_replay_says_what_the_bet_of_each_player_in_turn_would_score(visit, tmp_path):
    steps = [*STARTED, *rolled(blue=4, purple=6, black=5), "move purple", "move black", "move blue"]
    state = play(st.load("uitbrekers", players=2).new_state(), ", ".join(steps))
    st.Record.of(state, ["Ada", "Bo"]).write(tmp_path / "race.json")
    page = visit().page
    page.locator("input[type=file]").set_input_files(tmp_path / "race.json")
    page.get_by_role("slider").press("End")
    expect(page.locator("[data-key=my-bet]")).to_have_attribute("aria-label", re.compile("of Bo.*score 4 points.$"))


SEEN_AT = """time => {
    const how = {opacityProperty: true, visibilityProperty: true};
    const animations = document.querySelector(".board").getAnimations({subtree: true});
    for (const animation of animations) {
        animation.pause();
        animation.currentTime = time;
    }
    const seen = (selector, within = document) =>
        [...within.querySelectorAll(selector)].filter((each) => each.checkVisibility(how));
    const scores = [...document.querySelectorAll(".bets .score")].map((score) => seen("text", score)[0].textContent);
    return [seen(".bets :is(.right, .wrong)").length, scores.map(Number), seen(".bets .won").length];
}"""


# Animations stand still from their start, so that a test can turn them to any time.
HOLD_ANIMATIONS = """() => {
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (...how) {
        const animation = animate.apply(this, how);
        animation.pause();
        return animation;
    };
}"""
IN_SLOW_MOTION = {"settings": {"speed": "normal"}, "reduced_motion": "no-preference", "time": "stopped"}


def at_the_scoring_show(visit, server, options, **how):
    steps, view = first_position("uitbrekers", has_one_step, lambda view: view["is_over"], **options)
    table = open_at(server, "uitbrekers", steps, **options)
    visitor = sit(visit, table, **IN_SLOW_MOTION, **how)
    visitor.wait_for(".board svg")
    visitor.page.evaluate(HOLD_ANIMATIONS)
    table.take_first(view["seat"])
    visitor.page.clock.run_for(1200)
    visitor.wait_for(".bets")
    visitor.page.clock.run_for(1000)  # the show is drawn over several frames
    return visitor, table.look()["view"]


def test_the_scoring_show_gives_nothing_away_and_counts_boat_by_boat(visit, server):
    options = {"players": 3, "path_length": 8, "boat_values": [2, 3, 5, 11]}
    visitor, end = at_the_scoring_show(visit, server, options)

    def scores_after(boats):
        return [
            sum(
                options["boat_values"][boat]
                for boat in range(boats)
                for disc in bet[boat]
                if disc in end["boats"][boat]
            )
            for bet in end["bets"]
        ]

    for boats, time in enumerate([2000, 3600, 5200, 7000, 8600]):
        assert visitor.page.evaluate(SEEN_AT, time) == [3 * min(2 * boats, 7), scores_after(boats), 0]
    assert visitor.page.evaluate(SEEN_AT, 10_000) == [21, end["scores"], len(end["winners"])]
    assert max(end["scores"]) > 0


ROWS_AND_RACE_AT = """time => {
    const how = {opacityProperty: true, visibilityProperty: true};
    for (const animation of document.getAnimations()) animation.currentTime = time;
    const parts = [".bets .slip", ".disc"].map((part) => document.querySelector(part));
    return parts.map((each) => each.checkVisibility(how));
}"""


def test_the_scores_never_lie_over_the_race(visit, server):
    visitor, _ = at_the_scoring_show(visit, server, {"players": 3, "path_length": 8})
    seen = {tuple(visitor.page.evaluate(ROWS_AND_RACE_AT, time)) for time in range(25, 2000, 50)}
    assert seen == {(False, True), (True, False)}


SLIP_AT = """time => {
    const how = {opacityProperty: true, visibilityProperty: true};
    for (const animation of document.getAnimations()) animation.currentTime = time;
    const seen = (selector) => [...document.querySelectorAll(`[data-key=my-bet] ${selector}`)]
        .filter((each) => each.checkVisibility(how));
    return [seen(".right").length, seen("text")[0].textContent];
}"""


def test_the_slip_changes_when_a_move_lands(visit, server):
    visitor, _ = seated_after(visit, server, rolled(red=6, yellow=5, blue=4), **IN_SLOW_MOTION)
    visitor.page.evaluate(HOLD_ANIMATIONS)
    visitor.page.evaluate("document.querySelector('[data-key=die-red]').dispatchEvent(new MouseEvent('click'))")
    visitor.wait_for("[aria-label='Red on field 6']")
    assert [visitor.page.evaluate(SLIP_AT, time) for time in (400, 450)] == [[0, "0"], [1, "1"]]


def test_the_status_says_to_roll_once_the_dice_are_taken(visit, server):
    visitor, _ = seated_after(visit, server, [])
    status = visitor.page.locator(".status")
    touch(visitor, "die-red", "die-green")
    expect(status).to_contain_text("take 3 coloured dice")
    touch(visitor, "die-blue")
    expect(status).to_have_text("Roll your dice, or add the white one first.")
    touch(visitor, "die-white")
    expect(status).to_contain_text("Now roll them.")


def test_a_bot_is_not_said_to_be_betting_while_it_waits_for_a_person(visit, server):
    table = Table(server, seats=[ADA, BO, BOT])
    table.take(0, IN_ORDER)
    expect(sit(visit, table, 0).page.locator(".status")).to_have_text("Bo is betting.")


CHOICES = {option.name: option.choices for option in st.load("uitbrekers").known_options if hasattr(option, "choices")}


@pytest.mark.parametrize("rules", [{name: value} for name, values in CHOICES.items() for value in values], ids=str)
def test_each_way_to_play_has_a_guide_whose_moves_are_right_there(visit, rules):
    visitor, said, records = visit(stored={"options.uitbrekers": rules}), [], []
    visitor.page.on("request", lambda sent: sent.url.endswith("/position") and records.append(sent.post_data_json))
    visitor.set_up("uitbrekers")
    visitor.press("[data-key=guide]")
    visitor.play_until(RESULT, each_time=lambda: said.append(visitor.status))
    record = records[-1]["record"]
    state = st.load("uitbrekers", players=2, path_length=8, **rules).new_state()
    for step in record["steps"]:
        state.apply(state.parse(step))
    assert (state.scores[0], list(state.winners)) == (16, [0])
    assert ("are not counted" in " ".join(said)) == (rules == {"counting": "skip_occupied"})
    for lesson in ("Each die moves", "Blue covers Orange", "Choose Black", "Order matters", "Send Black back"):
        assert lesson in " ".join(said)
    log = visitor.page.locator(".log").text_content()
    assert re.search(r"Blue to field \d, onto Orange", log)
    assert "Yellow to field 7, onto Blue" in log
