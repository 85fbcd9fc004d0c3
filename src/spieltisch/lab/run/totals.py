"""What a run has counted. It is whole numbers only, so the order of adding cannot change it, nor does it grow."""

from collections import Counter
from dataclasses import astuple, dataclass, field
from typing import Any, Literal, NamedTuple, Self

UNFINISHED_NAMED = 5


class Measure(NamedTuple):
    """A figure that is one sum over another, such as wins over games."""

    topic: str
    label: str
    kind: Literal["share", "count", "score", "gain"] = "share"
    """A share lies between 0 and 1, a gain is one share less another, and a count is never negative."""
    unit: int = 1
    """How much one case weighs in the sums. A win is counted in parts, so that it can be split."""

    @property
    def is_in_percent(self) -> bool:
        return self.kind in ("share", "gain")


@dataclass(slots=True)
class Sums:
    """Of each deal's `amount` and `base`: enough for their ratio and its variance."""

    deals: int = 0
    amount: int = 0
    base: int = 0
    amount_squared: int = 0
    product: int = 0
    base_squared: int = 0

    def add(self, amount: int, base: int) -> None:
        self.deals += 1
        self.amount += amount
        self.base += base
        self.amount_squared += amount * amount
        self.product += amount * base
        self.base_squared += base * base

    def __add__(self, other: "Sums") -> "Sums":
        return Sums(*(mine + theirs for mine, theirs in zip(astuple(self), astuple(other), strict=True)))


@dataclass
class Totals:
    deals: int = 0
    games: int = 0
    unfinished: int = 0
    first_unfinished: list[int] = field(default_factory=list)
    sums: dict[Measure, Sums] = field(default_factory=dict)
    lengths: Counter[int] = field(default_factory=Counter)
    """How many finished games took each number of turns."""
    winning_scores: Counter[int] = field(default_factory=Counter)

    def add(self, measure: Measure, amount: int, base: int) -> None:
        """Once a deal for each measure."""
        if measure not in self.sums:
            self.sums[measure] = Sums()
        self.sums[measure].add(amount, base)

    def __add__(self, later: "Totals") -> "Totals":
        return Totals(
            self.deals + later.deals,
            self.games + later.games,
            self.unfinished + later.unfinished,
            (self.first_unfinished + later.first_unfinished)[:UNFINISHED_NAMED],
            {key: self.sums.get(key, Sums()) + later.sums.get(key, Sums()) for key in self.sums | later.sums},
            self.lengths + later.lengths,
            self.winning_scores + later.winning_scores,
        )

    def to_json(self) -> dict[str, Any]:
        return {
            **vars(self),
            "sums": [(measure, astuple(sums)) for measure, sums in self.sums.items()],
            "lengths": list(self.lengths.items()),
            "winning_scores": list(self.winning_scores.items()),
        }

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        sums = {Measure(*measure): Sums(*numbers) for measure, numbers in data["sums"]}
        counters = {name: Counter(dict(data[name])) for name in ("lengths", "winning_scores")}
        return cls(**{**data, "sums": sums, **counters})
