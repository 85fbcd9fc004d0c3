"""Reads a seat's bet, and its style, from the dice it takes and the discs it pulls back.

Either step says of some pairs of discs which should board sooner. Each pair is evidence for the bets that agree.
"""

import math
from typing import Final, cast, final

from librt.vecs import vec
from mypy_extensions import i64

from spieltisch.bots import odds
from spieltisch.bots.styles import BY_THE_BOOK, CARELESS, FIRST_IMPRESSION, SKILFUL, STYLES
from spieltisch.core import bits
from spieltisch.core.history import NO_STEP, kind_of, step_of
from spieltisch.games.uitbrekers.bot.casual import wished_place
from spieltisch.games.uitbrekers.rules import bets, events, steps
from spieltisch.games.uitbrekers.rules.bets import BETS
from spieltisch.games.uitbrekers.rules.board import Board
from spieltisch.games.uitbrekers.rules.pieces import BOATS, DISCS, WHITE
from spieltisch.games.uitbrekers.rules.state import TAKING, UitbrekersState
from spieltisch.games.uitbrekers.rules.view import UitbrekersView

# What a pair adds to the logarithm of a bet's odds. The pairs of one step overlap, so each counts for little.
BOOK_AGREES: Final = 0.3
BOOK_DISAGREES: Final = -2.5
SKILL_AGREES: Final = 0.22
FADING: Final = 0.94
"""A skilful player's aims shift, and an early bluff should not count for ever."""
TOLL: Final = 0.005
"""For each disc in a step. Some bet agrees with any step, so without this a careless seat would look skilful."""

SOONER: Final = 0
SAME_BOAT: Final = 1
LATER: Final = 2
PAIRS: Final = 21


def _entry(one: i64, other: i64, order: i64) -> i64:
    """The place in a tally for the bets that put the discs in this order."""
    if one < other:
        one, other, order = other, one, LATER - order
    return (one * (one - 1) // 2 + other) * 3 + order


def _entries() -> vec[i64]:
    found: list[int] = []
    for bet in range(BETS):
        boats = bets.boats_by_disc(bet)
        for one in range(DISCS):
            for other in range(one):
                found.append(_entry(one, other, int(boats[one] >= boats[other]) + int(boats[one] > boats[other])))
    return vec[i64](found)


_ENTRIES: Final = _entries()


@final
class Reading:
    """Of one seat in one race."""

    def __init__(self) -> None:
        self._book = vec[float]([0.0] * (PAIRS * 3))
        self._skill = vec[float]([0.0] * (PAIRS * 3))

    def see(self, state: UitbrekersState, step: i64) -> bool:
        """The seat is about to take this step of its turn. Returns whether it is of a kind that says something."""
        if state.phase == TAKING:
            for place in range(len(self._skill)):
                self._skill[place] *= FADING
            pushed = bits.minus(step - steps.TAKE, WHITE)
            self._prefer(state.board, pushed, state.board.free & ~pushed)
        elif step >= steps.BACK:
            pulled = bits.only(step - steps.BACK)
            self._prefer(state.board, state.can_go_back() & ~pulled, pulled)
        else:
            return False
        return True

    def odds(self) -> vec[float]:
        """For each style and bet, at `style * BETS + bet`."""
        logarithms = vec[float]([math.log(FIRST_IMPRESSION[CARELESS])] * (STYLES * BETS))
        self._add_up(self._book, BY_THE_BOOK, logarithms)
        self._add_up(self._skill, SKILFUL, logarithms)
        return odds.from_logarithms(logarithms)

    def boat_odds(self) -> list[list[float]]:
        """By disc and boat."""
        found, table = self.odds(), vec[float]([0.0] * (DISCS * BOATS))
        for bet in range(i64(BETS)):
            chance = found[BY_THE_BOOK * BETS + bet] + found[SKILFUL * BETS + bet] + found[CARELESS * BETS + bet]
            for disc in range(i64(DISCS)):
                table[disc * BOATS + bets.boat(bet, disc)] += chance
        return [list(table[disc * BOATS : (disc + 1) * BOATS]) for disc in range(DISCS)]

    def _prefer(self, board: Board, sooner: i64, later: i64) -> None:
        toll = TOLL * float(bits.size(sooner | later) + 1)
        for one in bits.members(sooner):
            for other in bits.members(later):
                in_front = wished_place(board, one, 0) < wished_place(board, other, 0)
                self._book[_entry(one, other, SOONER)] += BOOK_AGREES
                self._book[_entry(one, other, SAME_BOAT)] += BOOK_AGREES if in_front else BOOK_DISAGREES
                self._book[_entry(one, other, LATER)] += BOOK_DISAGREES
                self._skill[_entry(one, other, SOONER)] += SKILL_AGREES - toll
                self._skill[_entry(one, other, SAME_BOAT)] -= toll
                self._skill[_entry(one, other, LATER)] -= SKILL_AGREES + toll

    def _add_up(self, tally: vec[float], style: i64, logarithms: vec[float]) -> None:
        entries, first_impression = _ENTRIES, math.log(FIRST_IMPRESSION[style])
        for bet in range(i64(BETS)):
            evidence = first_impression
            for place in range(bet * PAIRS, (bet + 1) * PAIRS):
                evidence += tally[entries[place]]
            logarithms[style * BETS + bet] = evidence


def race_steps(happenings: vec[i64]) -> list[list[int]]:
    """By race. An unseen bet stands as some bet, which makes no difference before the race's end."""
    races: list[list[int]] = []
    for happening in happenings:
        if kind_of(happening) == events.RACE:
            races.append([])
        elif step_of(happening) != NO_STEP:
            races[-1].append(step_of(happening) % BETS if kind_of(happening) == events.BET else step_of(happening))
    return races


def read(view: UitbrekersView) -> list[Reading]:
    """By seat, for the race that is on."""
    readings = [Reading() for _ in range(view.game.players)]
    state = cast(UitbrekersState, view.game.new_state().sketch())
    for step in race_steps(view.history.events)[-1]:
        if state.is_in_turn():
            readings[state.to_act].see(state, step)
        state.perform(step)
    return readings
