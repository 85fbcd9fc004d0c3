"""`spieltisch hint` and `spieltisch review`."""

import json
import re
from pathlib import Path

import pytest

import spieltisch as st
from spieltisch.bots import coach
from tests.engine.uitbrekers_table import roll, started
from tests.support.in_process import output, refusal
from tests.support.sample_records import NAMES, by_the_book, played

PAGE = (Path(__file__).parents[2] / "docs/research/records.md").read_text(encoding="utf-8")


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


def ledger_in(shown):
    rows = ["Chance at the start", "The others. choices", "Own mistakes", "Luck", "Result"]
    return [int(figure) for figure in re.search(r"\D*?".join(rf"{row} ([-+]?\d+)%" for row in rows), shown).groups()]


def test_a_hint_after_the_roll_names_the_whole_turn(tmp_path):
    st.Record.of(roll(started(), red=1, orange=3, yellow=5, white=2)).write(tmp_path / "game.json")
    plan = json.loads(output("hint", tmp_path / "game.json", "--json"))["plan"]
    assert len(plan) > 2
    assert f"would: {', then '.join(plan)}. " in flowing("hint", tmp_path / "game.json")


def test_a_finding_is_one_sentence_and_the_findings_are_the_own_mistakes_in_a_sum_that_adds_up(tmp_path):
    final = played("uitbrekers", 3, players=2, path_length=8)
    st.Record.of(final, ["Ada", "Bo"]).write(tmp_path / "game.json")
    shown = flowing("review", tmp_path / "game.json", "--seat", "Bo")
    slips = re.findall(
        r"At step \d+, [a-z, ]+ was better than [a-z ]+: [^.%]+\. [^.]+: (\d+)% instead of (\d+)%", shown
    )
    assert f"Clearly worse than another: {len(slips)}." in shown
    start, others, mistakes, luck, result = ledger_in(shown)
    assert (start, start + others + mistakes + luck) == (50, result)
    assert result == 100 * (1 in final.winners) // len(final.winners)
    cost = sum(int(better) - int(taken) for taken, better in slips)
    assert -mistakes == pytest.approx(min(cost, start + others + 100 - result, 100), abs=len(slips))
    assert mistakes < 0


def test_a_review_without_findings_charges_nothing_for_mistakes(whole, monkeypatch):
    monkeypatch.setattr(coach, "judge", lambda *arguments: None)
    monkeypatch.setattr(coach, "fortunes", lambda *arguments: [{"luck": 1.9, "choices": -1.95, "others": 0.1}] * 3)
    shown = flowing("review", whole, "--seat", 1)
    start, others, mistakes, luck, result = ledger_in(shown)
    assert (start, others, mistakes, luck) == (33, 10, 0, result - 43)
    assert "through their own mistakes" not in shown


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
