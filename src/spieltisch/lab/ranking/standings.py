"""The arena: bots against each other, and how they stand."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, replace
from itertools import combinations
from os import PathLike
from pathlib import Path
from typing import Any, Self

from spieltisch.bots import BotLike
from spieltisch.bots.match import STEP_LIMIT
from spieltisch.core.game import Game
from spieltisch.lab.intervals import Estimate, gain, share
from spieltisch.lab.run.counting import WHOLE_WIN, entrant_wins, side_lead, side_wins
from spieltisch.lab.run.entrants import Entrant, distinct_names
from spieltisch.lab.run.plan import Plan
from spieltisch.lab.run.runner import local_run
from spieltisch.lab.run.totals import Totals
from spieltisch.lab.spreadsheet import to_csv


@dataclass(frozen=True)
class Standing:
    """A bot's share of the wins. Here and below, `low` and `high` are the ends of a 95% interval."""

    name: str
    win_share: float
    low: float
    high: float


@dataclass(frozen=True)
class Pooled(Standing):
    """A bot over all of its seats. The share is that of one seat, so it compares with any other."""

    places: list[int]
    """Where it stands in `bots`."""

    @property
    def estimate(self) -> Estimate:
        return Estimate(self.win_share, self.low, self.high)


@dataclass(frozen=True)
class Difference:
    """The pooled share of `bot` minus that of `other`, taken deal by deal."""

    bot: str
    other: str
    difference: float
    low: float
    high: float


@dataclass(frozen=True)
class Change:
    """What house rules do to a bot's pooled share."""

    name: str
    default_win_share: float
    change: float
    low: float
    high: float


@dataclass(frozen=True)
class Default:
    """The same bots and seeds under the game's default rules."""

    options: dict[str, Any]
    unfinished: int
    changes: list[Change]


@dataclass(frozen=True)
class Result:
    """What an arena and a round robin both say about their run."""

    game: str
    options: dict[str, Any]
    seed: int
    games: int
    """The number of games in the whole run."""
    step_limit: int
    unfinished: int
    """How many games reached the step limit."""
    records: Path | None = field(default=None, compare=False, kw_only=True)
    """The folder that the records went into."""

    def to_json(self) -> dict[str, Any]:
        return {name: value for name, value in asdict(self).items() if name != "records"}

    def _row(self, bot: Any) -> dict[str, object]:
        return asdict(bot) | {"games": self.games, "unfinished": self.unfinished, "seed": self.seed}


@dataclass(frozen=True)
class Standings(Result):
    """The result of an arena. `to_json()` and `to_csv()` give what the command prints."""

    first_unfinished: list[int]
    """The numbers of the first unfinished games."""
    bots: list[Standing]
    """One for each seat, in the order given."""
    pooled: list[Pooled]
    """One for each different bot."""
    differences: list[Difference]
    """For each two of `pooled`."""
    default: Default | None = None
    """The comparison with the default rules, if one was played."""

    @classmethod
    def of(cls, plan: Plan, totals: Totals, records: Path | None = None) -> Self:
        bots = [
            Standing(entrant.name, *share(totals.sums[entrant_wins(place)], WHOLE_WIN))
            for place, entrant in enumerate(plan.entrants)
        ]
        names = distinct_names([plan.entrants[side[0]] for side in plan.sides])
        pooled = []
        for number, side in enumerate(plan.sides):
            value, low, high = (end / len(side) for end in share(totals.sums[side_wins(number)], WHOLE_WIN))
            pooled.append(Pooled(names[number], value, low, high, list(side)))
        differences = [
            Difference(names[one], names[other], *gain(totals.sums[side_lead(one, other)], WHOLE_WIN**2))
            for one, other in combinations(range(len(names)), 2)
        ]
        run = (plan.seed, totals.games, plan.step_limit, totals.unfinished, totals.first_unfinished)
        return cls(plan.game.name, plan.game.options, *run, bots, pooled, differences, records=records)

    def beside(self, default: "Standings") -> Self:
        changes = [
            Change(own.name, usual.win_share, *(own.estimate - usual.estimate))
            for own, usual in zip(self.pooled, default.pooled, strict=True)
        ]
        return replace(self, default=Default(default.options, default.unfinished, changes))

    def to_csv(self) -> str:
        pools = {place: number for number, pool in enumerate(self.pooled) for place in pool.places}
        return to_csv([self._row(bot) | self._columns(pools[place]) for place, bot in enumerate(self.bots)])

    def _columns(self, pool: int) -> dict[str, object]:
        """The difference is from the first bot, whose own is 0."""
        first = self.differences[pool - 1] if pool else Difference("", "", 0.0, 0.0, 0.0)
        found = {
            "pooled": self.pooled[pool].estimate,
            "difference": Estimate(0 - first.difference, 0 - first.high, 0 - first.low),
        }
        if self.default:
            change = self.default.changes[pool]
            found["change"] = Estimate(change.change, change.low, change.high)
        ends = ("", "_low", "_high")
        return {name + end: number for name, each in found.items() for end, number in zip(ends, each, strict=True)}


def arena(
    game: Game,
    bots: Sequence[BotLike],
    games: int,
    *,
    seed: int = 0,
    jobs: int | None = 1,
    scheduler: str | None = None,
    step_limit: int = STEP_LIMIT,
    records: str | PathLike[str] | None = None,
    compare: bool = False,
) -> Standings:
    """Plays `games` games, with one bot for each seat.

    - `jobs` is the number of processes, and `None` uses every core.
    - A script that uses several processes needs the usual `if __name__ == "__main__":`.
    - `scheduler` is the address of a Dask cluster.
    - `records` is a folder for the games' records.
    - With `compare`, a game with house rules is also played under the default rules.
    """
    plan = Plan(game, tuple(map(Entrant.named, bots)), games, seed, step_limit)
    with local_run(jobs, scheduler, records) as (runner, folder):
        standings = Standings.of(plan, runner.run(plan, folder), folder)
        if compare and (default := plan.under_default_rules()):
            return standings.beside(Standings.of(default, runner.run(default)))
        return standings
