"""Invites as they arrive from a chat, names, and the ways out of a table."""

from playwright.sync_api import expect

from tests.browser import seated
from tests.browser.axe import audit
from tests.browser.evening import at_the_table, browser_of
from tests.server.client import BOT, OPEN, PERSON, Table
from tests.server.people import Evening, Person
from tests.support.waiting import eventually

LIKE_ZOE = ["Zoë\u200b", "Zoe\u0308", "ZOË", "Z o\u00adë", "Zoe\u200d\u0308", "\uff3aoë"]
BLANK = ["\u3164", "\u2800", " \u200b", "\u0308"]


def invite_to(server, table):
    return f"{server.url}/#/join/{table.opened['id']}/{table.opened['invite']}"


def names_at(table):
    return [seat["name"] for seat in table.look()["seats"]]


def sit(guest, name):
    guest.page.get_by_label("Your name").fill(name)
    guest.press("[data-key=sit]")


def test_a_link_works_whatever_a_chat_has_put_after_it(visit, server):
    table = Table(server, seats=[PERSON, OPEN], terms={"turn_seconds": 3 * 86_400})
    guest, route = visit(), invite_to(server, table).split("#")[1]
    page = guest.page
    for ending in [".", ",", ")", "%20", "?utm_source=x", "&fbclid=1", ").", "…", "/"]:
        guest.go_to(route + ending)
        guest.settle()
        expect(page.locator("form")).to_contain_text("Each move may take 3 days")
    address = f"{server.url}/#/table/{table.opened['id']}"
    page.goto(f"{address}?utm_source=x")
    page.wait_for_selector(".roster")
    assert page.url == address
    page.goto(f"{server.url}/#/seat/{table.opened['id']}/{table.tokens[0]}.")
    expect(page.locator(".roster .here")).to_contain_text("you")


def test_an_invite_in_three_tabs_takes_one_seat_even_when_two_are_sent_at_once(visit, server):
    table = Table(server, "help", [PERSON, OPEN, OPEN, OPEN])
    guest = visit(url=invite_to(server, table))
    tabs = [guest, *[guest.open_tab(invite_to(server, table)) for _ in range(2)]]
    tabs[2].wait_for("[data-key=sit]")
    held = guest.hold("**/api/people", times=2)
    for tab in tabs[:2]:
        sit(tab, "Bo")
    assert len(held) == 2
    for route in held:
        route.continue_()
    for tab in tabs:
        tab.wait_for("[data-key=leave]")
    assert names_at(table) == ["North", "Bo", "", ""]


def test_a_guest_needs_a_name_unlike_any_other_also_after_leaving(visit, server):
    table = Table(server, "help", [{"name": "Zoë"}, OPEN, OPEN])
    guest = visit(url=invite_to(server, table))
    page = guest.page
    for name in [*LIKE_ZOE, *BLANK]:
        sit(guest, name)
        expect(page.get_by_role("alert")).to_contain_text("Enter a name" if name in BLANK else "has that name already")
    sit(guest, "Zoe")
    guest.press("[data-key=leave]")
    page.locator("[data-key=confirm]").dispatch_event("click", {"detail": 2})
    assert not guest.sees("[aria-busy]")
    assert names_at(table) == ["Zoë", "Zoe", ""]
    guest.press("[data-key=confirm]")
    page.wait_for_selector("[data-key=start]")
    assert not guest.sees(".unfinished")
    page.goto(invite_to(server, table))
    sit(guest, "Zoë")
    expect(page.get_by_role("alert")).to_contain_text("has that name already")
    assert names_at(table) == ["Zoë", "", ""]


def test_a_name_that_another_guest_takes_at_the_same_moment_is_refused(visit, server):
    table = Table(server, "help", [PERSON, OPEN, OPEN])
    guest = visit(url=invite_to(server, table))
    page = guest.page
    page.route("**/join", lambda route: (table.join("bo"), route.continue_()), times=1)
    sit(guest, "Bo")
    expect(page.get_by_role("alert")).to_contain_text("has that name already")
    assert names_at(table) == ["North", "bo", ""]


def test_people_at_one_device_need_names_unlike_each_others(visit):
    visitor = visit()
    for people in (["Anna", "anna\u200b"], ["Anna", "\u0410nna"], ["Anna", "\u2800"]):
        visitor.set_up("help", players=3, people=people)
        visitor.press("[data-key=start]")
        complaint = "Enter a name" if people[1] in BLANK else "Two players would be called"
        expect(visitor.page.locator("form > .alarm")).to_contain_text(complaint)
        expect(visitor.page.get_by_label("Name at seat 2")).to_be_focused()
    assert visitor.stored("myTables") is None


