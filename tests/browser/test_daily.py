"""Today's game as a person meets it, on a clock that the test turns."""

import re
from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from spieltisch.queries.expert_games import ExpertGame, played_on
from tests.browser import on_device, storage, test_fit, test_large_font
from tests.browser.axe import audit
from tests.browser.on_device import OFFLINE_PLAY, READY, run_python
from tests.browser.test_fit import SMALLEST
from tests.browser.visitor import CONFIRM, OFFERED, RESULT
from tests.server.people import Evening, Person
from tests.server.test_daily import attempt, played_offline, upload
from tests.support.server import Server
from tests.support.waiting import eventually

MY_TURN = f"{CONFIRM}, {OFFERED}"
FRIDAY = datetime.fromisoformat("2027-03-26T20:00+01:00")
"""In Berlin, where the clocks go forward on the Sunday after."""
DAY = str(FRIDAY.date())
CAN_COPY = {"permissions": ["clipboard-read", "clipboard-write"]}
PLAY_ON_THE_DEVICE = """
import asyncio, json
async def ask(method, path, body=b""):
    address = "api/tables/{table}" + path + "?history=none"
    return json.loads((await sys.device.request(method, address, "seat.0", body))[1])
while not (seen := await ask("GET", ""))["is_over"]:
    if seen["prompt"]:
        await ask("POST", "/steps", json.dumps({{"prompt": seen["prompt"], "step": seen["legal"][0]}}).encode())
    await asyncio.sleep(0.01)
"""


class Traveller:
    """A visitor whose time and time zone the test sets. A server's clock follows."""

    def __init__(self, visit, clock, url="", **how):
        self.clock = clock
        self.visitor = visit(url="about:blank", time="running", cached=False, **how)
        self.page = self.visitor.page
        self._browser = self.page.context.new_cdp_session(self.page)
        self.move(FRIDAY, "Europe/Berlin")
        self.page.goto(url)

    def move(self, moment, zone=None):
        if zone:
            self._browser.send("Emulation.setTimezoneOverride", {"timezoneId": zone})
        self.clock.jump((moment - self.clock.now()).total_seconds())
        self.page.clock.set_system_time(moment)

    def begin(self, game="help"):
        self.visitor.press(f"[data-key=daily-{game}]")
        self.visitor.wait_for(".stage")
        return self.visitor.table_id

    def finish(self):
        if (table := self.visitor.table_id).startswith("device-"):
            run_python(self.page, PLAY_ON_THE_DEVICE.format(table=table))
        else:
            self.visitor.table.finish()
        self.visitor.play_until(RESULT)

    def compare(self):
        self.visitor.press("[data-key=daily-result]")
        expect(self.page.locator("[data-key=verdict]")).to_contain_text("With the same luck", timeout=120_000)
        expect(self.page.locator("[data-key=choices]")).to_contain_text("nothing clearly better", timeout=120_000)

    def card_says(self, streak, *states):
        if self.page.url.partition("#")[2] not in ("", "/"):
            self.visitor.go_to("#/")
        expect(self.page.locator(".today .state")).to_have_text(list(states))
        expect(self.page.locator("[data-key=streak]")).to_have_text(streak)


DONE = re.compile(r"Won|\d\w\w place")
NO_STREAK = "The same luck for everyone"


def experts_row(game, day):
    result = played_on(ExpertGame(game, day), 10_000).result
    own = result["scores"][0]
    ahead = sum(score > own for score in result["scores"])
    place = "Won" if 0 in result["winners"] else f"{['1st', '2nd', '3rd', '4th'][ahead]} place"
    return f"Expert bot {place} {own} point"


