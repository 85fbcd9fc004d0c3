"""What is counted in a deal: who won it, or how the game went."""

import math
from functools import cache

from spieltisch.core.history import NO_SEAT
from spieltisch.core.state import State
from spieltisch.lab.totals import Measure, Totals
from spieltisch.parts.tally import first_player

WHOLE_WIN = math.lcm(*range(1, NO_SEAT + 1))
"""Any number of winners can split it."""

SEATS, LENGTH, SCORES, SKILL, EVENTS = "seats", "length", "scores", "skill", "events"
FIRST_PLAYER = Measure(SEATS, "First player", unit=WHOLE_WIN)
UNFINISHED = Measure(LENGTH, "Unfinished games")
TURNS = Measure(LENGTH, "Turns per game", "count")
SHARED_WINS = Measure(SCORES, "Shared wins")
SCORE = Measure(SCORES, "Score of a player", "score")
WINNING_SCORE = Measure(SCORES, "Winning score", "score")
LEAD = Measure(SCORES, "Lead over the runner-up", "count")


@cache
def entrant_wins(entrant: int) -> Measure:
    return Measure(SKILL, f"Entrant {entrant}", unit=WHOLE_WIN)


@cache
def seat_wins(seat: int) -> Measure:
    return Measure(SEATS, f"Seat {seat}", unit=WHOLE_WIN)


def count_wins(totals: Totals, deal: list[tuple[State, list[int]]], entrants: int) -> None:
    """Each game comes with the entrant in each seat. Nobody wins an unfinished one, so stalling gains nothing."""
    wins = [0] * entrants
    for state, seating in deal:
        winners = state.winners
        for seat in winners:
            wins[seating[seat]] += WHOLE_WIN // len(winners)
    for entrant, won in enumerate(wins):
        totals.add(entrant_wins(entrant), won, WHOLE_WIN * len(deal))
    totals.add(UNFINISHED, sum(not state.is_over for state, _ in deal), len(deal))


def count_balance(totals: Totals, state: State) -> None:
    totals.add(UNFINISHED, not state.is_over, 1)
    if not state.is_over:
        return
    winners, scores, tally = state.winners, state.scores, state.game.parts.tally(state)
    part = WHOLE_WIN // len(winners)
    for seat in range(len(scores)):
        totals.add(seat_wins(seat), part * (seat in winners), WHOLE_WIN)
    totals.add(FIRST_PLAYER, part * (first_player(state) in winners), WHOLE_WIN)
    totals.add(TURNS, tally.turns, 1)
    totals.add(SHARED_WINS, len(winners) > 1, 1)
    totals.add(SCORE, sum(scores), len(scores))
    totals.add(WINNING_SCORE, max(scores), 1)
    totals.add(LEAD, max(scores) - min(sorted(scores)[-2:]), 1)
    for label, amount, base, is_share in tally.counts:
        totals.add(_event(label, is_share), amount, base)
    totals.lengths[tally.turns] += 1
    totals.winning_scores[max(scores)] += 1


@cache
def _event(label: str, is_share: bool) -> Measure:
    return Measure(EVENTS, label, "share" if is_share else "count")
