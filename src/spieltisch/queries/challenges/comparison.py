"""Two games with the same luck, move beside move, and the choices at which they parted."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import zip_longest
from typing import Any

from spieltisch.core.errors import IllegalStep
from spieltisch.core.history import kind_of
from spieltisch.core.state import CHANCE, State
from spieltisch.queries.challenges.links import played_to_the_end
from spieltisch.queries.records import check_position
from spieltisch.records import Record


@dataclass
class Move:
    """The steps that one seat takes in a row, with no chance between them."""

    seat: int
    after: int
    """So many steps come before it."""
    is_at_once: bool
    """Whether all seats make this choice at the same time, and in secret."""
    steps: list[int] = field(default_factory=list)


Pair = tuple[Move | None, Move | None]


def compare(record: Record, other: list[str], seat: int) -> dict[str, Any]:
    """`other` are the steps of the second game, and `seat` is the person's in both."""
    check_position(record, 0, [seat])
    ends = [played_to_the_end(each) for each in (record, replace(record, steps=other))]
    # Each round begins side by side, since it has the same deal however the round before went.
    rounds = zip_longest(_rounds(ends[0]), _rounds(ends[1]), fillvalue=list[Move]())
    pairs = [pair for first, second in rounds for pair in zip_longest(first, second) if _is_worth_showing(pair, seat)]
    return {
        "moves": [[move and _described(move, ends[0]) for move in pair] for pair in pairs],
        "partings": list(_partings(pairs, ends[0], seat)),
        "ends": [end.view(seat).to_json() for end in ends],
    }


def _rounds(finished: State) -> list[list[Move]]:
    state, rounds, events = finished.game.new_state(), [list[Move]()], 0
    round_begins = state.game.parts.luck("", state).round_begins
    for number, step in enumerate(finished.steps):
        if any(kind_of(state.history.at(place)) == round_begins for place in range(events, state.history.length)):
            rounds.append([])
        events, moves, actor = state.history.length, rounds[-1], state.to_act
        if actor != CHANCE:
            is_at_once, latest = bool(state.choosing_at_once()), moves[-1] if moves else None
            if not latest or is_at_once or (latest.seat, latest.after + len(latest.steps)) != (actor, number):
                moves.append(Move(actor, number, is_at_once))
            moves[-1].steps.append(step)
        state.perform(step)
    return rounds


def _is_worth_showing(pair: Pair, seat: int) -> bool:
    """The person's board shows nothing of what a bot chooses in secret."""
    moves = [move for move in pair if move]
    is_hidden = all(move.is_at_once and move.seat != seat for move in moves)
    return not is_hidden or moves[0].steps != moves[-1].steps


def _partings(pairs: Sequence[Pair], first_game: State, seat: int) -> Iterator[dict[str, Any]]:
    """A secret choice that all make at once leaves the table as it was, so the search goes on after it.

    Of those, only the first by the person and the first by a bot are given.
    """
    state, steps, taken = first_game.game.new_state(), first_game.steps, 0
    was_reordered, told = False, set()
    for place, (one, other) in enumerate(pairs):
        if not one or not other:
            return
        if (one.seat, one.steps) == (other.seat, other.steps):
            continue
        for step in steps[taken : one.after]:
            state.perform(step)
        taken = one.after
        if not one.is_at_once and one.seat == other.seat and _outcome(state, one) == _outcome(state, other):
            was_reordered = True
        elif not one.is_at_once or (one.seat == seat) not in told:
            yield {"move": place, "seat": one.seat, "is_at_once": one.is_at_once, "was_reordered": was_reordered}
            if not one.is_at_once:
                return
            told.add(one.seat == seat)


def _outcome(before: State, move: Move) -> object:
    state = before.copy()
    try:
        for step in move.steps:
            state.apply(step)
    except IllegalStep:
        return None
    return state.view(move.seat).to_json(with_history=False)


def _described(move: Move, state: State) -> dict[str, Any]:
    return {**vars(move), "steps": [state.spell(step) for step in move.steps]}
