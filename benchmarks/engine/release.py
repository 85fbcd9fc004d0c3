"""This Spieltisch beside another installed one, such as the last release. See docs/develop/benchmarks.md.

Both do the same seeded work, in turns, each time in a new process.
"""

import argparse
import statistics
import subprocess
import sys
import time
from collections.abc import Callable

import spieltisch as st
from spieltisch.bots.match import play_on

GAMES = ["help", "uitbrekers"]
Work = Callable[[], object]


def play_out(game: st.Game) -> Work:
    rng = st.Rng(1)
    return lambda: [game.new_state().play_out(rng) for _ in range(20_000)]


def casual_games(game: st.Game) -> Work:
    """What a worker of the arena does, without starting any."""
    rng = st.Rng(1)
    tables = [range(first, first + game.players) for first in range(1000)]
    return lambda: [
        play_on(game.new_state(), [st.bot("casual", seed) for seed in seeds], rng, 10_000) for seeds in tables
    ]


def tally(game: st.Game) -> Work:
    states = [game.new_state() for _ in range(100)]
    for seed, state in enumerate(states):
        state.play_out(st.Rng(seed))
    return lambda: [game.parts.tally(state).turns for state in states * 300]


def choices(level: str, count: int) -> Callable[[st.Game], Work]:
    def prepare(game: st.Game) -> Work:
        views, bot = views_with_a_choice(game, count), st.bot(level, seed=1)
        return lambda: [bot.choose(view) for view in views]

    return prepare


def views_with_a_choice(game: st.Game, count: int) -> list[st.View]:
    views: list[st.View] = []
    state, rng, casual = game.new_state(), st.Rng(1), st.bot("casual", seed=1)
    while len(views) < 3 * count:
        if state.is_over:
            state = game.new_state()
        elif state.actor == st.CHANCE:
            state.apply(state.sample_chance(rng))
        else:
            view = state.view(state.actor)
            views += [view] if len(view.legal_steps()) > 1 else []
            state.apply(casual.choose(view))
    return views[::3]


WORKLOADS: dict[str, Callable[[st.Game], Work]] = {
    "play_out": play_out,
    "casual": casual_games,
    "tally": tally,
    "strong": choices("strong", 80),
    "expert": choices("expert", 12),
}


def seconds(workload: str, name: str) -> float:
    game = st.load(name)
    st.bot("casual", seed=1).choose(views_with_a_choice(game, 1)[0])  # whatever loads at first use is not timed
    work = WORKLOADS[workload](game)
    start = time.process_time()
    work()
    return time.process_time() - start


def compare(other: str, workload: str, name: str, runs: int) -> None:
    def timed(python: str) -> float:
        return float(subprocess.check_output([python, __file__, "--time", workload, name]))

    pairs = [(timed(sys.executable), timed(other)) for _ in range(runs)]
    own, theirs = (min(times) for times in zip(*pairs, strict=True))  # whatever else runs can only add time
    ratio = statistics.median(mine / yours for mine, yours in pairs)
    print(
        f"{name} {workload}: at best {own:.3f} s beside {theirs:.3f} s, ratio {own / theirs:.2f};"
        f" median ratio {ratio:.2f}",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    mode = parser.add_mutually_exclusive_group(required=True)
    mode.add_argument("--beside", metavar="PYTHON", help="the interpreter that has the other Spieltisch")
    mode.add_argument("--time", nargs=2, metavar=("WORKLOAD", "GAME"), help="print the processor time of one run")
    parser.add_argument("--only", nargs="+", choices=WORKLOADS, default=list(WORKLOADS))
    parser.add_argument("--runs", type=int, default=7)
    given = parser.parse_args()
    if not st.COMPILED:
        sys.exit(f"This needs the compiled engine, which {sys.executable} does not have.")
    if given.time:
        print(seconds(*given.time))
        return
    for workload in given.only:
        for name in GAMES:
            compare(given.beside, workload, name, given.runs)


if __name__ == "__main__":
    main()
