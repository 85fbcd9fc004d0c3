"""The Gymnasium environment, and the example that trains in it."""

import copy
import runpy
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import spieltisch as st
from spieltisch.adapters.gymnasium import env
from spieltisch.lab import arena
from tests.adapters.tables import NAMES, TABLES

EXAMPLE = Path(__file__).parents[2] / "examples" / "train_policy.py"


def finish(table):
    """Returns the last reward, and how it ended."""
    adviser = st.bot("casual", seed=1)
    while True:
        action = adviser.choose(table.view())
        assert table.action_masks()[action]
        _, reward, terminated, truncated, _ = table.step(action)
        if terminated or truncated:
            return reward, terminated, truncated
        assert reward == 0


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("name", "players"), TABLES)
def test_gymnasium_s_own_check_passes(name, players):
    check_env(env(name, players=players))


@pytest.mark.parametrize("name", NAMES)
def test_the_learner_sits_anywhere_and_gets_its_share_of_the_win(name):
    table, seats, rewards = env(name, opponents="random"), set(), set()
    for seed in range(30):
        seat = table.reset(seed=seed)[1]["seat"]
        reward, *ending = finish(table)
        winners = table.record().replay().winners
        assert (reward, ending) == ((seat in winners) / len(winners), [True, False])
        seats.add(seat)
        rewards.add(reward)
    assert seats == set(range(table.game.players))
    assert {0, 1} <= rewards


def test_opponents_sit_clockwise_from_the_learner():
    asked = set()

    class Watching:
        def choose(self, view):
            asked.add(view.seat)
            return view.legal_steps()[0]

    table = env("uitbrekers", seat=2, opponents=["casual", Watching(), "random"])
    assert table.reset(seed=1)[1] == {"seat": 2}
    assert asked == {0}


def test_a_forbidden_action_loses_and_says_why():
    table = env("help")
    table.reset(seed=1)
    _, reward, terminated, _, info = table.step(table.view().parse("lead 0"))
    assert (reward, terminated) == (-1, True)
    assert "not allowed" in info["illegal"]
    with pytest.raises(gymnasium.error.ResetNeeded):
        table.step(0)


def test_the_step_limit_truncates():
    table = env("uitbrekers", step_limit=50)
    table.reset(seed=1)
    assert finish(table) == (0, False, True)
    assert len(table.record().steps) == 50


def test_a_copy_in_mid_game_carries_on_alike():
    table = env("uitbrekers", opponents="random")
    table.reset(seed=1)
    twin = copy.deepcopy(table)
    assert (finish(twin), twin.record()) == (finish(table), table.record())


def test_it_is_registered_and_runs_in_a_vector():
    tables = gymnasium.make_vec("spieltisch/help-v0", 2, players=3, target=1)
    (seen, _), ended = tables.reset(seed=1), 0
    for _ in range(60):
        seen, rewards, terminated, _, _ = tables.step(seen["action_mask"].argmax(axis=1))
        assert (rewards >= 0).all()
        ended += terminated.sum()
    assert ended > 2


@pytest.mark.parametrize(
    "settings", [{"opponents": "casul"}, {"opponents": ["casual"]}, {"seat": 4}, {"step_limit": 2}]
)
def test_bad_settings_are_refused(settings):
    with pytest.raises(st.BadOption):
        env("help", **settings).reset()


def test_the_example_learns_to_beat_random_and_enters_the_arena(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    np.savez("help-policy.npz", **runpy.run_path(EXAMPLE)["train"]("help", games=1500, seed=0))
    trained, *others = arena(st.load("help"), [f"{EXAMPLE}:Trained", "random", "random", "random"], 800).bots
    assert trained.low > max(0.25, *[other.high for other in others])


class Lowest:
    def choose(self, view):
        return view.legal_steps()[0]


@pytest.mark.parametrize("form", ["object", "class", "file"])
def test_an_opponent_may_be_named_in_any_form(form, tmp_path):
    file = tmp_path / "mine.py"
    file.write_text(
        "class Nth:\n"
        "    def __init__(self, place): self.place = place\n"
        "    def choose(self, view): return view.legal_steps()[self.place]\n"
    )
    opponent = {"object": Lowest(), "class": Lowest, "file": f"{file}:Nth(place=0)"}[form]
    table = env("help", opponents=opponent, seat=0, target=1)
    table.reset(seed=1)
    finish(table)
    state = table.game.new_state()
    for step in table.record().replay().steps:
        assert state.actor in (0, st.CHANCE) or step == state.legal_steps()[0]
        state.apply(step)


def test_a_level_takes_an_effort():
    table = env("help", opponents=["strong@0.02", Lowest, "random"], target=1, helping="caller_plays")
    table.reset(seed=1)
    assert finish(table)[1:] == (True, False)


@pytest.mark.parametrize(("name", "options"), [("help", {}), ("uitbrekers", {"path_length": 60, "players": 6})])
def test_frames_have_one_size_and_follow_the_game(name, options):
    table = gymnasium.make(f"spieltisch/{name}-v0", render_mode="rgb_array", **options)
    seen, frames = table.reset(seed=1)[0], []
    for _ in range(5):
        frames.append(table.render())
        seen = table.step(seen["action_mask"].argmax())[0]
    assert {(frame.shape, frame.dtype.name) for frame in frames} == {((528, 960, 3), "uint8")}
    assert len({frame.tobytes() for frame in frames}) == 5
