"""Searches one bot game after another until there are enough puzzles."""

import json
import math
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from mining.candidates import candidates
from mining.games import SUBJECTS
from mining.puzzle import Puzzle, puzzle_from
from mining.subject import seeded

BATCH = 16
"""So many games are searched for the same themes, so the number of cores does not change the result."""

Mapper = Callable[..., Iterator[Any]]
"""`map`, or a pool's."""


@dataclass
class Progress:
    games: int = 0
    tried: int = 0
    """How many candidates were taken further than the coach's estimate."""
    puzzles: dict[str, Puzzle] = field(default_factory=dict)
    """By likeness."""

    def themes(self) -> Counter[str]:
        return Counter(puzzle["theme"] for puzzle in self.puzzles.values())


def mine(name: str, themes: list[str], count: int, seed: int, checkpoints: Path, mapper: Mapper) -> list[Puzzle]:
    """It carries on from its checkpoint."""
    most = math.ceil(count * SUBJECTS[name].leeway / len(themes))
    checkpoint = checkpoints / f"puzzles-{name}-{'-'.join(themes)}-{count}-{seed}.json"
    progress = Progress(**json.loads(checkpoint.read_bytes())) if checkpoint.exists() else Progress()
    while len(progress.puzzles) < count:
        wanted = [theme for theme in themes if progress.themes()[theme] < most]
        search = partial(_searched, name, seed, wanted, set(progress.puzzles))
        for tried, found in mapper(search, range(progress.games, progress.games + BATCH)):
            progress.games, progress.tried = progress.games + 1, progress.tried + tried
            for likeness, puzzle in found.items():
                has_room = len(progress.puzzles) < count and progress.themes()[puzzle["theme"]] < most
                if has_room and likeness not in progress.puzzles:
                    progress.puzzles[likeness] = puzzle
                    print(f"{name}: {len(progress.puzzles)} of {count} puzzles", flush=True)
        unfinished = checkpoint.with_suffix(".part")
        unfinished.write_text(json.dumps(vars(progress)), encoding="utf-8")
        unfinished.replace(checkpoint)
    print(f"{name}: {progress.games} games gave {progress.tried} candidates and {len(progress.puzzles)} puzzles.")
    return list(progress.puzzles.values())


def _searched(name: str, seed: int, wanted: list[str], taken: set[str], game: int) -> tuple[int, dict[str, Puzzle]]:
    """The number of candidates tried, and at most one puzzle, by its likeness."""
    subject, tried = SUBJECTS[name], 0
    for candidate in candidates(subject, seeded(seed, name, game)):
        theme = next((theme for theme in wanted if candidate.reason[0] in subject.themes[theme]), None)
        likeness = repr(subject.likeness(candidate.view, candidate.best, candidate.natural))
        if theme and likeness not in taken:
            tried += 1
            if puzzle := puzzle_from(subject, candidate, theme, seed):
                return tried, {likeness: puzzle}
    return tried, {}
