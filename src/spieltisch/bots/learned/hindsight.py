"""The critic's view of a game whose secrets are all known: who is winning, and who has luck to thank for it."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from spieltisch.bots import odds
from spieltisch.bots.evaluator import scaled
from spieltisch.bots.inputs import NO_OUTCOME, Inputs
from spieltisch.bots.learned.network import Network
from spieltisch.bots.luck import Luck
from spieltisch.bots.simulations import Simulation
from spieltisch.core.rng import Rng
from spieltisch.core.state import CHANCE, State

FUTURES = 32
"""How many ways that chance might go are tried, up to the next choice."""

Shares = NDArray[np.float64]


class _Mark(NamedTuple):
    chances: Shares
    cause: int | None
    """Of the change since the mark before: the seat that chose, or `CHANCE`. `None` is the critic's own error."""


def winning_chances(network: Network, state: State, rng: Rng, effort: float) -> list[float]:
    inputs = network.model.inputs(state.game)
    inputs.catch_up(state.history)
    return [float(share) for share in _expected(network, state, inputs, rng, effort)]


def fortunes(network: Network, state: State, rng: Rng, effort: float) -> list[dict[str, float]]:
    """Luck is what chance brought, less what it might have brought. So its mean is zero, however wrong the critic."""
    players = state.game.players
    luck, by_chooser = np.zeros(players), np.zeros((players, players))
    for before, after in pairwise(_marks(network, state, rng, effort)):
        change = after.chances - before.chances
        if after.cause == CHANCE:
            luck += change
        elif after.cause is not None:
            by_chooser[after.cause] += change
    own = by_chooser.diagonal()
    by_seat = np.column_stack([luck, own, by_chooser.sum(axis=0) - own]).tolist()
    return [dict(zip(("luck", "choices", "others"), parts, strict=True)) for parts in by_seat]


def _marks(network: Network, state: State, rng: Rng, effort: float) -> Iterator[_Mark]:
    """Before and after each choice, and at each end and start of a round or race."""
    replay, inputs = state.game.new_state(), network.model.inputs(state.game)
    inputs.catch_up(replay.history)
    yield _Mark(_expected(network, replay, inputs, rng, effort), None)
    for step in state.steps:
        cause, earlier = replay.to_act if _is_choice(network, replay) else CHANCE, replay.sketch()
        replay.perform(step)
        inputs.catch_up(replay.history)
        if inputs.outcome != NO_OUTCOME:
            yield _Mark(network.model.stakes([earlier])[0, :, inputs.outcome].astype(np.float64), cause)
            inputs.outcome = NO_OUTCOME
            is_over = replay.is_over
            yield _Mark(
                np.array(odds.win_shares(replay.points))
                if is_over
                else _expected(network, replay, inputs, rng, effort),
                None,
            )
        elif cause != CHANCE or _is_choice(network, replay):
            yield _Mark(_expected(network, replay, inputs, rng, effort), cause)


def _expected(network: Network, state: State, inputs: Inputs, rng: Rng, effort: float) -> Shares:
    """By seat. The critic knows only positions with a choice, so chance plays on up to the next."""
    futures = 1 if _is_choice(network, state) else scaled(FUTURES, effort, least=2)
    starts = [_past_idle_steps(network, state, rng) for _ in range(futures)]
    simulations = [Simulation(start, inputs, Luck(rng)) for start in starts]
    for simulation in simulations:
        simulation.reach_choice()
    shares: Shares = np.einsum("fo,fso->s", network.forecast(simulations), network.model.stakes(starts), dtype=float)
    shares /= shares.sum()
    return shares


def _past_idle_steps(network: Network, state: State, rng: Rng) -> State:
    """Where any step is as good as another, as in betting, it is luck which one is taken."""
    while state.to_act >= 0 and len(legal := state.legal_steps()) > 1 and legal[0] not in network.model.columns:
        state = state.sketch()
        state.perform(rng.choice(legal))
    return state


def _is_choice(network: Network, state: State) -> bool:
    return state.to_act >= 0 and len(legal := state.legal_steps()) > 1 and legal[0] in network.model.columns
