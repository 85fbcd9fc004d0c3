"""The one way out for anything about a game in play: a table as one seat, or a spectator, may see it.

Every step is sent five times or more, so the JSON is put together from parts that are each written once.
"""

from collections import OrderedDict
from functools import lru_cache
from typing import Any

from librt.vecs import vec
from mypy_extensions import i64

from spieltisch.core.notation import Notation
from spieltisch.core.view import View
from spieltisch.tables import proposals
from spieltisch.tables.encoding import to_json
from spieltisch.tables.table import Proposal, Table

RECENT = 16
"""A table's sockets are served one after the other, so only the last few parts are asked for again."""
MOST_HISTORIES, HISTORY_BYTES = 2500, 64 * 2**20


class Histories:
    """The whole histories that were last sent, as JSON, so that the next needs only its new events written."""

    def __init__(self) -> None:
        self._sent: OrderedDict[str, tuple[vec[i64], bytes]] = OrderedDict()
        self._size = 0

    def whole(self, table: Table, view: View) -> bytes:
        key, events = f"{table.id} {view.seat}", view.history.events
        earlier, text = self._sent.pop(key, (events[:0], b""))
        self._size -= len(text)
        shared = min(len(earlier), len(events))
        if not shared or earlier[:shared] != events[:shared]:  # early steps change places
            text = _written(events, view)
        elif len(events) > shared:
            text = b"%b,%b" % (text, _written(events[shared:], view))
        elif len(earlier) > shared:  # another socket is further on
            text = text[: -len(_written(earlier[shared:], view)) - 1]
        self._sent[key] = events, text
        self._size += len(text)
        while self._size > HISTORY_BYTES or len(self._sent) > MOST_HISTORIES:
            self._size -= len(self._sent.popitem(last=False)[1][1])
        return text


_histories = Histories()


def snapshot(table: Table, seat: int | None, history_from: int | None = 0) -> bytes:
    """The JSON that the server's `Snapshot` model describes. With `history_from` at `None`, the history is empty."""
    view, own = _for_one_seat(table, seat)
    first = view.history.length if history_from is None else history_from
    history = _written(view.history.events[first:], view) if first else _histories.whole(table, view)
    return b'{%b,"history_from":%d,%b,"history":[%b]}}' % (_for_everyone(table), first, own, history)


def settled_events(table: Table) -> int:
    """How much of any seat's history is final. Early steps come after it, and may yet change places."""
    return table.state.history.length


def outline(table: Table) -> dict[str, Any]:
    """The part of a snapshot that a list of tables shows too."""
    return {
        "id": table.id,
        "game": table.state.game.name,
        "daily": table.terms.daily,
        "version": table.version,
        "seats": [
            {
                "name": each.name,
                "bot": each.bot,
                "portrait": each.portrait,
                "colour": each.colour,
                "open": each.is_open,
                "host": each.is_host,
                "stand_in": each.stand_in,
            }
            for each in table.seats
        ],
        "left": table.seats_given_up,
        "has_started": table.has_started,
        "waiting_for": list(table.prompts),
        "deadlines": [*map(table.deadlines.get, range(len(table.seats)))],
        "is_clock_paused": table.is_clock_paused and not table.is_over,
        "is_over": table.is_over,
        "ending": table.ending,
        "scores": table.outcome.scores if table.outcome else table.state.scores,
        "winners": table.outcome.winners if table.outcome else [],
    }


@lru_cache(RECENT)
def _for_everyone(table: Table) -> bytes:
    proposal, (games, wins) = table.proposal, table.tally
    cuts = [
        {"version": cut.version, "steps": cut.steps, "seat": cut.seat, "had_revealed": cut.had_revealed}
        for cut in table.cuts
    ]
    fields = outline(table) | {
        "turn_seconds": table.terms.turn_seconds,
        "deadline": table.deadline,
        "seconds_left": _seconds_left(table),
        "extended": [seat for seat, clock in table.clocks.items() if clock.is_extended],
        "timed_out": [number for number, seat in enumerate(table.seats) if seat.has_timed_out],
        "is_paused": table.is_paused,
        "takebacks": table.allows_takebacks,
        "starts_at": table.terms.starts_at,
        "hints": table.allows_hints,
        "luck": table.terms.luck if table.is_over else None,
        "rules_revision": table.rules_revision,
        "games": games,
        "wins": wins,
        "rematch": table.rematch,
        "cut": cuts[-1] if cuts else None,
        "cuts": cuts,
        "proposal": proposal
        and {
            "kind": proposal.kind,
            "seat": proposal.seat,
            "version": proposal.version,
            "waiting_for": proposals.awaited(table),
            "declined_by": proposal.declined_by,
            "undoes": _undone(table, proposal),
        },
    }
    return to_json(fields)[1:-1]


def _seconds_left(table: Table) -> list[int | None]:
    """A paused clock has no deadline. Its time is rounded down, so that nobody counts on more than they have."""
    if not table.is_clock_paused:
        return [None] * len(table.seats)
    seconds = {seat: max(0, int(clock.seconds_left(table.sources.now()))) for seat, clock in table.clocks.items()}
    return [*map(seconds.get, range(len(table.seats)))]


def _undone(table: Table, proposal: Proposal) -> list[dict[str, Any]]:
    """Everyone knows who has moved. The steps themselves may be secret."""
    is_open = proposal.kind == "takeback" and proposal.declined_by is None
    steps = proposals.undone_by_takeback(table, proposal.seat) if is_open else []
    return [{"seat": step.seat, "author": step.author, "place": step.place} for step in steps if step.seat is not None]


@lru_cache(RECENT)
def _for_one_seat(table: Table, seat: int | None) -> tuple[View, bytes]:
    """The text stops inside the view, where its history belongs."""
    view = table.view(seat)
    prompt = table.prompts.get(seat) if seat is not None and not table.seats[seat].stand_in else None
    legal = _spelled(view.game.notation, tuple(view.legal_steps())) if prompt else b"[]"
    position = to_json(view.to_json(with_history=False))[:-1]
    takeback = None if seat is None else proposals.way_to_take_back(table, seat)
    own = to_json({"seat": seat, "prompt": prompt, "takeback": takeback})[1:-1]
    return view, b'%b,"legal":%b,"view":%b' % (own, legal, position)


@lru_cache(1000)
def _spelled(notation: Notation, steps: tuple[int, ...]) -> bytes:
    return to_json([notation.spell(step) for step in steps])


def _written(events: vec[i64], view: View) -> bytes:
    return to_json([view.event_to_json(happening) for happening in events])[1:-1]
