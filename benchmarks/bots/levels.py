"""The bots' strength, time and pace, and what their play gives away. docs/research/bots.md has the figures."""

import argparse
import resource
import statistics
import time
from collections.abc import Callable, Iterator
from typing import NamedTuple

from opponents import player
from yardstick import Yardstick

import spieltisch as st
from spieltisch.bots import affordable_effort, coach, split_names
from spieltisch.games import GAMES

LUCK_EFFORT = 0.5

Seated = Callable[[st.State], int]


class Played(NamedTuple):
    state: st.State
    seat: int
    seconds: list[float]
    """Of that seat's choices that were not forced."""


class Table:
    """One bot among others of one kind. The seats rotate, and a game's number settles its luck."""

    def __init__(self, asked: argparse.Namespace) -> None:
        preset = GAMES[asked.game].presets["box"] if asked.box else {}
        self.game = st.load(asked.game, players=asked.players, **preset)
        self.numbers = range(asked.first, asked.first + asked.games)
        self.against: str | None = asked.against
        self.weighs_luck: bool = asked.less_luck
        self.yardstick = Yardstick(asked.beside) if asked.beside else None

    def games(self, level: str) -> Iterator[Played]:
        return (self.play(level, number) for number in self.numbers)

    def play(self, level: str, number: int) -> Played:
        played, chance = Played(self.game.new_state(), number % self.game.players, []), st.Rng(10 * number)
        names = [level if seat == played.seat else self.against or level for seat in range(self.game.players)]
        seated = [self.seat(name, 10 * number + 1 + seat) for seat, name in enumerate(names)]
        while (actor := played.state.actor) is not None:
            if actor == st.CHANCE:
                step = played.state.sample_chance(chance)
            elif len(legal := played.state.legal_steps()) == 1:
                step = legal[0]
            else:
                start = time.process_time()
                step = seated[actor](played.state)
                if actor == played.seat:
                    played.seconds.append(time.process_time() - start)
            played.state.apply(step)
        return played

    def seat(self, name: str, seed: int) -> Seated:
        if name == "released" and (yardstick := self.yardstick):
            seeds = st.Rng(seed)
            return lambda state: yardstick.choose(state, seeds.seed())
        bot = player(self.game.name, name, seed, affordable_effort())
        return lambda state: bot.choose(state.view(state.actor))


def match(table: Table, level: str) -> str:
    """Luck has a mean of zero, so a share less its luck has the same mean as the share, and varies less."""
    shares, less_luck, seconds = [], [], []
    for state, seat, taken in table.games(level):
        shares.append((seat in state.winners) / len(state.winners))
        if table.weighs_luck:
            less_luck.append(shares[-1] - coach.fortunes(state, -len(shares), LUCK_EFFORT)[seat]["luck"])
        seconds += taken
    wins = f"wins {interval(shares)}" + (f", less luck {interval(less_luck)}" if less_luck else "")
    return f"{wins}; a choice takes {1000 * statistics.mean(seconds):.2f} ms, at most {1000 * max(seconds):.0f}"


def pace(table: Table, level: str) -> str:
    states = (played.state for played in table.games(level))
    turns = sorted(sum(state.spell(step).startswith("take") for step in state.steps) for state in states)
    last = len(turns) - 1
    return f"turns: median {turns[last // 2]}, 99th percentile {turns[99 * last // 100]}, most {turns[last]}"


def tells(table: Table, level: str) -> str:
    discs = [disc for state, seat, _ in table.games(level) for disc in coach.tells(state, seat)[0]["discs"]]
    guessed = [float(max(disc["odds"]) == disc["odds"][disc["boat"] - 1]) for disc in discs]
    return f"a spectator names the right boat for {interval(guessed)} of the discs"


def interval(samples: list[float]) -> str:
    return f"{statistics.mean(samples):.3f} ±{1.96 * statistics.stdev(samples) / len(samples) ** 0.5:.3f}"


MEASURES = {"match": match, "pace": pace, "tells": tells}


def main() -> None:
    parser = argparse.ArgumentParser(description="The bots' strength, time and pace, and what their play gives away.")
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("measure", choices=MEASURES)
    parser.add_argument("levels", help="such as expert,casual,weights.npz: each plays the same seeds")
    parser.add_argument("games", type=int)
    parser.add_argument("--against", help="a level, sensible or released; default: the same level")
    parser.add_argument("--beside", metavar="PYTHON", help="the interpreter whose `strong` is `released`")
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--box", action="store_true", help="the rules as in the box")
    parser.add_argument("--less-luck", action="store_true", help="also narrow the interval; worth it for slow bots")
    parser.add_argument("--first", type=int, default=0, help="the first game's number")
    asked = parser.parse_args()
    table = Table(asked)
    setting = f"{asked.game}{' as in the box' * asked.box}, {asked.players} players, {asked.games} games"
    for level in split_names(asked.levels):
        result = MEASURES[asked.measure](table, level)
        print(f"{setting}, {level} against {asked.against or level}: {result}", flush=True)
    print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")


main()
