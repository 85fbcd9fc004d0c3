"""A game that someone has agreed to never starts unseen."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import audit
from tests.browser.evening import after_a_game, at_the_result, browser_of
from tests.server.client import BOT, OPEN, Table
from tests.server.people import Person


def waiting_for_ben(visit, server):
    evening = after_a_game(server)
    anna = at_the_result(visit, evening, 0)
    anna.press("[data-key=again]")
    anna.wait_for("[data-key=withdraw]")
    return anna, evening


@pytest.mark.parametrize("screen", ["replay", "front page after a reload"])
def test_whoever_looks_at_something_else_meanwhile_is_taken_to_the_table(visit, server, screen):
    anna, evening = waiting_for_ben(visit, server)
    anna.go_to(f"#/replay/{anna.table_id}" if screen == "replay" else "#/")
    if "reload" in screen:
        anna.page.reload()
    evening.agree(evening.people[1])
    anna.wait_for(".my-turn")
    assert anna.table_id == evening.group()["games"][0]["id"] != evening.table.opened["id"]
    assert anna.stored("agreements") is None


@pytest.mark.slow
def test_whoever_plays_at_another_table_is_called_and_not_pulled_away(visit, server):
    anna, evening = waiting_for_ben(visit, server)
    other = Table(server, "uitbrekers", [{"name": "Anna"}, BOT], by=evening.people[0]).opened["id"]
    anna.go_to(f"#/table/{other}")
    evening.agree(evening.people[1])
    expect(anna.page.locator(".started-game")).to_contain_text("Your game has started")
    assert (anna.table_id, audit(anna.page)) == (other, [])
    anna.press("[data-key=to-started-game]")
    expect(anna.page.locator(".started-game")).to_have_count(0)
    assert anna.table_id == evening.group()["games"][0]["id"]


@pytest.mark.slow
def test_whoever_has_left_a_lobby_with_a_clock_is_called_when_it_fills_up(visit, server):
    person = Person(server)
    table = Table(server, "uitbrekers", [{"name": "Anna"}, OPEN], terms={"turn_seconds": 60}, by=person)
    anna = browser_of(visit, person, f"table/{table.opened['id']}")
    anna.wait_for(".roster")
    with anna.page.expect_websocket(lambda socket: "/groups/" in socket.url) as opened:
        anna.go_to("#/")
    opened.value.wait_for_event("framereceived")
    table.join("Ben")
    anna.press("[data-key=to-started-game]")
    anna.wait_for(".my-turn")
    assert anna.stored("leftLobbies") is None


@pytest.mark.slow
def test_nothing_is_watched_for_after_a_withdrawal(visit, server):
    anna, _ = waiting_for_ben(visit, server)
    assert anna.stored("agreements")
    anna.press("[data-key=withdraw]")
    anna.wait_for("[data-key=again]")
    assert anna.stored("agreements") is None


def test_a_game_alone_shows_no_group(visit, server):
    evening = after_a_game(server, ("Anna",), bots=[BOT])
    anna = at_the_result(visit, evening, 0)
    first = anna.table_id
    anna.press("[data-key=people]")
    assert "group" not in anna.page.locator("body").inner_text().lower()
    anna.page.keyboard.press("Escape")
    anna.press("[data-key=again]")
    anna.wait_for(".my-turn")
    second = anna.table_id
    anna.go_to(f"#/table/{first}")
    expect(anna.page.locator("[data-key=again]")).to_have_text("To your latest game")
    assert "group" not in anna.page.locator("body").inner_text().lower()
    anna.press("[data-key=again]")
    assert anna.table_id == second != first
