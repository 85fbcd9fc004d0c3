"""Chance at a table without a luck text. After a takeback it brings the same again, so nobody can fish for luck."""

from collections.abc import Iterable
from dataclasses import dataclass

from spieltisch.core.history import kind_of, seat_of
from spieltisch.core.state import CHANCE, State
from spieltisch.tables.sources import Chance


@dataclass(frozen=True)
class KeptLuck:
    """A step of chance that was taken back. It is as secret as it was."""

    text: str
    event: tuple[int, int]
    """Its kind and seat: a card comes again only to the hand that had it."""
    rank: int
    outcomes: int
    """With `rank`, which of how many it was. So a 4 stays a 4, whichever die is rolled in its place."""


def luck_in(state: State, steps: Iterable[str]) -> list[KeptLuck]:
    """Of these steps, which follow the state."""
    state, found = state.copy(), []
    for text in steps:
        step = state.parse(text)
        if state.actor == CHANCE:
            outcomes = state.legal_steps()
            found.append(KeptLuck(text, _event_of(state, step), outcomes.index(step), len(outcomes)))
        state.apply(step)
    return found


def draw(state: State, kept: list[KeptLuck], chance: Chance) -> int:
    """Chance's next step. Kept luck that it uses leaves the list."""
    outcomes = state.legal_steps() if kept else []
    for luck in kept:
        step = state.parse(luck.text)
        if step not in outcomes and len(outcomes) == luck.outcomes:
            step = outcomes[luck.rank]
        if step in outcomes and _event_of(state, step) == luck.event:
            kept.remove(luck)
            return step
    return state.sample_chance(chance(state))


def _event_of(state: State, step: int) -> tuple[int, int]:
    trial = state.sketch()
    trial.history.is_kept = True
    trial.apply(step)
    happening = trial.history.events[0]
    return kind_of(happening), seat_of(happening)
