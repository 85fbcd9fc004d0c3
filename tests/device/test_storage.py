"""A full disk, two tabs and a missing download lose nothing."""

import asyncio
import json
import sys
from pathlib import Path

import pytest

from spieltisch.browser.stored import FORMAT
from tests.server.client import BETS, BOT, PERSON, SHORT, body, receive, receive_until
from tests.server.people import Person
from tests.stored.test_samples import with_fields_of


@pytest.fixture
def tab(browser):
    return browser.new_tab()


def opened(tab, seats=(PERSON, BOT, BOT), game="uitbrekers", **more):
    status, answer = tab.ask("POST", "api/tables", body={"game": game, "options": SHORT[game], "seats": seats, **more})
    assert status == 200, answer
    return answer["id"], f"api/tables/{answer['id']}"


def bet(tab, address, text=BETS[0]):
    return "POST", f"{address}/steps", 0, {"prompt": tab.ask("GET", address, 0)[1]["prompt"], "step": text}


@pytest.mark.parametrize(("trouble", "code"), [("full", "device_full"), ("failed", "device_failed")])
def test_a_step_that_cannot_be_stored_is_not_shown_and_can_be_sent_again(browser, tab, trouble, code):
    _, address = opened(tab)
    before, step = tab.ask("GET", address, 0), bet(tab, address)
    browser.storage.trouble = trouble
    status, problem = tab.ask(*step)
    assert (status, problem["code"]) == (503, code)
    assert tab.ask("GET", address, 0) == before
    browser.storage.trouble = None
    assert tab.ask(*step)[0] == 200


def test_a_bots_step_that_cannot_be_stored_closes_the_socket_with_the_cause(browser, tab):
    table_id, _ = opened(tab, [BOT, PERSON, BOT])
    browser.storage.trouble = "full"
    socket = tab.follow(table_id, 1)
    shown = receive(socket)
    assert [receive(socket)["code"], receive(socket)] == ["device_full", 4503]
    browser.storage.trouble = None
    assert receive_until(tab.follow(table_id, 1), lambda seen: seen["version"] > shown["version"])


def test_of_two_tabs_that_answer_one_prompt_only_the_first_counts(browser, tab):
    _, address = opened(tab)
    steps = [
        each.request(*bet(each, address, text)) for each, text in zip([tab, browser.new_tab()], BETS, strict=False)
    ]

    async def both():
        return await asyncio.gather(*steps)

    first, second = browser.run(both())
    assert (first[0], second[0], json.loads(second[1])["code"]) == (200, 409, "answered_otherwise")


def test_two_tabs_that_both_move_the_bots_show_one_game(browser, tab):
    table_id, _ = opened(tab, [BOT] * 3)
    sockets = [each.follow(table_id) for each in (tab, browser.new_tab())]
    one, other = (receive_until(socket, lambda seen: seen["is_over"]) for socket in sockets)
    assert one == other
    assert [row["version"] for row in browser.storage.changes[table_id]] == [*range(1, one["version"] + 1)]


def test_opening_twice_makes_one_table_and_keeps_its_steps(browser, tab):
    table_id, address = opened(tab, secret="one")
    version = tab.ask(*bet(tab, address))[1]["version"]
    assert opened(tab, secret="one")[0] == table_id != opened(tab, secret="another")[0]
    assert tab.ask("GET", address)[1]["version"] == version


def test_playing_again_leads_to_a_game_with_ones_seat_whatever_became_of_the_last_rematch(browser, tab):
    _, address = opened(tab)
    tab.ask("POST", f"{address}/abandon", 0)
    again = lambda: tab.ask("POST", f"{address}/rematch")[1]["id"]  # noqa: E731
    given_up = again()
    assert again() == given_up
    tab.ask("POST", f"api/tables/{given_up}/leave", 0)
    assert browser.storage.heads[again()]["listed"]["yours"] == [0]
    del browser.storage.heads[given_up], browser.storage.changes[given_up]
    assert tab.ask("GET", f"api/tables/{again()}", 0)[1]["prompt"]
    assert again() == again() != given_up  # the journal knows a game by its id


