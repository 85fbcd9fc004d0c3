"""A round robin: every bot meets every other, at a table that the two divide between them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations
from os import PathLike
from pathlib import Path

from spieltisch.bots import BotLike
from spieltisch.bots.match import STEP_LIMIT
from spieltisch.core.game import Game
from spieltisch.lab.errors import LabError
from spieltisch.lab.intervals import Estimate, mean, share
from spieltisch.lab.ranking.standings import Result
from spieltisch.lab.run.counting import FIRST_SIDE, WHOLE_WIN
from spieltisch.lab.run.entrants import Entrant, distinct_names
from spieltisch.lab.run.plan import Plan, check_count, seed_for
from spieltisch.lab.run.runner import Runner, local_run
from spieltisch.lab.spreadsheet import to_csv

MOST_BOTS = 30


@dataclass(frozen=True)
class Rating:
    """A bot's rating with its 95% interval. The mean of all ratings is 0."""

    name: str
    rating: float
    low: float
    high: float


@dataclass(frozen=True)
class Meeting:
    """The games between two bots."""

    bot: str
    other: str
    win_share: float
    """The share of the finished games that the seats of `bot` won. `other` won the rest."""
    low: float
    high: float


@dataclass(frozen=True)
class Ratings(Result):
    """The result of a round robin."""

    ratings: list[Rating]
    """The best first."""
    meetings: list[Meeting]

    def to_csv(self) -> str:
        return to_csv([self._row(rating) for rating in self.ratings])


@dataclass(frozen=True)
class RoundRobin:
    game: Game
    entrants: tuple[Entrant, ...]
    games: int
    """For each pair."""
    seed: int = 0
    step_limit: int = STEP_LIMIT

    def __post_init__(self) -> None:
        check_count("number of games", self.games)
        if not 2 <= len(self.entrants) <= MOST_BOTS:
            raise LabError(f"A round robin takes from 2 to {MOST_BOTS} bots, not {len(self.entrants)}.")
        for one, other in combinations(self.entrants, 2):
            if one.is_same_bot(other):
                raise LabError(f"The bot '{other.name}' is entered twice; a round robin takes each once.")

    def plans(self) -> list[Plan]:
        return [plan for tables in self._tables.values() for plan in tables]

    def run(self, runner: Runner, records: Path | None = None) -> Ratings:
        from spieltisch.lab.ranking.rating import rate  # before any game is played, since it needs an extra

        names = [entrant.name for entrant in self._named]
        shares: dict[tuple[int, int], Estimate] = {}
        games = unfinished = 0
        for (one, other), tables in self._tables.items():
            played = [runner.run(plan, records) for plan in tables]
            games += sum(totals.games for totals in played)
            unfinished += sum(totals.unfinished for totals in played)
            if any(totals.unfinished == totals.games for totals in played):
                pair = f"'{names[one]}' and '{names[other]}'"
                raise LabError(f"At a table of {pair}, no game ended within {self.step_limit:,} steps.")
            shares[one, other] = mean([share(totals.sums[FIRST_SIDE], WHOLE_WIN) for totals in played])
        rated = [Rating(name, *found) for name, found in zip(names, rate(len(names), shares, self.games), strict=True)]
        rated.sort(key=lambda each: -each.rating)
        meetings = [Meeting(names[one], names[other], *found) for (one, other), found in shares.items()]
        run = (self.seed, games, self.step_limit, unfinished)
        return Ratings(self.game.name, self.game.options, *run, rated, meetings, records=records)

    @cached_property
    def _named(self) -> Sequence[Entrant]:
        """Objects of one class get names that tell them apart, in the records too."""
        named = zip(self.entrants, distinct_names(self.entrants), strict=True)
        return [entrant if entrant.given is None else replace(entrant, name=name) for entrant, name in named]

    @cached_property
    def _tables(self) -> dict[tuple[int, int], list[Plan]]:
        """With an odd number of seats, each of the two has the larger part in half of their games."""
        players = self.game.players
        splits = sorted({players // 2, players - players // 2})
        pairs = list(combinations(range(len(self.entrants)), 2))
        games, digits = -(-self.games // len(splits)), len(str(len(pairs) * len(splits)))
        tables: dict[tuple[int, int], list[Plan]] = {pair: [] for pair in pairs}
        for number, (pair, seats) in enumerate(((pair, seats) for pair in pairs for seats in splits), start=1):
            bots = (self._named[pair[0]],) * seats + (self._named[pair[1]],) * (players - seats)
            seed = seed_for(self.seed, f"table of {pair}", seats)  # its own deals, so that the meetings are independent
            stem = f"game-{number:0{digits}}"
            tables[pair].append(Plan(self.game, bots, games, seed, self.step_limit, record_stem=stem))
        return tables


def round_robin(
    game: Game,
    bots: Sequence[BotLike],
    games: int,
    *,
    seed: int = 0,
    jobs: int | None = 1,
    scheduler: str | None = None,
    step_limit: int = STEP_LIMIT,
    records: str | PathLike[str] | None = None,
) -> Ratings:
    """Plays `games` games for each pair of bots, and rates them. The other arguments are as for `arena`."""
    design = RoundRobin(game, tuple(map(Entrant.named, bots)), games, seed, step_limit)
    with local_run(jobs, scheduler, records) as (runner, folder):
        return design.run(runner, folder)
