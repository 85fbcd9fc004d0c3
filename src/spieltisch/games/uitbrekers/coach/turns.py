"""The ways in which a turn can end once the dice are rolled, and the one that the bots would choose."""

from dataclasses import dataclass, field
from typing import cast

from spieltisch.core import bits
from spieltisch.core.rng import Rng
from spieltisch.games.uitbrekers.bot.beliefs import LEARNED
from spieltisch.games.uitbrekers.bot.evidence import Evidence
from spieltisch.games.uitbrekers.bot.inputs import UitbrekersInputs
from spieltisch.games.uitbrekers.rules import steps
from spieltisch.games.uitbrekers.rules.board import Board
from spieltisch.games.uitbrekers.rules.pieces import boat_of
from spieltisch.games.uitbrekers.rules.state import BETTING, MOVING, TAKING, UitbrekersState
from spieltisch.games.uitbrekers.rules.view import UitbrekersView


@dataclass(frozen=True)
class End:
    """Two are equal if the discs lie alike and sit in the same boats."""

    fields: int
    covers: int
    boats: frozenset[tuple[int, int]]
    """Of the discs aboard, each with its boat."""
    board: Board = field(compare=False)
    moves: tuple[int, ...] = field(compare=False)

    def moved(self, disc: int) -> bool:
        return steps.MOVE + disc in self.moves

    def pulled(self, disc: int) -> bool:
        return steps.BACK + disc in self.moves

    def is_covered(self, disc: int) -> bool:
        return bits.has(self.board.racing & ~self.board.free, disc)


def alike(view: UitbrekersView, step: int) -> set[int]:
    """A move is no alternative if the turn can still end as planned after it."""
    if view.phase == BETTING:
        return set(view.legal_steps())
    if view.phase == TAKING:
        return {step}
    planned = plan(view, step)
    return {other for other in view.legal_steps() if planned in ends_after(view.position(), other)}


def ends(state: UitbrekersState, moves: tuple[int, ...] = ()) -> list[End]:
    """One for each order of the moves."""
    if state.phase != MOVING:
        return [_end(state.board, moves)]
    return [end for step in state.legal_steps() for end in ends_after(state, step, moves)]


def ends_after(state: UitbrekersState, step: int, moves: tuple[int, ...] = ()) -> list[End]:
    return ends(after(state, step), (*moves, step))


def after(state: UitbrekersState, step: int) -> UitbrekersState:
    following = cast(UitbrekersState, state.sketch())
    following.perform(step)
    return following


def plan(view: UitbrekersView, step: int) -> End:
    """How the bots end the turn after this move, as they do in the simulations."""
    from spieltisch.games.uitbrekers.bot.planner import Planner

    moves = tuple(Planner(LEARNED.network, view, Rng(0)).route(step))
    return next(end for end in ends_after(view.position(), step) if end.moves == moves)


def heard(view: UitbrekersView) -> UitbrekersInputs:
    inputs = UitbrekersInputs(view.game, view.setup, Evidence(view.setup))
    inputs.catch_up(view.history)
    return inputs


def _end(board: Board, moves: tuple[int, ...]) -> End:
    boats = frozenset((disc, boat_of(rank)) for rank, disc in enumerate(board.boarding_order()))
    return End(board.fields, board.covers, boats, board, moves)
