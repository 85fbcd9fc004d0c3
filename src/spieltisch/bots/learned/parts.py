"""The parts that a game gets from its network. NumPy and the weights are loaded when one of them is first used."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from spieltisch.bots.evaluator import Evaluator
from spieltisch.core.rng import Rng
from spieltisch.core.state import State
from spieltisch.core.view import View

if TYPE_CHECKING:
    from spieltisch.bots.learned.network import Network


@dataclass(frozen=True)
class Learned:
    package: str
    """It has the module `model`, with a `MODEL`, and `weights.npz`."""

    @property
    def network(self) -> "Network":
        from spieltisch.bots.learned.network import network_in

        return network_in(self.package)

    def evaluator(self, view: View, rng: Rng, effort: float) -> Evaluator:
        from spieltisch.bots.learned.evaluator import LearnedEvaluator

        return LearnedEvaluator(self.network, view, rng)

    def winning_chances(self, state: State, rng: Rng, effort: float) -> list[float]:
        from spieltisch.bots.learned import hindsight

        return hindsight.winning_chances(self.network, state, rng, effort)

    def fortunes(self, state: State, rng: Rng, effort: float) -> list[dict[str, float]]:
        from spieltisch.bots.learned import hindsight

        return hindsight.fortunes(self.network, state, rng, effort)