def test_an_invite_says_that_it_is_too_late_before_it_asks_for_a_name(visit, server):
    closed, full, finished = (Table(server, seats=[PERSON, OPEN]) for _ in range(3))
    assert Person(server, token=closed.tokens[0]).ask("DELETE", f"tables/{closed.opened['id']}").is_success
    for table in (full, finished):
        table.join()
    finished.finish()
    visitor = visit(url="about:blank")
    for table, words in ((closed, "closed this table"), (full, "Every seat is taken"), (finished, "game is over")):
        visitor.page.goto(invite_to(server, table))
        expect(visitor.page.get_by_role("alert")).to_contain_text(words)
        assert (visitor.sees("input"), visitor.sees("[data-key=next-game]")) == (False, table is not closed)
    group = finished.ask(0, "GET", "group").json()
    assert visitor.page.get_attribute("[data-key=next-game]", "href") == f"#/group/{group['id']}/{group['key']}"


def test_a_host_closes_a_lobby_and_the_guests_are_told_at_once_or_in_their_list(visit, server):
    anna, ben, cem, dee = (Person(server, name) for name in ("Anna", "Ben", "Cem", "Dee"))
    table = Table(server, "help", [PERSON, *[OPEN] * 4], by=anna)
    seats = [guest.join(table) for guest in (ben, cem, dee)]
    table.ask(0, "DELETE", f"seats/{seats[2]}")
    host, guest = browser_of(visit, anna, ""), browser_of(visit, ben, f"table/{table.opened['id']}")
    guest.wait_for(".roster .here")
    host.press(".unfinished [data-key=close]")
    assert audit(host.page) == []
    host.press("[data-key=confirm]")
    expect(host.page.locator(".unfinished")).to_have_count(0)
    expect(guest.page.locator("main")).to_contain_text("The host has closed this table.")
    assert table.look()["ending"] == "closed"
    for person, words in ((cem, "closed this table"), (dee, "has been cleared")):
        guest = browser_of(visit, person, "")
        expect(guest.page.locator(".unfinished li")).to_contain_text(words)
        guest.press(".unfinished [data-key=close]")
        expect(guest.page.locator(".unfinished")).to_have_count(0)
    eventually(lambda: not any(person.listed() for person in (anna, ben, cem, dee)))


def test_whoever_leaves_a_game_leaves_it_to_a_bot_and_the_others_are_told(visit, server):
    evening = Evening(server, game="uitbrekers")
    anna, ben = (at_the_table(visit, evening, seat, scripts=["lingering.js"]) for seat in (0, 1))
    for key in ("people", "leave", "cancel", "leave", "confirm"):
        ben.press(f"[data-key={key}]")
    ben.wait_for("[data-key=start]")
    assert not ben.sees(".unfinished")
    expect(anna.page.locator(".hint")).to_have_text("Ben has left. A bot plays on in their place.")

    cem = browser_of(visit, evening.people[2], "")
    cem.press(".unfinished [data-key=close]")
    cem.press("[data-key=confirm]")
    anna.press("[data-key=people]")
    expect(anna.page.get_by_text("has left · a bot has taken over")).to_have_count(2)
    assert evening.table.look()["left"] == [1, 2]


def test_the_game_waits_for_an_absent_friend_when_the_last_active_player_has_left(visit, server):
    evening = Evening(server, ("Anna", "Ben"), "uitbrekers", path_length=24)
    assert evening.table.ask(0, "PUT", "seats/1/stand-in").is_success
    assert evening.table.ask(0, "POST", "leave").is_success
    ben = at_the_table(visit, evening, 1)
    expect(ben.page.locator(".offer")).to_contain_text("Nobody is playing right now. The game waits")
    ben.press(".offer button")
    ben.wait_for(".my-turn")


def test_one_of_several_at_a_device_leaves_and_the_last_ones_end_the_game(visit, server):
    table = Table(server, seats=[{"name": "Ada"}, {"name": "Bo"}, BOT])
    visitor = seated.sit(visit, table, 0, 1)
    visitor.press("[data-key=people]")
    visitor.page.get_by_role("button", name="Ada leaves").click()
    visitor.press("[data-key=confirm]")
    visitor.wait_for("[data-key=fill]")
    assert visitor.seats == [1]
    visitor.press("[data-key=people]")
    visitor.press("[data-key=leave]")
    expect(visitor.page.locator("dialog")).to_contain_text("The game ends without a result")
    visitor.press("[data-key=confirm]")
    visitor.wait_for("[data-key=start]")
    assert table.look()["ending"] == "abandoned"