def test_a_daily_game_is_resumed_finished_after_midnight_compared_and_shared(visit, server, clock):
    anna = Traveller(visit, clock, server.url, size=SMALLEST, **CAN_COPY)
    visitor, page = anna.visitor, anna.page
    anna.card_says(NO_STREAK, "Play", "Play")
    expect(page.locator("[data-key=start]")).to_be_in_viewport(ratio=1)
    table = anna.begin()
    visitor.play_until(MY_TURN)
    expect(page.locator("h1").get_by_text("Daily game")).to_be_in_viewport(ratio=1)
    assert not visitor.sees("[data-key=hint], [data-key=takeback]")
    for dialog, way_to_a_hint in (("people", "hand-over-0"), ("log", "copy-log")):
        visitor.press(f"[data-key={dialog}]")
        assert not visitor.sees(f"[data-key={way_to_a_hint}]")
        visitor.press("dialog [data-key=close]")
    page.go_back()
    anna.card_says(NO_STREAK, "Carry on", "Play")
    assert not visitor.sees(".unfinished")
    assert anna.begin() == table

    anna.move(FRIDAY + timedelta(hours=5))
    anna.finish()
    anna.compare()
    expect(page.locator(".daily-result h2")).to_have_text("Help! · Friday 26 March")
    expect(page.locator(".daily-result li").last).to_contain_text(experts_row("help", DAY))
    visitor.press("[data-key=share]")
    result = r"(Won|\d\w\w place), \d points?( .)?"
    lines = ["Spieltisch · Help! · 26 March 2027", f"Me: {result}", f"Expert bot: {result}"]
    lines += [r"Good choices: \d+ of \d+", "Streak: 1 day", f"{server.url}/#/daily"]
    assert re.fullmatch("\n".join(lines), page.evaluate("navigator.clipboard.readText()"))
    page.evaluate("() => { navigator.share = async ({ text }) => { window.shared = text } }")
    visitor.press("[data-key=share]")
    assert re.fullmatch("\n".join(lines), page.evaluate("shared"))
    expect(page.locator(".daily-result [data-key=challenge]")).to_be_visible()
    visitor.press("[data-key=watch-expert]")
    expect(page.locator(".stage")).to_contain_text("Sonar")

    anna.card_says("Streak: 1 day", "Play", "Play")
    expect(page.locator("[data-key=start]")).to_be_in_viewport(ratio=1)
    anna.move(FRIDAY + timedelta(days=1, hours=3, minutes=59))
    page.clock.fast_forward("02:00")
    anna.card_says(NO_STREAK, "Play", "Play")


def test_another_device_finds_the_same_attempt_and_giving_up_ends_it(visit, server, clock):
    person = Person(server)
    anna = Traveller(visit, clock, server.url, stored=storage.of_device(person))
    table = attempt(person.further_device(), DAY, "uitbrekers").look()["id"]
    assert anna.begin("uitbrekers") == table
    anna.visitor.press("[data-key=people]")
    anna.visitor.press("[data-key=abandon]")
    expect(anna.page.locator("dialog")).to_contain_text("no second try")
    anna.visitor.press("[data-key=confirm]")
    anna.visitor.wait_for(RESULT)
    anna.card_says(NO_STREAK, "Play", "No result")
    anna.visitor.press("[data-key=daily-uitbrekers]")
    expect(anna.page.locator("main")).to_contain_text("Only the first attempt counts")
    anna.visitor.go_to("#/daily/help/2027-03-27")
    expect(anna.page.locator("main")).to_contain_text("can be begun only on that day")
    assert list(person.listed()) == [table]


@pytest.mark.slow
def test_a_servers_key_is_asked_for_and_a_wrong_date_is_named(visit, clock, tmp_path):
    with Server(tmp_path, "--key=door") as server:
        anna = Traveller(visit, clock, server.url)
        clock.jump(7 * 24 * 3600)
        anna.visitor.press("[data-key=daily-help]")
        anna.page.fill("[data-key=server-key]", "door")
        anna.page.keyboard.press("Enter")
        expect(anna.page.get_by_role("alert")).to_contain_text("Check your device’s clock")
        anna.move(FRIDAY)
        anna.visitor.press("[data-key=again]")
        anna.visitor.wait_for(".stage")


