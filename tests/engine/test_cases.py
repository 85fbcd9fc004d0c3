"""Whole games from a separate, model-written reading of the rules."""

import json
from pathlib import Path

import pytest

import spieltisch as st
from tests.engine.scripting import legal

FOLDER = Path(__file__).with_name("cases")
CASES = [
    pytest.param(json.loads(line), id=f"{file.stem}-{number}")
    for file in sorted(FOLDER.glob("*.jsonl"))
    for number, line in enumerate(file.read_text().splitlines(), start=1)
]


@pytest.mark.parametrize("case", CASES)
def test_a_case_replays_with_the_same_actors_choices_and_outcome(case):
    state = st.load(case["game"], **case["options"]).new_state()
    for number, (actor, text, choices) in enumerate(case["steps"], start=1):
        assert state.actor == (st.CHANCE if actor == "chance" else actor), f"step {number}"
        assert (len(legal(state)) if isinstance(choices, int) else sorted(legal(state))) == choices, f"step {number}"
        assert state.spell(state.parse(text)) == text
        state.apply(state.parse(text))
    assert (state.is_over, state.actor, state.legal_steps()) == (True, None, [])
    assert (state.scores, state.winners) == (case["scores"], case["winners"])
