"""What the mining needs to know of a game."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any

from spieltisch.bots.comparison import Comparison
from spieltisch.bots.simulations import Simulation
from spieltisch.core.rng import Rng
from spieltisch.parts import Reason

Way = list[int]
"""The steps that a seat takes in a row, with no chance between them."""
Answer = list[Way]
"""All the ways that come to the same."""


@dataclass(frozen=True, kw_only=True)
class Subject:
    """The functions take the game's own view."""

    name: str
    player_counts: list[int]
    """A game's number of players is drawn from these."""
    themes: dict[str, list[str]]
    """Each theme with the coach's reasons that belong to it. A position with any other reason is passed over."""
    leeway: float
    """A theme may have so many times an even share of the puzzles. The less leeway, the longer the rare themes take."""
    answers: Callable[[Any], list[Answer]]
    """Every answer in a position. There are none where a puzzle may not start."""
    casual: Callable[[Simulation], int]
    """The step that `casual` takes, without the cost of building a view."""
    reason: Callable[[Any, Way, Way, Comparison], Reason | None]
    """What speaks for the first way and not for the second."""
    drawing: Callable[[Any, Way], dict[str, Any]]
    """What the page needs to draw a way of several steps. It is empty where a way is always a single step."""
    likeness: Callable[[Any, Way, Way], Hashable]
    """Given the best way and the natural one. Two puzzles with the same result would feel like the same puzzle."""


def answer_with(answers: list[Answer], way: Way) -> int:
    """The place of the answer to which this way belongs."""
    return next(place for place, answer in enumerate(answers) if way in answer)


def seeded(*purpose: object) -> Rng:
    """Every purpose has random numbers of its own."""
    return Rng(int.from_bytes(repr(purpose).encode()))