@pytest.mark.parametrize("name", ["", " ", "two\nlines", "\u200b", "n" * 41])
def test_a_bad_name_is_refused(browser, tab, name):
    status, problem = tab.ask("POST", "api/tables", body={"game": "help", "seats": [{"name": name}, BOT, BOT]})
    assert (status, problem["code"], browser.storage.heads) == (422, "bad_name", {})


@pytest.mark.parametrize("newer", ["format", "rules_revision"])
def test_a_game_from_a_newer_release_is_left_alone(browser, tab, newer):
    table_id, address = opened(tab)
    browser.storage.heads[table_id][newer] += 1
    assert browser.new_tab().ask("GET", address)[1]["code"] == "device_unreadable"


def test_a_library_is_loaded_when_it_is_first_needed(browser, tab, monkeypatch):
    _, address = opened(tab)
    asked_for = []

    def hint(view, seed):
        if not asked_for[1:]:
            raise ModuleNotFoundError(name="numpy")
        return {"step": "any"}

    async def load(part):
        asked_for.append(part)
        return len(asked_for) > 1

    monkeypatch.setattr(sys.modules["spieltisch.queries.coaching"], "hint", hint)
    browser.storage.load = load
    assert tab.ask("GET", f"{address}/hint", 0)[1]["code"] == "engine_missing"
    assert tab.ask("GET", f"{address}/hint", 0) == (200, {"step": "any"})
    assert asked_for == ["numpy", "numpy"]


@pytest.mark.parametrize("number", range(1, FORMAT + 1))
def test_games_stored_in_any_format_open_whole_and_go_on(browser, tab, number):
    """A finished game, and one with a takeback and an open proposal. Format 2 adds looks, and 3 a tally."""
    sample = json.loads(Path(__file__).parents[1].joinpath(f"stored/device-format-{number}.json").read_bytes())
    browser.storage.heads, browser.storage.changes = sample["heads"], sample["changes"]
    for table_id, shown in sample["shown"].items():
        seen = tab.ask("GET", f"api/tables/{table_id}", 0)[1]
        assert with_fields_of(shown, seen) == shown
    assert tab.ask("POST", f"api/tables/{table_id}/abandon", 0)[1]["ending"] == "abandoned"


def test_the_earlier_winners_of_format_2_stay_in_the_tally(browser, tab):
    sample = json.loads(Path(__file__).parents[1].joinpath("stored/device-format-2.json").read_bytes())
    browser.storage.heads, browser.storage.changes = sample["heads"], sample["changes"]
    table_id, head = next(iter(sample["heads"].items()))
    head["terms"]["earlier_winners"] = [[1], [0, 1], []]
    seen = tab.ask("GET", f"api/tables/{table_id}", 0)[1]
    assert (seen["winners"], seen["games"], seen["wins"]) == ([0], 4, [2, 2])


def test_a_finished_daily_game_takes_its_characters_and_looks_to_a_server(browser, tab, server):
    wanted = {"game": "uitbrekers", "daily": "2020-01-31", "seats": [{**PERSON, "portrait": "fox", "colour": "sky"}]}
    table_id = tab.ask("POST", "api/tables", body=wanted | {"secret": "s" * 22})[1]["id"]
    address, socket = f"api/tables/{table_id}", tab.follow(table_id)
    assert tab.ask("GET", f"{address}/finished")[1] == {"game": None}
    while not (seen := tab.ask("GET", address, 0)[1])["is_over"]:
        if seen["prompt"]:
            tab.ask("POST", f"{address}/steps", 0, {"prompt": seen["prompt"], "step": seen["legal"][0]})
        else:
            receive(socket)
    anna, game = Person(server), browser.storage.heads[table_id]["finished"]
    added = body(anna.ask("POST", "me/games", **game, secret="s" * 22, opened_at="2026-01-01T00:00:00Z"))
    assert anna.listed()[added["id"]]["seats"] == seen["seats"]
    for_the_journal = tab.ask("GET", f"{address}/finished")[1]["game"]
    assert (for_the_journal["daily"], for_the_journal["own"], for_the_journal["marks"]) == (wanted["daily"], [0], [])
