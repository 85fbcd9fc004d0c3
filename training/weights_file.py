"""Writes fitted weights where the game's bot reads them."""

import textwrap
from collections.abc import Iterable
from pathlib import Path

GAMES = Path(__file__).resolve().parent.parent / "src/spieltisch/games"


def write(game: str, weights: Iterable[float]) -> None:
    numbers = textwrap.fill(" ".join(str(round(1000 * weight)) for weight in weights), 120, break_on_hyphens=False)
    (GAMES / game / "bot/weights.txt").write_text(numbers + "\n", encoding="utf-8")
