"""The bots' strength, time and pace, and the coach's time and false alarms. docs/bots.md has the figures.

`casual` plays the same seeds in each run, as the baseline.
"""

import argparse
import resource
import statistics
import time
from typing import NamedTuple

from opponents import player

import spieltisch as st
from spieltisch.bots import affordable_effort, coach
from spieltisch.games import GAMES

CHART_POINTS = 100
REFERENCE_EFFORT = 60.0


class Choice(NamedTuple):
    view: st.View
    step: int
    seconds: float


def play(game: st.Game, names: list[str], number: int) -> tuple[st.State, list[Choice]]:
    """Returns the game, and the choices that were not forced."""
    choices = []
    state, rng = game.new_state(), st.Rng(10 * number)
    bots = [player(name, 10 * number + 1 + seat, affordable_effort()) for seat, name in enumerate(names)]
    while (actor := state.actor) is not None:
        if actor == st.CHANCE:
            state.apply(state.sample_chance(rng))
            continue
        view, start = state.view(actor), time.process_time()
        step = bots[actor].choose(view)
        if len(view.legal_steps()) > 1:
            choices.append(Choice(view, step, time.process_time() - start))
        state.apply(step)
    return state, choices


def one_against(game: st.Game, level: str, opponent: str, number: int) -> tuple[st.State, int, list[Choice]]:
    """The seats rotate. Returns the game, the seat of `level`, and its choices."""
    seat = number % game.players
    names = [level if other == seat else opponent for other in range(game.players)]
    state, choices = play(game, names, number)
    return state, seat, [choice for choice in choices if choice.view.seat == seat]


def match(game: st.Game, level: str, opponent: str, games: int) -> str:
    shares, seconds = [], []
    for number in range(games):
        state, seat, choices = one_against(game, level, opponent, number)
        shares.append((seat in state.winners) / len(state.winners))
        seconds += [choice.seconds for choice in choices]
    return (
        f"wins {statistics.mean(shares):.3f} ±{1.96 * statistics.stdev(shares) / games**0.5:.3f};"
        f" a choice takes {1000 * statistics.mean(seconds):.1f} ms, at most {1000 * max(seconds):.0f}"
    )


def pace(game: st.Game, level: str, games: int) -> str:
    states = (play(game, [level] * game.players, number)[0] for number in range(games))
    turns = sorted(sum(state.spell(step).startswith("take") for step in state.steps) for state in states)
    return f"turns: median {turns[games // 2]}, 99th percentile {turns[(99 * games - 1) // 100]}, most {turns[-1]}"


def review(game: st.Game, level: str, games: int) -> str:
    """A false alarm is a mistake that costs less than half the least, by far more simulations than the coach runs."""
    judged, seconds, gains, rng = 0, 0.0, [], st.Rng(-1)
    for number in range(games):
        state, seat, choices = one_against(game, level, "casual", number)
        steps, start = state.steps, time.process_time()
        for point in range(CHART_POINTS):
            coach.winning_chances(game.replay(steps[: len(steps) * point // CHART_POINTS]), seed=point)
        coach.tells(state, seat)
        verdicts = [coach.judge(choice.view, choice.step, seed=-2 - place) for place, choice in enumerate(choices)]
        seconds += time.process_time() - start
        judged += len(choices)
        for choice, verdict in zip(choices, verdicts, strict=True):
            if verdict:
                gains.append(coach.gain(choice.view, state.parse(verdict["step"]), choice.step, rng, REFERENCE_EFFORT))
    false_alarms = sum(gain < coach.LEAST_COST / 2 for gain in gains)
    return (
        f"a review takes {seconds / games:.1f} s; {judged} choices, {len(gains)} mistakes, {false_alarms} false alarms"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="The bots' strength, time and pace, and the coach's false alarms.")
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("measure", choices=["match", "pace", "review"])
    parser.add_argument("level")
    parser.add_argument("games", type=int)
    parser.add_argument("--against", default="casual", help="a level, careless or bluffer")
    parser.add_argument("--players", type=int, default=4)
    asked = parser.parse_args()
    game = st.load(asked.game, players=asked.players)
    for level in dict.fromkeys([asked.level, "casual"]):
        if asked.measure == "match":
            result = f"against {asked.against} " + match(game, level, asked.against, asked.games)
        else:
            result = (pace if asked.measure == "pace" else review)(game, level, asked.games)
        print(f"{game.name}, {game.players} players, {asked.games} games, {level}: {result}", flush=True)
    print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")


main()
