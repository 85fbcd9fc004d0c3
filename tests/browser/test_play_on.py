"""Opening a table at a record's position."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import audit
from tests.server.client import BOT, Table, body, http
from tests.server.people import Person

PLAY_ON = "[data-key=play-on]"


def finished(server, game):
    table = Table(server, game, [BOT] * 3, **({"target": 2} if game == "help" else {"races": 2}))
    server.finish_due_work()
    record = body(table.record())
    stops = body(http.post(f"{server.url}/api/records/position", json={"record": record, "steps": 0, "seats": []}))
    return table, record, stops["stops"]


@pytest.mark.parametrize(("game", "route"), [("help", "replay"), ("uitbrekers", "review")])
def test_a_table_starts_at_the_position_without_its_past_being_played(visit, server, game, route):
    table, record, stops = finished(server, game)
    assert sum("step" in event for event in table.look()["view"]["history"]) == len(record["steps"])
    stop = len(stops) - 2
    asked = {"record": record, "steps": stops[stop], "seats": [0, 1, 2]}
    views = body(http.post(f"{server.url}/api/records/position", json=asked))["views"]
    seat = views[0]["actor"]
    visitor = visit(url=f"{server.url}/#/{route}/{table.opened['id']}/{stop + 1}/{seat}", settings={"speed": "slow"})
    page = visitor.page
    expect(page.locator(".status")).to_contain_text(f"Move {stop + 1} of")
    expect(page.locator(PLAY_ON)).to_be_disabled()
    visitor.press("[data-key=previous]")
    visitor.press(PLAY_ON)
    page.get_by_label("Your name").fill("Ada")
    if route == "replay":
        assert audit(page) == []
    visitor.press("[data-key=start]")
    page.wait_for_selector(".my-turn")
    assert visitor.snapshot(seat)["view"] == views[seat]
    assert visitor.table_id in Person(server, token=visitor.stored("device")).listed()
    expect(page.locator(".banner.taken-up")).to_contain_text("may know its secrets, so the game counts in no tally")
    visitor.press("[data-key=taken-up]")
    page.reload()
    page.wait_for_selector(".my-turn")
    assert not visitor.sees(".banner.taken-up")


def test_a_friend_joins_by_link_and_is_told_of_the_record(visit, server):
    table, _, stops = finished(server, "uitbrekers")
    host = visit(url=f"{server.url}/#/replay/{table.opened['id']}/6", stored={"look": {"portrait": "owl"}})
    host.press(f"{PLAY_ON}:enabled")
    host.page.locator("[data-key=own-seat]").select_option("2")
    host.page.locator("[data-key=sitter-0]").select_option("friend")
    host.press("[data-key=start]")
    guest = visit(url=host.page.get_by_label("Link", exact=True).input_value())
    guest.page.get_by_label("Your name").fill("Bo")
    guest.press("[data-key=sit]")
    for friend in (host, guest):
        expect(friend.page.locator(".banner.taken-up")).to_contain_text("taken up from a record")
    present = host.snapshot(2)
    assert (present["starts_at"], [seat["name"] for seat in present["seats"]]) == (
        stops[6],
        ["Bo", "Rusty", "Owl"],
    )
