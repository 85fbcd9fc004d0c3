"""Table talk between several browsers."""

from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser.axe import audit
from tests.browser.evening import (
    LONG_NAME,
    SMALL_CONTROLS,
    SMALLEST_PIECE,
    after_a_game,
    at_the_table,
    browser_of,
    in_the_group,
)
from tests.browser.positions import first_position
from tests.browser.seated import ADA, sit
from tests.browser.visitor import DESKTOP, PHONE, PHONE_ON_ITS_SIDE, RESULT
from tests.server.client import BOT, OPEN, SHORT, Table
from tests.server.people import Evening, Person
from tests.support.waiting import eventually

TALK, TEXT = "[data-key=talk]", "[data-key=talk-text]"
IN_THE_WAY = """selector => {
    const talk = document.querySelector(selector).getBoundingClientRect();
    const meets = box => box.width && Math.min(box.right, talk.right) - Math.max(box.left, talk.left) > 1
        && Math.min(box.bottom, talk.bottom) - Math.max(box.top, talk.top) > 1;
    const isOutside = box => Math.min(box.left, box.top, innerWidth - box.right, innerHeight - box.bottom) < -1;
    const needed = [...document.querySelectorAll(".table, .board .control, .status, .actions button")];
    const faults = needed.filter(part => [meets, isOutside].some(fault => fault(part.getBoundingClientRect())));
    const board = document.querySelector(".board").getBoundingClientRect();
    return [
        ...faults.map(part => part.outerHTML.slice(0, 80)),
        ...(isOutside(talk) || talk.height < 44 ? ["the talk is not in sight"] : []),
        ...(Math.min(board.width, board.height) < 200 ? ["the board is too small"] : []),
    ];
}"""


@pytest.fixture
def visit(visit):
    return partial(visit, scripts=["lingering.js"])


def wait_for_the_talk(visitor):
    """A line that is said before the page has first heard the talk does not count as new."""
    visitor.press(TALK)
    visitor.wait_for(".talk-lines")
    expect(visitor.page.locator(".talk-lines")).not_to_contain_text("…")
    visitor.press("[data-key=talk-close]")


def write(visitor, text):
    visitor.page.locator(TEXT).fill(text)
    visitor.page.keyboard.press("Enter")


def said(visitor):
    return visitor.page.locator(".said")


def say(person, evening, **words):
    assert person.ask("POST", f"{evening.path}/talk", **words).status_code == 204


def test_each_reads_a_phrase_in_their_language_text_stays_text_and_what_is_new_is_marked(visit, server):
    evening = Evening(server, ("Anna", "Ben"), bots=[BOT])
    sockets = []
    anna = at_the_table(visit, evening, 0, by="keyboard")
    ben = at_the_table(
        visit, evening, 1, locale="nl-NL", before=lambda page: page.on("websocket", lambda new: sockets.append(new))
    )
    wait_for_the_talk(ben)
    anna.press(TALK)
    anna.press("[data-key=say-good_luck]")
    expect(ben.page.locator(".glimpse")).to_have_text("Anna Succes!")
    markup = "<img src=x onerror=alert(1)> {name} &amp;"
    write(anna, markup)
    expect(ben.page.locator(".talk-voice p")).to_have_text(["Anna: Succes!", f"Anna: {markup}"])
    expect(ben.page.locator(TALK)).to_have_attribute("aria-label", "Chat, 2 ongelezen berichten")
    expect(said(anna)).to_have_text(["Anna Good luck!", f"Anna {markup}"])
    expect(anna.page.locator(".talk-voice")).to_be_empty()
    assert audit(anna.page) == []
    anna.page.keyboard.press("Escape")
    expect(anna.page.locator(TALK)).to_be_focused()
    assert (anna.sees(".unread"), len(sockets)) == (False, 1)

    ben.page.reload()
    expect(ben.page.locator(".unread")).to_have_text("2")
    expect(ben.page.locator(".talk-voice")).to_be_empty()
    ben.press(TALK)
    expect(said(ben)).to_have_count(2)
    ben.page.reload()
    say(evening.people[0], evening, phrase="party")
    expect(ben.page.locator(".unread")).to_have_text("1")


def test_a_line_shows_at_once_and_is_sent_again_until_it_is_stored_once(visit, server):
    evening = Evening(server, ("Anna", "Ben"), "uitbrekers")
    anna = at_the_table(visit, evening, 0, scripts=["line.js"])
    anna.press(TALK)
    expect(anna.page.locator(".talk-lines")).to_contain_text("Nobody has said anything")
    anna.page.evaluate("line.isStalled = true; line.fate = () => ({there: 0, back: 'fails'})")
    write(anna, "one")
    write(anna, "two")
    expect(said(anna)).to_have_text(["Anna one on its way…", "Anna two on its way…"])
    expect(anna.page.locator(".conversation > .alarm")).to_contain_text("Sending it again")
    anna.page.evaluate("line.fate = () => ({there: 0, back: 0})")
    expect(said(anna)).to_have_text(["Anna one", "Anna two"])
    anna.page.evaluate("line.isStalled = false; line.cutSockets()")
    expect(anna.page.locator(".said[title]")).to_have_text(["Anna one", "Anna two"])
    expect(said(anna)).to_have_count(2)


