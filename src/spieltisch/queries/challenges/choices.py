"""A finished game as one number. Each digit picks one of the legal steps, and the luck text gives the rest.

The bots' choices are digits too, so the game stays the same when a later release has better bots.
"""

import zlib

from spieltisch.core.game import Game
from spieltisch.core.state import CHANCE, State
from spieltisch.queries.challenges.envelope import too_long

MOST_STEPS = 4000


def as_number(finished: State) -> int:
    state, digits = finished.game.new_state(), []
    for step in finished.steps:
        if state.actor != CHANCE:
            legal = state.legal_steps()
            digits.append((legal.index(step), len(legal)))
        state.perform(step)
    number = _fingerprint(finished)
    for digit, base in reversed(digits):
        number = number * base + digit
    return number


def replayed(game: Game, luck: str, number: int) -> State | None:
    """`None` if today's rules make another game of the number than the one that it was made from."""
    state = game.new_state()
    for _ in range(MOST_STEPS):
        if state.actor == CHANCE:
            state.perform(game.parts.luck(luck, state).chance_step())
        else:
            legal = state.legal_steps()
            number, digit = divmod(number, len(legal))
            state.perform(legal[digit])
        if state.is_over or not number:
            return state if state.is_over and number == _fingerprint(state) else None
    raise too_long()


def _fingerprint(finished: State) -> int:
    """What is left of the number after the last digit. It is never 0."""
    return 1 + zlib.crc32(f"{finished.steps} {finished.scores}".encode()) % 0xFFFFFF
