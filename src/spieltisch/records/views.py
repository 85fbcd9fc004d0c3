"""A view made from its JSON, such as a server sends to a seat."""

from typing import Any

from spieltisch.core.errors import BadOption, IllegalStep, quote
from spieltisch.core.state import State, rebuild
from spieltisch.core.view import View
from spieltisch.games import load
from spieltisch.records.reading import BadRecord, bad_field

NEEDED = {"game": str, "options": dict, "seat": int | None, "history": list}


def view_from_json(data: object, *, in_turn: bool = False) -> View:
    """The inverse of `view.to_json()`. `BadRecord` says why the data is no view.

    At a server's table, seats that choose at once do so in any order. With `in_turn`, such a seat gets the view that
    it would have in the arena: the seats before it have chosen in secret, and those after it have not.

    >>> view = load("uitbrekers").replay([7]).view(1)
    >>> view_from_json(view.to_json()) == view
    True
    """
    given = _with_needed_fields(data)
    try:
        state = load(given["game"], **given["options"]).new_state()
        state.game.parts.replay_view(state, given)
        view = state.view(given["seat"])
    except (BadOption, IllegalStep) as error:
        raise BadRecord(f"This view does not fit the rules: {error}", because=error) from error
    except (LookupError, TypeError, ValueError) as error:
        raise BadRecord(f"This view is not as `to_json` gives one: {quote(error)}.") from error
    for field, value in view.to_json().items():
        if field != "options" and given.get(field, value) != value:
            raise bad_field(field, f"This view's '{field}' is not what the rules make of its steps.")
    return _in_seat_order(state, state.to_act) if in_turn and view.legal_steps() and state.choosing_at_once() else view


def _with_needed_fields(data: object) -> dict[str, Any]:
    if not isinstance(data, dict):
        raise BadRecord(f"A view must be a JSON object, not {quote(data)}.")
    for field, kind in NEEDED.items():
        if field not in data:
            raise bad_field(field, f"A view needs the field '{field}'.")
        if not isinstance(data[field], kind):
            raise bad_field(field, f"A view's '{field}' cannot be {quote(data[field])}.")
    return data


def _in_seat_order(state: State, seat: int) -> View:
    chosen = state.game.players - len(state.choosing_at_once())
    ordered = rebuild(state.game, state.steps[: len(state.steps) - chosen])
    while ordered.actor != seat:
        ordered.apply(ordered.legal_steps()[0])
    return ordered.view(seat)
