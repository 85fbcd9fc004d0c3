"""Luck that a text fixes. Two people who choose differently should still meet the same cards and dice.

Links and daily games rely on what a text gives. tests/stored/luck.json pins that, so never change it in place.
"""

from hashlib import sha256
from typing import ClassVar, Generic, TypeVar

from spieltisch.core.history import NO_STEP, details_of, kind_of, seat_of, step_of
from spieltisch.core.rng import Rng
from spieltisch.core.state import State

OwnState = TypeVar("OwnState", bound=State)


class FixedLuck(Generic[OwnState]):
    """What the text brings in one position. It keeps nothing between steps, so a takeback or a restart changes nothing.

    Each card, die or seed has a name, such as "die 2 of turn 7", and gets its own generator from a hash of that name
    and the text. A game's subclass chooses names that depend as little as possible on what the players have done.
    """

    round_begins: ClassVar[int | None] = None
    """The kind of event that begins a round, and has its number as the first detail. Nothing earlier then counts."""

    def __init__(self, text: str, state: OwnState) -> None:
        self.text, self.state, self.round = text, state, 0
        self.events: list[int] = []
        """Those of this round, the oldest first."""
        for place in reversed(range(state.history.length)):
            happening = state.history.at(place)
            if kind_of(happening) == self.round_begins:
                self.round = details_of(happening)[0]
                break
            self.events.append(happening)
        self.events.reverse()

    def rng(self, *name: str | int) -> Rng:
        key = " ".join(map(str, (self.state.game.name, self.round, *name)))
        return Rng(int.from_bytes(sha256(f"{key}\n{self.text}".encode()).digest()))

    def chance_step(self) -> int:
        return self.state.sample_chance(self.rng("chance", sum(map(_is_a_step, self.events))))

    def bot_seed(self, seat: int) -> int:
        earlier = sum(_is_a_step(happening) and seat_of(happening) == seat for happening in self.events)
        return self.rng("bot", seat, earlier).seed()


def _is_a_step(happening: int) -> bool:
    return step_of(happening) != NO_STEP