def test_the_limits_are_stated_and_a_refused_text_is_given_back(visit, server, clock):
    clock.stop()
    evening = Evening(server, ("Anna", "Ben"), "uitbrekers")
    anna = at_the_table(visit, evening, 0)
    anna.press(TALK)
    field, alarm = anna.page.get_by_label("up to 280 characters"), anna.page.locator(".conversation > .alarm")
    write(anna, "\u200b")
    expect(alarm).to_contain_text("one line of visible text")
    expect(field).to_have_value("\u200b")
    field.fill("x" * 300)
    expect(anna.page.locator(".talk-form small")).to_have_text("280/280")
    eventually(lambda: evening.people[0].ask("POST", f"{evening.path}/talk", phrase="wow").status_code == 429)
    anna.page.evaluate("for (const _ of 'abc') document.querySelector('[data-key=say-hello]').click()")
    expect(alarm).to_contain_text("You can say 20 things a minute.")


def test_muting_holds_on_all_of_ones_devices_and_can_be_undone(visit, server):
    evening = after_a_game(server, ("Anna", "Ben", "Cem"))
    _, ben, cem = evening.people
    say(ben, evening, text="noise")
    phone = in_the_group(visit, evening, 0)
    phone.page.locator(TEXT).scroll_into_view_if_needed()
    phone.press("[data-key=talk-muting]")
    phone.page.get_by_role("button", name="Mute Ben").click()
    eventually(lambda: evening.people[0].get("me")["muted"])
    say(ben, evening, text="more noise")
    say(cem, evening, text="hello")
    expect(phone.page.locator(".talk-voice")).to_have_text("Cem: hello")
    eventually(lambda: evening.people[0].get("me/tables")["groups"][0]["unread"] == 0)
    phone.page.goto("about:blank")
    say(ben, evening, text="din")
    say(cem, evening, text="bye")

    laptop = browser_of(visit, evening.people[0].further_device(), f"table/{evening.table.opened['id']}", size=DESKTOP)
    laptop.play_until(RESULT)
    expect(laptop.page.locator(".unread")).to_have_text("1")
    laptop.press(TALK)
    expect(said(laptop)).to_have_text(["Cem hello", "Cem bye"])
    laptop.press("[data-key=talk-muting]")
    laptop.page.get_by_role("button", name="Unmute Ben").click()
    laptop.press("[data-key=talk-muting]")
    expect(said(laptop)).to_have_text(["Ben noise", "Ben more noise", "Cem hello", "Ben din", "Cem bye"])
    expect(laptop.page.locator(".talk-voice")).to_be_empty()
    assert evening.people[0].ask("PUT", f"me/muted/{cem.get('me')['id']}").is_success
    expect(said(laptop)).to_have_text(["Ben noise", "Ben more noise", "Ben din"])


def test_muting_one_person_at_a_shared_device_leaves_the_other_heard(visit, server):
    pair, cem = Person(server), Person(server, "Cem")
    table = Table(server, "uitbrekers", [{"name": "Anna"}, {"name": "Ben"}, OPEN], by=pair)
    cem.join(table)
    shared, phone = (browser_of(visit, person, f"table/{table.opened['id']}") for person in (pair, cem))
    for visitor in (shared, phone):
        visitor.press(TALK)
    for name in ("Anna", "Ben"):
        shared.page.locator("[data-key=talk-speaker]").select_option(label=name)
        write(shared, f"This is {name}")
    expect(said(phone)).to_have_count(2)
    phone.press("[data-key=talk-muting]")
    phone.page.get_by_role("button", name="Mute Anna").click()
    phone.press("[data-key=talk-muting]")
    expect(said(phone)).to_have_text(["Ben This is Ben"])


def test_what_is_read_on_one_device_is_read_on_the_others(visit, server):
    evening = Evening(server, ("Anna", "Ben"), "uitbrekers")
    anna, ben = evening.people
    route = f"table/{evening.table.opened['id']}"
    say(ben, evening, text="one")
    phone, laptop = browser_of(visit, anna, route), browser_of(visit, anna.further_device(), route)
    expect(laptop.page.locator(".unread")).to_have_text("1")
    phone.press(TALK)
    expect(laptop.page.locator(".unread")).to_have_count(0)
    phone.press("[data-key=talk-close]")
    say(ben, evening, text="two")
    expect(browser_of(visit, anna.further_device(), route).page.locator(".unread")).to_have_text("1")


