"""Every bot against every other, and their ratings."""

import csv
import io
import math
import random
from collections import Counter
from itertools import combinations

import numpy as np
import pytest
from scipy import optimize, special

import spieltisch as st
from spieltisch.lab import round_robin
from spieltisch.lab.intervals import proportion
from spieltisch.lab.ranking.rating import rate
from tests.lab import bots
from tests.lab.tools import outside, records
from tests.support.in_process import figures, output, refusal

ELO = 400 / math.log(10)
COMMAND = ["arena", "help", "--round-robin", "--set", "target=1"]


def test_ten_wins_to_one_are_400_points():
    better, worse = rate(2, {(0, 1): proportion(100_000, 110_000)}, 110_000)
    assert (better.value, worse.value) == pytest.approx((200, -200), abs=0.01)


def test_the_ratings_are_those_that_scipy_finds_likeliest():
    wins = {(0, 1): 600, (0, 2): 450, (0, 3): 900, (1, 2): 700, (1, 3): 650, (2, 3): 800}  # with a circle in them

    def surprise(strengths):
        leads = np.array([strengths[one] - strengths[other] for one, other in wins])
        won = np.array(list(wins.values()))
        return -np.sum(won * special.log_expit(leads) + (1000 - won) * special.log_expit(-leads))

    best = optimize.minimize(surprise, np.zeros(4)).x
    found = rate(4, {pair: proportion(won, 1000) for pair, won in wins.items()}, 1000)
    assert [each.value for each in found] == pytest.approx(ELO * (best - best.mean()), abs=0.5)


def test_a_rating_s_interval_covers_the_truth():
    truth, rng, covered = [150, -30, -120], random.Random(1), 0
    odds = {(one, other): special.expit((truth[one] - truth[other]) / ELO) for one, other in combinations(range(3), 2)}
    for _ in range(150):
        shares = {pair: proportion(sum(rng.random() < p for _ in range(100)), 100) for pair, p in odds.items()}
        covered += sum(not found.excludes(true) for found, true in zip(rate(3, shares, 100), truth, strict=True))
    assert 0.92 < covered / 450 < 0.985


def test_clean_sweeps_have_finite_ratings_in_their_order():
    found = rate(4, dict.fromkeys(combinations(range(4), 2), proportion(1000, 1000)), 1000)
    assert all(map(math.isfinite, [end for each in found for end in each]))
    assert found == sorted(found, key=lambda each: -each.value)


@pytest.mark.parametrize("players", [3, 4])
def test_each_pair_divides_the_seats_evenly_and_its_share_is_that_of_the_records(players):
    entered = ["random", "casual", outside("First")]
    flags = ["--bots", ",".join(entered), "--games", 120, "--set", f"players={players}"]
    found = figures(*COMMAND, *flags, "--jobs", 1, "--records", "games")
    assert found["games"] == len(records()) == 360
    for meeting in found["meetings"]:
        met = [record for record in records() if set(record.players) == {meeting["bot"], meeting["other"]}]
        assert set(Counter(name for record in met for name in record.players).values()) == {60 * players}
        won = [np.mean([record.players[seat] == meeting["bot"] for seat in record.replay().winners]) for record in met]
        assert meeting["win_share"] == pytest.approx(np.mean(won))
    rating = {each["name"]: each["rating"] for each in found["ratings"]}
    assert list(rating.values()) == sorted(rating.values(), reverse=True)
    assert rating["casual"] > rating["random"]


def test_the_table_the_csv_and_python_say_what_the_json_says():
    command = [*COMMAND, "--bots", "casual,random", "--games", 20, "--jobs", 1]
    found = figures(*command)
    assert round_robin(st.load("help", target=1), ["casual", "random"], 20, jobs=2).to_json() == found
    best, row = found["ratings"][0], next(csv.DictReader(io.StringIO(output(*command, "--csv"))))
    assert {field: type(value)(row[field]) for field, value in best.items()} == best
    assert f"{best['low']:+.0f} to {best['high']:+.0f}" in output(*command)


def test_every_form_of_a_bot_enters_and_objects_of_one_class_are_told_apart():
    entered = ["strong@0.001", outside("Picking(place=-1)"), bots.First, bots.Picking(0), bots.Picking(-1)]
    found = round_robin(st.load("help", target=1), entered, 4)
    assert {each.name for each in found.ratings} == {*entered[:2], "First", "Picking", "Picking #2"}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--bots casual", "from 2 to 30 bots, not 1"),
        ("--bots casual,random,Casual@1", "entered twice"),
        ("--bots casual,random --games 0", "number of games"),
        ("--bots casual,random --games 4 --step-limit 5", "no game ended within 5 steps"),
    ],
)
def test_bad_input_gets_one_clear_line(arguments, cause):
    assert cause in refusal(*COMMAND, "--jobs", 1, *arguments.split())
