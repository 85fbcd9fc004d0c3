"""Replays a view's history, for a game that has no way of its own."""

from typing import Any

from spieltisch.core.state import State


def replay_blindly(state: State, view: dict[str, Any]) -> None:
    """Enough for as long as nothing that the seat has seen depends on a secret."""
    for event in view["history"]:
        if "step" in event:
            state.apply(state.legal_steps()[0] if event["step"] is None else state.parse(event["step"]))
