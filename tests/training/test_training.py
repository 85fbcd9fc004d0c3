"""A few seconds of training, and what it shares with playing."""

import re
import shutil
import subprocess
import sys
from dataclasses import replace
from itertools import islice
from pathlib import Path

import numpy as np
import pytest

import spieltisch as st
from spieltisch.bots.learned.network import network_in, read_weights
from spieltisch.bots.learned.parts import Learned
from spieltisch.core.tensor import Tensor
from tests.engine.scripting import GAMES, choices

TRAINING = Path(__file__).parents[2] / "training"
pytestmark = pytest.mark.xdist_group("training")


def installed(name):
    return network_in(f"spieltisch.games.{name}.bot")


def train(folder, steps, *flags):
    """Returns, by game, the steps that it had made at its last checkpoint, and how the secrets surprised it."""
    script = shutil.copytree(TRAINING, folder / "training", dirs_exist_ok=True) / "train.py"  # its src/ is not ours
    command = [sys.executable, script, "--games", "64", "--cores", "2", "--millions", str(steps / 1e6), *flags]
    printed = subprocess.check_output([*command, "--checkpoints", folder], text=True)
    reports = re.findall(r"(\w+), ([\d,]+) steps: (?:.* surprise by ([\d.]+))?", printed)
    return {name: (int(made.replace(",", "")), float(surprise or 0)) for name, made, surprise in reports}


@pytest.mark.slow
def test_training_from_nothing_carries_on_from_its_checkpoint_and_gives_weights_to_play_with(tmp_path):
    first, later = train(tmp_path, 1024), train(tmp_path, 5120)
    assert [(first[name][0], later[name][0]) for name in GAMES] == [(1024, 5120)] * 2
    assert later["help"][1] < first["help"][1]
    for name in GAMES:
        weights = read_weights(tmp_path / f"{name}.npz")
        shapes = [{key: each.shape for key, each in one.items()} for one in (weights, installed(name).layers.weights)]
        assert shapes[0] == shapes[1]
        state = next(state for state in choices(st.load(name), seed=1) if len(state.steps) > 30)
        learned = Learned(f"spieltisch.games.{name}.bot", tmp_path / f"{name}.npz")
        evaluator = learned.evaluator(state.view(state.actor), st.Rng(1), 1.0)
        assert evaluator.instinct() in state.legal_steps()


@pytest.mark.slow
def test_training_replaces_the_shipped_weights_only_when_told_to(tmp_path):
    shipped = tmp_path / "src/spieltisch/games/help/bot/weights.npz"
    shipped.parent.mkdir(parents=True)
    shipped.write_text("shipped")
    train(tmp_path, 1024, "--game", "help")
    assert shipped.read_text() == "shipped"
    train(tmp_path, 1024, "--game", "help", "--install")
    np.testing.assert_equal(read_weights(shipped), read_weights(tmp_path / "help.npz"))


@pytest.mark.slow
def test_an_exploiter_starts_from_the_installed_weights_and_moves_away(tmp_path):
    train(tmp_path, 1024, "--exploit", "--keep-weights", "--game", "help")
    before, after = installed("help").layers.weights, read_weights(tmp_path / "help-exploiter.npz")
    assert 0 < max(np.abs(after[name] - before[name]).max() for name in before) < 0.1


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_playing_and_training_compute_the_same(name, monkeypatch):
    import torch

    monkeypatch.syspath_prepend(TRAINING)
    import generator
    from plan import PLANS
    from torch_layers import TorchLayers

    network, lot = installed(name), np.random.default_rng(1)
    tables = generator.Generator(replace(PLANS[name], games=32), "1").tables
    for _ in range(25):
        turn = tables.look()
        tables.play(turn, network.model.steps[(lot.random(turn.legal.shape) * turn.legal).argmax(axis=1)])
    rows = tables.look().rows
    played = network.model.heads(network.layers, rows)
    trained = network.model.heads(TorchLayers(network.layers.weights), torch.from_numpy(rows))
    for ours, theirs in zip(played, trained, strict=True):
        assert np.ptp(ours) > 0.1
        np.testing.assert_allclose(ours, theirs.detach().numpy(), atol=2e-3, rtol=1e-4)


def test_help_the_policy_is_trained_on_no_more_than_a_seats_view_shows():
    model = installed("help").model
    for state in islice(choices(st.load("help"), seed=1), 60):
        inputs, tensor = model.inputs(state.game), Tensor()
        inputs.catch_up(state.history)
        inputs.write_known(state, state.actor, tensor)
        glance = state.game.parts.evaluator(state.view(state.actor), st.Rng(1), 1.0).glance
        assert glance.known[0].tolist() == np.float32(tensor.numbers).tolist()


def test_the_weights_are_small_and_no_pickle():
    files = list(Path(st.__file__).parent.glob("games/*/bot/weights.npz"))
    assert len(files) == 2
    assert sum(path.stat().st_size for path in files) < 2_000_000
    assert {numbers.dtype for path in files for numbers in np.load(path, allow_pickle=False).values()} == {
        np.dtype("float16")
    }


def test_playing_needs_no_pytorch():
    code = "import sys; sys.modules['torch'] = None; import spieltisch.__main__"
    arena = ["arena", "help", "--bots", "strong,skilled,expert@0.01", "--games", "3", "--jobs", "1", "--fresh"]
    assert "skilled" in subprocess.check_output([sys.executable, "-c", code, *arena], text=True)
