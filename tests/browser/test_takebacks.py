"""Taking a move back, and abandoning a game."""

from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser.axe import audit
from tests.browser.evening import SMALLEST_PIECE
from tests.browser.legibility import cut_off
from tests.browser.seated import ADA, BO, CY, sit
from tests.browser.visitor import CONTINUE, DESKTOP, GAMES, RESULT
from tests.server.client import BETS, BOT, Table, body, http
from tests.server.test_takebacks import DEALT, RACE, ROLLED, race, take_back, vote
from tests.support.waiting import eventually

TAKE_BACK = "[data-key=takeback]"
HAND = "[data-key^=hand-]"


@pytest.fixture
def visit(visit):
    return partial(visit, scripts=["lingering.js"])


def cards(server, seats=(ADA, BO, CY)):
    """Ada has opened with her 1, and has drawn."""
    table = Table(server, "help", seats, terms={"steps": DEALT}, hand_size=2, target=3)
    table.take_first(0)
    return table


def log(visitor):
    return visitor.page.locator(".side-log li").all_text_contents()


def is_shown(visitor, selector):
    """Whole, and with nothing over it."""
    return visitor.page.locator(selector).first.evaluate("""element => {
        const {left, top, right, bottom} = element.getBoundingClientRect();
        const atItsMiddle = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
        return left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight && element.contains(atItsMiddle);
    }""")


@pytest.mark.parametrize("game", GAMES)
def test_against_bots_a_move_is_taken_back_at_once_and_the_log_keeps_its_place(visit, server, game):
    seats = (ADA, BOT, BOT)
    table = cards(server, seats) if game == "help" else race(server, RACE, seats, path_length=24)
    if game == "uitbrekers":
        table.take_first(0)
    server.finish_due_work()
    ada = sit(visit, table, 0, by="keyboard")
    expect(ada.page.locator(TAKE_BACK)).to_have_accessible_name("Take back my move")
    ada.wait_for(f"{TAKE_BACK}:enabled")
    ada.press(TAKE_BACK)
    said = "Ada takes a move back, having seen what followed."
    expect(ada.page.locator(".hint")).to_have_text(said)
    expect(ada.page.locator(TAKE_BACK)).to_be_disabled()
    ada.wait_for(".my-turn")
    then = log(ada)
    assert then[0] == said
    assert "taken up from a record" in then[1]
    table.take_first(0)
    ada.page.reload()
    eventually(lambda: len(log(ada)) > len(then))
    assert log(ada)[-len(then) :] == then


def test_friends_are_asked_and_the_asker_can_withdraw_and_is_told_of_a_no(visit, server):
    table = cards(server)
    ada, bo = sit(visit, table, 0), sit(visit, table, 1, by="touch")
    question = bo.page.locator(".question")
    ada.page.get_by_role("button", name="Ask to take back my move").click()
    expect(ada.page.locator(".question")).to_contain_text("Waiting for Bo and Cy.")
    expect(question).to_contain_text("Ada asks to take a move back. To be undone: “Ada lays the 1”. The same rolls")
    assert (
        question.bounding_box()["y"] + question.bounding_box()["height"]
        <= bo.page.locator(".board").bounding_box()["y"]
    )
    assert audit(bo.page) == []
    ada.press("[data-key=withdraw]")
    expect(bo.page.locator(".hint")).to_have_text("Ada has withdrawn the request.")
    expect(question).to_be_empty()

    ada.press(TAKE_BACK)
    bo.press("[data-key=decline-1]")
    expect(ada.page.locator(".question")).to_contain_text("Bo does not agree to the takeback.")
    ada.press("[data-key=noted]")
    ada.press(TAKE_BACK)
    expect(ada.page.locator(".hint")).to_contain_text("just been declined")

    table.take_first(1)
    expect(ada.page.locator(".side-log")).to_contain_text("Bo lays")
    ada.press(TAKE_BACK)
    expect(question).to_contain_text("Also undone: your move.")
    bo.press("[data-key=agree-1]")
    expect(ada.page.locator(".question")).to_contain_text("Waiting for Cy.")
    vote(table, 2)
    for seat, friend in enumerate((ada, bo)):
        expect(friend.page.locator(".hint")).to_contain_text("Ada takes a move back")
        assert not [line for line in log(friend) if " lays " in line]
        hand = friend.page.locator(HAND).evaluate_all("cards => cards.map(card => card.ariaLabel)")
        assert hand == table.look(seat)["view"]["hands"][seat]


@pytest.mark.parametrize(("asker", "reader", "third"), [(0, 1, 2), (2, 1, 0)], ids=["in turn", "ahead of their turn"])
def test_the_question_names_ones_own_bet_and_shows_nobodys(visit, server, asker, reader, third):
    table = Table(server, seats=(ADA, BO, CY))
    for seat in (asker, reader):
        table.take(seat, BETS[seat])
    body(take_back(table, asker))
    name = table.look()["seats"][asker]["name"]
    for seat, whose in ((reader, "your"), (third, "Bo’s")):
        expect(sit(visit, table, seat).page.locator(".question p")).to_have_text(
            f"{name} asks to take a move back. To be undone: {name}’s bet. Also undone: {whose} bet. "
            "The same rolls and cards will come again."
        )


