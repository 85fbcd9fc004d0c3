"""The ways in which a turn can end once the dice are rolled."""

from typing import cast

from spieltisch.games.uitbrekers.rules.board import Board
from spieltisch.games.uitbrekers.rules.state import MOVING, UitbrekersState

Ending = tuple[int, int, int]
"""How the discs lie."""
Routes = dict[Ending, list[int]]
"""The moves to each ending. Of several orders, one will do."""


def routes_by_first_move(state: UitbrekersState) -> dict[int, Routes]:
    """In a race that no other follows, as a view's position is."""
    found: dict[tuple[Ending, int], Routes] = {}
    return {step: _routes_through(state, step, found) for step in state.legal_steps()}


def _routes_through(state: UitbrekersState, step: int, found: dict[tuple[Ending, int], Routes]) -> Routes:
    following = cast(UitbrekersState, state.sketch())
    following.perform(step)
    if following.phase != MOVING:
        return {_layout(following.board): [step]}
    moment = _layout(following.board), int(following.unplayed)
    if moment not in found:
        onward: Routes = {}
        for later in following.legal_steps():
            onward.update(_routes_through(following, later, found))
        found[moment] = onward
    return {ending: [step, *moves] for ending, moves in found[moment].items()}


def _layout(board: Board) -> Ending:
    return int(board.fields), int(board.covers), int(board.order)
