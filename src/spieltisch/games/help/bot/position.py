"""A view as a state to try steps on."""

from librt.vecs import vec
from mypy_extensions import i64

from spieltisch.core.history import NO_SEAT
from spieltisch.core.state import NOBODY
from spieltisch.games.help.rules.state import HelpState
from spieltisch.games.help.rules.view import HelpView


def position(view: HelpView) -> HelpState:
    """A state without a past, whose pile has yet to give the others their hands."""
    state = HelpState(view.game, view.setup)
    seat = view.seat or 0
    state.to_act = NOBODY if view.actor is None else view.actor
    state.round, state.phase, state.points = view.round, view.phase, vec[i64](view.scores)
    state.player = seat if view.caller is None else view.caller
    state.helper = NO_SEAT if view.helper is None else view.helper
    state.hands[seat] = view.hands[seat] or 0
    state.pile, state.pile_size, state.discards = view.unseen(), view.pile_size, view.discards
    state.row, state.jokers, state.behind_no = view.row, view.jokers, view.behind_no
    state.handed = view.handed
    return state