def test_someone_whose_seat_a_bot_plays_for_the_moment_is_asked_about_their_moves_and_can_answer(visit, server):
    table = cards(server)
    table.take_first(1)
    assert table.ask(1, "PUT", "seats/1/stand-in").is_success
    body(take_back(table, 0))
    vote(table, 2)
    bo = sit(visit, table, 1)
    expect(bo.page.locator(".question")).to_contain_text("Also undone: your move.")
    bo.press("[data-key=agree-1]")
    expect(bo.page.locator(".hint")).to_contain_text("Ada takes a move back")


def test_at_a_shared_device_the_owners_answer_one_by_one_at_the_open_table(visit, server):
    table = cards(server)
    device = sit(visit, table, 0, 1, 2)
    page = device.page
    device.press(f".curtained {CONTINUE}")
    page.wait_for_selector(HAND)
    page.get_by_role("button", name="Ask to take back the move of Ada").click()
    for seat, name in ((1, "Bo"), (2, "Cy")):
        expect(page.locator(".question")).to_contain_text(f"{name}, do you agree?")
        assert not device.sees(f"{HAND}, .curtain")
        assert " draws " not in page.content()
        device.press(f"[data-key=agree-{seat}]")
    expect(page.locator(CONTINUE)).to_have_text("Ada is ready")
    assert not device.sees(HAND)


def test_a_step_without_a_choice_waits_after_its_takeback_so_that_the_choice_before_is_reached(visit, server):
    table = race(server, ROLLED, (ADA, BO, CY), path_length=24)
    for disc in ("red", "green"):
        table.take(0, f"move {disc}")
    ada = sit(visit, table, 0, settings={"playForced": True}, scripts=(), before=lambda page: page.clock.install())
    expect(ada.page.locator(".side-log")).to_contain_text("moves Blue to field 3")
    ada.press(TAKE_BACK)
    expect(ada.page.locator(".side-log")).to_contain_text("takes a move back")
    ada.wait_for(".my-turn")
    ada.page.clock.run_for(3000)
    assert (ada.sees(".my-turn"), table.look(0)["legal"]) == (True, ["move blue"])
    ada.press(TAKE_BACK)
    eventually(lambda: len(table.look(0)["legal"]) == 2)


def test_a_table_without_takebacks_and_a_spectator_have_no_such_button(visit, server):
    assert not sit(visit, Table(server, terms={"takebacks": False}), 0).sees(TAKE_BACK)
    assert not sit(visit, Table(server)).sees(TAKE_BACK)


def test_the_question_fits_the_smallest_phone_with_the_longest_names(visit, server):
    table = race(server, RACE, [{"name": letter * 40} for letter in "WMO"])
    table.take(0, "take red green blue")
    body(take_back(table, 0))
    device = sit(visit, table, 1, 2, size={"width": 320, "height": 568}, locale="de-DE")
    device.wait_for("[data-key=agree-1]")
    assert all(is_shown(device, each) for each in ("[data-key=agree-1]", "[data-key=decline-1]", ".question p"))
    device.page.locator(".board").evaluate("board => board.scrollIntoView({block: 'center'})")
    assert is_shown(device, ".board")


def test_a_game_is_abandoned_once_everyone_agrees_and_has_no_winner(visit, server):
    table = cards(server, (ADA, BO, BOT))
    ada, bo = sit(visit, table, 0, size=DESKTOP), sit(visit, table, 1)
    ada.press("[data-key=people]")
    ada.page.get_by_role("button", name="Propose to abandon the game").click()
    expect(bo.page.locator(".question")).to_contain_text("Ada proposes to abandon the game.")
    bo.press("[data-key=agree-1]")
    ada.wait_for(RESULT)
    ada.page.reload()
    for friend in (ada, bo):
        expect(friend.page.locator(f"{RESULT} h2")).to_have_text("The game was abandoned")
        expect(friend.page.locator(RESULT)).to_contain_text("Nobody wins")
        expect(friend.page.locator(".status")).to_have_text("The game was abandoned")
        assert not friend.sees(f"{TAKE_BACK}, .my-turn")
    ada.page.get_by_role("link", name="Look back").click()
    ada.wait_for("[data-key=play-on]:enabled")


def test_alone_with_bots_abandoning_asks_first_and_a_closed_table_says_so(visit, server):
    ada = sit(visit, table := cards(server, (ADA, BOT, BOT)), 0)
    ada.press("[data-key=people]")
    ada.press("[data-key=abandon]")
    expect(ada.page.locator("dialog")).to_contain_text("ends for good")
    assert table.look()["ending"] is None
    ada.press("[data-key=confirm]")
    expect(ada.page.locator(f"{RESULT} h2")).to_have_text("The game was abandoned")
    closed = Table(server, seats=(ADA, BOT, BOT))
    watcher = sit(visit, closed)
    assert http.delete(closed.url, headers=closed.headers(0)).is_success
    expect(watcher.page.locator(f"{RESULT} h2")).to_have_text("The table was closed")


def test_a_question_leaves_the_races_pieces_large_enough_to_touch(visit, server):
    table = race(server, RACE)
    body(table.ask(1, "POST", "abandon"))
    page = sit(visit, table, 0, locale="de-DE").page
    page.wait_for_selector("[data-key=agree-0]")
    for width, height, least in [(360, 640, 43.9), (320, 568, 38.9), (640, 360, 43.9)]:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("eyes.painted()")
        assert least <= page.evaluate(SMALLEST_PIECE) < 60
        assert cut_off(page) == []
