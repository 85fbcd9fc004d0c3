"""Fits the bots' ratings to the games that finishes.py has counted, and writes them for the page.

docs/research/puzzles-and-ratings.md has the commands and the results. The fit uses choix, and allows for skill counting
more at a small table. `expert` is too slow for finishes.py, so its rating follows from its shares of wins in
docs/research/bots.md. Copy those into this file when they change.
"""

import argparse
import json
import math
from pathlib import Path

import choix
import numpy as np
from finishes import Match, stored

import spieltisch as st
from spieltisch.games import GAMES
from spieltisch.lab.ranking.rating import POINTS

LEVELS = ["random", "casual", "skilled", "strong"]
CASUAL = 1000
WIN_SHARES = {"help": (0.287, 0.291, 0.272), "uitbrekers": (0.350, 0.381, 0.25)}
"""Of skilled, strong and expert, each among three of the level below, from the docs. 0.25 is for no proven lead."""
PAGES = Path(__file__).resolve().parents[2] / "web/games"


def duels(match: Match) -> tuple[float, float]:
    """How many opponents the single bot beat, and how many beat it. Equal scores count half for each."""
    won = sum(games * (int(finish[0]) + int(finish[-1]) / 2) for finish, games in match["finishes"].items())
    return won, sum(match["finishes"].values()) * (match["players"] - 1) - won


def fit_levels(matches: list[Match]) -> dict[str, int]:
    wins = np.zeros((len(LEVELS), len(LEVELS)))
    for match in matches:
        one, other = LEVELS.index(match["level"]), LEVELS.index(match["against"])
        if one != other:
            wins[[one, other], [other, one]] += duels(match)
    ratings = POINTS * choix.ilsr_pairwise_dense(wins)
    ratings += CASUAL - ratings[LEVELS.index("casual")]
    return {level: round(rating) for level, rating in zip(LEVELS, ratings, strict=True)}


def expert(game: str, levels: dict[str, int]) -> int:
    """Its games take too long to count here. Its lead in wins becomes points at the rate of the two levels below."""
    *below, own = (math.log(3 * share / (1 - share)) for share in WIN_SHARES[game])
    return round(levels["strong"] + own * (levels["strong"] - levels["casual"]) / sum(below))


def fit_exponent(matches: list[Match], levels: dict[str, int], usual: int) -> float:
    """At a table of n, a lead in rating acts as if it were `(usual / n) ** exponent` times as large."""
    sizes, leads = [], []
    for match in matches:
        won, lost = duels(match)
        sizes.append(math.log(usual / match["players"]))
        leads.append(math.log(POINTS * math.log(won / lost) / (levels[match["level"]] - levels[match["against"]])))
    return round(float(np.dot(sizes, leads) / np.dot(sizes, sizes)), 2)


def anchors(game: str) -> dict[str, object]:
    rules = [st.load(game, **preset).options for preset in ({}, GAMES[game].presets["box"])]
    usual, _ = (options.pop("players") for options in rules)
    matches = [match for match in stored(game) if not match["box"]]
    levels = fit_levels([match for match in matches if match["players"] == usual])
    exponent = fit_exponent([match for match in matches if match["players"] != usual], levels, usual)
    return {"levels": levels | {"expert": expert(game, levels)}, "players": usual, "exponent": exponent, "rules": rules}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    game = parser.parse_args().game
    for match in stored(game):
        won, lost = duels(match)
        setting = f"{match['players']} players{', as in the box' * match['box']}"
        print(f"{match['level']} against {match['against']}, {setting}: {POINTS * math.log(won / lost):+.0f}")
    text = json.dumps(anchors(game))
    (PAGES / game / "anchors.json").write_text(f"{text}\n", encoding="utf-8")
    print(text)


if __name__ == "__main__":
    main()
