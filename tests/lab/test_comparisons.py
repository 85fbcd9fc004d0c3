"""What the arena compares: a bot's seats pooled, two bots on the same deals, and house rules with the default."""

import csv
import io
import random
from pathlib import Path

import numpy as np
import pytest
from scipy import stats

import spieltisch as st
from spieltisch.lab import arena
from spieltisch.lab.intervals import gain
from tests.lab import bots
from tests.lab.test_intervals import coverage, sums_of
from tests.lab.tools import outside, records
from tests.support.in_process import figures, output, run

SHORT = st.load("help", target=1)
THREE = ["arena", "help", "--jobs", 1, "--bots", "casual,random,random", "--games", 60]


def shares_by_deal(name):
    """Of one of this bot's seats."""
    games = []
    for record in records():
        winners = record.replay().winners
        games.append(sum(record.players[seat] == name for seat in winners) / len(winners) / record.players.count(name))
    return np.reshape(games, (-1, 4)).mean(axis=1)


def test_the_pooled_share_and_the_paired_difference_are_scipy_s_of_the_records():
    first = outside("First")
    found = arena(SHORT, ["random", "casual", "random", first], 1200, records="games")
    assert [bot.name for bot in found.bots] == ["random", "casual", "random", first]
    assert [(bot.name, bot.places) for bot in found.pooled] == [("random", [0, 2]), ("casual", [1]), (first, [3])]
    shares = {bot.name: shares_by_deal(bot.name) for bot in found.pooled}
    for bot in found.pooled:
        assert bot.win_share == pytest.approx(shares[bot.name].mean())
        expected = stats.ttest_1samp(shares[bot.name], 0).confidence_interval()
        assert (bot.low, bot.high) == pytest.approx(expected, abs=0.002)
    assert len(found.differences) == 3
    for lead in found.differences:
        assert lead.difference == pytest.approx(np.mean(shares[lead.bot] - shares[lead.other]))
        expected = stats.ttest_rel(shares[lead.bot], shares[lead.other]).confidence_interval()
        assert (lead.low, lead.high) == pytest.approx(expected, abs=0.002)


@pytest.mark.parametrize("deals", [15, 100])
def test_a_paired_difference_covers_the_truth(deals):
    def interval(rng: random.Random):
        return gain(sums_of((sum(rng.choices([1, -1, 0], [0.4, 0.25, 0.35], k=3)), 3) for _ in range(deals)))

    assert 0.93 < coverage(interval, 0.15) < 0.985


def test_a_bot_is_pooled_however_it_is_spelled_and_two_objects_are_two_bots():
    def pools(*entered):
        return {bot.name: bot.places for bot in arena(SHORT, entered, 4).pooled}

    assert pools("Casual", st.bot("casual"), "casual@1", "random") == {"casual": [0, 1, 2], "random": [3]}
    assert pools(bots.last, bots.Picking(), bots.last, "random") == {
        "Picking": [0, 2],
        "Picking #2": [1],
        "random": [3],
    }
    calls = ["(place=-1)", "( place = -1 )", "(place=0)", "(place=0)"]
    assert list(pools(*[outside("Picking" + call) for call in calls]).values()) == [[0, 1], [2, 3]]


def test_the_table_and_the_csv_give_the_pool_and_the_difference():
    found, table = figures(*THREE), output(*THREE)
    (lead,), pool = found["differences"], found["pooled"][1]
    assert f"{100 * lead['low']:+.1f} to {100 * lead['high']:+.1f}" in table
    assert f"{pool['low']:.1%} to {pool['high']:.1%}" in table
    row = list(csv.DictReader(io.StringIO(output(*THREE, "--csv"))))[2]
    assert list(row)[:7] == ["name", "win_share", "low", "high", "games", "unfinished", "seed"]
    assert (float(row["pooled"]), float(row["difference_low"])) == (pool["win_share"], -lead["high"])


@pytest.mark.parametrize("rules", [["--set", "target=1"], ["--set", "helping=caller_plays"], ["--box"]])
def test_house_rules_are_compared_with_a_run_under_the_default_ones(rules):
    found, usual = figures(*THREE, *rules, "--records", "games"), figures(*THREE)
    assert found == figures(*THREE, *rules, "--no-compare") | {"default": found["default"]}
    assert (usual["default"], found["default"]["options"]) == (None, usual["options"])
    for change, own, before in zip(found["default"]["changes"], found["pooled"], usual["pooled"], strict=True):
        assert change["default_win_share"] == before["win_share"]
        assert change["low"] < change["change"] == own["win_share"] - before["win_share"] < change["high"]
    assert [record.options for record in records()] == [found["options"]] * 60
    assert "Compared with the default" in output(*THREE, *rules)


def test_python_compares_only_when_asked_and_the_number_of_players_is_no_house_rule():
    assert arena(SHORT, ["casual"] * 4, 4).default is None
    assert arena(SHORT, ["casual"] * 4, 4, compare=True).default.options == st.load("help").options
    assert arena(st.load("help", players=3), ["casual"] * 3, 3, compare=True).default is None


@pytest.mark.parametrize(
    "command", [["arena", "help", "--bots", "b.py:B,casual,casual"], ["study", "help", "--bot", "b.py:B"]]
)
def test_a_bot_that_knows_only_the_house_rules_costs_the_comparison_and_not_the_run(command):
    choice = "view.legal_steps()[{1: 0}[view.game.options['target']]]"
    Path("b.py").write_text(f"class B:\n    def choose(self, view):\n        return {choice}\n")
    result = run(*command, "--set", "target=1", "--set", "players=3", "--games", 6, "--jobs", 1)
    assert result.exit_code == 0
    assert result.stderr.startswith("No comparison with the default rules. In game 1")
    assert "default" not in result.stdout
