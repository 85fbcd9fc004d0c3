"""A person without an account: their devices, their list, and a browser that stores little."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.axe import audit
from tests.browser.evening import after_a_game, browser_of
from tests.server.client import BOT, OPEN, PERSON, Table, body
from tests.server.people import Evening, Person
from tests.support.waiting import eventually

FILL_STORAGE = """() => {
    for (let size = 1 << 22, number = 0; size >= 1; ) {
        try { localStorage[number++] = 'x'.repeat(size) } catch { size >>= 1 }
    }
}"""
BLOCK_STORAGE = """for (const name of ['localStorage', 'sessionStorage'])
    Object.defineProperty(window, name, {get() { throw new DOMException('Access is denied', 'SecurityError') }})"""


def shown_link(visitor):
    link = visitor.page.get_by_label("Link", exact=True).input_value()
    visitor.page.keyboard.press("Escape")
    return link


def private_link(visitor):
    visitor.press("[data-key=me]")
    visitor.press("[data-key=link-me]")
    return shown_link(visitor)


def opens_the_link(visit, device, owner):
    return browser_of(visit, device, f"device/{body(owner.ask('POST', 'me/link'))['link']}")


def confirm(visitor, selector):
    visitor.press(selector)
    visitor.press("[data-key=confirm]")
    expect(visitor.page.locator("dialog")).to_have_count(0)


def test_one_link_brings_every_table_to_a_device_which_can_be_revoked(visit, server):
    anna = Person(server)
    first, _ = (Table(server, seats=[PERSON, BOT], by=anna) for _ in range(2))
    laptop = browser_of(visit, anna, "")
    link = private_link(laptop)
    phone = visit(url=f"{link}).")
    expect(phone.page.locator(".unfinished li")).to_have_count(2)
    assert link.split("/")[-1] not in phone.page.url
    phone.press(f"[data-key='{first.opened['id']}']")
    phone.press("[data-key=people]")
    phone.press("[data-key=link-seat]")
    assert shown_link(phone) == link
    phone.press("[data-key=fill]")
    phone.press("[data-key=bet]")
    eventually(lambda: first.look()["view"]["phase"] != "betting")

    laptop.page.reload()
    expect(laptop.page.locator(".devices li")).to_have_count(2)
    assert audit(laptop.page) == []
    confirm(laptop, ".devices [data-key=close]")
    expect(phone.page.get_by_role("alert")).to_contain_text(["This device has been removed"])
    phone.press("[data-key=afresh]")
    phone.wait_for("[data-key=start]")
    assert not phone.sees(".unfinished, [data-key=me]")
    phone.page.goto(link)
    expect(phone.page.get_by_role("alert")).to_contain_text("This link does not work")


def test_a_browser_that_has_played_asks_first_and_then_the_two_are_one_person_also_when_deleted(visit, server):
    anna, evening = Person(server), Evening(server, ("Fay", "Annie"), "uitbrekers")
    Table(server, seats=[PERSON, BOT], by=anna)
    phone = opens_the_link(visit, evening.people[1], anna)
    expect(phone.page.locator("main")).to_contain_text(re.compile("Annie has already played .* become one person"))
    assert (phone.page.url, len(anna.get("me")["devices"])) == (f"{server.url}/#/device", 1)
    phone.press("[data-key=confirm]")
    expect(phone.page.locator(".unfinished li")).to_have_count(2)
    assert evening.table.opened["id"] in anna.listed()

    phone.press("[data-key=me]")
    confirm(phone, "[data-key=delete-me]")
    phone.wait_for("[data-key=start]")
    assert (evening.table.look()["left"], evening.table.look()["seats"][1]["name"]) == ([1], "Player 2")
    assert phone.page.context.cookies() == []


def test_a_browser_that_follows_a_link_plays_on_in_the_group_of_whoever_it_was(visit, server):
    evening = after_a_game(server)
    phone = opens_the_link(visit, evening.people[1], Person(server, "Benjamin"))
    phone.press("[data-key=confirm]")
    phone.press(".groups a")
    body(evening.agree(evening.people[0]))
    phone.press("[data-key=agree]")
    phone.wait_for(".my-turn [data-key=fill]")
    assert (phone.stored("me")["name"], phone.snapshot(1)["seat"]) == ("Benjamin", 1)


def test_a_device_that_was_revoked_while_it_was_off_comes_back_by_a_new_link(visit, server):
    anna = Person(server)
    Table(server, seats=[PERSON, BOT], by=anna)
    device = anna.further_device()
    anna.ask("DELETE", f"me/devices/{device.get('me')['this_device']}")
    phone = opens_the_link(visit, device, anna)
    expect(phone.page.locator(".unfinished li")).to_have_count(1)


def test_a_person_outlasts_a_while_in_which_the_server_does_not_know_them(visit, server):
    anna = Person(server)
    Table(server, seats=[PERSON, BOT], by=anna)
    visitor = visit(url="about:blank")
    visitor.page.route("**/api/me/tables", lambda route: route.fulfill(status=403, json={"code": "device_revoked"}))
    visitor.become(anna).wait_for("[data-key=afresh]")
    visitor.page.unroute_all()
    visitor.page.reload()
    expect(visitor.page.locator(".unfinished li")).to_have_count(1)


def test_stored_seats_are_adopted_unless_they_are_anothers_and_their_tokens_can_be_revoked(visit, server):
    free, anothers = (Table(server, seats=[PERSON, BOT]) for _ in range(2))
    Person(server).ask("POST", "me/seats", tokens=[anothers.tokens[0]])
    stored = [{**table.opened, "opened": 1, "shown": 0, "over": False} for table in (free, anothers)]
    visitor = visit(stored={"tables": stored})
    expect(visitor.page.locator(".unfinished li")).to_have_count(2)
    assert list(Person(server, token=visitor.stored("device")).listed()) == [free.opened["id"]]
    kept = visitor.page.evaluate("JSON.stringify(localStorage)")
    assert [table.tokens[0] in kept for table in (free, anothers)] == [False, True]

    visitor.press("[data-key=me]")
    assert free.look(0)["seat"] == 0
    confirm(visitor, "[data-key=revoke-seat-tokens]")
    assert free.ask(0, "GET", "hint").status_code == 403
    for table in (free, anothers):
        visitor.go_to(f"#/table/{table.opened['id']}")
        visitor.wait_for("[data-key=fill]")


def test_a_person_renames_themselves_revokes_their_link_and_deletes_their_data(visit, server):
    evening = Evening(server, ("Anna", "Ben"), "uitbrekers")
    visitor = browser_of(visit, evening.people[0], "")
    link = private_link(visitor).split("/")[-1]
    for name, answer in (("\u3164", "Enter a name"), ("Annie", "Your name is saved")):
        visitor.page.get_by_label("Your name").fill(name)
        visitor.press("[data-key=rename]")
        expect(visitor.page.locator("form")).to_contain_text(answer)
    assert evening.people[0].get("me")["name"] == "Annie"
    confirm(visitor, "[data-key=revoke-link]")
    assert evening.people[1].ask("POST", "devices", link=link).status_code == 403

    confirm(visitor, "[data-key=delete-me]")
    visitor.wait_for("[data-key=start]")
    assert [seat["name"] for seat in evening.table.look()["seats"]] == ["Player 1", "Ben"]
    assert not re.search(r"Ann|device\.", visitor.page.evaluate("JSON.stringify(Object.values(localStorage))"))


def test_a_second_phone_follows_its_person_from_one_seat_to_another_and_out_of_the_game(visit, server):
    table, ben = Table(server, "help", [PERSON, OPEN, OPEN]), Person(server, "Ben")
    ben.join(table)
    phone = browser_of(visit, ben.further_device(), "")
    phone.press(".unfinished a")
    phone.wait_for(".roster .here")
    phone.press("[data-key=home]")
    phone.page.goto("about:blank")
    table.ask(1, "POST", "leave")
    table.join("Cem")
    assert ben.join(table) == 2
    phone.page.goto(f"{server.url}/#/table/{table.opened['id']}")
    phone.wait_for("[data-key^=hand-]")
    assert phone.seats == [2]
    table.ask(2, "POST", "leave")
    expect(phone.page.locator("main")).to_contain_text("You no longer have a seat")
    assert not phone.sees("[data-key^=hand-]")


def test_the_list_says_what_each_table_wants_even_without_a_connection(visit, server):
    anna = Person(server)

    def table_with_ben(**more):
        table = Table(server, seats=[{"name": "Anna"}, OPEN], by=anna, **more)
        table.join("Ben")
        return table

    timed = table_with_ben(terms={"turn_seconds": 3 * 86_400})
    bens, bots, proposed, abandoned = (table_with_ben() for _ in range(4))
    bens.take_first(0)
    bots.ask(0, "PUT", "seats/0/stand-in")
    for table, seat in ((proposed, 1), (abandoned, 0), (abandoned, 1)):
        table.ask(seat, "POST", "abandon")
    group = abandoned.ask(1, "GET", "group").json()
    agreement = Person(server, token=abandoned.tokens[1])
    agreement.ask("PUT", f"groups/{group['id']}/next/agreement", next=group["next"]["id"])
    wanted = {
        timed.opened["id"]: "Your turn.*2 days 23 hours left",
        bens.opened["id"]: "Waiting for Ben",
        bots.opened["id"]: "A bot is playing your seat",
        proposed.opened["id"]: "Do you agree",
        abandoned.opened["id"]: "Abandoned without a result",
        group["id"]: "Anna and Ben Waiting for you to agree",
    }
    page = browser_of(visit, anna, "").page
    for is_cut_off in (False, True):
        if is_cut_off:
            page.route("**/api/**", lambda route: route.abort())
            page.reload()
        for key, words in wanted.items():
            expect(page.locator(f"[data-key='{key}']")).to_contain_text(re.compile(words))
        expect(page.get_by_text("this list may be out of date")).to_have_count(int(is_cut_off))
    assert audit(page) == []


@pytest.mark.parametrize("storage", ["full", "full, but for a record", "blocked", "blocked, and no history"])
def test_a_new_game_survives_a_reload_or_the_page_says_that_it_will_not(visit, server, storage):
    visitor = visit(url=f"{server.url}/healthz", scripts=["lingering.js"])
    page = visitor.page
    if "record" in storage:
        page.evaluate("localStorage['spieltisch.record'] = 'x'.repeat(9000)")
    if "full" in storage:
        page.evaluate(FILL_STORAGE)
    else:
        page.add_init_script(BLOCK_STORAGE)
        page.route("**/api/cookie", lambda route: route.fulfill(json={"token": None}))
    if "history" in storage:
        page.add_init_script("history.replaceState = () => { throw new DOMException('Too many', 'SecurityError') }")
    page.goto(server.url)
    visitor.start("uitbrekers")
    page.wait_for_selector("[data-key=fill]")
    warning = "^$" if "full" in storage else "when you reload" if "history" in storage else "when you close this tab"
    expect(page.locator(".hint")).to_have_text(re.compile(warning))
    if "history" not in storage:
        page.reload()
        page.wait_for_selector("[data-key=fill]")
        visitor.press("[data-key=home]")
        page.reload()
        expect(page.locator(".unfinished li")).to_have_count(1)


def test_opening_a_table_on_a_bad_line_says_so_and_opens_one(visit, server):
    visitor = visit()
    page = visitor.page
    page.route("**/api/tables", lambda route: (route.fetch(), route.abort()))
    visitor.set_up("help")
    visitor.press("[data-key=friends]")
    page.get_by_label("Moves may be taken back").uncheck()
    for _ in range(2):
        visitor.press("[data-key=start]")
        expect(page.locator("form > .alarm")).to_contain_text("No connection")
    page.unroute_all(behavior="wait")
    expect(page.locator("main")).to_contain_text("Moves cannot be taken back")
    assert list(Person(server, token=visitor.stored("device")).listed()) == [visitor.table_id]
    assert visitor.snapshot()["takebacks"] is False
