"""The files that the page loads."""

import json
from pathlib import Path

from mining.puzzle import Puzzle

ROOT = Path(__file__).resolve().parent.parent
SHIPPED = ROOT / "web/games"
FORMAT = 1
OFTEN = 0.25
SELDOM = 0.15


def grade_of(puzzle: Puzzle) -> int:
    """From 1 for easy to 3 for hard, by who finds the answer."""
    found, choices = puzzle["found"], puzzle["choices"]
    by_guessing = sum(choice["accepted"] for choice in choices) / len(choices)
    ease = (found["family"] + by_guessing) / 2
    if not found["strong"] or ease < SELDOM:
        return 3
    return 1 if ease >= OFTEN else 2


def write(folder: Path, name: str, puzzles: list[Puzzle]) -> None:
    """With a line for each puzzle, so that a change is easy to read."""
    graded = [{"id": puzzle["id"], "grade": grade_of(puzzle), **puzzle} for puzzle in puzzles]
    lines = ",\n".join(sorted(json.dumps(puzzle, separators=(",", ":")) for puzzle in graded))
    (folder / name).mkdir(parents=True, exist_ok=True)
    text = f'{{"format":{FORMAT},"game":"{name}","puzzles":[\n{lines}\n]}}\n'
    (folder / name / "puzzles.json").write_text(text, encoding="utf-8")


def read(folder: Path, name: str) -> list[Puzzle]:
    return list(json.loads((folder / name / "puzzles.json").read_bytes())["puzzles"])
