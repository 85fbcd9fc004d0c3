"""The clock, and what is offered when someone is away."""

import json
import re
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.browser.axe import audit
from tests.browser.seated import ADA, BO, CY, sit
from tests.browser.test_play_on import finished
from tests.browser.test_takebacks import is_shown
from tests.browser.visitor import CONTINUE
from tests.server.client import BETS, BOT, Table
from tests.server.test_takebacks import RACE
from tests.support.waiting import eventually


def timed(server, seconds, steps=RACE, **options):
    return Table(server, seats=(ADA, BO, CY), terms={"turn_seconds": seconds, "steps": steps}, **options)


def test_everyone_sees_whose_clock_runs_by_the_servers_time_and_no_dialog_hides_ones_own(visit, server):
    table = timed(server, 600)
    an_hour_fast = datetime.now(UTC) + timedelta(hours=1)
    ada, bo = sit(visit, table, 0, before=lambda page: page.clock.install(time=an_hour_fast)), sit(visit, table, 1)
    expect(ada.page.get_by_role("timer")).to_have_text(re.compile(r"^Your turn (10:00|[89]:\d\d)$"))
    expect(bo.page.get_by_role("timer")).to_have_text(re.compile(r"^Ada (10:00|[89]:\d\d)$"))
    expect(bo.page.locator(".clock-voice")).to_be_empty()
    ada.press("[data-key=rules]")
    ada.page.wait_for_selector("dialog")
    assert is_shown(ada, "[role=timer]")
    assert is_shown(ada, "dialog [data-key=close]")
    ada.page.keyboard.press("Escape")
    assert audit(ada.page) == []


def test_the_time_that_is_left_is_rounded_down_at_the_table_and_in_the_list(visit, server, clock):
    table = timed(server, 4 * 3600)
    clock.advance(24 * 60 + 10)
    ada = sit(visit, table, 0)
    expect(ada.page.get_by_role("timer")).to_have_text("Your turn 3 h 35 min")
    ada.press("[data-key=home]")
    expect(ada.page.locator(".unfinished li")).to_contain_text("3 hours 35 minutes left")


def test_the_clock_is_paused_if_all_agree_and_any_player_starts_it_again(visit, server, clock):
    table = timed(server, 600)
    ada, others = sit(visit, table, 0), sit(visit, table, 1, 2)
    for answers in (["agree-1", "decline-2"], ["agree-1", "agree-2"]):
        ada.press("[data-key=people]")
        ada.press("[data-key=pause]")
        expect(others.page.locator(".question")).to_contain_text("Ada proposes to pause the clock.")
        for answer in answers:
            others.press(f"[data-key={answer}]")
        if answer.startswith("decline"):
            expect(ada.page.locator(".question")).to_contain_text("Cy wants the clock to keep running.")
            table.take_first(0)
    expect(ada.page.locator(".paused-clock")).to_contain_text("The clock is paused. Time left for Ada: 9 minutes")
    clock.advance(3600)
    assert not ada.sees("[role=timer]")
    others.press("[data-key=resume]")
    expect(ada.page.get_by_role("timer")).to_have_text(re.compile(r" (10:00|9:\d\d)$"))
    expect(ada.page.locator(".paused-clock")).to_be_empty()
    assert table.look()["timed_out"] == []


def test_the_last_person_is_asked_before_the_bots_finish_the_game(visit, server):
    table = Table(server, seats=(ADA, BOT, BOT))
    ada = sit(visit, table, 0)
    for key in ("people", "hand-over-0", "cancel", "hand-over-0"):
        ada.press(f"[data-key={key}]")
    expect(ada.page.locator("dialog")).to_contain_text("the bots will finish the game")
    assert table.look()["seats"][0]["stand_in"] is None
    ada.press("[data-key=confirm]")
    eventually(lambda: table.look()["is_over"])


