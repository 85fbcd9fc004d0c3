"""Steps a second in PettingZoo, beside RLCard's UNO. Needs `pip install -c constraints.txt rlcard`.

In both, a step is a random legal action and the next player's observation; dealing anew is part of the time.
"""

import random
import statistics
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import rlcard

from spieltisch.adapters.pettingzoo import TableEnv, env
from spieltisch.games import GAMES

RUNS = 7
SECONDS = 1.0


def uno_game(table: Any) -> int:
    (state, _), steps = table.reset(), 0
    while not table.is_over():
        state, _ = table.step(random.choice(list(state["legal_actions"])))
        steps += 1
    return steps


def pettingzoo_game(table: TableEnv) -> int:
    table.reset()
    steps = 0
    for _ in table.agent_iter():
        observation, _, terminated, truncated, _ = table.last()
        if terminated or truncated:
            table.step(None)
        else:
            table.step(random.choice(observation["action_mask"].view(bool).nonzero()[0]))
            steps += 1
    return steps


def steps_per_second(play_game: Callable[[], int]) -> float:
    steps, start = 0, time.process_time()
    while (elapsed := time.process_time() - start) < SECONDS:
        steps += play_game()
    return steps / elapsed


def main() -> None:
    random.seed(1)
    players = {"RLCard's UNO": partial(uno_game, rlcard.make("uno", config={"seed": 1}))}
    for name in GAMES:
        table = env(name)
        table.reset(seed=1)
        players[name] = partial(pettingzoo_game, table)
    # By turns, so that a busy moment of the machine falls on all alike.
    runs = [[steps_per_second(play_game) for play_game in players.values()] for _ in range(RUNS)]
    rates = [statistics.median(column) for column in zip(*runs, strict=True)]
    for name, rate in zip(players, rates, strict=True):
        print(f"{name}: {rate:,.0f} steps a second, {rate / rates[0]:.2f}× UNO")


main()
