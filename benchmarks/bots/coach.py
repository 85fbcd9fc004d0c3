"""The share of each reason among hints, and a review's time and false alarms. See docs/research/coach.md."""

import argparse
import statistics
import time
from collections import Counter

import spieltisch as st
from spieltisch.bots import affordable_effort, coach
from spieltisch.bots.comparison import LEAST_COST, Retrial
from spieltisch.games import GAMES

CHART_POINTS = 100
REFERENCE_EFFORT = 20.0
BOX = {"help": {"zap": "remove_last", "helping": "caller_plays"}, "uitbrekers": {"counting": "skip_occupied"}}

Choice = tuple[st.View, int]


def play(game: st.Game, level: str, number: int) -> tuple[st.State, list[Choice]]:
    """With that level in every seat. Returns the game, and the choices of one seat that were not forced."""
    choices = []
    state, rng = game.new_state(), st.Rng(10 * number)
    bots = [st.bot(level, seed=10 * number + 1 + seat, effort=affordable_effort()) for seat in range(game.players)]
    while (actor := state.actor) is not None:
        if actor == st.CHANCE:
            state.apply(state.sample_chance(rng))
            continue
        view = state.view(actor)
        state.apply(step := bots[actor].choose(view))
        if actor == number % game.players and len(view.legal_steps()) > 1:
            choices.append((view, step))
    return state, choices


def hints(game: st.Game, level: str, games: int) -> str:
    codes = Counter[str]()
    seconds: list[float] = []
    for number in range(games):
        for view, _ in play(game, level, number)[1]:
            start = time.process_time()
            codes[coach.hint(view, seed=-1 - len(seconds))["reason"]] += 1
            seconds.append(time.process_time() - start)
    shares = "".join(f"\n{count / len(seconds):7.1%} {code}" for code, count in codes.most_common())
    mean, longest = 1000 * statistics.mean(seconds), 1000 * max(seconds)
    return f"{len(seconds)} hints; one takes {mean:.0f} ms, at most {longest:.0f}{shares}"


def review(game: st.Game, level: str, games: int) -> str:
    """A false alarm is a mistake that costs less than half the least, by far more simulations than the coach runs."""
    seconds, verdict_seconds, gains, rng = 0.0, [], [], st.Rng(-1)
    for number in range(games):
        state, choices = play(game, level, number)
        steps, start = state.steps, time.process_time()
        for point in range(CHART_POINTS):
            coach.winning_chances(game.replay(steps[: len(steps) * point // CHART_POINTS]), seed=point)
        coach.tells(state, number % game.players)
        coach.fortunes(state, seed=number)
        seconds += time.process_time() - start
        for place, (view, step) in enumerate(choices):
            start = time.process_time()
            verdict = coach.judge(view, step, seed=-2 - place)
            verdict_seconds.append(time.process_time() - start)
            if verdict:
                retrial = Retrial(view, state.parse(verdict["step"]), step, REFERENCE_EFFORT)
                gains.append(next(retrial.trials(rng)).lead)
    false_alarms = sum(gain < LEAST_COST / 2 for gain in gains)
    return (
        f"a review takes {(seconds + sum(verdict_seconds)) / games:.1f} s,"
        f" a verdict at most {1000 * max(verdict_seconds):.0f} ms;"
        f" {len(verdict_seconds)} choices, {len(gains)} mistakes, {false_alarms} false alarms"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="The reasons of hints, and a review's time and false alarms.")
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("measure", choices=["hints", "review"])
    parser.add_argument("level", help="who plays the games")
    parser.add_argument("games", type=int)
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--box", action="store_true", help="by the boxed game's rules")
    asked = parser.parse_args()
    game = st.load(asked.game, players=asked.players, **BOX[asked.game] if asked.box else {})
    result = (hints if asked.measure == "hints" else review)(game, asked.level, asked.games)
    print(f"{game.name}, {game.players} players, {asked.games} games, {asked.level}: {result}")


main()
