"""The ways to play the rest of a turn once the dice are rolled."""

from dataclasses import dataclass, field
from typing import Any, cast

from spieltisch.core import bits
from spieltisch.core.rng import Rng
from spieltisch.games.uitbrekers.rules import steps
from spieltisch.games.uitbrekers.rules.board import Board
from spieltisch.games.uitbrekers.rules.pieces import COLOURS, boat_of
from spieltisch.games.uitbrekers.rules.state import MOVING, UitbrekersState
from spieltisch.games.uitbrekers.rules.view import UitbrekersView


@dataclass(frozen=True)
class Plan:
    """Moves that end the turn. Two plans are equal if they leave the discs lying alike and in the same boats."""

    fields: int
    covers: int
    boats: frozenset[tuple[int, int]]
    """Of the discs aboard, each with its boat."""
    board: Board = field(compare=False)
    moves: tuple[int, ...] = field(compare=False)

    def advances(self, disc: int) -> bool:
        return steps.MOVE + disc in self.moves

    def pulled(self) -> int | None:
        return next((move - steps.BACK for move in self.moves if move >= steps.BACK), None)

    def field_of(self, disc: int) -> int:
        return self.board.field(disc)

    def boat(self, disc: int) -> int | None:
        return dict(self.boats).get(disc)

    def covers_up(self, disc: int) -> bool:
        return bits.has(self.board.racing & ~self.board.free, disc)

    def next_boat(self) -> int:
        return boat_of(self.board.boarded)

    def rules_out(self, disc: int, boat: int) -> bool:
        """Whether the disc sits in another boat, or this one is full without it."""
        return self.next_boat() > boat if self.boat(disc) is None else self.boat(disc) != boat


def plans(state: UitbrekersState, moves: tuple[int, ...] = ()) -> list[Plan]:
    """One for each order of the moves. Those that play the white die early come first, as it is the main choice."""
    if state.phase != MOVING:
        board = state.board
        boats = frozenset((disc, boat_of(rank)) for rank, disc in enumerate(board.boarding_order()))
        return [Plan(board.fields, board.covers, boats, board, moves)]
    found = []
    for step in sorted(state.legal_steps(), key=lambda step: step < steps.BACK):
        following = cast(UitbrekersState, state.sketch())
        following.perform(step)
        found += plans(following, (*moves, step))
    return found


def before_the_last_move(view: UitbrekersView) -> UitbrekersView | None:
    """`None` if the dice have only just been rolled."""
    if view.unplayed == view.taken:
        return None
    return cast(UitbrekersView, view.game.replay(view.imagine(Rng(0)).steps[:-1]).view(view.seat))


def after(view: UitbrekersView, moves: tuple[int, ...]) -> UitbrekersView:
    """The moves must not end the race, as that would reveal the guessed bets."""
    state = view.imagine(Rng(0))
    for move in moves:
        state.apply(move)
    return cast(UitbrekersView, state.view(view.seat))


def landings(view: UitbrekersView, plan: Plan) -> list[dict[str, Any]]:
    """Where each move starts and ends, so that a page can draw the plan without knowing the rules."""
    state, found = view.position(), []
    for move in plan.moves:
        disc = move - (steps.MOVE if move < steps.BACK else steps.BACK)
        found.append({"disc": COLOURS[disc], "from": state.board.field(disc), "to": state.landing(move)})
        state.perform(move)
    return found
