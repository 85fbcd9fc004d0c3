"""The compiled engine beside the interpreted one, and `casual` beside `random`. docs/benchmarks.md has the figures."""

import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

import spieltisch as st
from spieltisch.games import GAMES

SOURCE = Path(__file__).resolve().parent.parent / "src"
RUNS = 5
GAMES_PLAYED = 4000


def steps_per_second(name: str) -> float:
    game, rng = st.load(name), st.Rng(1)
    rates = []
    for _ in range(RUNS):
        steps, start = 0, time.perf_counter()
        while (elapsed := time.perf_counter() - start) < 1:
            steps += game.new_state().play_out(rng)
        rates.append(steps / elapsed)
    return statistics.median(rates)


def interpreted_steps_per_second(name: str) -> float:
    variables = {**os.environ, "PYTHONPATH": str(SOURCE)}
    return float(subprocess.check_output([sys.executable, __file__, name], env=variables))


def win_share(name: str, level: str) -> str:
    """Of one bot against three `random`, in each seat by turns, with a 95% interval. A shared win is split."""
    game, shares = st.load(name, players=4), []
    for number in range(GAMES_PLAYED):
        seat, state, rng = number % 4, game.new_state(), st.Rng(5 * number)
        bots = [st.bot(level if other == seat else "random", seed=5 * number + 1 + other) for other in range(4)]
        while (actor := state.actor) is not None:
            state.apply(state.sample_chance(rng) if actor == st.CHANCE else bots[actor].choose(state.view(actor)))
        shares.append((seat in state.winners) / len(state.winners))
    return f"{statistics.mean(shares):.3f} ±{1.96 * statistics.stdev(shares) / GAMES_PLAYED**0.5:.3f}"


if sys.argv[1:]:
    print(steps_per_second(sys.argv[1]))
elif not st.COMPILED:
    sys.exit("This needs the compiled engine.")
else:
    for name in GAMES:
        compiled, interpreted = steps_per_second(name), interpreted_steps_per_second(name)
        print(f"{name}: {compiled / 1e6:.2f} M steps a second compiled, {interpreted / 1e6:.3f} M interpreted")
        print(f"{name}: win share of casual {win_share(name, 'casual')}, of random {win_share(name, 'random')}")
