"""Many games in one call, as arrays and as a Gymnasium vector environment."""

import gymnasium
import numpy as np
import pytest

import spieltisch as st
import spieltisch.adapters.gymnasium
from spieltisch.adapters import batch
from tests.adapters.tables import NAMES
from tests.engine.generators import for_any

SHORT = {"help": {"target": 1}, "uitbrekers": {"path_length": 8}, "nerve": {}}


def any_legal(mask, rng):
    return (rng.random(mask.shape) * mask).argmax(axis=1)


def run(games, steps, seed=0):
    rng, now = np.random.default_rng(seed), games.reset()
    yield now
    for _ in range(steps):
        now = games.step(any_legal(now.mask, rng))
        yield now


def arrays(now):
    return {name: array.tolist() for name, array in vars(now).items()}


def assert_rows_are_views(games, now):
    for place in range(games.size):
        view = games.game.replay(games.state(place).steps).view(int(now.actor[place]))
        assert view == games.view(place)
        assert now.observation[place].tolist() == np.float32(view.information_tensor()).tolist()
        assert now.mask[place].nonzero()[0].tolist() == view.legal_steps()
        assert len(view.legal_steps()) > 1


@for_any(examples=40)
def test_each_row_is_what_its_actor_sees_of_a_legal_game_under_any_rules(game, seed):
    games = batch.BatchEnv(game, 2, seed)
    for now in run(games, 40, seed):
        assert_rows_are_views(games, now)


@pytest.mark.parametrize("name", NAMES)
def test_a_game_that_ends_rewards_its_winners_and_starts_again(name):
    games, rewards = batch.env(name, 16, seed=1, **SHORT[name]), set()
    for now in run(games, 200):
        assert not now.truncated.any()
        assert now.done.nonzero()[0].tolist() == list(games.ended)
        assert not now.reward[~now.done].any()
        for place, state in games.ended.items():
            winners = games.game.replay(state.steps).winners
            shares = [(seat in winners) / len(winners) for seat in range(games.game.players)]
            assert now.reward[place].tolist() == pytest.approx(shares)
            rewards.update(shares)
            assert_rows_are_views(games, now)
    assert {0, 1} <= rewards
    assert 0.5 in rewards or name == "help"


def test_a_game_is_cut_off_at_the_limit_without_a_reward():
    games, cut = batch.env("uitbrekers", 4, seed=1, step_limit=30), 0
    for now in run(games, 50):
        assert not now.done.any()
        assert not now.reward.any()
        assert now.truncated.nonzero()[0].tolist() == list(games.ended)
        assert all(30 <= len(state.steps) < 40 for state in games.ended.values())
        assert all(len(games.state(place).steps) < 30 for place in range(4))
        cut += now.truncated.sum()
    assert cut >= 8


@pytest.mark.parametrize("wrong", [0, -1, 10**6, 2**63, 2**70, 1.5, None, "lay 3"])
def test_an_illegal_action_names_its_game_and_no_game_has_moved(wrong):
    games, untouched = (batch.env("help", 4, seed=1) for _ in range(2))
    legal, _ = games.reset().mask.argmax(axis=1).tolist(), untouched.reset()
    with pytest.raises(st.IllegalStep, match=r"^Game 2: ") as refusal:
        games.step([*legal[:2], wrong, legal[3]])
    assert refusal.value.facts["game"] == 2
    assert arrays(games.step(legal)) == arrays(untouched.step(legal))


@pytest.mark.parametrize("kind", [np.uint8, np.int16, np.int32, np.uint64, ">i8", object])
def test_actions_may_be_integers_of_any_kind(kind):
    games, plain = (batch.env("help", 4, seed=1) for _ in range(2))
    legal, _ = games.reset().mask.argmax(axis=1), plain.reset()
    assert arrays(games.step(np.repeat(legal, 2).astype(kind)[::2])) == arrays(plain.step(legal.tolist()))


def test_a_seed_gives_the_same_games_and_each_place_its_own():
    first, again, other = ([arrays(now) for now in run(batch.env("help", 8, seed), 30)] for seed in (1, 1, 2))
    assert first == again != other
    assert len({tuple(row) for row in first[-1]["observation"]}) == 8
    games = batch.env("help", 8, seed=5)
    assert arrays(games.reset(seed=1)) == first[0] != arrays(games.reset())


def test_the_arrays_are_the_caller_s_to_keep_and_change():
    games, rng = batch.env("uitbrekers", 4, seed=1), np.random.default_rng(0)
    now = games.reset()
    actions, before = any_legal(now.mask, rng), arrays(now)
    later = games.step(actions)
    assert arrays(now) == before
    actions = any_legal(later.mask, rng)
    for array in vars(later).values():
        array[:] = 0
    assert_rows_are_views(games, games.step(actions))


