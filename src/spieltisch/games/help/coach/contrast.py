"""Why one step of Help! and not the other: what differs after them. docs/reference/reasons.md lists the codes."""

from collections.abc import Iterator
from itertools import chain
from typing import Final

from spieltisch.bots.comparison import Comparison, Prospect
from spieltisch.core import bits
from spieltisch.games.help.bot.inputs import outcome_of
from spieltisch.games.help.bot.position import position
from spieltisch.games.help.coach.reasons import HIGH
from spieltisch.games.help.rules import cards, row, steps
from spieltisch.games.help.rules.cards import HIGHEST, JOKER, NO, NO_CARD, NUMBERS, SWITCH
from spieltisch.games.help.rules.state import GIVING, HANDING, HELPING, PLAYING, HelpState
from spieltisch.games.help.rules.view import HelpView
from spieltisch.parts import Reason

NOTICEABLE: Final = 0.01
"""A smaller change in the odds of losing the round might not show in whole percent."""


class Result:
    """The table after a step. A card that is handed over counts as played if the caller has no say in the result."""

    def __init__(self, view: HelpView, step: int) -> None:
        self.seat, self.card = view.seat or 0, steps.card_spent(step)
        self.state = state = position(view)
        state.perform(step)
        self.hand = state.hands[self.seat]
        self.taken = row.card_at(steps.value_taken(step), view.jokers) if steps.is_switch(step) else NO_CARD
        is_last_place = row.length(state.row) + 1 == view.setup.row_length
        self.is_settled = state.handed != SWITCH and (state.handed != JOKER or is_last_place)
        if state.handed != NO_CARD and self.is_settled:
            state.enter(PLAYING, state.player)
            state.perform(state.legal_steps()[0])
        self.last = row.last_value(state.row)

    def can_help(self) -> bool:
        asked = self.state.copy_position()
        asked.enter(HANDING if asked.setup.caller_plays else HELPING, self.seat)
        return asked.legal_steps() != [steps.SORRY]


def alike(view: HelpView, step: int) -> set[int]:
    """A joker that fills the row, for one, does so as any value."""
    table = _table_after(view, step)
    return {other for other in view.legal_steps() if _table_after(view, other) == table}


def contrast(view: HelpView, step: int, comparison: Comparison | None) -> Reason | None:
    if comparison is None:
        return "all_the_same", {}
    if comparison.lead <= 0:
        return None
    ours, theirs = Result(view, step), Result(view, comparison.other.step)
    on_the_table, by_the_odds = _differences(view, ours, theirs), _changed_odds(view, comparison)
    # What a step does for the hand is beside the point if it is no safer for that.
    is_safer = _risk(view, comparison.advised, ours.seat) < _risk(view, comparison.other, ours.seat)
    return next(chain(on_the_table, by_the_odds) if is_safer else chain(by_the_odds, on_the_table), None)


def _differences(view: HelpView, ours: Result, theirs: Result) -> Iterator[Reason]:
    """The weightiest first."""
    if bits.has(ours.state.behind_no & ~theirs.state.behind_no, ours.seat):
        yield "out_of_reach", {}
    asker = _next_to_ask(ours.state, ours.seat) if ours.is_settled and theirs.is_settled else None
    if asker is not None and ours.can_help() and not theirs.can_help():
        yield "can_help", {"seat": asker}
    yield from _of_the_hand(view, ours, theirs)
    if ours.state.row == bits.EMPTY and bits.EMPTY not in (view.row, theirs.state.row):
        yield "fresh_row", {}
    if ours.is_settled and theirs.is_settled:
        yield from _of_the_row(view, ours, theirs, asker)
    if view.phase == GIVING and _fits_more(ours.card, theirs.card) and view.helper == _previous(ours.state):
        yield "arm_helper", {"seat": view.helper, "card": cards.name(ours.card)}


