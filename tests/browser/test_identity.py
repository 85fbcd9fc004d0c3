"""One browser is one person: through its cookie, in every tab, and when a seat moves to another browser."""

from playwright.sync_api import expect

from tests.browser import storage
from tests.browser.axe import audit
from tests.browser.evening import after_a_game, browser_of
from tests.browser.visitor import CONTINUE
from tests.server.client import BOT, OPEN, PERSON, Table, body
from tests.server.people import Evening, Person
from tests.server.test_takebacks import DEALT
from tests.support.waiting import eventually

HAND = "[data-key^=hand-]"
TEXT = "[data-key=talk-text]"


def spectator(visit, person, table):
    return visit(url=f"#/table/{table.opened['id']}", stored={**storage.of_device(person), "me": person.get("me")})


def lose_storage(visitor, server):
    """As Safari does after a week without a visit."""
    eventually(visitor.page.context.cookies)
    visitor.settle()
    visitor.page.goto(f"{server.url}/healthz")
    visitor.page.evaluate("localStorage.clear()")


def test_a_browser_that_has_lost_its_storage_is_the_same_person_by_every_way_in(visit, server):
    lobby = Table(server, "help", [PERSON, OPEN, OPEN]).opened
    invite = f"{server.url}/#/join/{lobby['id']}/{lobby['invite']}"
    visitor = visit(url=invite)
    visitor.page.get_by_label("Your name").fill("Bo")
    visitor.press("[data-key=sit]")
    visitor.wait_for(".roster .here")
    bo = Person(server, token=visitor.stored("device"))
    group = bo.get(f"tables/{lobby['id']}/group")
    for address, proof in {
        server.url: ".unfinished li",
        invite: "[data-key=leave]",
        f"{server.url}/#/table/{lobby['id']}": "[data-key=leave]",
        f"{server.url}/#/group/{group['id']}/{group['key']}": ".members",
        f"{server.url}/#/me": ".devices",
    }.items():
        lose_storage(visitor, server)
        visitor.page.goto(address)
        visitor.wait_for(proof)
        assert visitor.stored("device") == bo.token
    assert visitor.page.evaluate("document.cookie") == ""


def test_the_cookie_takes_the_place_of_a_token_that_the_server_refuses(visit, server):
    evening = Evening(server, ("Anna", "Ben"), "uitbrekers")
    visitor = browser_of(visit, evening.people[1], "")
    lose_storage(visitor, server)
    visitor.page.evaluate("""localStorage['spieltisch.device'] = '"device.from-another-database-0123456789"'""")
    visitor.page.goto(f"{server.url}/#/table/{evening.table.opened['id']}")
    visitor.wait_for(".my-turn [data-key=fill]")
    assert visitor.stored("device") == evening.people[1].token


def test_a_groups_link_in_two_tabs_makes_one_member(visit, server):
    evening = after_a_game(server)
    link = f"{server.url}/#/group/{evening.group()['id']}/{evening.group()['key']}"
    first = visit(url=link)
    second, third = (first.open_tab(link) for _ in range(2))
    for tab, name in ((first, "Cem"), (second, "Cemal"), (third, "Cem")):
        tab.page.get_by_label("Your name").fill(name)
    held = second.hold("**/members")
    second.press("[data-key=join]")
    first.press("[data-key=join]")
    first.wait_for(".members")
    held[0].continue_()
    third.press("[data-key=join]")
    for tab in (second, third):
        expect(tab.page.locator(".members li strong")).to_have_count(3)
    assert sorted(member["name"] for member in evening.group()["members"]) == ["Anna", "Ben", "Cem"]


def test_a_spectators_tab_gets_the_seat_taken_in_another_tab_and_warns_about_its_draft(visit, server):
    table = Table(server, seats=[PERSON, OPEN])
    watching = spectator(visit, Person(server, "Bo"), table)
    watching.page.locator(TEXT).fill("North is bluffing")
    sitting = watching.open_tab(f"{server.url}/#/join/{table.opened['id']}/{table.opened['invite']}")
    sitting.press("[data-key=sit]")
    watching.wait_for(".my-turn [data-key=fill]")
    expect(watching.page.locator(".talk .alarm")).to_contain_text("the players would read it")
    expect(watching.page.locator(TEXT)).to_have_value("North is bluffing")
    assert "Spectators only" not in watching.page.locator(".talk").inner_text()


