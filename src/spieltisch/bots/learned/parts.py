"""The parts that a game gets from its network. NumPy and the weights are loaded when one of them is first used."""

from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, cast

from spieltisch.bots.evaluator import Evaluator
from spieltisch.core.rng import Rng
from spieltisch.core.state import State
from spieltisch.core.view import View

if TYPE_CHECKING:
    from spieltisch.bots.learned.network import Network


@dataclass(frozen=True)
class Learned:
    package: str
    """It has `weights.npz`, the module `model` with a `MODEL`, and `evaluators` with an `evaluator_with`."""
    weights: Path | None = None
    """To play with in place of the package's own."""

    @property
    def network(self) -> "Network":
        from spieltisch.bots.learned.network import network_in

        return network_in(self.package, self.weights)

    def evaluator(self, view: View, rng: Rng, effort: float) -> Evaluator:
        evaluators = import_module(f"{self.package}.evaluators")
        return cast(Evaluator, evaluators.evaluator_with(self.network, view, rng, effort))

    def winning_chances(self, state: State, rng: Rng, effort: float) -> list[float]:
        from spieltisch.bots.learned import hindsight

        return hindsight.winning_chances(self.network, state, rng, effort)

    def fortunes(self, state: State, rng: Rng, effort: float) -> list[dict[str, float]]:
        from spieltisch.bots.learned import hindsight

        return hindsight.fortunes(self.network, state, rng, effort)