@pytest.mark.slow
@pytest.mark.parametrize("edition", ["server", "static"])
def test_three_days_in_a_row_and_a_flight_across_the_date_line(host, visit, server, clock, edition):
    url = host.url if edition == "static" else server.url
    anna = Traveller(visit, clock, url, **OFFLINE_PLAY)
    for days, game in enumerate(["help", "uitbrekers", "help"]):
        anna.move(FRIDAY + timedelta(days))
        anna.page.reload()
        anna.card_says([NO_STREAK, "Streak: 1 day", "Streak: 2 days"][days], "Play", "Play")
        anna.begin(game)
        anna.finish()
        if days < 2:
            anna.compare()
            row = experts_row(game, str(FRIDAY.date() + timedelta(days)))
            expect(anna.page.locator(".daily-result li").last).to_contain_text(row)
        anna.visitor.go_to("#/")
    anna.card_says("Streak: 3 days", DONE, "Play")

    anna.move(FRIDAY + timedelta(days=2, hours=12), "America/Los_Angeles")  # it is Monday, just after midnight
    anna.page.reload()
    anna.card_says("Streak: 3 days", "Play", "Play")
    anna.begin()
    anna.finish()
    anna.move(FRIDAY + timedelta(days=4), "Australia/Sydney")  # it is Wednesday morning
    anna.visitor.go_to("#/")
    anna.card_says("Streak: 4 days", "Play", "Play")


@pytest.mark.slow
def test_a_day_played_offline_counts_and_reaches_the_group(built_page, visit, server, clock):
    clock.jump((FRIDAY - clock.now()).total_seconds())
    evening = Evening(server)
    person, ben, _ = evening.people
    upload(ben, played_offline(DAY), clock.now())
    anna = Traveller(visit, clock, server.url, stored=storage.of_device(person), **OFFLINE_PLAY)
    visitor, page = anna.visitor, anna.page
    visitor.press("[data-key=keep-offline]")
    visitor.wait_for(READY)
    anna.begin("uitbrekers")
    visitor.go_to("#/")

    server.kill()
    page.reload()
    visitor.press("[data-key=daily-uitbrekers]")
    expect(page.get_by_role("alert")).to_contain_text("You began this game on the server")
    tab = visitor.open_tab(f"{server.url}/#/daily/help")
    table = anna.begin()
    tab.wait_for(".stage")
    assert [head["id"] for head in on_device.heads(page)] == [table] == [tab.table_id]
    tab.page.close()
    anna.finish()
    anna.card_says("Streak: 1 day", DONE, "Carry on")

    server.start()
    visitor.press("[data-key=daily-help]")
    expect(page.locator(".daily-groups li")).to_have_count(2)
    visitor.go_to(f"#/group/{evening.group()['id']}")
    expect(page.locator(".daily-groups li")).to_have_count(2)
    eventually(lambda: len(ben.get(f"{evening.path}/daily/{DAY}/help")["results"]) == 2)
    phone = Traveller(visit, clock, server.url, stored=storage.of_device(person.further_device()))
    phone.card_says("Streak: 1 day", DONE, "Carry on")


@pytest.mark.slow
def test_its_screens_pass_axe_and_fit_a_small_phone_and_a_large_font(visit, server, clock):
    clock.jump((FRIDAY - clock.now()).total_seconds())
    evening = Evening(server, ["Anna", "W" * 40, "Cem"])
    upload(evening.people[1], played_offline(DAY), clock.now())
    anna = Traveller(visit, clock, server.url, stored=storage.of_device(evening.people[0]), scripts=["fit.js"])
    visitor, page = anna.visitor, anna.page
    anna.begin()
    anna.finish()
    assert (audit(page), test_fit.misfits(page)) == ([], [])
    page.keyboard.press("Escape")
    visitor.press("[data-key=daily-result]")
    visitor.wait_for(".daily:has(.daily-groups) .daily-result:not(:has(.on-its-way))")
    visitor.press("[data-key=share]")
    assert audit(page) == []
    page.set_viewport_size(SMALLEST)
    assert page.evaluate(test_large_font.BEYOND_THE_EDGE) == []
    test_large_font.enlarge(page)
    assert test_large_font.misfits(visitor, ".today .done") == []
