"""Stepping through finished games."""

import json

import pytest
from playwright.sync_api import expect

import spieltisch as st
from tests.browser.visitor import RESULT

DEAL = [f"draw {card}" for card in ["2", "9", "5", "joker", "7", "zap"]]
RECORD = {
    "format": 1,
    "game": "help",
    "options": {"players": 3, "hand_size": 2},
    "players": ["North", "East", "South"],
    "steps": [*DEAL, "play 2", "draw 11", "play 5", "draw 4"],
}

STEP_THROUGH = """async (last) => {
    const find = (selector) => document.querySelector(selector);
    let endings = 0;
    for (let stop = 1; stop <= last; stop++) {
        find("[data-key=next]").click();
        await eyes.until(() => find(".replay-controls input").value == stop, () => `Stuck before ${stop}`);
        await new Promise(requestAnimationFrame);
        if (stop === last || !find(".panel")) continue;
        endings++;
        find("[data-key=next]").click();
        await eyes.until(() => !find(".panel"), () => `The sheet stays at ${stop}`);
    }
    return endings;
}"""


def open_file(visitor, data):
    visitor.page.locator("input[type=file]").set_input_files({"name": "my game.json", "mimeType": "", "buffer": data})


def test_a_file_is_stepped_through_forward_and_back_openly_or_as_one_seat_saw_it(visit):
    visitor = visit()
    page = visitor.page
    open_file(visitor, json.dumps(RECORD).encode("utf-16"))
    expect(page.get_by_role("img", name="East, 0 points; 5, Joker")).to_be_visible()
    visitor.press("[data-key=next]")
    expect(page.locator(".status")).to_have_text("Move 1 of 2. North lays the 2.")
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("img", name="Row: 2, 5.")).to_be_visible()
    visitor.press("[data-key=previous]")
    expect(page.get_by_role("img", name="Row: 2. 5 places free.")).to_be_visible()

    page.get_by_label("Whose view").select_option(label="As South")
    expect(page.get_by_role("button", name="Zap")).to_be_visible()
    assert "Joker" not in page.locator(".stage").inner_html()


def test_a_finished_table_is_replayed_to_its_result(visit):
    visitor = visit()
    visitor.start("uitbrekers", path_length=8)
    visitor.skip_to_the_result()
    result = visitor.page.locator(".bets").inner_text()
    visitor.press(".panel a[href^='#/replay']")
    expect(visitor.page.locator(".status")).to_contain_text("Move 0 of")
    visitor.page.get_by_role("slider").press("End")
    expect(visitor.page.locator(".bets")).to_have_text(result, use_inner_text=True)


@pytest.mark.parametrize("game", ["help", "uitbrekers"])
@pytest.mark.parametrize("eyes", ["open", "1"])
def test_every_moment_of_a_random_game_can_be_drawn(visit, game, eyes):
    state = st.load(game, **({"target": 2} if game == "help" else {"path_length": 8, "races": 2})).new_state()
    state.play_out(st.Rng(3))
    visitor = visit(settings={"speed": "fast"}, reduced_motion="no-preference")
    open_file(visitor, st.Record.of(state).dumps().encode())
    visitor.page.get_by_label("Whose view").select_option(eyes)
    last = int(visitor.page.get_by_role("slider").get_attribute("max"))
    endings = visitor.page.evaluate(STEP_THROUGH, last)
    expect(visitor.page.locator(RESULT)).to_be_visible()
    assert endings == sum(event["type"].endswith("_end") for event in state.view(None).to_json()["history"]) - 1


def test_a_bad_file_is_explained_in_the_visitors_language(visit):
    visitor = visit(locale="de-DE")
    for data, complaint in [
        ('{"format": 1,\n"game" "help"}', "in Zeile 2 beschädigt"),
        (json.dumps({**RECORD, "steps": [*DEAL, "play 9"]}), "Schritt 7, 'play 9', verstößt"),
        (json.dumps({**RECORD, "steps": ["drow 2"]}), "Schritt 1, 'drow 2', gibt es in diesem Spiel nicht"),
        (json.dumps({**RECORD, "options": {"hand_size": 9}}), "Der Eintrag 'hand_size'"),
        (json.dumps({**RECORD, "format": 2}), "von einem neueren Spieltisch"),
        ("[]", "keine Aufzeichnung"),
    ]:
        open_file(visitor, data.encode())
        expect(visitor.page.locator(".finished .alarm")).to_contain_text(complaint)
