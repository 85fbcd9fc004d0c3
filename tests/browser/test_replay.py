"""Stepping through finished games."""

import json

import pytest
from playwright.sync_api import expect

import spieltisch as st
from tests.browser.axe import audit
from tests.browser.positions import NAMES, against_bots
from tests.browser.real_table import played
from tests.browser.seated import sit
from tests.browser.visitor import DESKTOP, GAMES, RESULT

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
        await eyes.until(() => location.hash.split("/")[3] == stop, () => `Stuck before ${stop}`);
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


def test_a_position_that_arrives_just_after_leaving_does_not_lead_back(visit):
    # A browser tells of a new address a moment later. While `isDeaf`, that moment lasts.
    script = "addEventListener('hashchange', event => window.isDeaf && event.stopImmediatePropagation())"
    visitor = visit(before=lambda page: page.add_init_script(script))
    page = visitor.page
    open_file(visitor, json.dumps(RECORD).encode())
    page.wait_for_url("**/0/open")
    page.evaluate("isDeaf = true")
    visitor.press("[data-key=review]")
    visitor.press("[data-key=next]")
    expect(page.locator(".status")).to_contain_text("Move 1 of 2")
    page.evaluate("isDeaf = false; dispatchEvent(new Event('hashchange'))")
    expect(page.locator(".review")).to_be_visible()


def test_a_finished_table_is_replayed_to_its_result(visit, server):
    table = against_bots(server, "uitbrekers", path_length=8)
    table.finish()
    visitor = sit(visit, table, 0, size=DESKTOP)
    result = visitor.page.locator(".ranking").inner_text()
    visitor.press("[data-key=look-back]")
    expect(visitor.page.locator(".status")).to_contain_text("Move 0 of")
    visitor.page.get_by_role("slider").press("End")
    expect(visitor.page.locator(".ranking")).to_have_text(result, use_inner_text=True)


@pytest.mark.parametrize("game", ["help", "uitbrekers"])
@pytest.mark.parametrize("eyes", ["open", "1"])
def test_every_moment_of_a_random_game_can_be_drawn(visit, game, eyes):
    """The seeds give short games with every kind of step."""
    seed, options = (388, {"target": 2}) if game == "help" else (173, {"path_length": 8, "races": 2})
    state = played(game, seed, players=3, **options)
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
        ('{"format": 1,\n"game" "help"}', "Zeile 2: Der Text ist hier beschädigt"),
        (
            json.dumps({**RECORD, "steps": [*DEAL, "play 9"]}),
            "Schritt 7, 'play 9': Wer beginnt, eröffnet mit der eigenen niedrigsten Zahl, der 2.",
        ),
        (
            json.dumps({**RECORD, "steps": ["drow 2"]}),
            "Schritt 1, 'drow 2': Diesen Schritt gibt es in diesem Spiel nicht. Meintest du „draw 2“?",
        ),
        (json.dumps({**RECORD, "options": {"hand_size": 9}}), "Die Option hand_size kann nicht 9 sein."),
        (json.dumps({**RECORD, "format": 3}), "von einem neueren Spieltisch"),
        ("players: A, B, C\nme: A\ndraw 2 3 4 5\nlead Eva", "Zeile 4, 'lead Eva': 'Eva' spielt hier nicht mit."),
        ("players: A, B, C\nme: Eva\ndraw 2", "Zeile 2: Wessen Notizen sind das?"),
        ("[]", "keine Aufzeichnung"),
    ]:
        open_file(visitor, data.encode())
        expect(visitor.page.locator(".more .alarm")).to_contain_text(complaint)


def test_a_hint_in_a_replay_is_for_whoever_is_to_act_and_never_through_anothers_eyes(visit):
    visitor = visit()
    page = visitor.page
    open_file(visitor, json.dumps(RECORD).encode())
    visitor.press("[data-key=next]")
    expect(page.locator(".status")).to_contain_text("Move 1 of 2.")
    visitor.press("[data-key=hint]")
    expect(page.locator(".status")).to_contain_text("Hint for East: Lay ")
    page.get_by_label("Whose view").select_option(label="As South")
    expect(page.locator(".status")).not_to_contain_text("Hint")
    visitor.press("[data-key=hint]")
    expect(page.locator(".hint")).to_contain_text("nothing to choose here")


