"""What a seat knows in De Uitbrekers: everything but the others' bets."""

from typing import Any, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from spieltisch.core import bits, slots
from spieltisch.core.history import NO_SEAT
from spieltisch.core.tensor import Tensor
from spieltisch.core.view import View
from spieltisch.games.uitbrekers.rules import bets, dice, events, outlook, steps
from spieltisch.games.uitbrekers.rules.bets import NO_BET
from spieltisch.games.uitbrekers.rules.options import MOST_PLAYERS
from spieltisch.games.uitbrekers.rules.pieces import BOATS, COLOURS, DICE, DISCS, PIPS, boat_of, colours
from spieltisch.games.uitbrekers.rules.state import MOVING, PHASES, UitbrekersState


@final
@mypyc_attr(serializable=True)
class UitbrekersView(View):
    def __init__(self, state: UitbrekersState, seat: i64) -> None:
        super().__init__(state, seat)
        board = self.board = state.board.copy()
        self.setup = state.setup
        self.race = state.race
        self.phase = state.phase
        self.player: int | None = None if state.player == NO_SEAT else state.player
        self.fields: list[int] = slots.to_list(board.fields, DISCS)
        self.boarded: list[int] = board.boarding_order()
        self.free = board.free
        self.in_prison = board.in_prison
        self.taken = state.taken
        self.unplayed = state.unplayed
        rolled = bits.without(state.taken, state.unrolled)
        self.pips: list[int] = [slots.get(state.pips, die) if bits.has(rolled, die) else 0 for die in range(DICE)]
        self.has_bet = [bet != NO_BET for bet in state.bets]
        self.bets: list[int] = [
            state.bets[owner] if owner == seat or state.is_over else NO_BET for owner in range(state.game.players)
        ]

    def own_boats(self) -> list[int] | None:
        """By disc, the boat that this seat bet on, counted from 0."""
        if self.seat is None or self.bets[self.seat] == NO_BET:
            return None
        return bets.boats_by_disc(self.bets[self.seat])

    def position(self) -> UitbrekersState:
        """This race as if it were the only one, with arbitrary bets and this seat's turn. It knows where moves end."""
        state = UitbrekersState(self.game, self.setup, self.board.copy())
        state.race, state.bets = self.setup.races, vec[i64]([0] * self.setup.players)
        state.phase, state.pips = self.phase, slots.of(self.pips)
        state.taken, state.unplayed = self.taken, self.unplayed
        state.to_act = state.player = self.seat or 0
        return state

    def position_to_json(self) -> dict[str, Any]:
        standing = outlook.standing(self.board)
        moving = self.position() if self.phase == MOVING else None
        most_coloured, most_in_all = dice.limits(len(self.boarded))
        return {
            "phase": PHASES[self.phase],
            "race": self.race,
            "player": self.player,
            "prison": colours(self.in_prison),
            "path": [{"field": field, "discs": _named(stack)} for field, stack in outlook.stacks(self.board)],
            "boats": [_named(crew) for crew in outlook.in_boats(self.boarded)],
            "standing": [_named(crew) for crew in standing],
            "dice_limits": {"coloured": most_coloured, "in_all": most_in_all},
            "dice": [
                {
                    "die": COLOURS[die],
                    "pips": self.pips[die] or None,
                    "played": not bits.has(self.unplayed, die),
                }
                for die in bits.members(self.taken)
            ],
            "moves": [] if moving is None else [self._move_to_json(moving, step) for step in moving.legal_steps()],
            "orders": [] if moving is None else [self._spelled(order) for order in outlook.orders(moving)],
            "has_bet": list(self.has_bet),
            "bets": [None if bet == NO_BET else bets.to_json(bet) for bet in self.bets],
            "standing_points": [
                None if bet == NO_BET else outlook.points(bet, standing, self.setup.boat_values) for bet in self.bets
            ],
        }

    def _move_to_json(self, position: UitbrekersState, step: int) -> dict[str, Any]:
        field = position.landing(step)
        return {
            "step": self.spell(step),
            "disc": COLOURS[step - (steps.MOVE if step < steps.BACK else steps.BACK)],
            "to": field,
            "boat": boat_of(len(self.boarded)) + 1 if field == self.setup.path_length else None,
            "rest_of_turn": self._spelled(outlook.rest_of_turn(position, step)),
        }

    def _spelled(self, moves: list[int]) -> list[str]:
        return [self.spell(step) for step in moves]

    def describe(self, happening: i64) -> dict[str, Any]:
        return events.describe(happening)

    def write_tensor(self, tensor: Tensor) -> None:
        own_boats = self.own_boats()
        boats: list[int | None] = [None] * DISCS
        for rank, disc in enumerate(self.boarded):
            boats[disc] = boat_of(rank)
        most_points = 2 * sum(slots.to_list(self.setup.boat_values, BOATS)) * self.setup.races
        tensor.one_hot(self.seat, MOST_PLAYERS)
        tensor.one_hot(self.actor, MOST_PLAYERS)
        tensor.one_hot(self.phase, len(PHASES))
        tensor.shares(self.scores, most_points, MOST_PLAYERS)
        tensor.shares([self.race], self.setup.races, 1)
        tensor.shares(self.fields, self.setup.path_length, DISCS)
        tensor.shares([self.board.height(disc) for disc in range(i64(DISCS))], DISCS - 1, DISCS)
        tensor.flags(self.free, DISCS)
        tensor.flags(self.unplayed, DICE)
        tensor.shares(self.pips, PIPS, DICE)
        for disc in range(DISCS):
            tensor.one_hot(boats[disc], BOATS)
            tensor.one_hot(None if own_boats is None else own_boats[disc], BOATS)


def _named(discs: list[int]) -> list[str]:
    return [COLOURS[disc] for disc in discs]
