"""Steps a second of 1,024 games on one core, beside Pgx. Needs `pip install -c constraints.txt pgx`.

A step is one choice in one game, with the next observation and mask. Only `step` is timed, not the random choice.
Pgx's is jitted, may reuse its state's memory, and has no `auto_reset`: its games start again off the clock.
Ours deals anew on the clock.
"""

import os
import statistics
import time
from collections.abc import Callable, Iterator
from typing import Any

if hasattr(os, "sched_setaffinity"):  # before JAX counts the cores
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})

import jax
import numpy as np
import pgx
from numpy.typing import NDArray

from spieltisch.adapters import batch

SIZE = 1024
RUNS = 15
STEPS = 60
PEERS = {"help": "sparrow_mahjong", "uitbrekers": "backgammon"}

rng = np.random.default_rng(1)


def any_legal(mask: Any) -> NDArray[np.int32]:
    return np.array((rng.random(mask.shape, np.float32) + np.asarray(mask)).argmax(axis=1), np.int32)


def timed(step: Callable[..., Any], *arguments: object) -> tuple[Any, float]:
    start = time.perf_counter()
    return step(*arguments), time.perf_counter() - start


def our_steps(name: str) -> Iterator[float]:
    games = batch.env(name, SIZE, seed=1)
    now = games.reset()
    while True:
        now, seconds = timed(games.step, any_legal(now.mask))
        yield seconds


def pgx_steps(name: str) -> Iterator[float]:
    game = pgx.make(name)
    deal, step = jax.jit(jax.vmap(game.init)), jax.jit(jax.vmap(game.step), donate_argnums=0)
    keep_or_replace = jax.jit(jax.vmap(lambda old, new: jax.lax.cond(old.terminated, lambda: new, lambda: old)))

    def new_keys() -> Any:
        return jax.random.split(jax.random.key(int(rng.integers(2**31))), SIZE)

    state = deal(new_keys())
    while True:
        arguments = jax.block_until_ready((state, jax.device_put(any_legal(state.legal_action_mask)), new_keys()))
        state, seconds = timed(lambda *given: jax.block_until_ready(step(*given)), *arguments)
        yield seconds
        state = keep_or_replace(state, deal(new_keys()))


def steps_per_second(steps: Iterator[float]) -> float:
    return SIZE * STEPS / sum(next(steps) for _ in range(STEPS))


def main() -> None:
    for name, peer in PEERS.items():
        sides = [our_steps(name), pgx_steps(peer)]
        # By turns, so that a busy moment of the machine falls on both. The first runs compile and warm up.
        runs = [[steps_per_second(side) for side in sides] for _ in range(2 + RUNS)][2:]
        ratios = [ours / theirs for ours, theirs in runs]
        ours, theirs = (statistics.median(column) for column in zip(*runs, strict=True))
        print(f"{name}: {ours:,.0f} steps a second, Pgx's {peer}: {theirs:,.0f}")
        print(f"  {statistics.median(ratios):.2f}× ({min(ratios):.2f} to {max(ratios):.2f})", flush=True)


main()
