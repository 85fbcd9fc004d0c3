"""An opened record is carried on in the companion."""

import json

import pytest

import spieltisch as st
from tests.browser.real_table import enter, played, saved
from tests.browser.test_companion import PEOPLE, asks

DEAL = "draw 2, 7, 9, joker"
CARRY_ON = "[data-key=play-on]"


def notes(*lines, seat="Ada"):
    return "\n".join([f"players: {', '.join(PEOPLE)}", f"me: {seat}", *lines])


def carry_on(visitor, text):
    file = {"name": "evening.txt", "mimeType": "text/plain", "buffer": text.encode()}
    visitor.page.locator("input[type=file]").set_input_files(file)
    visitor.press(CARRY_ON)
    visitor.wait_for(".companion")
    return visitor


@pytest.mark.parametrize(
    ("text", "question"),
    [
        (
            notes(DEAL, "Cy: draw 6", "tie", "lead Ada", "play 2", "draw 5", "play 4", "Bo: draw 8", "play 6"),
            "Your turn: what do you play?",
        ),
        (notes("Ada: draw 11", "Bo: draw 2", "Bo: draw 7", seat="Bo"), "which cards were you dealt? 2 to go."),
        (
            notes(
                "Ada: bet red blue green black orange yellow purple",
                "Bo: bet black blue green red orange yellow purple",
                "lead Cy",
                seat="Bo",
            ),
            "What does Cy roll?",
        ),
    ],
    ids=["draws", "deal", "bet"],
)
def test_another_players_secret_stays_theirs_also_under_a_new_name(visit, text, question):
    visitor = carry_on(visit(), text)
    asks(visitor, question)
    visitor.press("[data-key=more]")
    for seat, name in enumerate(["Cy", "Ada", "Bo"]):
        visitor.page.locator(f"#name-{seat}").fill(name)
    visitor.press("[data-key=start]")
    visitor.press("[data-key=more]")
    assert json.loads(saved(visitor).read_bytes())["steps"] == st.Record.loads(text).steps


def test_a_whole_game_with_the_others_draws_and_gifts_is_carried_on_unchanged(visit):
    def gifts(state):
        return {bool(event["step"]) for event in state.view(0).to_json()["history"] if event["type"] == "give"}

    games = (played("help", seed, players=3, target=1, hand_size=3) for seed in range(500))
    state = next(state for state in games if gifts(state) == {True, False})
    record = st.Record.of_view(state.view(0), PEOPLE).to_json()
    secrets = (step for step in st.Record.of(state).steps if step.startswith(("draw", "give")))
    record["steps"] = [next(secrets) if step.startswith(("draw", "give")) else step for step in record["steps"]]
    record["steps"][8] = "draw ?"  # the last card of the deal
    visitor = carry_on(visit(), json.dumps(record))
    visitor.wait_for(".finale")
    assert json.loads(saved(visitor).read_bytes()) == record


def test_going_back_or_opening_the_file_again_makes_no_second_game(visit):
    text = notes(DEAL, "lead Ada", "play 2", "draw 5")
    visitor = carry_on(visit(), text)
    visitor.press("[data-key=home]")
    carry_on(visitor, text)
    enter(visitor, "4")
    visitor.page.go_back()
    visitor.press(CARRY_ON)
    asks(visitor, "What does Cy play?")
    assert len(visitor.stored("sittings")) == 1
