"""Plays one bot among others, and counts how many of them it finishes ahead of. anchors.py fits the ratings to that."""

import argparse
import json
from collections import Counter
from pathlib import Path
from typing import TypedDict

import spieltisch as st
from spieltisch.games import GAMES

FOLDER = Path(__file__).with_suffix("")


class Match(TypedDict):
    level: str
    against: str
    players: int
    box: bool
    finishes: dict[str, int]
    """The number of games for each finish. "2 1" is ahead of two opponents and level with one."""


def stored(game: str) -> list[Match]:
    file = FOLDER / f"{game}.json"
    return json.loads(file.read_text(encoding="utf-8")) if file.exists() else []


def finish(game: st.Game, level: str, against: str, number: int) -> str:
    """The seats rotate, and a game's number settles its luck."""
    own, state, chance = number % game.players, game.new_state(), st.Rng(10 * number)
    bots = [st.bot(level if seat == own else against, seed=10 * number + 1 + seat) for seat in range(game.players)]
    while (actor := state.actor) is not None:
        state.apply(state.sample_chance(chance) if actor == st.CHANCE else bots[actor].choose(state.view(actor)))
    others = state.scores
    score = others.pop(own)
    return f"{sum(score > other for other in others)} {others.count(score)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("matches", nargs="+", metavar="LEVEL,AGAINST,PLAYERS,GAMES", help="such as strong,casual,4,600")
    parser.add_argument("--box", action="store_true", help="the rules as in the box")
    asked = parser.parse_args()
    preset = GAMES[asked.game].presets["box"] if asked.box else {}
    for level, against, players, games in (match.split(",") for match in asked.matches):
        game = st.load(asked.game, players=int(players), **preset)
        counts = Counter(finish(game, level, against, number) for number in range(int(games)))
        played = Match(
            level=level, against=against, players=game.players, box=asked.box, finishes=dict(sorted(counts.items()))
        )
        others = [match for match in stored(asked.game) if match | {"finishes": played["finishes"]} != played]
        lines = ",\n".join(json.dumps(match) for match in [*others, played])
        (FOLDER / f"{asked.game}.json").write_text(f"[\n{lines}\n]\n", encoding="utf-8")


if __name__ == "__main__":
    main()
