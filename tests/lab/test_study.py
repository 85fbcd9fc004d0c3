"""`spieltisch study`: its report and its data."""

import csv
import html
import re
import shlex
from pathlib import Path

import pytest

import spieltisch as st
from spieltisch.games import GAMES
from spieltisch.lab.study.variants import combine, read_varied
from tests.lab.tools import BOTS_FILE
from tests.support.in_process import figures, output, refusal


def study(*arguments, out="report.html"):
    """What it printed, its page, and its rows by variant and figure."""
    printed = output("study", *arguments, "--jobs", 1, "--out", out)
    with Path(out).with_suffix(".csv").open(encoding="utf-8-sig", newline="") as file:
        rows = {(row["variant"], row["figure"], row["topic"]): row for row in csv.DictReader(file)}
    return printed, Path(out).read_text(encoding="utf-8"), rows


def numbers(row):
    return [float(row[field]) for field in ("low", "value", "high")]


@pytest.fixture(scope="module")
def zaps(tmp_path_factory):
    folder = tmp_path_factory.mktemp("study")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SPIELTISCH_CACHE", str(folder))
        return study("help", "--vary", "zap", "--set", "target=2", "--games", 600, "--seed", 5, out=folder / "z.html")


def test_every_figure_has_its_interval_and_its_command(zaps):
    _, page, rows = zaps
    topics = {"seats", "length", "scores", "skill", "events", "spread of lengths", "spread of winning scores"}
    assert {topic for _, _, topic in rows} == topics
    for row in rows.values():
        assert numbers(row) == sorted(numbers(row))
        assert row["command"] in html.unescape(page)
        assert row["topic"].startswith("spread") or row["figure"] in html.unescape(page)


def test_shares_add_up(zaps):
    rows = [row for row in zaps[2].values() if row["variant"] == "zap=close_row"]
    seats = [row for row in rows if row["figure"].startswith("Seat")]
    for group in (seats, [row for row in rows if row["topic"] == "spread of lengths"]):
        assert sum(float(row["value"]) for row in group) == pytest.approx(1)
    assert [row["fair"] for row in seats] == ["0.25"] * 4


def test_a_figure_s_command_makes_that_figure(zaps):
    turns, skill = (
        zaps[2]["zap=remove_last", *key]
        for key in [("Turns per game", "length"), ("Wins of casual among random", "skill")]
    )
    assert numbers(study(*shlex.split(turns["command"])[2:])[2]["4 players", "Turns per game", "length"]) == numbers(
        turns
    )
    bot = figures(*shlex.split(skill["command"])[1:], "--jobs", 1)["bots"][0]
    assert [bot["low"], bot["win_share"], bot["high"]] == numbers(skill)


def test_a_house_rule_s_effect_is_found_and_said(zaps):
    printed, page, rows = zaps
    old, new = (rows[f"zap={zap}", "Cards removed per Zap", "events"] for zap in ("close_row", "remove_last"))
    assert float(new["value"]) == 1
    assert (new["baseline"], float(new["change"])) == ("zap=close_row", 1 - float(old["value"]))
    assert float(new["change_low"]) < float(new["change"]) < float(new["change_high"]) < 0
    for text in (printed, page):
        assert "What changes from zap=close_row to zap=remove_last?" in text
        assert re.search(r"Cards removed per Zap: from 3\.\d+ to 1, a change of -2\.\d+ \(-2\.\d+ to -2\.\d+\)", text)
    assert "Is a seat favoured? Not that these games show" in printed
    assert "Does skill beat luck? Yes." in printed


def test_the_report_has_charts_and_needs_no_other_file(zaps):
    page = zaps[1]
    assert page.count("<svg") > 15
    assert not re.search(r"""https?:|<script|<img|@import|(src|href)=["'](?!#|data:)|url\((?!#)""", page)


def test_a_third_game_is_studied_at_every_player_count(third):
    printed, _, rows = study(third, "--games", 300)
    assert {variant for variant, _, _ in rows} == {"2 players", "3 players"}
    assert numbers(rows["3 players", "'stop' steps per game", "events"]) == [3, 3, 3]
    assert rows["3 players", "Seat 0", "seats"]["change"] == ""
    assert "'stop' steps per game: from 2 to 3" in printed


def test_a_favoured_seat_is_named_and_the_bot_s_name_stays_text(third):
    name = "=<i>$x^$&.py"
    Path(name).write_text(
        "class Bot:\n    def choose(self, view):\n        return view.legal_steps()[-bool(view.seat or view.pips[0])]\n"
    )
    printed, page, rows = study(
        third, "--set", "players=2", "--bot", f"{name}:Bot", "--skill", f"random,{name}:Bot", "--games", 400
    )
    assert "Is a seat favoured? Yes.\n  Seat 0 with 2 players" in printed
    assert "<i>" not in page
    assert html.escape(name) in page
    assert not any(row[field].startswith("=") for row in rows.values() for field in row)


@pytest.mark.parametrize(("games", "limit"), [(1, 10_000), (20, 5)])
def test_a_study_with_next_to_nothing_to_go_by_says_so(games, limit):
    printed, page, rows = study("uitbrekers", "--set", "players=2", "--games", games, "--step-limit", limit)
    assert float(rows["2 players", "Unfinished games", "length"]["value"]) == (limit == 5)
    assert ("Did every game end? No" in printed) == (limit == 5)
    assert not re.search(r"\b(nan|inf)\b", page)


def test_variants_are_every_combination_and_a_rule_is_compared_at_the_same_table():
    varied = read_varied(["Players = 3, 4", "specials=[7,7,7,7], [0,0,0,0]"], GAMES["help"])
    assert varied == read_varied(["players=3,4,3", "specials=7,7,7,7/0,0,0,0"], GAMES["help"])
    variants = combine(GAMES["help"], {"target": 1}, varied)
    assert variants[3].game.options == st.load("help", players=4, specials=[0] * 4, target=1).options
    assert [variant.baseline for variant in variants] == [None, variants[0], variants[0], variants[2]]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--vary player=3", "Did you mean 'players'?"),
        ("--vary players=3,9", "not 9"),
        ("--vary numbers", "list some"),
        ("--vary zap --vary zap", "varied twice"),
        ("--vary target --vary hand_size", "45 variants"),
        ("--vary target=1,2 --set target=3", "both set and varied"),
        ("--skill casual", "two bots or more"),
        ("--skill-games 0", "number of games"),
        (f"--out {shlex.quote(str(BOTS_FILE))}/report.html", BOTS_FILE.name),
    ],
)
def test_bad_input_gets_one_clear_line(arguments, cause):
    assert cause in refusal("study", "help", *shlex.split(arguments))


def test_a_second_study_keeps_the_first_one_s_report_and_data():
    for suffix in ("html", "csv"):
        Path(f"help-study.{suffix}").write_text("earlier")
    output("study", "help", "--set", "players=3", "--games", 2, "--skill", "none", "--jobs", 1)
    assert [Path(f"help-study-1.{suffix}").read_text() for suffix in ("html", "csv")] == ["earlier"] * 2
    assert "<html" in Path("help-study.html").read_text(encoding="utf-8")