def test_a_read_mark_that_never_reached_the_server_is_sent_when_the_talk_is_read_again(visit, server):
    evening = Evening(server, ("Anna", "Ben"), "uitbrekers")
    anna, ben = evening.people
    say(ben, evening, text="one")
    phone = at_the_table(visit, evening, 0)
    phone.page.route("**/talk/read", lambda route: route.abort())
    with phone.page.expect_request("**/talk/read"):
        phone.press(TALK)
    phone.page.reload()
    phone.page.unroute("**/talk/read")
    assert anna.listed()[evening.table.opened["id"]]["unread"] == 1
    with phone.page.expect_response("**/talk/read"):
        phone.press(TALK)
    assert anna.listed()[evening.table.opened["id"]]["unread"] == 0


def test_spectators_talk_among_themselves_and_are_told_so(visit, server):
    evening = Evening(server, ("Anna", "Ben"), "uitbrekers")
    anna = at_the_table(visit, evening, 0)
    fan, other = (visit(url=anna.page.url) for _ in range(2))
    for visitor in (anna, fan, other):
        visitor.press(TALK)
    expect(fan.page.locator(".talk")).to_contain_text("the players do not see this")
    fan.page.get_by_label("Your name").fill("Fay")
    fan.press("[data-key=talk-join]")
    expect(fan.page.locator(TEXT)).to_be_focused()
    write(fan, "Bet on red")
    expect(said(other)).to_have_text(["Fay Bet on red"])
    write(anna, "Quiet here")
    expect(anna.page.locator(".said[title]")).to_have_text(["Anna Quiet here"])
    write(fan, "Or not")
    expect(said(other)).to_have_text(["Fay Bet on red", "Fay Or not"])


def test_the_result_does_not_take_the_keyboard_from_someone_who_is_writing(visit, server):
    evening = Evening(server, ("Anna", "Ben"), "uitbrekers")
    anna = at_the_table(visit, evening, 0)
    anna.press(TALK)
    anna.page.locator(TEXT).fill("good")
    evening.table.finish()
    anna.wait_for(".panel")
    expect(anna.page.locator(TEXT)).to_be_focused()


def test_there_is_no_talk_where_one_plays_alone_with_bots(visit, server):
    visitor = sit(visit, Table(server, "help", [ADA, BOT, BOT]), 0)
    assert (visitor.sees("[data-key=people]"), visitor.sees(TALK)) == (True, False)


def deal_led_by(seat):
    """The lot decides, which takes the most words to tell."""
    lead = {"type": "lead", "by_lot": True, "seat": seat}.items()
    steps, _ = first_position("help", lambda view: lead <= view["history"][-1].items(), players=3, **SHORT["help"])
    return list(steps)


@pytest.mark.parametrize(("game", "leader"), [("help", 0), ("help", 1), ("uitbrekers", None)])
def test_neither_a_new_line_nor_the_open_talk_covers_anything_of_the_game(visit, server, game, leader):
    steps = deal_led_by(leader) if game == "help" else []
    evening = Evening(server, (LONG_NAME, "W" * 40, "Cem"), game, terms={"steps": steps})
    anna = at_the_table(visit, evening, 0, locale="de-DE")
    page = anna.page
    if steps:
        anna.press("[data-key=taken-up]")
    page.wait_for_selector("[data-light=someone-away]")
    wait_for_the_talk(anna)
    for size in ({"width": 320, "height": 568}, PHONE, PHONE_ON_ITS_SIDE, DESKTOP):
        page.set_viewport_size(size)
        say(evening.people[1], evening, text="Donaudampfschiff " * 16)
        anna.wait_for(".glimpse")
        page.evaluate("eyes.painted()")
        assert page.evaluate(IN_THE_WAY, ".glimpse") == [], size
        anna.press(".glimpse")
        page.wait_for_selector(".talk")
        page.evaluate("eyes.painted()")
        assert page.evaluate(IN_THE_WAY, ".talk") == [], size
        assert page.evaluate(SMALL_CONTROLS, ".talk button, .talk input, header button") == []
        anna.press("[data-key=talk-close]")


def test_a_touch_on_a_piece_that_the_talk_has_made_too_small_only_closes_the_talk(visit, server):
    anna = at_the_table(visit, Evening(server, ("Anna", "Ben"), "uitbrekers"), 0, by="touch")
    anna.wait_for_my_move()
    anna.wait_for("[data-light=someone-away]")
    untouched, narrow_piece = anna.page.locator(".board").aria_snapshot(), "[data-key=berth-3]"
    anna.press(TALK)
    anna.page.wait_for_function(f"() => {SMALLEST_PIECE} < 39")
    anna.press(narrow_piece)
    anna.page.wait_for_function(f"() => {SMALLEST_PIECE} > 43.9")
    assert (anna.sees(".talk"), anna.page.locator(".board").aria_snapshot()) == (False, untouched)
    anna.press(narrow_piece)
    assert anna.page.locator(".board").aria_snapshot() != untouched
