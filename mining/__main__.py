"""The command: `python -m mining`."""

import argparse
import os
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from threadpoolctl import threadpool_limits

from mining import files
from mining.games import SUBJECTS
from mining.run import mine


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"'{text}' is not a whole number above 0")
    return int(text)


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m mining",
        description="Finds and confirms the puzzles of each game. If it is stopped, the same command carries on.",
    )
    parser.add_argument("--game", choices=SUBJECTS, action="append", help="default: both")
    parser.add_argument("--theme", action="append", help="the file then has only these; default: all of the game's")
    parser.add_argument("--count", type=positive, default=170, help="of puzzles for each game")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--cores", type=positive, default=os.cpu_count(), help="default: all")
    parser.add_argument("--checkpoints", type=Path, default=files.ROOT / "checkpoints", help="a folder")
    parser.add_argument("--folder", type=Path, default=files.SHIPPED, help="where GAME/puzzles.json goes")
    asked = parser.parse_args()
    for name in asked.game or SUBJECTS:
        if unknown := [theme for theme in asked.theme or [] if theme not in SUBJECTS[name].themes]:
            parser.error(f"'{unknown[0]}' is not a theme of {name}. Choose from {', '.join(SUBJECTS[name].themes)}.")
    asked.checkpoints.mkdir(parents=True, exist_ok=True)
    with ProcessPoolExecutor(asked.cores, initializer=threadpool_limits, initargs=(1,)) as pool:
        for name in asked.game or SUBJECTS:
            themes = [theme for theme in SUBJECTS[name].themes if theme in (asked.theme or [theme])]
            files.write(asked.folder, name, mine(name, themes, asked.count, asked.seed, asked.checkpoints, pool.map))


if __name__ == "__main__":
    main()
