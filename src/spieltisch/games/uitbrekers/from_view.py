"""Replays a view's history by the rules. A bet that is still secret may be any, and the seats may bet in any order."""

from collections import defaultdict, deque
from typing import Any

from spieltisch.games.uitbrekers.rules.state import UitbrekersState

ANY_BET = 0


def replay_view(state: UitbrekersState, view: dict[str, Any]) -> None:
    revealed: dict[int, deque[int]] = defaultdict(deque)
    for event in view["history"]:
        if event["type"] == "reveal":
            revealed[event["seat"]].append(state.parse("bet " + " / ".join(map(" ".join, event["bet"]))))
    for event in view["history"]:
        if event["type"] == "bet":
            _let_bet(state, event["seat"])
            known = revealed[event["seat"]].popleft() if revealed[event["seat"]] else ANY_BET
            state.apply(known if event["step"] is None else state.parse(event["step"]))
        elif "step" in event:
            state.apply(state.parse(event["step"]))
    _let_bet(state, view["actor"])


def _let_bet(state: UitbrekersState, seat: int) -> None:
    if seat in state.choosing_at_once():
        state.to_act = seat