def test_misuse_is_explained():
    games = batch.env("help", 3)
    with pytest.raises(RuntimeError, match="reset"):
        games.step([0, 0, 0])
    games.reset()
    with pytest.raises(ValueError, match=r"shape \(3,\), not \(2,\)"):
        games.step([0, 0])
    for settings in ({"size": 0}, {"size": 10**9}, {"step_limit": 0}, {"players": 9}):
        with pytest.raises(st.BadOption):
            batch.env("help", **settings)


@pytest.mark.parametrize("name", NAMES)
def test_the_vector_environment_is_the_batch(name):
    env_id = spieltisch.adapters.gymnasium.register(name).replace("-v0", "-batch-v0")
    tables, games = gymnasium.make_vec(env_id, 8, **SHORT[name]), batch.env(name, 8, **SHORT[name])
    (seen, info), now, rng, endings = tables.reset(seed=3), games.reset(seed=3), np.random.default_rng(0), 0
    for _ in range(100):
        assert seen in tables.observation_space
        assert np.array_equal(seen["observation"], now.observation)
        assert np.array_equal(seen["action_mask"], now.mask)
        movers, actions = info["seat"], any_legal(now.mask, rng)
        assert np.array_equal(movers, now.actor)
        (seen, rewards, terminated, truncated, info), now = tables.step(actions), games.step(actions)
        assert (terminated.tolist(), truncated.tolist()) == (now.done.tolist(), now.truncated.tolist())
        assert rewards.tolist() == [now.reward[place, seat] for place, seat in enumerate(movers)]
        for place, state in games.ended.items():
            last = state.view(int(movers[place])).information_tensor()
            assert info["final_obs"][place]["observation"].tolist() == pytest.approx(last)
            assert np.array_equal(info["final_info"]["rewards"][place], now.reward[place])
            endings += 1
    assert endings


def vector(**settings):
    return gymnasium.make_vec("spieltisch/help-batch-v0", 4, **settings)


def test_a_reset_mask_starts_only_the_marked_games_again():
    tables, untouched, rng = vector(), vector(), np.random.default_rng(0)
    first, _ = tables.reset(seed=5)
    seen, _ = untouched.reset(seed=5)
    for _ in range(5):
        actions = any_legal(seen["action_mask"], rng)
        (seen, *_), _ = untouched.step(actions), tables.step(actions)
    marked = np.array([False, True, False, False])
    after, info = tables.reset(seed=5, options={"reset_mask": marked})
    assert np.array_equal(after["observation"], np.where(marked[:, None], first["observation"], seen["observation"]))
    assert info["seat"].tolist() == [tables.games.view(place).seat for place in range(4)]
    actions = any_legal(after["action_mask"], rng)
    ours, *_ = tables.step(actions)
    theirs, *_ = untouched.step(np.where(marked, any_legal(seen["action_mask"], rng), actions))
    assert np.array_equal(ours["observation"][~marked], theirs["observation"][~marked])


def test_each_game_can_have_a_seed_of_its_own():
    seen, _ = vector().reset(seed=[1, 2, 1, None])
    rows = [row.tobytes() for row in seen["observation"]]
    assert rows[0] == rows[2] != rows[1]


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        ({"seed": [1, 2]}, ValueError),
        ({"options": {"reset_mask": [True] * 4}}, TypeError),
        ({"options": {"reset_mask": np.ones(3, bool)}}, ValueError),
        ({"options": {"reset_mask": np.zeros(4, bool)}}, ValueError),
        ({"options": {"reset_mask": np.arange(4) == 0}}, gymnasium.error.ResetNeeded),
    ],
)
def test_a_reset_that_makes_no_sense_is_refused(arguments, error):
    with pytest.raises(error):
        vector().reset(**arguments)


@pytest.mark.parametrize(("mode", "kind"), [(None, type(None)), ("ansi", str), ("rgb_array", np.ndarray)])
def test_the_vector_environment_renders_each_game(mode, kind):
    tables = vector(render_mode=mode)
    tables.reset(seed=1)
    assert (tables.render_mode, [type(frame) for frame in tables.render()]) == (mode, [kind] * 4)


def test_gymnasiums_statistics_count_the_vector_environments_episodes():
    tables, rng = gymnasium.wrappers.vector.RecordEpisodeStatistics(vector(target=1)), np.random.default_rng(0)
    (seen, _), lengths = tables.reset(seed=1), np.zeros(4, int)
    for _ in range(60):
        seen, rewards, done, _, info = tables.step(any_legal(seen["action_mask"], rng))
        lengths += 1
        if done.any():
            assert info["episode"]["l"][done].tolist() == lengths[done].tolist()
            assert info["episode"]["r"][done].tolist() == rewards[done].tolist()
        lengths[done] = 0
    assert tables.episode_count > 4
