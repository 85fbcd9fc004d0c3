"""What is counted in a deal: who won it, or how the game went."""

import math
from collections.abc import Sequence
from functools import cache
from itertools import combinations

from spieltisch.core.history import NO_SEAT
from spieltisch.core.state import State
from spieltisch.lab.run.first_player import start_of
from spieltisch.lab.run.totals import Measure, Totals

WHOLE_WIN = math.lcm(*range(1, NO_SEAT + 1))
"""Any number of winners can split it."""

SEATS, LENGTH, SCORES, SKILL, EVENTS = "seats", "length", "scores", "skill", "events"
FIRST_PLAYER = Measure(SEATS, "First player", unit=WHOLE_WIN)
BY_LOT = Measure(SEATS, "Games in which a lot chose the first player")
GOING_FIRST = Measure(SEATS, "Gain from going first by lot", "gain", WHOLE_WIN**2)
"""The first player's wins, less the mean of those who lost the same lot."""
UNFINISHED = Measure(LENGTH, "Unfinished games")
TURNS = Measure(LENGTH, "Turns per game", "count")
SHARED_WINS = Measure(SCORES, "Shared wins")
SCORE = Measure(SCORES, "Score of a player", "score")
WINNING_SCORE = Measure(SCORES, "Winning score", "score")
LEAD = Measure(SCORES, "Lead over the runner-up", "count")
FIRST_SIDE = Measure(SKILL, "First side, in finished games", unit=WHOLE_WIN)


@cache
def entrant_wins(entrant: int) -> Measure:
    return Measure(SKILL, f"Entrant {entrant}", unit=WHOLE_WIN)


@cache
def side_wins(side: int) -> Measure:
    return Measure(SKILL, f"Side {side}", unit=WHOLE_WIN)


@cache
def side_lead(one: int, other: int) -> Measure:
    return Measure(SKILL, f"A seat of side {one} over one of side {other}", "gain", WHOLE_WIN**2)


@cache
def seat_wins(seat: int) -> Measure:
    return Measure(SEATS, f"Seat {seat}", unit=WHOLE_WIN)


def count_wins(
    totals: Totals, deal: list[tuple[State, list[int]]], entrants: int, sides: Sequence[Sequence[int]] = ()
) -> None:
    """Each game comes with the entrant in each seat. Nobody wins an unfinished one, so stalling gains nothing."""
    wins = [0] * entrants
    for state, seating in deal:
        winners = state.winners
        for seat in winners:
            wins[seating[seat]] += WHOLE_WIN // len(winners)
    for entrant, won in enumerate(wins):
        totals.add(entrant_wins(entrant), won, WHOLE_WIN * len(deal))
    totals.add(UNFINISHED, sum(not state.is_over for state, _ in deal), len(deal))
    if sides:
        _count_sides(totals, [[wins[entrant] for entrant in side] for side in sides], len(deal))


def _count_sides(totals: Totals, wins: list[list[int]], games: int) -> None:
    """A side is all the seats of one bot."""
    for side, won in enumerate(wins):
        totals.add(side_wins(side), sum(won), WHOLE_WIN * games)
    for one, other in combinations(range(len(wins)), 2):
        totals.add(side_lead(one, other), _lead(wins[one], wins[other]), WHOLE_WIN**2 * games)
    totals.add(FIRST_SIDE, sum(wins[0]), sum(map(sum, wins)))


def _lead(wins: list[int], others: list[int]) -> int:
    """Of one mean over the other, in parts that are `WHOLE_WIN` times smaller, so that it is a whole number."""
    return sum(wins) * WHOLE_WIN // len(wins) - sum(others) * WHOLE_WIN // len(others)


def count_balance(totals: Totals, state: State) -> None:
    totals.add(UNFINISHED, not state.is_over, 1)
    if not state.is_over:
        return
    winners, scores, tally = state.winners, state.scores, state.game.parts.tally(state)
    wins = [WHOLE_WIN // len(winners) * (seat in winners) for seat in range(len(scores))]
    for seat, won in enumerate(wins):
        totals.add(seat_wins(seat), won, WHOLE_WIN)
    first, rivals = start_of(state)
    totals.add(FIRST_PLAYER, wins[first] if first in winners else 0, WHOLE_WIN)
    totals.add(BY_LOT, bool(rivals), 1)
    if rivals:
        totals.add(GOING_FIRST, _lead([wins[first]], [wins[seat] for seat in rivals]), WHOLE_WIN**2)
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
