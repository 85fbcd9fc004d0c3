"""What follows from a position without anyone's choice: the boats in today's order, and dice that play themselves."""

from typing import cast

from mypy_extensions import i64

from spieltisch.core import bits, slots
from spieltisch.games.uitbrekers.rules import bets, steps
from spieltisch.games.uitbrekers.rules.board import Board
from spieltisch.games.uitbrekers.rules.pieces import BOATS, WHITE, boat_of
from spieltisch.games.uitbrekers.rules.state import MOVING, UitbrekersState


def stacks(board: Board) -> list[tuple[int, list[int]]]:
    """Each occupied field, with its discs from the bottom up."""
    return sorted([(board.field(top), board.stack_under(top)) for top in bits.members(board.can_go_back())])


def standing(board: Board) -> list[list[int]]:
    """The boats, if the convicts boarded in today's order. The top of a stack is ahead of those that it covers.

    Those in the prison have no order, so they get no boat unless only one is left there.
    """
    on_the_path = [disc for _, stack in stacks(board) for disc in stack]
    in_prison = bits.members(board.in_prison)
    return in_boats(board.boarding_order() + on_the_path[::-1] + (in_prison if len(in_prison) == 1 else []))


def in_boats(order: list[int]) -> list[list[int]]:
    boats: list[list[int]] = [[] for _ in range(BOATS)]
    for rank, disc in enumerate(order):
        boats[boat_of(rank)].append(disc)
    return boats


def points(bet: i64, boats: list[list[int]], boat_values: i64) -> i64:
    """U20, for boats that need not be full."""
    total: i64 = 0
    for boat, crew in enumerate(boats):
        for disc in crew:
            if bets.boat(bet, disc) == boat:
                total += slots.get(boat_values, boat)
    return total


def orders(state: UitbrekersState) -> list[list[int]]:
    """One order of the coloured dice for each different position that they can lead to. The white die waits.

    Where a first die settles the position by itself, the order begins with that die.
    """
    return [order for order in _orders_by_position(state).values() if order]


def rest_of_turn(state: UitbrekersState, step: i64) -> list[int]:
    """The steps that end the turn after this one, if they leave nothing to choose. Otherwise none."""
    following = _after(state, step)
    if bits.has(following.unplayed, WHITE):
        return []
    ways = orders(following)
    return ways[0] if len(ways) == 1 else []


def _orders_by_position(state: UitbrekersState) -> dict[tuple[int, int, int], list[int]]:
    if state.phase != MOVING or state.can_advance() == bits.EMPTY:
        return {_position(state.board): []}
    found: dict[tuple[int, int, int], list[int]] = {}
    open_ended: dict[tuple[int, int, int], list[int]] = {}
    for disc in bits.members(state.can_advance()):
        ways = _orders_by_position(_after(state, steps.MOVE + disc))
        for position, order in ways.items():
            (found if len(ways) == 1 else open_ended).setdefault(position, [steps.MOVE + disc, *order])
    for position, order in open_ended.items():
        found.setdefault(position, order)
    return found


def _after(state: UitbrekersState, step: i64) -> UitbrekersState:
    following = cast(UitbrekersState, state.sketch())
    following.perform(step)
    return following


def _position(board: Board) -> tuple[int, int, int]:
    """Which of its two seats a convict has in a boat makes no difference."""
    boats: i64 = slots.ZEROS
    for rank in range(board.boarded):
        boats = slots.put(boats, slots.get(board.order, rank), boat_of(rank))
    return board.fields, board.covers, boats
