"""A game from outside the package, in plain Python, which supplies nothing for the bots.

Each of two seats gets a secret roll of a die. Each may then roll once more instead. The higher roll wins.
"""

from typing import ClassVar

import spieltisch as st
from spieltisch.core import bits
from spieltisch.core.history import UNSEEN, event, secret, step_of
from spieltisch.core.notation import Notation
from spieltisch.core.options import Number
from spieltisch.core.state import NOBODY

KEEP, AGAIN = 6, 7


class Reroll(st.Game):
    name = title = "reroll"
    known_options: ClassVar = [Number("players", 2, 2, 2)]
    known_steps = Notation([*(f"roll {pips}" for pips in range(1, 7)), "keep", "again"], list)

    def new_state(self):
        return RerollState(self)

    def build_view(self, state, seat):
        return RerollView(state, seat)


class RerollState(st.State):
    def __init__(self, game):
        super().__init__(game)
        self.rolls, self.seat, self.chose = [0, 0], 0, False

    def offer(self, legal):
        for step in range(6) if self.to_act == st.CHANCE else (KEEP, AGAIN):
            legal.add(step)

    def draw_chance(self, rng):
        return rng.below(6)

    def perform(self, step):
        self.history.add(secret(event(0, self.seat, step), bits.only(self.seat) if step < KEEP else bits.EMPTY))
        if step < KEEP:
            self.rolls[self.seat] = step + 1
        if step == AGAIN:
            self.to_act, self.chose = st.CHANCE, True
        elif step < KEEP and not self.chose:
            self.to_act = self.seat
        elif self.seat == 0:
            self.to_act, self.seat, self.chose = st.CHANCE, 1, False
        else:
            self.to_act, self.points[0], self.points[1] = NOBODY, *self.rolls

    def copy_position(self):
        twin = RerollState(self.game)
        twin.rolls, twin.seat, twin.chose = list(self.rolls), self.seat, self.chose
        return twin


class RerollView(st.View):
    def guess_steps(self, rng):
        return [rng.below(6) if step_of(seen) == UNSEEN else step_of(seen) for seen in self.history.events]
