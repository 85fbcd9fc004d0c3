"""Measures how long the links of challenges are. See docs/research/records.md."""

from hashlib import sha256
from statistics import median
from typing import Any

import spieltisch as st
from spieltisch.queries.challenges import links
from spieltisch.tables.refusals import BadRequest

TABLES: list[tuple[str, dict[str, Any], int]] = [
    ("help", {}, 30),
    ("help", {"players": 5, "target": 9}, 5),
    ("uitbrekers", {}, 30),
    ("uitbrekers", {"races": 3}, 5),
    ("uitbrekers", {"races": 9}, 3),
]
"""A game, its options, and how many are played. Every seat plays as `LEVEL` does."""
LEVEL = "skilled"
PERSON = {"name": "Anna", "portrait": "owl", "colour": "lilac"}
BOTS = [{"name": name, "bot": LEVEL} for name in ("Bolt", "Nimbus", "Bolt 2", "Nimbus 2")]


def played(game: st.Game, luck: str, seed: int) -> st.Record:
    state, bot = game.new_state(), st.bot(LEVEL, seed)
    while (actor := state.actor) is not None:
        is_chance = actor == st.CHANCE
        state.apply(game.parts.luck(luck, state).chance_step() if is_chance else bot.choose(state.view(actor)))
    return st.Record.of(state)


def lengths(game: st.Game, number: int) -> list[int]:
    """Of a challenge and of its answer. A game that is too long for a link ends the list."""
    luck, seats = sha256(bytes([number])).hexdigest()[:32], [PERSON, *BOTS[: game.players - 1]]
    made: list[str] = []
    for seed in (1, 2):
        try:
            made.append(links.make(played(game, luck, seed), luck, seats, [], made[0] if made else None)["link"])
        except BadRequest:
            break
    return [len(link) for link in made]


def main() -> None:
    for name, options, games in TABLES:
        found = [lengths(st.load(name, **options), number) for number in range(games)]
        for place, kind in enumerate(["challenge", "answer"]):
            fitting = [each[place] for each in found if len(each) > place] or [0]
            too_long = sum(len(each) <= place for each in found)
            print(f"{name} {options} {kind}: median {median(fitting):.0f}, most {max(fitting)}, too long {too_long}")


if __name__ == "__main__":
    main()
