"""What runs for hours keeps nothing of the work that it has done."""

import gc
import sys
import tracemalloc
from itertools import pairwise

import pytest

import spieltisch as st
from spieltisch.adapters import batch
from tests.engine.scripting import GAMES, choices


def bytes_kept_by(work, times):
    """For each time. A leak shows in every stretch, and a cache that fills only in some."""
    tracemalloc.start()
    try:
        held = []
        for _ in range(4):
            for _ in range(times):
                work()
            sys._clear_type_cache()  # it holds on to names that were looked up, and their addresses decide how many
            gc.collect()
            held.append(tracemalloc.get_traced_memory()[0])
    finally:
        tracemalloc.stop()
    return min(after - before for before, after in pairwise(held)) / times


@pytest.mark.skipif(not st.COMPILED, reason="only compiled code frees memory by itself")
def test_a_batch_keeps_nothing_of_its_steps():
    games = batch.env("help", size=256, seed=1, target=1)
    now = [games.reset()]

    def step():
        now[0] = games.step(now[0].mask.argmax(axis=1))

    assert bytes_kept_by(step, 300) < 1000  # the actions alone are 2,048


@pytest.mark.skipif(not st.COMPILED, reason="only compiled code frees memory by itself")
@pytest.mark.parametrize("name", GAMES)
def test_an_expert_keeps_nothing_of_its_choices(name):
    state = next(state for state in choices(st.load(name), seed=3) if len(state.steps) > 40)
    view, bot = state.view(state.actor), st.bot("expert", seed=1, effort=0.05)
    assert bytes_kept_by(lambda: bot.choose(view), 12) < 300
