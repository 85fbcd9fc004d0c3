"""The games in OpenSpiel, and its search in the arena."""

import copy
import itertools
import pickle
import random
from pathlib import Path

import pyspiel
import pytest
from open_spiel.python import rl_environment
from open_spiel.python.algorithms import ismcts, mcts
from open_spiel.python.observation import make_observation

import spieltisch as st
from spieltisch.adapters import openspiel
from spieltisch.lab import arena
from tests.adapters.tables import NAMES, TABLES

SHORT = {"help": {"target": 1}, "uitbrekers": {"path_length": 8}, "nerve": {}}


def load(name, **parameters):
    openspiel.register(name)
    return pyspiel.load_game(f"spieltisch_{name}", parameters)


def moments(game, seed=1):
    """One state, moving on at random."""
    state, rng = game.new_initial_state(), random.Random(seed)
    yield state
    while not state.is_terminal():
        state.apply_action(rng.choice(state.legal_actions()))
        yield state


def shown(state, seat):
    return (
        state.information_state_string(seat),
        state.observation_string(seat),
        state.observation_tensor(seat),
        state.information_state_tensor(seat),
        state.legal_actions(seat) if state.is_player_node() else None,
    )


@pytest.mark.parametrize(("name", "players"), TABLES)
def test_openspiel_s_own_test_passes_with_serialisation(name, players):
    pyspiel.random_sim_test(load(name, players=players, **SHORT[name]), num_sims=1, serialize=True, verbose=False)


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("limit", [4, 10_000])
def test_openspiel_s_own_test_passes_for_the_usual_game_and_at_the_step_limit(name, limit):
    pyspiel.random_sim_test(load(name, step_limit=limit), num_sims=1, serialize=True, verbose=False)


def test_options_are_parameters_and_survive_the_game_s_string():
    game = pyspiel.load_game("spieltisch_help(players=3,zap=remove_last,specials=1 2 3 4,step_limit=500)")
    expected = st.load("help", players=3, zap="remove_last", specials=[1, 2, 3, 4]).options
    for twin in (game, pyspiel.load_game(str(game)), pickle.loads(pickle.dumps(game)), copy.deepcopy(game)):
        assert (twin.game.options, twin.num_players(), twin.max_game_length()) == (expected, 3, 500)
    with pytest.raises(st.BadOption, match="from 3 to 5"):
        load("help", players=2)


@pytest.mark.parametrize("name", NAMES)
def test_chance_steps_and_returns_are_the_engine_s(name):
    game = load(name, **SHORT[name])
    for state in moments(game):
        ours = game.game.replay(state.history())
        assert (state.chance_outcomes(), state.legal_actions()) == (ours.chances(), ours.legal_steps())
    assert state.returns() == [(seat in ours.winners) / len(ours.winners) for seat in range(ours.game.players)]


def test_at_the_step_limit_all_share_alike():
    *_, state = moments(load("help", step_limit=25))
    assert (len(state.history()), state.returns()) == (25, [0.25] * 4)
    with pytest.raises(st.IllegalStep):
        state.apply_action(state.state.legal_steps()[0])


def test_an_illegal_action_is_refused_and_changes_nothing():
    state = load("uitbrekers").new_initial_state()
    with pytest.raises(st.IllegalStep):
        state.apply_action(state.state.parse("move red"))
    assert (state.history(), str(state)) == ([], "")


@pytest.mark.parametrize("name", NAMES)
def test_a_resampled_state_has_other_secrets_and_shows_the_seat_the_same(name):
    game, sampler = load(name, players=3, **SHORT[name]), pyspiel.UniformProbabilitySampler(1, 0.0, 1.0)
    public = make_observation(game, pyspiel.IIGObservationType(True, False, pyspiel.PrivateInfoType.NONE))
    other_secrets = 0
    for number, state in enumerate(moments(game)):
        seat = number % 3
        twin = state.resample_from_infostate(seat, sampler)
        assert shown(twin, seat) == shown(state, seat)
        assert public.string_from(twin, seat - 1) == public.string_from(state, seat - 1)
        assert len(twin.history()) == len(state.history())
        other_secrets += shown(twin, (seat + 1) % 3) != shown(state, (seat + 1) % 3)
    assert other_secrets


@pytest.mark.parametrize("name", NAMES)
def test_an_information_state_recalls_everything(name):
    known = [state.information_state_string(0) for state in moments(load(name, **SHORT[name]))]
    assert len(set(known)) == len(known)
    assert all(later.startswith(earlier) for earlier, later in itertools.pairwise(known))


@pytest.mark.parametrize("name", NAMES)
def test_a_state_is_pickled_and_cloned_in_mid_game(name):
    game = moments(load(name))
    state = [next(game) for _ in range(4)][-1]
    twins, before = [pickle.loads(pickle.dumps(state)), state.clone(), copy.deepcopy(state)], shown(state, 0)
    next(game)
    assert [(shown(twin, 0), twin.history()) for twin in twins] == [(before, state.history()[:-1])] * 3


def test_openspiel_s_learning_environment_runs_it():
    table = rl_environment.Environment(load("help", target=1))
    moment = table.reset()
    while not moment.last():
        moment = table.step([moment.observations["legal_actions"][moment.observations["current_player"]][0]])
    assert sum(moment.rewards) == pytest.approx(1)


def test_openspiel_s_search_runs_as_it_comes():
    game = load("help", target=1)
    state = next(state for state in moments(game) if state.is_player_node() and len(state.legal_actions()) > 1)
    assert ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(), 1.0, 10).step(state) in state.legal_actions()


@pytest.mark.parametrize("name", NAMES)
def test_openspiel_s_search_enters_the_arena_and_repeats_itself(name, tmp_path):
    file = Path(tmp_path, "hasty.py")
    file.write_text("from spieltisch.adapters.ismcts import Ismcts\nclass Hasty(Ismcts):\n    simulations = 4\n")
    game = st.load(name, players=3, **SHORT[name])
    for folder in ("first", "second"):
        assert arena(game, [f"{file}:Hasty", "random", "random"], 1, records=tmp_path / folder).unfinished == 0
    assert (tmp_path / "first/game-1.json").read_bytes() == (tmp_path / "second/game-1.json").read_bytes()


def test_openspiel_s_search_beats_random():
    search, _ = arena(st.load("nerve"), ["spieltisch.adapters.ismcts:Ismcts", "random"], 30).bots
    assert search.low > 0.5
