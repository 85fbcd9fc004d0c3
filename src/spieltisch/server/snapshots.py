"""The one way out for anything about a game in play: a table as one seat, or a spectator, may see it.

Every step is sent five times or more, so the JSON is put together from parts that are each written once.
"""

from collections import defaultdict
from functools import lru_cache

from pydantic_core import to_json

from spieltisch.core.notation import Notation
from spieltisch.core.view import View
from spieltisch.server.table import Table

RECENT = 256
MOST_EVENTS_KEPT = 100_000

_written: defaultdict[str, dict[int, bytes]] = defaultdict(dict)
"""Each game's events as JSON. The same ones come up at every table, and in every later snapshot of a table."""


def snapshot(table: Table, seat: int | None, history_from: int | None = 0) -> bytes:
    """The JSON that `messages.Snapshot` describes. With `history_from` at `None`, the history is empty."""
    view, own = _for_one_seat(table, seat)
    first = len(view.history.events) if history_from is None else history_from
    return b'{%b,"history_from":%d,%b,"history":[%b]}}' % (_for_everyone(table), first, own, _history(view, first))


def settled_events(table: Table) -> int:
    """How much of any seat's history is final. Early steps come after it, and may yet change places."""
    return len(table.state.history.events)


@lru_cache(RECENT)
def _for_everyone(table: Table) -> bytes:
    state, earlier = table.state, table.terms.earlier_winners
    results = (*earlier, state.winners) if state.is_over else earlier
    fields = {
        "id": table.id,
        "game": state.game.name,
        "version": table.version,
        "seats": [
            {"name": each.name, "bot": each.bot, "open": each.is_open, "host": each.is_host, "stand_in": each.stand_in}
            for each in table.seats
        ],
        "has_started": table.has_started,
        "waiting_for": list(table.prompts),
        "turn_seconds": table.terms.turn_seconds,
        "deadline": table.deadline,
        "hints": table.allows_hints,
        "is_over": state.is_over,
        "scores": state.scores,
        "winners": state.winners,
        "games": len(results),
        "wins": [sum(number in winners for winners in results) for number in range(len(table.seats))],
        "rematch": table.rematch,
    }
    return to_json(fields)[1:-1]


@lru_cache(RECENT)
def _for_one_seat(table: Table, seat: int | None) -> tuple[View, bytes]:
    """The text stops inside the view, where its history belongs."""
    view = table.view(seat)
    prompt = table.prompts.get(seat) if seat is not None and not table.seats[seat].stand_in else None
    legal = _spelled(view.game.notation, tuple(view.legal_steps())) if prompt else b"[]"
    position = to_json(view.to_json(with_history=False))[:-1]
    return view, b'"seat":%b,"prompt":%b,"legal":%b,"view":%b' % (to_json(seat), to_json(prompt), legal, position)


@lru_cache(RECENT)
def _spelled(notation: Notation, steps: tuple[int, ...]) -> bytes:
    return to_json([notation.spell(step) for step in steps])


def _history(view: View, first: int) -> bytes:
    written, events = _written[view.game.name], view.history.events[first:]
    if len(written) > MOST_EVENTS_KEPT:
        written.clear()
    for happening in set(events).difference(written):
        written[happening] = to_json(view.event_to_json(happening))
    return b",".join(map(written.__getitem__, events))
