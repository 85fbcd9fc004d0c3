"""Fixed luck in De Uitbrekers: the n-th die of the k-th turn shows the same pips, whichever dice were taken."""

from spieltisch.core import bits
from spieltisch.core.history import kind_of
from spieltisch.games.uitbrekers.rules import events
from spieltisch.games.uitbrekers.rules.state import LOT, UitbrekersState
from spieltisch.parts.luck import FixedLuck


class UitbrekersLuck(FixedLuck[UitbrekersState]):
    round_begins = events.RACE

    def chance_step(self) -> int:
        state = self.state
        if state.phase == LOT:
            return state.sample_chance(self.rng("lot"))
        turn = sum(kind_of(happening) == events.TAKE for happening in self.events)
        rolled = bits.size(state.taken) - bits.size(state.unrolled)
        return state.sample_chance(self.rng("die", turn, rolled))