def test_a_line_for_spectators_does_not_reach_the_players_after_one_got_a_seat_on_another_device(visit, server):
    table, bo = Table(server), Person(server, "Bo")
    watching = spectator(visit, bo, table)
    watching.press("[data-key=talk]")
    watching.page.locator(TEXT).fill("North is bluffing")
    body(bo.ask("POST", "me/seats", tokens=[table.tokens[1]]))
    watching.press("[data-key=talk-send]")
    watching.wait_for(".my-turn [data-key=fill]")
    expect(watching.page.locator(".talk .alarm")).to_contain_text("the players would read it")
    expect(watching.page.locator(TEXT)).to_have_value("North is bluffing")
    assert "bluffing" not in table.ask(0, "GET", "talk").text


def test_a_spectator_in_a_lobby_gets_the_seat_taken_on_another_device(visit, server):
    table, bo = Table(server, seats=[PERSON, OPEN, OPEN]), Person(server, "Bo")
    watching = spectator(visit, bo, table)
    watching.wait_for(".roster")
    bo.further_device().join(table)
    expect(watching.page.locator(".roster .here")).to_contain_text("you")


def shared_phone(visit, server):
    """It is Ada's turn."""
    owner, seats = Person(server, "Ada"), [{"name": "Ada"}, {"name": "Bo"}, BOT]
    table = Table(server, "help", seats, terms={"steps": DEALT}, by=owner, hand_size=2, target=3)
    return table, browser_of(visit, owner, f"table/{table.opened['id']}")


def test_a_seat_link_moves_the_seat_once_and_the_shared_phone_stops_showing_its_hand(visit, server):
    table, shared = shared_phone(visit, server)
    shared.press(f".curtained {CONTINUE}")
    shared.wait_for(HAND)
    shared.press("[data-key=people]")
    shared.press(shared.page.get_by_role("button", name="Ada on another device"))
    expect(shared.page.locator("dialog")).to_contain_text("It works once")
    link = shared.page.get_by_label("Link", exact=True).input_value()
    assert shared.stored("device") not in link

    ada = visit(url=link)
    ada.wait_for(f".my-turn {HAND}")
    expect(shared.page.get_by_role("alert")).to_have_text(["Ada now plays on another device."])
    assert (shared.sees(HAND), audit(shared.page)) == (False, [])
    shared.press("[data-key=stay]")
    shared.wait_for(HAND)
    assert (
        shared.page.locator(HAND).evaluate_all("cards => cards.map(card => card.ariaLabel)")
        == (table.look(1)["view"]["hands"][1])
    )
    shared.press("[data-key=people]")
    assert "Ada leaves" not in shared.page.locator("dialog").inner_text()

    ada.page.goto("about:blank")
    ada.page.goto(link)
    ada.wait_for(f".my-turn {HAND}")
    late = visit(url=link)
    expect(late.page.get_by_role("alert")).to_contain_text("This link has been used")
    assert late.stored("device") is None


def test_a_phone_whose_last_seat_has_moved_says_so(visit, server):
    evening = Evening(server, ("Anna", "Ben"), "uitbrekers")
    phone = browser_of(visit, evening.people[1], f"table/{evening.table.opened['id']}")
    phone.wait_for(".my-turn")
    token = body(evening.table.ask(1, "POST", "seats/1/token"))["token"]
    body(Person(server, "Ben").ask("POST", "me/seats", tokens=[token]))
    expect(phone.page.get_by_role("alert")).to_have_text(["Ben now plays on another device."])
    phone.press("[data-key=to-front]")
    phone.wait_for("[data-key=start]")
    assert not phone.sees(".unfinished")