@pytest.mark.parametrize("locale", ["en-GB", "de-DE", "nl-NL"])
def test_every_choice_of_whose_view_can_be_read_whole_on_the_smallest_phone(visit, locale):
    visitor = visit({"width": 320, "height": 568}, locale=locale)
    open_file(visitor, json.dumps({**RECORD, "players": NAMES[:3]}).encode())
    menu = visitor.page.locator(".replay-controls select")
    given = menu.bounding_box()
    needed = menu.evaluate("menu => { menu.style.width = 'max-content'; return menu.offsetWidth }")
    assert needed <= given["width"] <= 320 - given["x"]
    assert len(set(menu.locator("option").all_inner_texts())) == 4


@pytest.mark.parametrize("locale", ["en-GB", "de-DE", "nl-NL"])
def test_each_games_example_of_notes_opens(visit, locale):
    visitor = visit(locale=locale)
    for game in GAMES:
        visitor.set_up(game)
        visitor.unfold("more")
        visitor.press("[data-key=notes]")
        example = visitor.page.locator("[data-key=example] pre")
        visitor.page.locator("textarea").fill(example.inner_text())
        expect(example).to_be_in_viewport()
        visitor.press("[data-key=open]")
        expect(visitor.page.locator(f".stage.{game} .plate").first).to_contain_text("Anna")
        visitor.press("[data-key=home]")


def test_refused_notes_are_kept_and_show_their_line_reason_and_suggestion(visit):
    visitor = visit(locale="nl-NL")
    page = visitor.page
    notes = ["spelers: Anna, Ben", "ik: Anna", "bet rood blauw / groen zwart / oranje geel / paars", "bet ?", ""]
    visitor.unfold("more")
    visitor.press("[data-key=notes]")
    page.locator("textarea").fill("\n".join([*notes, "laed Ben", "take rood blauw"]))
    visitor.press("[data-key=open]")
    alarm = page.locator(".notes .alarm")
    expect(alarm).to_have_text("Regel 6, 'laed Ben': ‘laed’ wordt hier niet begrepen. Bedoelde je ‘lead’?")
    expect(page.locator(".notes .next-steps li")).to_have_text(["Anna begint · Ben begint"])
    assert page.locator("textarea").evaluate("it => it.value.slice(it.selectionStart, it.selectionEnd)") == "laed"
    assert audit(page) == []
    visitor.press("[data-key=mend]")
    expect(alarm).to_have_text(
        "Regel 7, 'take rood blauw': Het aantal gekleurde dobbelstenen moet hier 3 zijn. Ben is aan de beurt."
    )
    expect(page.locator(".notes .next-steps li")).to_contain_text(["Rood, Groen en Blauw nemen"])
    page.reload()
    visitor.unfold("more")
    visitor.press("[data-key=notes]")
    expect(page.locator("textarea")).to_have_value("\n".join([*notes, "lead Ben", "take rood blauw"]))


@pytest.mark.parametrize(
    ("notes", "cards"), [("me: Ben\ndraw 3 7 9 zap", 3), ("draw ?\n" * 12, 0)], ids=["seat", "onlooker"]
)
def test_a_file_of_notes_with_unknown_secrets_is_seen_through_its_own_eyes_alone(visit, notes, cards):
    visitor = visit()
    page = visitor.page
    open_file(visitor, f"players: Anna, Ben, Cas\n{notes}\nlead Anna\nplay 2\ndraw ?\nplay 3".encode("utf-16"))
    page.get_by_role("slider").press("End")
    expect(page.get_by_role("img", name="Row: 2, 3.")).to_be_visible()
    expect(page.locator("[data-key^=hand-]")).to_have_count(cards)
    assert not visitor.sees(".replay-controls select")
    assert visitor.sees("[data-key=review]") == visitor.sees("[data-key=play-on]") == bool(cards)
