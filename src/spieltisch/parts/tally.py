"""What a study counts in one finished game."""

from __future__ import annotations

from typing import final

from spieltisch.core.state import CHANCE, State


@final
class Tally:
    """Over many games, a study divides the sum of each label's amounts by the sum of what they are out of.

    So a game gives the same labels every time, also where it has nothing to count.
    """

    def __init__(self, turns: int) -> None:
        self.turns = turns
        self.counts: list[tuple[str, int, int, bool]] = []

    def average(self, label: str, amount: int, per: int = 1) -> None:
        self.counts.append((label, amount, per, False))

    def share(self, label: str, part: int, whole: int) -> None:
        self.counts.append((label, part, whole, True))


def count_steps(state: State) -> Tally:
    """For a game with no tally of its own: each player's step is a turn, and is counted by its first word."""
    notation, replayed = state.game.notation, state.game.new_state()
    by_word = dict.fromkeys([text.split()[0] for text in notation.spellings], 0)
    turns = 0
    for step in state.steps:
        turns += replayed.to_act != CHANCE
        by_word[notation.spell(step).split()[0]] += 1
        replayed.perform(step)
    tally = Tally(turns)
    for word, amount in by_word.items():
        tally.average(f"'{word}' steps per game", amount)
    return tally
