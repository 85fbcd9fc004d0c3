"""Which games a run plays. Each follows from the seed and its number alone, wherever and whenever it is played."""

import hashlib
import itertools
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

from spieltisch.bots.match import STEP_LIMIT
from spieltisch.core.errors import quote
from spieltisch.core.game import Game
from spieltisch.core.rng import Rng
from spieltisch.lab.errors import LabError
from spieltisch.lab.run.entrants import Entrant
from spieltisch.lab.run.first_player import deals_a_lot
from spieltisch.lab.run.house_rules import house_rules, without_house_rules

MOST = 10**12


@cache
def _code_digest() -> str:
    """Of the source that decides a run's figures. Read as text, so that line endings do not count."""
    package = Path(__file__).parents[2]
    paths = [path for folder in ("core", "games", "bots", "lab") for path in (package / folder).rglob("*.py")]
    return hashlib.sha256("".join(sorted(path.read_text(encoding="utf-8") for path in paths)).encode()).hexdigest()


def check_count(what: str, number: int) -> None:
    if not 1 <= number <= MOST:
        raise LabError(f"The {what} must be from 1 to {MOST:,}, not {quote(number)}.")


def seed_for(seed: int, purpose: str, number: int) -> int:
    return int.from_bytes(hashlib.blake2b(f"{seed:x} {purpose} {number}".encode(), digest_size=7).digest())


@dataclass(frozen=True)
class Plan:
    """Games come in deals. The games of a deal share chance's seed, and move every bot on by one seat."""

    game: Game
    entrants: tuple[Entrant, ...]
    games: int
    seed: int = 0
    step_limit: int = STEP_LIMIT
    self_play: bool = False
    """One bot has every seat, to study the game and not the bots. There is nothing to rotate, so a deal is one game."""
    code: str = field(default_factory=_code_digest)
    record_stem: str | None = "game"
    """How the names of its records begin. Without one, it leaves none."""
    lots_only: bool = False
    """Deals again until a lot gives out the first turn. The game must be one that `deals_a_lot_at_times`."""
    sides: tuple[tuple[int, ...], ...] = field(init=False)
    """The places of the entrants that are one and the same bot. Only the process that was given them can tell."""

    def __post_init__(self) -> None:
        if len(self.entrants) != self.game.players:
            raise LabError(f"There are {len(self.entrants)} bots for {self.game.players} players; give one a seat.")
        check_count("number of games", self.games)
        check_count("step limit", self.step_limit)
        alike = [[entrant.is_same_bot(other) for other in self.entrants] for entrant in self.entrants]
        sides = dict.fromkeys(tuple(place for place, same in enumerate(row) if same) for row in alike)
        object.__setattr__(self, "sides", tuple(sides))

    def under_default_rules(self) -> "Plan | None":
        """`None` if it has no house rules."""
        return replace(self, game=without_house_rules(self.game), record_stem=None) if house_rules(self.game) else None

    @property
    def games_per_deal(self) -> int:
        return 1 if self.self_play else self.game.players

    @property
    def deals(self) -> int:
        return -(-self.games // self.games_per_deal)

    def seatings(self, deal: int) -> dict[int, list[int]]:
        """For each game of the deal, by its number from 1: which entrant has each seat."""
        order = list(range(self.game.players))
        if not self.self_play:
            # Who sits beside whom can matter as much as the seat, and rotating alone would never change it.
            rng = Rng(seed_for(self.seed, "order", deal))
            order = [order.pop(rng.below(len(order))) for _ in self.entrants]
        first = deal * self.games_per_deal
        turns = range(min(self.games_per_deal, self.games - first))
        return {first + turn + 1: order[turn:] + order[:turn] for turn in turns}

    def chance(self, deal: int) -> Rng:
        if not self.lots_only:
            return Rng(seed_for(self.seed, "chance", deal))
        seeds = (seed_for(self.seed, f"chance, attempt {attempt}", deal) for attempt in itertools.count())
        return Rng(next(seed for seed in seeds if deals_a_lot(self.game, Rng(seed))))

    def bot_seed(self, number: int, seat: int) -> int:
        """Below 2**32, which every library takes."""
        return seed_for(self.seed, f"bot in seat {seat}", number) % 2**32

    def fingerprint(self) -> str:
        """Equal for plans that give the same figures."""
        facts = (self, [entrant.source for entrant in self.entrants])
        return hashlib.sha256(ascii(facts).encode()).hexdigest()

    def check_code(self) -> None:
        if self.code != _code_digest():
            raise LabError("A worker has another version of Spieltisch. Install the same one on every machine.")