def test_the_end_of_a_race_and_the_curtain_say_that_the_clock_is_running(visit, server):
    steps = finished(server, "uitbrekers")[1]["steps"]
    *race, last = steps[: [place for place, step in enumerate(steps) if step.startswith("bet")][3]]
    table = timed(server, 600, race, races=2)
    ada = sit(visit, table, 0)
    ada.page.wait_for_selector(".board svg")
    table.take(table.look()["waiting_for"][0], last)
    ada.page.wait_for_selector(CONTINUE)
    assert ada.status == "Race 1 is over. Your turn: your clock is running."
    assert is_shown(ada, ".clock.own")
    table.take(0, BETS[0])
    shared = sit(visit, table, 1, 2)
    shared.page.wait_for_selector(".curtain")
    expect(shared.page.locator(".clock.own")).to_contain_text("Bo")


def test_a_screen_reader_is_told_three_times_and_an_outage_is_put_in_words(visit, server):
    """The test stands between the page and the server, to fall silent and to say what follows an outage."""
    table, line, heard = timed(server, 600), [], []

    def relay(socket):
        line.append(socket)
        if len(line) == 1:
            socket.connect_to_server().on_message(lambda message: socket.send(message))

    page = sit(visit, table, 0, time="stopped", before=lambda page: page.route_web_socket("**/live", relay)).page
    voice, timer = page.locator(".clock-voice"), page.get_by_role("timer")
    expect(voice).to_contain_text("Your clock is running.")
    line[0].close()
    expect(page.locator("[data-light]")).to_have_attribute("data-light", "offline")
    while "Time is up" not in timer.inner_text():
        heard.append(voice.text_content())
        page.clock.fast_forward(4000 if re.search(r" [01]:", timer.text_content()) else 60_000)
    assert len(set(heard)) == 3
    page.clock.fast_forward(6000)
    expect(page.locator(".clock-note")).to_contain_text("no word from the server")

    now = datetime.now(UTC)
    anew = (now + timedelta(seconds=60)).isoformat()
    present = table.look(0)
    later = present | {"version": 99, "extended": [0], "deadline": anew, "deadlines": [anew, None, None]}
    dialled = len(line)
    page.evaluate("dispatchEvent(new Event('online'))")
    eventually(lambda: page.title() and len(line) > dialled)  # `relay` runs only during a call to Playwright
    company = {"present": [0], "absent": [], "spectators": 0, "may_host": True, "now": now.isoformat()}
    for message in (later, company):
        line[-1].send(json.dumps(message))
    page.wait_for_selector("[data-light]:not([data-light=offline])")
    page.clock.run_for(1500)
    expect(page.locator(".clock-note")).to_have_text("The server was away, so you are given time anew.")
    expect(timer).to_have_text("Your turn 0:58")


def test_when_everyones_time_has_run_out_all_are_told_and_a_seat_can_be_taken_back(visit, server, clock):
    table = timed(server, 600, steps=[])
    clock.advance(601)
    eventually(lambda: table.look()["is_paused"])
    ada, bo, watcher = sit(visit, table, 0), sit(visit, table, 1), sit(visit, table)
    for visitor in (ada, watcher):
        expect(visitor.page.locator(".offer")).to_contain_text("The game waits until someone takes their seat back.")
    expect(watcher.page.locator(".status")).to_contain_text("The game is waiting.")
    assert not watcher.sees(".offer button")
    ada.press(".offer button")
    ada.page.wait_for_selector(".my-turn")
    expect(bo.page.locator(".offer")).to_contain_text("Your time ran out, so a bot is playing for you.")
    expect(bo.page.locator(".offer button")).to_have_text("Take the seat back")


def test_a_seat_is_offered_to_a_bot_only_without_a_clock_and_not_within_seconds(visit, server):
    for table in (timed(server, 600), timed(server, None)):
        bo = sit(visit, table, 1, time="stopped")
        bo.press("[data-key=people]")
        offered = []
        for _ in range(4):
            offered.append(bo.page.locator("[data-key=hand-over-0]").count())
            with bo.page.expect_websocket() as opened:  # so that the time which is skipped is no silence
                bo.page.evaluate("dispatchEvent(new Event('online'))")
            opened.value.wait_for_event("framereceived")
            bo.page.clock.run_for(9000)
        if table.look()["turn_seconds"]:
            assert not bo.sees("[data-key=hand-over-0]")
        else:
            assert offered[:2] == [0, 0]
            expect(bo.page.locator("[data-key=hand-over-0]")).to_have_count(2)
