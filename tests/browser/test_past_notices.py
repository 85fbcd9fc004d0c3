"""A notice goes from the screen once its reason has passed, also when the move was made on another device."""

import pytest

from tests.browser.evening import browser_of
from tests.server.people import Evening
from tests.support.waiting import eventually

# Headless Chromium shows no notices, so a list stands in for those on the screen.
SHOW_NOTICES = """tags => {
    window.notices = tags.map(tag => ({tag, data: "turn", close() { notices = notices.filter(one => one !== this) }}));
    navigator.serviceWorker.getRegistration = async () => ({getNotifications: async () => notices, update() {}});
}"""
SHOWN = "notices.map(({tag}) => tag)"


@pytest.mark.parametrize("screen", ["table", "front page"])
def test_a_move_on_another_device_takes_the_notice_away(visit, server, screen):
    evening = Evening(server, ("Anna", "Ben"), "uitbrekers")
    table = evening.table.opened["id"]
    route, ready = (f"table/{table}", ".my-turn") if screen == "table" else ("", ".unfinished li")
    laptop = browser_of(visit, evening.people[0], route, scripts=["device.js"])
    laptop.wait_for(ready)
    laptop.page.evaluate(SHOW_NOTICES, [table, "a table that is gone"])
    laptop.page.evaluate("device.hide(true)")
    eventually(lambda: laptop.page.evaluate(SHOWN) == [table])
    evening.table.take_first(0)
    if screen == "front page":
        laptop.page.evaluate("device.hide(false)")
    eventually(lambda: laptop.page.evaluate(SHOWN) == [])