def _of_the_hand(view: HelpView, ours: Result, theirs: Result) -> Iterator[Reason]:
    kept, lost = _more_in(ours.hand, theirs.hand), _more_in(theirs.hand, ours.hand)
    if ours.taken in kept and _fits_more(ours.taken, ours.card):
        yield "trade_up", {"card": cards.name(ours.card), "taken": cards.name(ours.taken)}
    held = view.hands[ours.seat] or 0
    saved = [card for card in kept if cards.count(ours.hand, card) <= cards.count(held, card)]
    if (specials := [card for card in saved if card > HIGHEST]) and max(lost, default=0) <= HIGHEST:
        yield "keep_special", {"kept": [cards.name(card) for card in specials]}
    if view.phase == GIVING and ours.card == cards.lowest_number(held) <= HIGHEST:
        yield "give_lowest", {"card": cards.name(ours.card)}
    elif saved and all(_fits_more(saved[-1], card) for card in lost):
        fitting = cards.kinds(held) & row.higher_than(row.last_value(view.row))
        is_lowest = view.phase != GIVING and ours.taken == NO_CARD and fitting and ours.card == bits.lowest(fitting)
        if is_lowest and saved[-1] <= HIGHEST:
            yield "keep_high", {"card": cards.name(ours.card), "kept": cards.name(saved[-1])}
        else:
            yield "keep_card", {"kept": cards.name(saved[-1])}


def _of_the_row(view: HelpView, ours: Result, theirs: Result, asker: int | None) -> Iterator[Reason]:
    values = {"value": ours.last, "other_value": theirs.last}
    if ours.last < theirs.last:
        if ours.last > 0 and _higher(view, ours.last) > _higher(view, theirs.last):
            yield ("lower_row", values) if asker is None else ("spare_next", {"seat": asker, **values})
    elif _higher(view, ours.last) < _higher(view, theirs.last):
        if ours.last >= HIGH and ours.last > row.last_value(view.row):
            unseen = cards.size(view.unseen())
            yield "high_row", {"value": ours.last, "higher": _higher(view, ours.last), "unseen": unseen}
        else:
            yield "higher_row", {"value": ours.last}
    elif ours.last == theirs.last and row.length(ours.state.row) > row.length(theirs.state.row):
        yield "fuller_row", {"left": view.setup.row_length - row.length(ours.state.row)}


def _changed_odds(view: HelpView, comparison: Comparison) -> Iterator[Reason]:
    risks = {
        seat: (_risk(view, comparison.advised, seat), _risk(view, comparison.other, seat))
        for seat in range(view.game.players)
    }
    own, otherwise = risks.pop(view.seat or 0)
    if otherwise - own > NOTICEABLE:
        yield "safer", _in_percent(own, otherwise)
    rises = {seat: risk - instead for seat, (risk, instead) in risks.items()}
    # It pays to shift the loss to a rival only from one who has fewer points.
    rival = max(rises, key=lambda seat: (rises[seat] > NOTICEABLE, view.scores[seat], rises[seat]))
    if rises[rival] > NOTICEABLE and view.scores[rival] > min(view.scores):
        yield "rival_loses", {"seat": rival, **_in_percent(*risks[rival])}


def _risk(view: HelpView, prospect: Prospect, seat: int) -> float:
    """Of getting no point in this round: by a call that fails, or as another caller finds nobody to ask (H23)."""
    odds, others = prospect.outcomes, set(range(view.game.players)) - {seat}
    return sum(odds[outcome_of(seat, other)] + odds[outcome_of(other, other)] for other in others)


def _in_percent(odds: float, instead: float) -> dict[str, int]:
    return {"percent": round(100 * odds), "other_percent": round(100 * instead)}


def _next_to_ask(state: HelpState, seat: int) -> int | None:
    """The next player, if their call for help would go to this seat."""
    following = state.neighbour(seat, state.clockwise())
    is_open = not bits.has(state.behind_no, seat) and not bits.has(state.behind_no, following)
    return following if state.player == seat and is_open else None


def _previous(state: HelpState) -> int:
    return state.neighbour(state.player, not state.clockwise())


def _fits_more(card: int, than: int) -> bool:
    """A joker and a No! always fit, and a number the more often the higher it is."""
    return bits.has(NUMBERS, than) and (than < card <= JOKER or card == NO)


def _more_in(hand: int, than: int) -> list[int]:
    return [card for card in bits.members(cards.kinds(hand)) if cards.count(hand, card) > cards.count(than, card)]


def _higher(view: HelpView, value: int) -> int:
    return cards.size(cards.only_kinds(view.unseen(), row.higher_than(value)))


def _table_after(view: HelpView, step: int) -> tuple[int, ...]:
    state = position(view)
    state.perform(step)
    return state.hands[view.seat or 0], state.row, state.jokers, state.discards
