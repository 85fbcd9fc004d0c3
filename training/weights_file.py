"""Writes fitted weights as a module of the engine."""

import textwrap
from collections.abc import Iterable
from pathlib import Path

GAMES = Path(__file__).resolve().parent.parent / "src/spieltisch/games"


def write(game: str, weights: Iterable[float]) -> None:
    numbers = textwrap.fill(" ".join(str(round(1000 * weight)) for weight in weights), 120, break_on_hyphens=False)
    text = f'"""Written by training/{game}.py."""\n\nTHOUSANDTHS = """\n{numbers}\n"""\n'
    (GAMES / game / "weights.py").write_text(text, encoding="utf-8")
