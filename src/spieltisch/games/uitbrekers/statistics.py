"""What a study counts in a game of De Uitbrekers."""

from librt.vecs import vec
from mypy_extensions import i64

from spieltisch.core import bits
from spieltisch.core.history import History, details_of, kind_of, step_of
from spieltisch.games.uitbrekers.rules import events, steps
from spieltisch.games.uitbrekers.rules.pieces import DISCS, PRISON, WHITE, boat_of
from spieltisch.games.uitbrekers.rules.state import UitbrekersState
from spieltisch.parts.tally import Tally


def count(state: UitbrekersState) -> Tally:
    return tally(state.history, state.setup.path_length)


def tally(history: History, path_length: i64) -> Tally:
    seen = vec[i64]([0] * len(events.TYPES))
    with_white = late_turns = sent_back = unused = white_endings = perfect_bets = 0
    outcome: i64 = 0
    for happening in history.events:
        kind = kind_of(happening)
        first, second, _ = details_of(happening)
        seen[kind] += 1
        if kind == events.TAKE:
            with_white += bits.has(step_of(happening) - steps.TAKE, WHITE)
            late_turns += boat_of(seen[events.BOARD] % DISCS) >= 2
        elif kind == events.BACK:
            sent_back += second == PRISON
        elif kind == events.LAPSE:
            unused += int(bits.size(first))
        elif kind == events.RACE_END:
            outcome = first
            white_endings += int(second)
        elif kind == events.REVEAL:
            perfect_bets += first == outcome

    races, turns = seen[events.RACE], seen[events.TAKE]
    coverings, tallest = _stacks(history, path_length)
    counted = Tally(turns)
    counted.average("Turns per race", turns, races)
    counted.average("Turns per race after boat 2 is full", late_turns, races)
    counted.share("Turns with the white die", with_white, turns)
    counted.share("Moves that end on another disc", coverings, seen[events.MOVE] + seen[events.BACK])
    counted.average("Discs in a race's tallest stack", tallest, races)
    counted.share("Rolls that go unused", unused, seen[events.ROLL])
    counted.average("Discs sent back to prison per race", sent_back, races)
    counted.share("Races ended by the white die", white_endings, races)
    counted.share("Bets that are wholly right", perfect_bets, seen[events.REVEAL])
    return counted


def _stacks(history: History, path_length: i64) -> tuple[i64, i64]:
    """How many moves covered a disc, and the sum of each race's tallest stack."""
    heights = vec[i64]()
    coverings: i64 = 0
    tallest: i64 = 0
    total: i64 = 0
    for happening in history.events:
        kind = kind_of(happening)
        if kind == events.RACE:
            heights, tallest = vec[i64]([0] * int(path_length + 1)), 0
        elif kind in (events.MOVE, events.BACK):
            start, end, _ = details_of(happening)
            heights[start] -= 1
            heights[end] += 1
            if PRISON < end < path_length:
                coverings += int(heights[end] > 1)
                tallest = max(tallest, heights[end])
        elif kind == events.RACE_END:
            total += tallest
    return coverings, total
