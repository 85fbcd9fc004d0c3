"""`spieltisch hint` and `spieltisch review`."""

import json
import re
from pathlib import Path

import pytest

import spieltisch as st
from spieltisch.records import studying
from tests.support.in_process import output, refusal
from tests.support.sample_records import NAMES, by_the_book, played

PAGE = (Path(__file__).parents[2] / "docs/records.md").read_text(encoding="utf-8")


def flowing(*arguments):
    return " ".join(output(*arguments).split())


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
    assert re.search(r"Chance to win: \d+% with [a-z]+ \d+, \d+% with [a-z]+ \d+\.", output("hint", notes))
    opening = {"seat": 0, "step": "play 2", "reason": "only_step", "facts": {}}
    assert json.loads(output("hint", notes, "--after", 13, "--json")) == opening
    assert "no choice to review yet" in output("review", notes)
    assert "Every step is possible" in output("replay", notes)
    notes.write_text(notes.read_text() + "joker 10\ndraw 1\n")
    assert "Choices reviewed: 1." in output("review", notes)
    assert "needs everyone" in flowing("review", notes)


def test_a_review_labels_its_figures_and_charges_no_more_than_there_was_to_lose(tmp_path):
    st.Record.of(played("uitbrekers", 3, players=2, path_length=8), ["Ada", "Bo"]).write(tmp_path / "game.json")
    shown = flowing("review", tmp_path / "game.json", "--seat", "Bo")
    slips = re.findall(
        r"Step \d+, [a-z ]+, (?:cost about (\d+)%|was worse).*?By what could be known: \d+% with [a-z ]+, \d+% with "
        r"[a-z ]+\. With all secrets known: (\d+)% before the step, (\d+)% after it\.",
        shown,
    )
    assert f"Clearly worse than another: {len(slips)}." in shown
    assert all(int(before) >= max(int(cost), int(after)) for cost, before, after in slips if cost)


def test_a_finished_games_review_shows_everyones_luck_and_choices(whole):
    shown = flowing("review", whole, "--seat", 1)
    assert re.search(r"Luck or skill\? Zoë had \w+ luck, and made choices that", shown)
    for name, fortune in zip(NAMES, studying.fortunes(st.Record.read(whole)), strict=True):
        figures = re.search(rf"{name} ([-+]?\d+)% [^-+\d]+([-+]?\d+)% ", shown).groups()
        assert [int(figure) / 100 for figure in figures] == pytest.approx(fortune[:2], abs=0.025)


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
