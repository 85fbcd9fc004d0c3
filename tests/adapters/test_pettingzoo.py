"""The PettingZoo environment."""

import copy
import pickle

import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from pettingzoo.test import api_test, render_test, seed_test

import spieltisch as st
from spieltisch.adapters.pettingzoo import env
from tests.adapters.tables import NAMES, TABLES

# PettingZoo exempts its own card games from these by name.
pytestmark = pytest.mark.filterwarnings(
    "ignore:Observation (is not a NumPy|space for each)", "ignore:Action mask numpy"
)


def started(name, seed=1, **settings):
    table = env(name, **settings)
    table.reset(seed=seed)
    return table


def play(table, rng, steps=10**6):
    """Returns what each agent was last told."""
    last = {}
    for agent in table.agent_iter(steps):
        observation, *last[agent], _ = table.last()
        table.step(None if any(last[agent][1:]) else rng.choice(list(np.flatnonzero(observation["action_mask"]))))
    return last


@pytest.mark.parametrize(("name", "players"), TABLES)
def test_pettingzoo_s_own_tests_pass(name, players):
    api_test(env(name, players=players))
    seed_test(lambda: env(name, players=players))


@pytest.mark.parametrize("name", NAMES)
def test_pettingzoo_s_own_tests_pass_for_rendering_and_at_the_step_limit(name):
    api_test(env(name, step_limit=30))
    render_test(lambda render_mode: env(name, render_mode=render_mode))


@pytest.mark.parametrize("name", NAMES)
def test_each_of_k_winners_is_rewarded_one_kth(name):
    winner_counts = set()
    for seed in range(15):
        table = started(name, seed)
        last = play(table, st.Rng(seed))
        winners = table.record().replay().winners
        winner_counts.add(len(winners))
        expected = [[(seat in winners) / len(winners), True, False] for seat in range(table.game.players)]
        assert [last[agent] for agent in table.possible_agents] == expected
    assert {1, 2} <= winner_counts


@pytest.mark.parametrize("limit", [1, 16, 17, 18, 40])
def test_the_step_limit_truncates_without_reward(limit):
    table = started("help", step_limit=limit)
    assert list(play(table, st.Rng(1)).values()) == [[0, False, True]] * 4
    assert len(table.record().steps) == limit


@pytest.mark.parametrize("name", NAMES)
def test_an_observation_is_the_view_s_tensor_and_legal_steps(name):
    table = started(name)
    play(table, st.Rng(1), steps=1)
    state = table.record().replay()
    for seat, agent in enumerate(table.possible_agents):
        seen = table.observe(agent)
        assert seen["observation"] == pytest.approx(state.view(seat).tensor())
        assert list(np.flatnonzero(seen["action_mask"])) == (state.legal_steps() if seat == state.actor else [])


@pytest.mark.parametrize("name", NAMES)
def test_nothing_shown_changes_with_another_seat_s_secrets(name):
    rng, other_secrets = st.Rng(1), 0
    table = started(name, render_mode="ansi", players=3)
    while not table.view(None).is_over:
        twin = copy.copy(table)
        twin._episode = copy.copy(table._episode)
        twin._episode.state = table.view("player_0").imagine(rng)
        other_secrets += twin.record() != table.record()
        assert data_equivalence(twin.observe("player_0"), table.observe("player_0"), exact=True)
        assert twin.render() == table.render()
        play(table, rng, steps=2)
    assert other_secrets


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda table: pickle.loads(pickle.dumps(table))])
def test_a_copy_in_mid_game_carries_on_alike_and_apart(name, duplicate):
    table = started(name)
    play(table, st.Rng(1), steps=1 if name == "nerve" else 30)
    twin, midway = duplicate(table), table.record()
    ending = play(table, st.Rng(2))
    assert twin.record() == midway != table.record()
    assert (play(twin, st.Rng(2)), twin.record()) == (ending, table.record())


def test_resets_after_a_seed_give_new_games_but_always_the_same_ones():
    def deals(table):
        return [table.reset() or tuple(table.record().steps) for _ in range(3)]

    first = deals(started("help", seed=0))
    assert first == deals(started("help", seed=np.int64(0)))
    assert len(set(first)) == 3


def test_a_forbidden_action_is_refused_and_changes_nothing():
    table = started("uitbrekers")
    with pytest.raises(st.IllegalStep, match="not allowed"):
        table.step(table.view(None).parse("move red"))
    assert (table.agent_selection, table.record().steps) == ("player_0", [])


def test_misuse_is_explained():
    with pytest.raises(RuntimeError, match="reset"):
        env("help").step(0)
    for settings in ({"render_mode": "rgb"}, {"step_limit": 0}, {"players": 9}):
        with pytest.raises(st.BadOption):
            env("help", **settings)
