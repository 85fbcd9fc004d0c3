"""Simulates a random sample of the shipped puzzles again, with new seeds: `python -m mining.audit`."""

import argparse
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean, stdev

from threadpoolctl import threadpool_limits

import spieltisch as st
from mining import files
from mining.confirming import MARGIN
from mining.games import SUBJECTS
from mining.players import KINDS
from mining.playouts import Playouts
from mining.puzzle import Puzzle
from mining.subject import seeded

SAMPLE = 40
GAMES = {"family": 4000, "casual": 4000, "network": 1500}
"""For each answer. The numbers are fixed, so the results are not flattered by stopping at a good moment."""


@dataclass(frozen=True)
class Finding:
    stored_gap: float
    gap: float
    """What the natural answer loses, as the mean over the kinds of player."""
    least_gap: float
    """What it loses against the kind of player where it loses least."""
    least_of_the_wrong: float
    """The same for the wrong answer that loses least."""
    most_of_the_accepted: float
    """The mean loss of the accepted answer that loses most."""

    @property
    def holds(self) -> bool:
        return self.least_of_the_wrong >= MARGIN and self.most_of_the_accepted < MARGIN


def audited(name: str, puzzle: Puzzle, seed: int, games: dict[str, int]) -> Finding:
    state, advice, choices = st.load(name, **puzzle["options"]).new_state(), puzzle["advice"], puzzle["choices"]
    for step in puzzle["steps"]:
        state.apply(state.parse(step))
    view, rng = state.view(puzzle["seat"]), seeded(seed, puzzle["id"], "audit")
    ways = [[view.parse(step) for step in choice["ways"][0]] for choice in choices]
    chances = [Playouts(SUBJECTS[name], view, kind, rng).wins(ways, games[kind]).mean(axis=0) for kind in KINDS]
    losses = [[float(each[0] - each[place]) for each in chances] for place in range(len(ways))]
    judged, natural = list(zip(choices, losses, strict=True)), advice["other"].get("plan", [advice["other"]["step"]])
    gaps = next(loss for choice, loss in judged if natural in choice["ways"])
    return Finding(
        stored_gap=advice["chance"] - advice["other"]["chance"],
        gap=fmean(gaps),
        least_gap=min(gaps),
        least_of_the_wrong=min(min(loss) for each, loss in judged if not (each["accepted"] or each.get("nearly"))),
        most_of_the_accepted=max(fmean(loss) for each, loss in judged if each["accepted"]),
    )


def report(name: str, findings: list[Finding]) -> str:
    gaps, holding = [each.gap for each in findings], sum(each.holds for each in findings)
    clear, error = sum(each.least_gap >= MARGIN for each in findings), stdev(gaps) / len(gaps) ** 0.5
    return (
        f"{name}: {holding} of {len(findings)} puzzles hold in every answer. "
        f"In {clear}, the natural answer loses the margin against each kind.\n"
        f"  Its mean loss is {fmean(gaps):.3f} ±{2 * error:.3f}, and the least is {min(gaps):.3f}. "
        f"The stored mean is {fmean(each.stored_gap for each in findings):.3f}."
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m mining.audit", description="Checks a sample of the puzzles again.")
    parser.add_argument("--game", choices=SUBJECTS, action="append", help="default: both")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--folder", type=Path, default=files.SHIPPED, help="where GAME/puzzles.json is")
    asked = parser.parse_args()
    threadpool_limits(1)
    for name in asked.game or SUBJECTS:
        left, rng, findings = files.read(asked.folder, name), seeded(asked.seed, name, "sample"), []
        for _ in range(min(SAMPLE, len(left))):
            puzzle = left.pop(rng.below(len(left)))
            findings.append(audited(name, puzzle, asked.seed, GAMES))
            if not findings[-1].holds:
                print(f"{name}: {puzzle['id']} does not hold: {findings[-1]}", flush=True)
        print(report(name, findings), flush=True)


if __name__ == "__main__":
    main()
