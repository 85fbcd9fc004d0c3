"""From what a study has counted to its figures, each with an interval."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import TypeVar

from spieltisch.lab.intervals import Estimate, estimate, proportion, quantile
from spieltisch.lab.run.counting import LENGTH
from spieltisch.lab.run.totals import Measure, Totals
from spieltisch.lab.study.variants import Variant

LENGTH_SPREAD, SCORE_SPREAD = "spread of lengths", "spread of winning scores"
QUANTILES = {
    0.1: "10th percentile of turns",
    0.5: "Median of turns",
    0.9: "90th percentile of turns",
    0.99: "99th percentile of turns",
}
MOST_BINS = 30

Key = TypeVar("Key", bound=Hashable)


@dataclass(frozen=True)
class Figure:
    variant: Variant
    measure: Measure
    estimate: Estimate
    games: int
    command: str
    fair: float | None = None
    """What luck alone would give."""
    change: Estimate | None = None
    """Since the variant's baseline."""
    default_change: Estimate | None = None
    """Since the same variant without the house rules."""
    flag: str = "--games"
    """The one that sets its number of games."""

    def beside_default(self) -> "Figure":
        return replace(self, change=self.default_change)

    def to_row(self) -> dict[str, object]:
        return {
            "variant": self.variant.label,
            "topic": self.measure.topic,
            "figure": self.measure.label,
            **self.estimate._asdict(),
            "fair": self.fair,
            **_comparison("baseline", self.variant.baseline, "change", self.change),
            "games": self.games,
            "command": self.command,
            **_comparison("default", self.variant.default, "default_change", self.default_change),
        }


def _comparison(role: str, other: Variant | None, name: str, change: Estimate | None) -> dict[str, object]:
    columns = (role, name, f"{name}_low", f"{name}_high")
    return dict(zip(columns, (other.label, *change), strict=True)) if other and change else dict.fromkeys(columns)


@dataclass(frozen=True)
class Bins:
    """The same for every variant, so that their bars can be compared."""

    topic: str
    starts: range

    @classmethod
    def fitting(cls, topic: str, spreads: Iterable[Counter[int]]) -> "Bins":
        spreads = [spread for spread in spreads if spread]
        low = min((min(spread) for spread in spreads), default=0)
        high = max((int(quantile(spread, 0.995).value) for spread in spreads), default=0)
        widths = (digit * 10**power for power in range(12) for digit in (1, 2, 5))
        width = next(width for width in widths if high - low < width * MOST_BINS)
        return cls(topic, range(low - low % width, high + width + 1, width))

    def shares(self, spread: Counter[int]) -> Iterator[tuple[Measure, Estimate]]:
        """The last bin has no upper end."""
        width, last = self.starts.step, self.starts[-1]
        binned: Counter[int] = Counter()
        for value, games in spread.items():
            binned[min(value - value % width, last)] += games
        for start in self.starts if spread else ():
            rest = " or more" if start == last else f" to {start + width - 1}" if width > 1 else ""
            yield Measure(self.topic, f"{start}{rest}"), proportion(binned[start], spread.total())


def estimates(totals: Totals) -> Iterator[tuple[Measure, Estimate]]:
    """Leaves out what too few games give no interval for."""
    for measure, sums in totals.sums.items():
        if found := estimate(measure, sums):
            yield measure, found
    for level, label in QUANTILES.items() if totals.lengths else ():
        found = quantile(totals.lengths, level)
        if math.isfinite(found.high - found.low):
            yield Measure(LENGTH, label, "count"), found


def grouped(figures: Iterable[Figure], key: Callable[[Figure], Key]) -> defaultdict[Key, list[Figure]]:
    groups: defaultdict[Key, list[Figure]] = defaultdict(list)
    for figure in figures:
        groups[key(figure)].append(figure)
    return groups
