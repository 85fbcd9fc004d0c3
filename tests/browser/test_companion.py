"""Following a game at a real table."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser import storage
from tests.browser.axe import audit
from tests.browser.positions import NAMES
from tests.browser.real_table import THROWN, begin, enter, hurry, keys_of, played, saved
from tests.browser.test_fit import SMALLEST, arrive, misfits
from tests.browser.visitor import BOX, RESULT

PEOPLE = ["Ada", "Bo", "Cy"]
OPENING = ["2", "7", "9", "joker", "lead 0", "2", "5", "4", "6"]
"""Ada has led her 2 and drawn a 5, and the others have played. She holds 5, 7, 9 and a joker."""
BET = ["orange", "red", "yellow", "green", "blue", "purple", "black"]


def at_help(visit, **how):
    """Where the keys of `OPENING` lead."""
    dealt = [[f"draw {card}"] for card in OPENING[:4]]
    entries = [*dealt, ["lead 0"], ["play 2"], ["draw 5"], ["play 4"], ["play 6"]]
    stored = storage.of_companion_game("kitchen", "help", PEOPLE, entries)
    visitor = visit(by="touch", url="#/companion/kitchen", stored=stored, **how)
    asks(visitor, "Your turn: what do you play?")
    return visitor


def asks(visitor, words):
    expect(visitor.page.locator(".status")).to_contain_text(words)


def shows_row(visitor, values):
    expect(visitor.page.get_by_role("img", name=f"Row: {values}.")).to_be_visible()


def key(name):
    return f"[data-key='key {name}']"


def correct(visitor, place, remedy):
    for name in ("entries", f"entry-{place}"):
        visitor.press(f"[data-key={name}]")
    visitor.press(f"dialog [data-key={remedy}]")


@pytest.mark.parametrize(
    ("game", "seed", "options"),
    [
        ("help", 4, {"target": 1, "hand_size": 3}),
        ("help", 4, {"target": 2, "hand_size": 3, **BOX}),
        ("uitbrekers", 1091, {"path_length": 8, "races": 2, "counting": "skip_occupied"}),
    ],
    ids=["help", "help-box", "uitbrekers"],
)
def test_a_whole_game_is_entered_saved_and_opened_again(visit, game, seed, options):
    """The seeds give short games with many kinds of entry."""
    state = played(game, seed, players=3, **options)
    visitor = visit(reduced_motion="no-preference", scripts=["fit.js"])
    visitor.set_up(game)
    visitor.unfold("more")
    visitor.press(f"a[href='#/companion/{game}']")
    begin(visitor, PEOPLE, **options)
    page = visitor.page
    hurry(visitor, *keys_of(state))
    page.wait_for_selector(RESULT)
    winners = sorted(PEOPLE[seat] for seat in state.winners)
    assert sorted(page.locator(".panel .winner th").all_inner_texts()) == winners
    assert misfits(page, languages=["de", "en"]) == []
    page.keyboard.press("Escape")

    file = saved(visitor)
    known = [event["step"] for event in state.view(0).to_json()["history"] if event.get("step")]
    steps = iter(json.loads(file.read_bytes())["steps"])
    assert all(step in steps for step in known)
    visitor.press("[data-key=home]")
    expect(page.locator(".finished .tables")).to_contain_text("Ada, Bo and Cy")
    page.locator("input[type=file]").set_input_files(file)
    page.get_by_role("slider").press("End")
    expect(page.locator(".panel .winner th")).to_have_count(len(winners))


def test_the_coach_marks_a_key_and_reviews_the_game_so_far(visit):
    visitor = at_help(visit)
    page = visitor.page
    visitor.press("[data-key=hint]")
    expect(page.locator(".status .sentence")).to_have_count(2)
    assert page.locator(".key.advised").first.get_attribute("aria-label") in ("7", "9", "Joker")
    enter(visitor, "7", "3")
    asks(visitor, "What does Bo play?")
    assert not visitor.sees("[data-key=hint], .advised")
    visitor.press("[data-key=more]")
    visitor.press("[data-key=review]")
    page.wait_for_selector("[data-key=findings]")
    visitor.press("[data-key=play-on]")
    asks(visitor, "What does Bo play?")
    assert len(visitor.stored("sittings")) == 1


def test_the_coachs_plan_for_a_turn_stays_while_it_is_followed(visit):
    visitor = begin(visit(by="touch", url="#/companion/uitbrekers"), PEOPLE)
    enter(visitor, *BET, "lead 0", "roll red 4", "roll blue 2", "roll green 3", "roll white 1")
    with visitor.page.expect_response("**/hint") as hint:
        visitor.press("[data-key=hint]")
    plan = hint.value.json()["plan"]
    assert len(plan) == 4
    for step in plan:
        expect(visitor.page.locator(".key.advised")).to_have_attribute("data-key", f"key {step}")
        visitor.press(key(step))
    asks(visitor, "What does Bo roll?")


def test_an_impossible_key_says_so_and_undo_takes_back_a_key_or_an_entry(visit):
    visitor = at_help(visit)
    for name, reason in [
        ("5", "The 5 is not higher than the row’s last card, the 6."),
        ("switch", "That hand holds no Switch."),
        ("zap", "That hand holds no Zap."),
    ]:
        visitor.page.locator(key(name)).tap(force=True)
        expect(visitor.page.locator(".hint")).to_contain_text(reason)
    visitor.press(key("joker"))
    asks(visitor, "Which value does the Joker get?")
    visitor.press("[data-key=takeback]")
    asks(visitor, "Your turn")
    visitor.press("[data-key=takeback]")
    asks(visitor, "What does Cy play?")
    shows_row(visitor, "2, 4")


def test_an_earlier_slip_is_changed_and_what_followed_stays(visit):
    visitor = at_help(visit)
    correct(visitor, 7, "change")
    asks(visitor, "Instead of “Lay the 4”: What does Bo play?")
    visitor.press(key("3"))
    shows_row(visitor, "2, 3, 6")
    visitor.page.reload()
    visitor.page.get_by_label("Undo the correction").tap()
    shows_row(visitor, "2, 4, 6")


def test_a_correction_that_makes_a_later_entry_impossible_says_why_and_drops_nothing(visit):
    visitor = at_help(visit)
    enter(visitor, "9", "1")
    correct(visitor, 7, "change")
    asks(visitor, "Instead of")
    visitor.press(key("7"))
    expect(visitor.page.locator(".snag p")).to_have_text(
        "“Lay the 6” cannot come next. The 6 is not higher than the row’s last card, the 7."
    )
    assert audit(visitor.page) == []
    visitor.press(".snag [data-key=change]")
    asks(visitor, "What does Cy play?")
    visitor.press(key("8"))
    shows_row(visitor, "2, 7, 8, 9")


def test_the_decks_counts_can_be_put_right_in_the_middle_of_a_game(visit):
    visitor = begin(visit(url="#/companion/help"), PEOPLE)
    enter(visitor, "1", "1")
    expect(visitor.page.locator(key("1"))).to_be_disabled()
    visitor.press("[data-key=more]")
    visitor.choose_rules(numbers=[7] * 11)
    visitor.press("[data-key=start]")
    enter(visitor, "1")
    asks(visitor, "the last of your hand")


def test_keys_pressed_on_a_dead_line_survive_a_reload_and_are_read_when_it_is_back(visit):
    visitor = at_help(visit, time="running")
    page = visitor.page
    page.route("**/api/**", lambda route: route.abort())
    hurry(visitor, "7", "joker", "joker", "3")
    asks(visitor, "Go on entering")
    page.reload()
    asks(visitor, "Go on entering")
    hurry(visitor, "8")
    expect(page.locator(".collected")).to_contain_text("Joker · 3 · 8")
    visitor.press("[data-key=more]")
    assert json.loads(saved(visitor).read_bytes())["steps"][-1] == "play 7"
    page.keyboard.press("Escape")
    page.unroute("**/api/**")
    page.clock.fast_forward(6000)
    asks(visitor, "Your turn")
    expect(page.locator(".side-log")).to_contain_text("Bo lays a Joker as 3.")
    expect(page.locator(".side-log")).to_contain_text("Cy lays the 8.")


def test_a_slip_on_a_dead_line_is_found_afterwards_and_can_wait(visit):
    visitor = at_help(visit, time="running")
    page = visitor.page
    page.context.set_offline(True)
    hurry(visitor, "joker", "1", "3", "2")
    asks(visitor, "Go on entering")
    page.context.set_offline(False)
    page.clock.fast_forward(6000)
    expect(page.locator(".snag")).to_contain_text("“2” cannot come next.")
    visitor.press("[data-key=later]")
    enter(visitor, "9")
    visitor.press("[data-key=mend]")
    visitor.press(".snag [data-key=change]")
    asks(visitor, "What does Bo play?")
    visitor.press(key("8"))
    asks(visitor, "Your turn")
    expect(page.locator(".side-log")).to_contain_text("Cy lays the 9.")


def test_throws_and_moves_are_collected_on_a_dead_line_in_any_order_of_the_dice(visit):
    visitor = begin(visit(by="touch", url="#/companion/uitbrekers", time="running"), PEOPLE[:2])
    page = visitor.page
    enter(visitor, *BET)
    asks(visitor, "Who begins?")
    page.context.set_offline(True)
    hurry(visitor, "lead 1")
    page.locator("[data-key=panel]").select_option("dice")
    hurry(visitor, "roll white 1", "roll blue 2", "roll blue 3", "roll red 4", "roll green 5", THROWN)
    hurry(visitor, "move red", "back red", "move green", "move blue")
    visitor.press("[data-key=next-throw]")
    hurry(visitor, "roll yellow 6")
    page.context.set_offline(False)
    page.clock.fast_forward(6000)
    asks(visitor, "Your turn: what do you roll?")
    expect(page.locator(key("roll yellow 6"))).to_have_attribute("aria-pressed", "true")
    expect(page.locator(".side-log")).to_contain_text("moves Blue to field 3, onto Red.")


def test_two_tabs_follow_one_game_and_a_deleted_one_is_gone(visit):
    visitor = begin(visit(by="touch", url="#/companion/help"), PEOPLE)
    page = visitor.page
    enter(visitor, *OPENING)
    other = page.context.new_page()
    other.goto(page.url)
    other.locator(key("7")).click()
    asks(visitor, "Which card did you draw?")
    visitor.press("[data-key=home]")
    page.get_by_label("Delete this game of Help!").tap()
    visitor.press("[data-key=confirm]")
    expect(other.locator(".alarm")).to_contain_text("This browser has no such game.")


def test_a_saved_game_is_carried_on_in_another_browser(visit):
    visitor = at_help(visit)
    visitor.press("[data-key=more]")
    other = visit()
    other.page.locator("input[type=file]").set_input_files(saved(visitor))
    other.press("[data-key=play-on]")
    asks(other, "Your turn: what do you play?")
    shows_row(other, "2, 4, 6")


def test_the_keyboard_enters_a_game(visit):
    visitor = begin(visit(by="keyboard", url="#/companion/help"), PEOPLE)
    for name in OPENING[:6]:
        visitor.page.wait_for_selector(f"{key(name)}:not([aria-disabled])")
        visitor.press(key(name))
    expect(visitor.page.locator("[role=log]")).to_contain_text("Ada lays the 2.Which card did you draw?")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "stages"),
    [
        ("help", [["2", "7", "9", "switch"], ["lead 0", "2", "5", "4", "6", "7", "8", "switch"]]),
        ("uitbrekers", [BET[:3], BET[3:], ["lead 0", "roll red 1", "roll blue 2", "roll green 3"], ["roll white 6"]]),
    ],
)
def test_each_panel_fits_and_passes_axe(visit, game, stages):
    visitor = begin(arrive(visit, size=SMALLEST, url=f"#/companion/{game}"), NAMES[:5] if game == "help" else NAMES)
    page, found = visitor.page, []
    for keys in stages:
        enter(visitor, *keys)
        found += audit(page) + misfits(page, languages=["de", "nl", "en"])
        page.keyboard.press("Escape")
    page.context.set_offline(True)
    visitor.press("[data-key=takeback]")
    visitor.press("[data-key=takeback]")
    page.wait_for_selector(".collected")
    found += misfits(page, languages=["de", "nl"])
    assert not found, "\n".join(map(str, found))
