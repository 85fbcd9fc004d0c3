"""The arena's command with two processes against one. With the argument `memory`, its memory as the games grow."""

import json
import subprocess
import sys
import time
from contextlib import suppress
from statistics import median

import psutil

from spieltisch.games import GAMES

BOTS = "casual,casual,random,random"
SECONDS_WITH_ONE_JOB = 15
ROUNDS = 5


def start(name: str, games: int, jobs: int, *more: str) -> psutil.Popen:
    flags = ["--bots", BOTS, "--games", str(games), "--jobs", str(jobs), "--json", "--fresh", *more]
    return psutil.Popen([sys.executable, "-m", "spieltisch", "arena", name, *flags], stdout=subprocess.PIPE)


def timed(name: str, games: int, jobs: int) -> tuple[float, object]:
    """By the clock, from the command's start to its end."""
    began = time.perf_counter()
    figures = json.loads(start(name, games, jobs).communicate()[0])
    return time.perf_counter() - began, figures


def timed_apart(name: str, games: int) -> float:
    """Two commands side by side with half of the games each: what the machine's two cores can give."""
    began = time.perf_counter()
    for command in [start(name, games // 2, 1, "--seed", seed) for seed in "12"]:
        command.communicate()
    return time.perf_counter() - began


def spread(ratios: list[float]) -> str:
    return f"{median(ratios):.2f}× ({min(ratios):.2f} to {max(ratios):.2f})"


def scaling(name: str) -> None:
    seconds_per_game = (timed(name, 10_000, 1)[0] - timed(name, 1, 1)[0]) / 10_000
    games = int(round(SECONDS_WITH_ONE_JOB / seconds_per_game, -3))
    rates, two_jobs, two_commands = [], [], []
    for _ in range(ROUNDS):  # by turns, so that a slow spell of the machine falls on all three
        (one, figures), (two, same) = timed(name, games, 1), timed(name, games, 2)
        if figures != same:
            sys.exit("The figures depend on the number of jobs.")
        rates.append(games / one)
        two_jobs.append(one / two)
        two_commands.append(one / timed_apart(name, games))
    print(f"{name}: {median(rates):,.0f} games a second with one job")
    print(f"  two jobs {spread(two_jobs)}, two separate commands {spread(two_commands)}")


def peak_megabytes(games: int) -> float:
    """Of the command and its two workers together, in games of one round."""
    command, peak = start("help", games, 2, "--set", "target=1", "--no-compare"), 0
    while command.poll() is None:
        with suppress(psutil.NoSuchProcess):
            peak = max(peak, sum(process.memory_info().rss for process in [command, *command.children()]))
        time.sleep(0.05)
    return peak / 2**20


if sys.argv[1:] == ["memory"]:
    for games in (10_000, 1_000_000):
        print(f"{games:,} games: {peak_megabytes(games):.1f} MB at most")
else:
    for name in GAMES:
        scaling(name)
