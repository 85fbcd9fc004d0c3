"""Many guessed games that play on side by side, so that a network can serve them all in one call."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, u8

from spieltisch.bots.inputs import NO_OUTCOME, Inputs
from spieltisch.bots.luck import Luck
from spieltisch.core.batch import AT_ONCE, Rows
from spieltisch.core.history import History
from spieltisch.core.state import CHANCE, State
from spieltisch.core.step_list import StepList
from spieltisch.core.tensor import Tensor

ROOM_FOR_EVENTS: Final = 20
"""Enough for most. A game's usual room would fill the processor's cache with zeros."""


@final
class Simulation:
    """Waits where a network is to look at a choice, and ends with the round or race."""

    def __init__(self, start: State, inputs: Inputs, luck: Luck) -> None:
        self.state = start.sketch()
        self.state.history = History(vec[i64]([0] * ROOM_FOR_EVENTS))
        self.state.history.length = 0
        self.inputs = inputs.copy()
        self.luck = luck.again()
        self.legal = StepList()

    def take(self, step: i64) -> None:
        self.state.perform(step)
        self.reach_choice()

    def reach_choice(self) -> None:
        state, legal = self.state, self.legal
        self.inputs.catch_up(state.history)
        while self.inputs.outcome == NO_OUTCOME:
            if state.to_act == CHANCE:
                state.perform(self.inputs.draw_chance(state, self.luck))
            else:
                legal.clear()
                state.offer(legal)
                if legal.length > 1 and self.inputs.needs_network(state):
                    return
                state.perform(self.habit() if legal.length > 1 else legal.at(0))
            self.inputs.catch_up(state.history)

    def habit(self) -> i64:
        """What the seat that is to choose would do in its style."""
        return self.inputs.styles[self.state.to_act].choose(self.state, self.legal, self.luck)


def try_routes(start: State, inputs: Inputs, routes: list[list[int]], luck: Luck) -> list[Simulation]:
    """One for each route: steps in a row that no chance comes between. They all meet the same luck."""
    simulations = [Simulation(start, inputs, luck) for _ in routes]
    for place, route in enumerate(routes):
        for step in route:
            simulations[place].state.perform(step)
        simulations[place].reach_choice()
    return simulations


def take_steps(simulations: list[Simulation], steps: list[int]) -> None:
    for place in range(len(steps)):
        simulations[place].take(steps[place])


def play_in_style(simulations: list[Simulation], turns: i64) -> None:
    """For so many turns at most, up to a seat that plays as the network does."""
    for simulation in simulations:
        inputs = simulation.inputs
        for _ in range(turns):
            if inputs.outcome == NO_OUTCOME and not inputs.styles[simulation.state.to_act].is_network:
                simulation.take(simulation.habit())


def mid_turn(simulations: list[Simulation]) -> vec[i64]:
    return vec[i64]([i64(simulation.inputs.is_mid_turn(simulation.state)) for simulation in simulations])


def outcomes(simulations: list[Simulation]) -> vec[i64]:
    return vec[i64]([simulation.inputs.outcome for simulation in simulations])


def actors(simulations: list[Simulation]) -> vec[i64]:
    return vec[i64]([simulation.state.to_act for simulation in simulations])


def write_rows(simulations: list[Simulation], rows: Rows) -> None:
    """Each for the seat to choose."""
    tensor = Tensor()
    for first in range(i64(0), len(simulations), AT_ONCE):
        some = simulations[first : first + AT_ONCE]
        tensor.clear()
        for simulation in some:
            simulation.inputs.write(simulation.state, simulation.state.to_act, tensor)
        numbers = tensor.buffer()
        width = len(numbers) // len(some)
        rows[first * width : (first + len(some)) * width] = numbers


def masks(simulations: list[Simulation], num_steps: i64) -> vec[u8]:
    marked = vec[u8]([0] * (len(simulations) * num_steps))
    for place in range(i64(len(simulations))):
        simulations[place].legal.mark(marked, place * num_steps)
    return marked
