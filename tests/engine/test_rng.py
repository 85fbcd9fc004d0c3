"""Seeds. The pinned numbers hold on both engines, which is what shows that they play alike."""

import copy
import pickle
from collections import Counter

import pytest

import spieltisch as st
from spieltisch.core.rng import DRAWS_PER_SEED


def stream(rng, length=20):
    return [rng.below(1000) for _ in range(length)]


def test_each_seed_has_a_stream_of_its_own():
    seeds = [0, 1, -1, 2**32, 2**62, 2**63, 2**64, 2**64 + 1, -(2**64), 10**40]
    assert [stream(st.Rng(seed)) for seed in seeds] == [stream(st.Rng(seed)) for seed in seeds]
    assert len({tuple(stream(st.Rng(seed))) for seed in seeds}) == len(seeds)


def test_without_a_seed_no_two_are_alike():
    assert stream(st.Rng()) != stream(st.Rng())


@pytest.mark.parametrize("drawn", [0, 5, DRAWS_PER_SEED - 1, DRAWS_PER_SEED, 2 * DRAWS_PER_SEED + 1])
def test_a_copy_goes_on_where_the_original_is(drawn):
    rng = st.Rng(3)
    stream(rng, drawn)
    twins = [copy.copy(rng), copy.deepcopy(rng), pickle.loads(pickle.dumps(rng))]
    assert [stream(twin) for twin in twins] == [stream(rng)] * 3


def test_every_number_below_the_limit_comes_about_as_often():
    rng = st.Rng(0)
    counts = Counter(rng.below(6) for _ in range(6000))
    assert counts == dict.fromkeys(range(6), pytest.approx(1000, abs=120))


def test_the_stream_is_pinned_before_and_after_a_reseed():
    numbers = stream(st.Rng(7), DRAWS_PER_SEED + 4)
    assert (numbers[:4], numbers[-4:]) == ([536, 571, 415, 520], [499, 910, 21, 855])


@pytest.mark.parametrize(("name", "taken", "scores"), [("help", 34, [3, 1, 0, 2]), ("uitbrekers", 129, [2, 10, 5, 3])])
def test_a_playout_is_pinned(name, taken, scores):
    state = st.load(name).new_state()
    assert (state.play_out(st.Rng(7)), state.scores) == (taken, scores)
