"""Random playouts: the compiled engine beside OpenSpiel's C++ and beside itself interpreted."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any

import spieltisch as st

SOURCE = Path(__file__).resolve().parents[2] / "src"
PEERS = {"help": ("hearts", {}), "uitbrekers": ("maedn", {"players": 4})}
RUNS = 7
SECONDS = 0.7
ROLLOUTS = 100
PEER_GAMES_COUNTED = 100

Batch = Callable[[], float]
"""Plays some games, and returns how many steps their players took."""


def own_batch(name: str) -> Batch:
    game, rng = st.load(name), st.Rng(1)
    return lambda: sum(game.new_state().play_out(rng) for _ in range(20))


def peer_batch(name: str) -> Batch:
    """Each simulation of OpenSpiel's search is one call of its rollout evaluator, and nothing leaves C++."""
    pyspiel = import_module("pyspiel")
    game, rng = pyspiel.load_game(*PEERS[name]), st.Rng(1)

    def first_choice() -> Any:
        """A search cannot start where chance acts, so the peer gets its deal for free."""
        state = game.new_initial_state()
        while state.is_chance_node():
            state.apply_action(rng.choice(state.legal_actions()))
        return state

    def steps_to_the_end(state: Any) -> int:
        steps = 0
        while not state.is_terminal():
            steps += not state.is_chance_node()
            state.apply_action(rng.choice(state.legal_actions()))  # chance is uniform in both peers
        return steps

    # The evaluator does not say how long its games were, so they are counted apart.
    starts = [first_choice() for _ in range(10)]
    length = statistics.mean(steps_to_the_end(start.clone()) for start in starts for _ in range(PEER_GAMES_COUNTED))
    evaluator = pyspiel.RandomRolloutEvaluator(ROLLOUTS, 1)
    bot = pyspiel.MCTSBot(game, evaluator, 2.0, 2, max_memory_mb=100, solve=False, seed=1, verbose=False)
    return lambda: float(sum(bot.mcts_search(start).explore_count for start in starts) * ROLLOUTS * length)


def steps_per_second(batch: Batch) -> float:
    steps, start = 0.0, time.process_time()
    while (elapsed := time.process_time() - start) < SECONDS:
        steps += batch()
    return steps / elapsed


def report(name: str) -> None:
    own, peer = own_batch(name), peer_batch(name)
    runs = [(steps_per_second(own), steps_per_second(peer)) for _ in range(RUNS)]
    ours, theirs = (statistics.median(rates) for rates in zip(*runs, strict=True))
    ratios = sorted(rate / peer_rate for rate, peer_rate in runs)
    variables = {**os.environ, "PYTHONPATH": str(SOURCE)}
    interpreted = float(subprocess.check_output([sys.executable, __file__, name], env=variables))
    print(
        f"{name}: {ours / 1e6:.2f} M steps a second compiled, {interpreted / 1e6:.3f} M interpreted;"
        f" {PEERS[name][0]} {theirs / 1e6:.2f} M;"
        f" ratio {statistics.median(ratios):.2f} (from {ratios[0]:.2f} to {ratios[-1]:.2f})"
    )


if sys.argv[1:]:
    print(steps_per_second(own_batch(sys.argv[1])))
elif not st.COMPILED:
    sys.exit("This needs the compiled engine.")
else:
    for game_name in PEERS:
        report(game_name)
