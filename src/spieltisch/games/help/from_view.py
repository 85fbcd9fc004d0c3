"""Replays a view's history by the rules, lending the other seats whatever cards their steps need.

That takes no search, unlike `imagine`: the secrets of the result are nonsense, and only its view for that seat is true.
"""

from typing import Any

from spieltisch.core import bits
from spieltisch.games.help.rules import cards, steps
from spieltisch.games.help.rules.cards import SWITCH
from spieltisch.games.help.rules.state import DEALING, DRAWING, GIVING, HANDING, LOT, PLAYING, HelpState

LOWEST = 1


def replay_view(state: HelpState, view: dict[str, Any]) -> None:
    others = [seat for seat in range(state.game.players) if seat != view["seat"]]
    history = view["history"]
    taken = [(place, event["step"]) for place, event in enumerate(history) if "step" in event]
    for place, text in taken:
        step = _unseen_step(state) if text is None else state.parse(text)
        if state.phase in (DEALING, DRAWING, LOT):
            _rig_chance(state, step, history[place : place + 2], others)
        elif view["is_over"] and place == taken[-1][0]:
            _lend_shown_hands(state, view["hands"])
        elif state.to_act in others:
            _lend_cards(state, step)
        state.apply(step)


def _unseen_step(state: HelpState) -> int:
    return steps.GIVE + SWITCH if state.phase == GIVING else steps.DRAW + SWITCH


def _rig_chance(state: HelpState, step: int, events: list[dict[str, Any]], others: list[int]) -> None:
    """The others have been dealt equal hands, so among them alone the lead is tied."""
    leaders = [event["seat"] for event in events if event["type"] == "lead"] or others
    state.can_lead = sum(bits.only(seat) for seat in leaders)
    if steps.DRAW < step <= steps.DRAW + cards.KINDS:
        state.pile = cards.one(step - steps.DRAW)


def _lend_cards(state: HelpState, step: int) -> None:
    """The rest of the hand fits nowhere, so that a call or a `sorry` is legal too."""
    needed = [] if step in (steps.PASS, steps.HELP, steps.SORRY) else steps.cards_played(step)
    if state.phase == PLAYING:
        needed = [card for card in needed if card != state.handed]
    useless = LOWEST if state.phase == HANDING and state.row != bits.EMPTY else SWITCH
    held = [*needed, *[useless] * state.setup.hand_size][: cards.size(state.hands[state.to_act])]
    state.hands[state.to_act] = sum(cards.one(card) for card in held)


def _lend_shown_hands(state: HelpState, hands: list[list[str]]) -> None:
    for seat, hand in enumerate(hands):
        held = [cards.NAMES.index(name) + 1 for name in hand[: state.setup.hand_size]]
        if state.phase == PLAYING and seat == state.player:
            held.remove(state.handed)
        state.hands[seat] = sum(cards.one(card) for card in held)
