"""Why a step is illegal. The rules have decided that it is; this only finds the words."""

from mypy_extensions import i64

from spieltisch.core import bits
from spieltisch.games.help import cards, row, steps
from spieltisch.games.help.rules import DEALING, DRAWING, GIVING, HELPING, LOT, OPENING, HelpState


def objection(state: HelpState, step: i64) -> str:
    if state.phase in (DEALING, DRAWING):
        if steps.DRAW < step < steps.LEAD:
            return f"the pile holds no {cards.name(step - steps.DRAW)}"
        return f"seat {state.player} must {'be dealt' if state.phase == DEALING else 'draw'} a card first"
    if state.phase == LOT:
        tied = " or ".join([str(seat) for seat in bits.members(state.holders_of_lowest())])
        return f"the lot must pick seat {tied} to lead (H8)"
    if step > steps.DRAW:
        return f"seat {state.to_act} is to act, not chance"
    if state.phase == OPENING:
        return f"the leader opens with their lowest number, the {cards.lowest_number(_hand(state))} (H7)"
    if state.phase == GIVING:
        return _not_held(step - steps.GIVE) if step > steps.GIVE else "the caller must give a card (H20)"
    if bits.has(state.behind_no, state.to_act):
        return "a player with a No! before them must pass (H17)"
    return _against_card(state, step) if step < steps.PASS else _against_word(state, step)


def _against_word(state: HelpState, step: i64) -> str:
    if step == steps.PASS:
        return "only a player with a No! before them passes (H17)"
    if step > steps.GIVE:
        return "only a caller who has been helped gives a card (H20)"
    if state.phase == HELPING:
        if step == steps.SORRY:
            return "a helper who has a card that fits must play it (H21)"
        return "a helper cannot call for help, only play a card or say sorry (H20, H22)"
    if step == steps.SORRY:
        return "only a helper says sorry (H22)"
    return "only a player with no card to play calls for help (H18)"


def _against_card(state: HelpState, step: i64) -> str:
    for card in steps.cards_played(step):
        if not cards.holds(_hand(state), card):
            return _not_held(card)
    if step == steps.PLAY_ZAP:
        return "this Zap removes the row's last card, and the row is empty"
    value = steps.value_laid(step)
    if steps.is_switch(step):
        taken = steps.value_taken(step)
        if not bits.has(state.row, taken):
            return f"the row has no {taken} to take (H14)"
        return f"with {value} in place of {taken} the row would not rise (H14)"
    if steps.card_laid(step) == cards.JOKER:
        return f"a joker needs a value that the row lacks, and it has {value} already (H13)"
    return f"a number must be higher than the row's last value, {row.last_value(state.row)} (H10)"


def _hand(state: HelpState) -> i64:
    return state.hands[state.to_act]


def _not_held(card: i64) -> str:
    return f"the hand holds no {cards.name(card)}"
