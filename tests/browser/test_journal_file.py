"""The file of all games, and what a browser has stored of them, open whole in every later release."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import journals, storage
from tests.browser.record import scroll_to_the_choices
from tests.server.journals import Journal
from tests.server.people import Person
from tests.support.waiting import eventually

STORED = Path(__file__).parents[1] / "stored"
TEXT = (STORED / "journal-format-1.json").read_text(encoding="utf-8")
GAMES = json.loads(TEXT)["games"]
RESTORE = """async databases => {
    for (const { name, version, stores } of databases) {
        const opening = indexedDB.open(name, version);
        opening.onupgradeneeded = () => {
            for (const [name, { keyPath, indexes, keys, values }] of Object.entries(stores)) {
                const store = opening.result.createObjectStore(name, { keyPath });
                for (const index of Object.entries(indexes)) store.createIndex(...index);
                values.forEach((value, place) => store.put(value, keys?.[place]));
            }
        };
        await new Promise((done) => { opening.onsuccess = done });
        opening.result.close();
    }
}"""


def choose(visitor, text):
    file = {"name": "games.json", "mimeType": "application/json", "buffer": text.encode()}
    visitor.page.locator("[data-key=import]").set_input_files(file)


def imported(visitor, text, words):
    choose(visitor, text)
    expect(visitor.page.locator(".data-card .outcome")).to_contain_text(words)


def downloaded(visitor):
    with visitor.page.expect_download() as download:
        visitor.press("[data-key=download-all]")
    return json.loads(download.value.path().read_bytes())


def without_landings(text):
    return json.loads(text, object_hook=lambda fields: {name: fields[name] for name in fields if name != "landings"})


def test_a_file_is_imported_once_reaches_the_server_and_is_downloaded_the_same(visit, server):
    visitor = visit(url="#/record")
    imported(visitor, TEXT, "5 games")
    token = eventually(lambda: visitor.stored("device"))
    eventually(lambda: not any(item.get("unsent") for item in journals.items(visitor)))
    assert Journal(Person(server, token=token)).games().keys() == {game["id"] for game in GAMES}
    assert "Ben" not in str(server.sql("SELECT value FROM journal"))

    before = journals.items(visitor)
    imported(visitor, "\ufeff" + TEXT.replace("\n", "\r\n"), "already")
    choose(visitor, TEXT[:-99])
    expect(visitor.page.get_by_role("alert").filter(has_text="damaged or incomplete")).to_be_visible()
    assert journals.items(visitor) == before
    assert downloaded(visitor) == without_landings(TEXT)


def test_what_a_browser_has_stored_opens_whole(visit, server):
    visitor = visit(url=f"{server.url}/healthz")
    visitor.page.evaluate(RESTORE, json.loads((STORED / "journal-storage-1.json").read_bytes()))
    visitor.page.goto(server.url)
    expect(visitor.page.locator(".finished li")).to_have_count(1)
    visitor.go_to("#/record")
    assert downloaded(visitor) == json.loads(TEXT)
    visitor.go_to(f"#/replay/{GAMES[0]['id']}")
    expect(visitor.page.locator(".stage")).to_contain_text("Ben")


def test_nothing_in_a_file_breaks_a_screen(visit, server):
    game = next(game for game in GAMES if game.get("study", {}).get("costly") and not game["daily"])
    mistake = game["study"]["costly"][0] | {"cost": 0.5}
    odd_mistakes = [{"reason": "unheard_of"}, {"step": "fly", "plan": ["fly"]}, {"landings": [1]}, {"steps": 9999}]
    faults = [
        *({"study": game["study"] | {"costly": [mistake | fault]}} for fault in odd_mistakes),
        {"steps": ["nonsense"], "study": None},
        {"steps": [], "study": None, "finished_at": 0},
        {"seats": [seat | {"name": "<b>{name}", "portrait": "none", "colour": "none"} for seat in game["seats"]]},
        {"daily": "0001-01-01", "winners": []},
    ]
    games = [game | {"id": f"odd-{number}", "luck": None} | fault for number, fault in enumerate(faults)]
    notes = [
        {"kind": kind, "key": key, "value": value}
        for kind in ("puzzle", "daily", "challenge")
        for key, value in [("uitbrekers/x", []), ("2", {"link": 1, "began": "now", "outcome": {}})]
    ]
    visitor = visit(url="#/record")
    imported(visitor, json.dumps(json.loads(TEXT) | {"games": games, "notes": notes}), f"{len(games)} games")
    own_puzzles = [
        f"#/puzzles/uitbrekers/own/{name}/{kept['steps']}"
        for name, played in journals.games(visitor).items()
        for kept in played["costly"]
    ]
    replays = [f"#/replay/{each['id']}" for each in games[4:7]]
    for route in ["#/", "#/record/uitbrekers", "#/record/games", "#/puzzles/uitbrekers", *own_puzzles, *replays]:
        visitor.go_to(route)
        visitor.settle()
        expect(visitor.page.locator("main")).not_to_contain_text("Something went wrong")


@pytest.mark.parametrize("interruption", ["a bad line", "leaving"])
def test_a_study_works_each_choice_out_once(visit, server, interruption):
    game = {name: value for name, value in GAMES[2].items() if name != "study"}
    Journal(anna := Person(server)).exchange({"kind": "game", "key": game["id"], "value": game})
    visitor = visit(url="#/record/uitbrekers", stored=storage.of_device(anna))
    starts, held = [], []

    def on_the_line(route):
        if len(starts) == 2 and not held:
            held.append(route)
        else:
            starts.append(route.request.post_data_json["start"])
            route.continue_()

    visitor.page.route("**/api/records/choices", on_the_line)
    scroll_to_the_choices(visitor)
    eventually(lambda: journals.games(visitor) and held)
    if interruption == "leaving":
        visitor.go_to("#/")
        starts.append(held[0].request.post_data_json["start"])
        held[0].continue_()
        eventually(lambda: any(each.get("next", 0) > starts[-1] for each in journals.cached(visitor)))
        visitor.settle()
        assert len(starts) == 3  # nothing is worked out for a screen that has been left
        visitor.page.goto("about:blank")
        visitor.page.goto(f"{server.url}/#/record/uitbrekers")
        scroll_to_the_choices(visitor)
    else:
        held[0].abort()
    quality = eventually(lambda: journals.games(visitor)[game["id"]]["quality"])
    assert quality["choices"] == GAMES[2]["study"]["quality"]["choices"] > 4
    assert starts == sorted(set(starts))
    eventually(lambda: Journal(anna).catch_up().get(("study", game["id"])))
