"""A worker's task: plays a range of deals, and counts them."""

import random
import sys
import threading
import time
from contextlib import redirect_stdout
from dataclasses import dataclass, field

from spieltisch.bots.loading import where
from spieltisch.bots.match import BotFailed, play_on
from spieltisch.core.state import State
from spieltisch.lab.errors import FaultyBot
from spieltisch.lab.run.counting import count_balance, count_wins
from spieltisch.lab.run.plan import Plan
from spieltisch.lab.run.totals import Totals
from spieltisch.records import Record

_ONE_AT_A_TIME = threading.Lock()
"""A Dask worker may have several threads, but has only one standard output and one global generator."""


@dataclass
class Batch:
    totals: Totals = field(default_factory=Totals)
    records: dict[int, bytes] = field(default_factory=dict)
    """By the game's number. They travel back, because the worker's disk may be another machine's."""
    seconds: float = 0.0


def play_batch(plan: Plan, deals: range, with_records: bool) -> Batch:
    plan.check_code()
    batch = Batch()
    with _ONE_AT_A_TIME, redirect_stdout(sys.stderr):  # what a bot prints must not end up in the JSON
        start = time.perf_counter()
        for deal in deals:
            _play_deal(plan, deal, batch, with_records)
        batch.seconds = time.perf_counter() - start
    return batch


def _play_deal(plan: Plan, deal: int, batch: Batch, with_records: bool) -> None:
    totals, played = batch.totals, []
    for number, seating in plan.seatings(deal).items():
        state = _play_game(plan, deal, number, seating)
        played.append((state, seating))
        totals.games += 1
        if not state.is_over:
            totals.unfinished += 1
            totals.first_unfinished.append(number)
        if with_records:
            batch.records[number] = _record(plan, state, seating).to_bytes()
    if plan.self_play:
        count_balance(totals, state)
    else:
        count_wins(totals, played, len(plan.entrants), plan.sides)
    totals.deals += 1


def _play_game(plan: Plan, deal: int, number: int, seating: list[int]) -> State:
    entrants = [plan.entrants[entrant] for entrant in seating]
    if not all(entrant.is_built_in for entrant in entrants):
        _seed_global_generators(plan.bot_seed(number, seat=-1))
    bots = [entrant.new_bot(plan.bot_seed(number, seat)) for seat, entrant in enumerate(entrants)]
    state = plan.game.new_state()
    try:
        play_on(state, bots, plan.chance(deal), plan.step_limit)
    except BotFailed as failure:
        seat = state.to_act
        culprit = f"the bot '{entrants[seat].name}' (seat {seat}, seed {plan.bot_seed(number, seat)})"
        message = f"In game {number}, {culprit} {failure}{where(failure.__cause__)}."
        raise FaultyBot(message, _record(plan, state, seating), seat, number) from failure.__cause__
    return state


def _seed_global_generators(seed: int) -> None:
    """So that a bot which simply calls `random.choice` gives the same figures each time too."""
    random.seed(seed)
    if "numpy" in sys.modules:
        sys.modules["numpy"].random.seed(seed)


def _record(plan: Plan, state: State, seating: list[int]) -> Record:
    return Record.of(state, [plan.entrants[entrant].name for entrant in seating])
