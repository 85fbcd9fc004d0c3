"""The intervals, against SciPy and against how often they cover the truth."""

import math
import random
from collections import Counter

import pytest
from scipy import stats

import spieltisch as st
from spieltisch.lab import arena
from spieltisch.lab.intervals import estimate, proportion, quantile, share, t_quantile
from spieltisch.lab.run.totals import Measure, Sums

MEAN = Measure("", "", "count")


def sums_of(deals):
    sums = Sums()
    for amount, base in deals:
        sums.add(amount, base)
    return sums


def coverage(interval, truth):
    rng = random.Random(1)
    return sum(not interval(rng).excludes(truth) for _ in range(1000)) / 1000


@pytest.mark.parametrize("freedom", [1, 2, 3, 5, 30, 10**6])
def test_student_s_t_is_scipy_s(freedom):
    assert t_quantile(freedom) == pytest.approx(stats.t.ppf(0.975, freedom), rel=0.01)


def test_a_mean_gets_the_t_interval():
    values = [random.Random(seed).randrange(50, 150) for seed in range(40)]
    found = estimate(MEAN, sums_of((value, 1) for value in values))
    assert (found.low, found.high) == pytest.approx(stats.ttest_1samp(values, 0).confidence_interval())


@pytest.mark.parametrize("hits", [0, 3, 250, 1000])
def test_a_proportion_is_near_wilson_s(hits):
    found = proportion(hits, 1000)
    assert (found.low, found.high) == pytest.approx(
        stats.binomtest(hits, 1000).proportion_ci(method="wilson"), abs=0.0012
    )


@pytest.mark.parametrize("deals", [10, 60])
def test_a_share_covers_the_truth_when_the_games_of_a_deal_go_alike(deals):
    def interval(rng):
        odds = [rng.choice([0.05, 0.55]) for _ in range(deals)]
        return share(sums_of((sum(rng.random() < chance for _ in range(4)), 4) for chance in odds))

    assert 0.93 < coverage(interval, 0.3) < 0.985


def test_a_difference_covers_the_truth():
    def interval(rng):
        first, second = (proportion(sum(rng.random() < odds for _ in range(80)), 80) for odds in (0.3, 0.1))
        return first - second

    assert 0.93 < coverage(interval, 0.2) < 0.985


def test_a_quantile_covers_the_truth():
    assert (
        0.93 < coverage(lambda rng: quantile(Counter(rng.randrange(10**6) for _ in range(100)), 0.9), 9 * 10**5) < 0.99
    )


def test_too_few_games_claim_nothing():
    assert share(sums_of([(1, 3)])) == (1 / 3, 0, 1)
    assert estimate(MEAN, sums_of([(5, 1)])) is None
    assert estimate(MEAN, sums_of([(0, 0), (0, 0)])) is None
    assert quantile(Counter(range(20)), 0.99).high == math.inf


def test_what_never_happened_may_still_happen():
    assert estimate(MEAN, sums_of([(0, 1)] * 100)).high == 0.03


def test_the_pairing_takes_the_luck_of_the_deal_out_of_the_arena_s_interval():
    """Equal bots without randomness play the same game in every rotation, so each deal is split evenly."""
    bot = arena(st.load("help", players=3), ["casual"] * 3, 300).bots[0]
    unpaired = proportion(100, 300)
    assert bot.win_share == pytest.approx(1 / 3)
    assert 0 < bot.high - bot.low < (unpaired.high - unpaired.low) / 4


def test_the_arena_s_interval_covers_the_fair_share_of_equal_bots():
    game = st.load("help", players=3, target=1)
    bots = [arena(game, ["random"] * 3, 45, seed=seed).bots[0] for seed in range(200)]
    assert 0.91 < sum(bot.low <= 1 / 3 <= bot.high for bot in bots) / 200 < 1
