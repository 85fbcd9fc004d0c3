"""How long the bots and the coach think. device.py runs this file in a browser's engine, and on this machine."""

import json
import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial

import spieltisch as st
from spieltisch.queries import coaching
from spieltisch.tables import bot_turn

GAMES_OF_EACH_KIND = 4
SEATS = {"help": (3, 5), "uitbrekers": (2, 6)}
CHOICES_BETWEEN_HINTS = 10


def measure() -> dict[str, list[float]]:
    """`strong` plays every seat, at the smallest table and the largest. A forced step is no choice."""
    seconds: dict[str, list[float]] = defaultdict(list)

    def timed(what: str, work: Callable[[], object]) -> object:
        start = time.perf_counter()
        result = work()
        seconds[what].append(time.perf_counter() - start)
        return result

    for game, sizes in SEATS.items():
        for seed in range(GAMES_OF_EACH_KIND):
            state, rng = st.load(game, players=sizes[seed % 2]).new_state(), st.Rng(seed)
            while (actor := state.actor) is not None:
                if actor == st.CHANCE:
                    state.apply(state.sample_chance(rng))
                elif len(legal := state.legal_steps()) == 1:
                    state.apply(legal[0])
                else:
                    view, luck = state.view(actor), rng.seed()
                    if len(seconds[f"strong, {game}"]) % CHOICES_BETWEEN_HINTS == 0:
                        timed(f"A hint, {game}", partial(coaching.hint, view, luck))
                        timed(f"expert, {game}", partial(bot_turn.choose, "expert", view, luck))
                    state.apply(timed(f"strong, {game}", partial(bot_turn.choose, "strong", view, luck)))
    return seconds


if globals().get("__name__") == "__main__":
    print(json.dumps(measure()))
