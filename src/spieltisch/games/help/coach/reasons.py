"""What speaks for a step of Help!, in facts that its seat can check. docs/reference/reasons.md lists the codes."""

from typing import Final

from mypy_extensions import i64

from spieltisch.core import bits
from spieltisch.games.help.bot.position import position
from spieltisch.games.help.rules import cards, row, steps
from spieltisch.games.help.rules.cards import HIGHEST, NUMBERS
from spieltisch.games.help.rules.state import GIVING, PLAYING, HelpState
from spieltisch.games.help.rules.view import HelpView
from spieltisch.parts import Reason

HIGH: Final = 9


def reason(view: HelpView, step: i64) -> Reason | None:
    before, after = position(view), position(view)
    after.perform(step)
    hand, kept = before.hands[before.to_act], after.hands[before.to_act]
    card = steps.card_spent(step)
    if before.phase == GIVING:
        return ("give_lowest", {"card": cards.name(card)}) if card == cards.lowest_number(hand) else None
    if step == steps.PLAY_NO:
        return "out_of_reach", {}
    last = row.last_value(after.row)
    if last >= HIGH and last > row.last_value(before.row):
        higher = cards.size(cards.only_kinds(view.unseen(), row.higher_than(last)))
        return "high_row", {"value": last, "higher": higher, "unseen": cards.size(view.unseen())}
    if steps.is_switch(step) and (taken := row.card_at(steps.value_taken(step), before.jokers)) > card:
        return "trade_up", {"card": cards.name(card), "taken": cards.name(taken)}
    if before.row != bits.EMPTY and after.row == bits.EMPTY:
        return "fresh_row", {}
    if before.phase == PLAYING:
        return None
    if (steps.is_laying(step) or steps.is_handing(step)) and card <= HIGHEST:
        return _for_number(before, card, kept)
    if not _fitting(before):
        return "no_number_fits", {"value": row.last_value(before.row)}
    return None


def _for_number(before: HelpState, card: i64, kept: i64) -> Reason | None:
    if card == bits.lowest(_fitting(before)) and bits.size(_fitting(before)) > 1:
        return "keep_high", {"card": cards.name(card), "kept": cards.name(bits.highest(_fitting(before)))}
    specials = bits.members(cards.kinds(kept) & ~NUMBERS)
    return ("keep_special", {"kept": [cards.name(special) for special in specials]}) if specials else None


def _fitting(state: HelpState) -> i64:
    return cards.kinds(state.hands[state.to_act]) & row.higher_than(row.last_value(state.row))
