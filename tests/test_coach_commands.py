"""`spieltisch hint` and `spieltisch review`."""

import json
import re
from pathlib import Path

import pytest

import spieltisch as st
from tests.in_process import output, refusal
from tests.sample_records import NAMES, by_the_book

PAGE = (Path(__file__).parents[1] / "docs/records.md").read_text(encoding="utf-8")


@pytest.fixture
def notes(tmp_path):
    """Those of the docs. Anna holds 5, 7, 11 and a joker, and the row ends in 6."""
    (tmp_path / "evening.txt").write_text(re.search(r"`evening.txt`:\n\n```text\n(.*?)```", PAGE, re.DOTALL)[1])
    return tmp_path / "evening.txt"


@pytest.fixture
def whole(tmp_path):
    final = by_the_book("help", 1, players=3, target=1, hand_size=2)
    st.Record.of(final, NAMES).write(tmp_path / "game.json")
    return tmp_path / "game.json"


def test_notes_from_a_table_get_a_hint_a_review_and_a_replay(notes):
    assert re.search(r"would: (play 7|play 11|joker \d+)\. \w", output("hint", notes))
    opening = {"seat": 0, "step": "play 2", "reason": "only_step", "facts": {}}
    assert json.loads(output("hint", notes, "--after", 13, "--json")) == opening
    assert "no choice to review yet" in output("review", notes)
    assert "Every step is possible" in output("replay", notes)
    notes.write_text(notes.read_text() + "joker 10\ndraw 1\n")
    assert "Choices reviewed: 1." in output("review", notes)


def test_a_record_with_all_secrets_needs_a_seat_for_its_review(whole):
    assert "Add --seat with one of: North, Zoë" in refusal("review", whole)
    assert output("review", whole, "--seat", "zoë") == output("review", whole, "--seat", 1)
    assert "The game is over" in refusal("hint", whole)


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--after", 15], "nothing to choose"),
        (["--after", 99], "has only 19 steps"),
        (["--seat", "Ben"], "does not have the secrets of seat 1"),
        (["--seat", "Dirk"], "one player's name, not 'Dirk'"),
    ],
)
def test_a_hint_that_cannot_be_given_says_why(notes, flags, words):
    assert words in refusal("hint", notes, *flags)
