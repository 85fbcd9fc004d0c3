"""People choose a name, a portrait and a colour, and the others see them."""

from playwright.sync_api import expect

from tests.browser import storage
from tests.browser.evening import after_a_game, browser_of, in_the_group
from tests.browser.positions import against_bots
from tests.browser.seated import sit
from tests.server.client import OPEN, Table, body
from tests.server.people import Person

FOX = {"portrait": "fox", "colour": "sky"}


def press(visitor, *keys):
    for key in keys:
        visitor.press(f"[data-key={key}]")


def profile(seat):
    return seat["name"], seat["portrait"], seat["colour"]


def test_an_invite_names_its_game_and_a_guest_chooses_a_look_and_changes_it_in_the_lobby(visit, server):
    host = visit(locale="de-DE", stored={"look": FOX})
    host.set_up("uitbrekers", players=4)
    press(host, "friends", "start")
    link = host.page.locator(".link-card input").input_value()
    assert link.startswith(f"{server.url}/?game=uitbrekers&lang=de#/join/{host.table_id}/")

    guest = visit(url=link, stored={"look": FOX})
    expect(guest.page.locator("[data-key=look]")).to_have_accessible_name("Cat: change the portrait and the colour")
    press(guest, "look", "portrait-owl", "colour-lime", "look-done")
    guest.page.get_by_label("Your name").fill("Bo")
    press(guest, "sit", "profile", "portrait-frog")
    assert [profile(seat) for seat in host.snapshot()["seats"][:2]] == [("Fuchs", "fox", "sky"), ("Bo", "owl", "lime")]
    guest.page.locator("[data-key=profile-name]").fill("fuchs")
    press(guest, "save-profile")
    expect(guest.page.locator(".profile .alarm")).to_contain_text("has that name already")
    guest.page.locator("[data-key=profile-name]").fill("Bodil")
    press(guest, "save-profile")
    expect(guest.page.locator("[data-key=profile]")).to_be_focused()
    expect(host.page.locator(".roster")).to_contain_text("Bodil")

    press(host, "add-bot", "sitter-Radar", "start-now")
    guest.wait_for_my_move()
    assert [profile(seat) for seat in host.snapshot()["seats"]] == [
        ("Fuchs", "fox", "sky"),
        ("Bodil", "frog", "lime"),
        ("Radar", None, None),
    ]
    assert profile(body(Person(server, token=guest.stored("device")).ask("GET", "me"))) == ("Bodil", "frog", "lime")


def test_a_look_from_ones_own_page_reaches_ones_other_device(visit, server):
    ada = Person(server, "Ada")
    press(browser_of(visit, ada, "me"), "portrait-lion", "colour-rose")
    other = visit(stored={**storage.of_device(ada), "look": FOX})
    press(other, "start")
    other.wait_for_my_move()
    assert profile(other.snapshot()["seats"][0]) == ("Ada", "lion", "rose")


def test_a_member_changes_their_look_and_adds_someone_with_another(visit, server):
    evening = after_a_game(server)
    anna = in_the_group(visit, evening, 0)
    press(anna, "profile", "portrait-panda", "colour-mint", "save-profile")
    press(anna, "look", "portrait-mouse", "colour-lilac", "look-done")
    anna.page.get_by_label("Someone else at this device").fill("Dana")
    press(anna, "add")
    members = evening.group()["members"]
    assert [profile(members[0]), profile(members[2])] == [("Anna", "panda", "mint"), ("Dana", "mouse", "lilac")]
    assert anna.stored("look") == {"portrait": "panda", "colour": "mint"}


def test_a_game_alone_shows_no_group(visit, server):
    table = against_bots(server, "uitbrekers", path_length=8)
    table.finish()
    visitor = sit(visit, table, 0)
    visitor.play_until()
    visitor.wait_for("[data-key=again]")
    visitor.settle()
    assert not visitor.sees("[data-key=group]")
    press(visitor, "people")
    visitor.wait_for("[data-key=link-watch]")
    assert not visitor.sees("[data-key=link-group]")
    visitor.page.keyboard.press("Escape")
    press(visitor, "home")
    visitor.wait_for(".finished li")
    assert not visitor.sees("a[href*=group]")


def test_the_list_of_games_counts_unread_talk_until_it_has_been_read(visit, server):
    ada = Person(server, "Ada")
    table = Table(server, "help", [{"name": "Ada"}, OPEN, OPEN], by=ada)
    Person(server, "Bo").join(table)
    for seat, phrase in ((1, "hello"), (1, "good_luck")):
        assert table.ask(seat, "POST", "talk", phrase=phrase).is_success
    visitor = browser_of(visit, ada, "")
    expect(visitor.page.locator(".unfinished li")).to_contain_text("2 new messages")
    visitor.press(".unfinished a")
    with visitor.page.expect_response("**/talk/read"):
        visitor.page.locator(".said").last.scroll_into_view_if_needed()
    press(visitor, "home")
    visitor.wait_for(".unfinished li")
    expect(visitor.page.locator(".unread-lines")).to_have_count(0)
