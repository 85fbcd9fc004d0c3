"""What a seat can expect of its steps: all that a search needs to know of a game."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from spieltisch.bots import odds
from spieltisch.core.rng import Rng
from spieltisch.core.state import State
from spieltisch.core.view import View

MOST_CANDIDATES: Final = 16


@mypyc_attr(allow_interpreted_subclasses=True)
class Evaluator:
    """Serves one choice. This one suits any game: it guesses by `imagine`, and plays on at random."""

    def __init__(self, view: View, rng: Rng) -> None:
        self.view = view
        self.rng = rng
        self.seat: i64 = view.seat or 0
        self.simulations = 100
        """How many are run for this choice at an effort of 1."""
        self.trust = 0.0
        """How many simulations a hunch counts for."""
        self.hurries = True
        """Whether a simulation may count a little extra for getting nearer the game's end."""
        self._guess: tuple[State, int] | None = None

    def instinct(self) -> int | None:
        """The step to take without any simulation, if it has learned the game well enough to know one."""
        return None

    def candidates(self) -> list[int]:
        """The legal steps that are worth a trial. The earlier one wins a tie."""
        steps = self.view.legal_steps()
        while len(steps) > MOST_CANDIDATES:
            steps.pop(self.rng.below(len(steps)))
        return steps

    def hunch(self, step: i64) -> float:
        """The winning chance after a legal step as it seems without a simulation, give or take a constant."""
        return 0.0

    def guess(self) -> None:
        """Settles the secrets and the luck for the next simulations."""
        self._guess = self.view.imagine(self.rng), self.rng.below(1 << 31)

    def simulate(self, step: i64) -> float:
        """The winning chance after a legal step, under the latest guess."""
        assert self._guess is not None
        state = self._guess[0].copy()
        state.perform(step)
        state.play_out(Rng(self._guess[1]))
        return odds.win_shares(state.points)[self.seat]

    def simulate_all(self, steps: list[int], guesses: int) -> list[vec[float]]:
        """For each step, its results under so many new guesses. A network is quicker with all of them at once."""
        results = [vec[float]([0.0] * guesses) for _ in steps]
        for guess in range(guesses):
            self.guess()
            for place, step in enumerate(steps):
                results[place][guess] = self.simulate(step)
        return results

    def outcomes(self, step: int) -> list[float]:
        """The odds of each way for the round or race to end, over the step's simulations without `hurries`.

        The game numbers these ways. This one knows of none.
        """
        return []


def chances_by_random_play(state: State, rng: Rng, effort: float) -> list[float]:
    """Each seat's winning chance, in any game that is not over."""
    playouts = scaled(100, effort)
    shares = [0.0] * state.game.players
    for _ in range(playouts):
        future = state.copy()
        future.play_out(rng)
        for seat in future.winners:
            shares[seat] += 1 / len(future.winners) / playouts
    return shares


def scaled(count: int, effort: float, least: int = 1) -> int:
    return max(least, round(count * effort))
