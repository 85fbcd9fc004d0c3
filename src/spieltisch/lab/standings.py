"""The arena: bots against each other, and how they stand."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from os import PathLike
from pathlib import Path
from typing import Any, Self

from spieltisch.bots import BotLike
from spieltisch.bots.match import STEP_LIMIT
from spieltisch.core.game import Game
from spieltisch.lab.counting import WHOLE_WIN, entrant_wins
from spieltisch.lab.entrants import Entrant
from spieltisch.lab.intervals import share
from spieltisch.lab.plan import Plan
from spieltisch.lab.runner import Runner
from spieltisch.lab.spreadsheet import to_csv
from spieltisch.lab.totals import Totals
from spieltisch.lab.workers import open_workers


@dataclass(frozen=True)
class Standing:
    name: str
    win_share: float
    low: float
    high: float


@dataclass(frozen=True)
class Standings:
    game: str
    options: dict[str, Any]
    seed: int
    games: int
    step_limit: int
    unfinished: int
    first_unfinished: list[int]
    bots: list[Standing]
    """In the order given."""

    @classmethod
    def of(cls, plan: Plan, totals: Totals) -> Self:
        bots = []
        for place, entrant in enumerate(plan.entrants):
            wins = share(totals.sums[entrant_wins(place)], WHOLE_WIN)
            bots.append(Standing(entrant.name, wins.value, wins.low, wins.high))
        unfinished = (plan.step_limit, totals.unfinished, totals.first_unfinished)
        return cls(plan.game.name, plan.game.options, plan.seed, totals.games, *unfinished, bots)

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    def to_csv(self) -> str:
        run = {"games": self.games, "unfinished": self.unfinished, "seed": self.seed}
        return to_csv([asdict(standing) | run for standing in self.bots])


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
) -> Standings:
    """Plays `games` games with one bot a seat. `jobs=None` uses every core, and a `scheduler` its own workers."""
    plan = Plan(game, tuple(map(Entrant.named, bots)), games, seed, step_limit)
    with open_workers(jobs if scheduler is None else None, scheduler) as workers:
        return Standings.of(plan, Runner(workers).run(plan, None if records is None else Path(records)))
