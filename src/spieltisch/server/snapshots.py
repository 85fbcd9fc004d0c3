"""The one way out for anything about a game in play: a table as one seat, or a spectator, may see it."""

from collections import defaultdict
from typing import Any

from pydantic_core import to_json

from spieltisch.core.history import history_of
from spieltisch.core.view import View
from spieltisch.server.table import Table

MOST_EVENTS_KEPT = 100_000

_written: defaultdict[str, dict[int, bytes]] = defaultdict(dict)
"""Each game's events as JSON. The same ones come up at every table, and in every later snapshot of a table."""


def snapshot(table: Table, seat: int | None, history_from: int | None = 0) -> bytes:
    """The JSON that `messages.Snapshot` describes. With `history_from` at `None`, the history is empty."""
    view = table.view(seat)
    first = len(view.history.events) if history_from is None else history_from
    position, history = _as_json(view, first)
    prompt = table.prompts.get(seat) if seat is not None and not table.seats[seat].stand_in else None
    results = (*table.terms.earlier_winners, view.winners) if view.is_over else table.terms.earlier_winners
    fields = {
        "id": table.id,
        "game": view.game.name,
        "version": table.version,
        "seats": [
            {"name": each.name, "bot": each.bot, "open": each.is_open, "host": each.is_host, "stand_in": each.stand_in}
            for each in table.seats
        ],
        "seat": seat,
        "has_started": table.has_started,
        "waiting_for": list(table.prompts),
        "prompt": prompt,
        "legal": [view.spell(step) for step in view.legal_steps()] if prompt else [],
        "turn_seconds": table.terms.turn_seconds,
        "deadline": table.deadline,
        "hints": table.allows_hints,
        "is_over": view.is_over,
        "scores": view.scores,
        "winners": view.winners,
        "games": len(results),
        "wins": [sum(number in winners for winners in results) for number in range(len(table.seats))],
        "rematch": table.rematch,
        "history_from": first,
        "view": position,
    }
    return b"".join([to_json(fields).removesuffix(b"}}"), b',"history":[', history, b"]}}"])


def settled_events(table: Table) -> int:
    """How much of any seat's history is final. Early steps come after it, and may yet change places."""
    return len(table.state.history.events)


def _as_json(view: View, first: int) -> tuple[dict[str, Any], bytes]:
    """The view without its history, and the events from `first` on. Uses the view up."""
    written, events = _written[view.game.name], list(view.history.events[first:])
    if len(written) > MOST_EVENTS_KEPT:
        written.clear()
    unwritten = [happening for happening in events if happening not in written]
    view.history = history_of(unwritten)
    position = view.to_json()
    written.update(zip(unwritten, map(to_json, position.pop("history")), strict=True))
    return position, b",".join(map(written.__getitem__, events))
