"""Why a step is illegal. The rules have decided that it is; this only finds the words."""

from mypy_extensions import i64

from spieltisch.core import bits
from spieltisch.core.errors import Objection
from spieltisch.core.state import CHANCE
from spieltisch.games.help.rules import cards, row, steps
from spieltisch.games.help.rules.state import DEALING, GIVING, HANDING, HELPING, LOT, OPENING, PLAYING, HelpState


def objection(state: HelpState, step: i64) -> Objection:
    if state.to_act == CHANCE:
        return _against_chance(state, step)
    if steps.is_by_chance(step):
        return Objection(f"seat {state.to_act} is to act, not chance", "seat_acts", rule="H10", seat=state.to_act)
    if state.phase == OPENING:
        card = cards.name(cards.lowest_number(_hand(state)))
        words = f"the leader opens with their lowest number, the {card} (H7)"
        return Objection(words, "open_with_lowest", rule="H7", card=card)
    if state.phase == GIVING:
        if steps.is_giving(step):
            return _not_held(step - steps.GIVE, rule="H20")
        return Objection("the caller must give a card (H20)", "must_give", rule="H20")
    if state.phase == HANDING:
        return _against_handing(state, step)
    if state.phase == PLAYING and not (step < steps.PASS and steps.cards_played(step)[0] == state.handed):
        card = cards.name(state.handed)
        words = f"the caller must play the {card} that was handed over, and says sorry only if that cannot be (H26)"
        return Objection(words, "must_play_handed", rule="H26", card=card)
    if bits.has(state.behind_no, state.to_act):
        return Objection("a player with a No! before them must pass (H17)", "must_pass", rule="H17")
    return _against_card(state, step) if step < steps.PASS else _against_word(state, step)


def _against_chance(state: HelpState, step: i64) -> Objection:
    if state.phase == LOT:
        tied = bits.members(state.holders_of_lowest())
        words = f"the lot must pick seat {' or '.join(map(str, tied))} to lead (H8)"
        return Objection(words, "lot_among_tied", rule="H8", seats=tied)
    if steps.DRAW < step < steps.LEAD:
        card, rule = cards.name(step - steps.DRAW), "H5" if state.phase == DEALING else "H10"
        return Objection(f"the pile holds no {card}", "not_in_pile", rule=rule, card=card)
    if state.phase == DEALING:
        return Objection(f"seat {state.player} must be dealt a card first", "deal_first", rule="H5", seat=state.player)
    return Objection(f"seat {state.player} must draw a card first", "draw_first", rule="H10", seat=state.player)


def _against_handing(state: HelpState, step: i64) -> Objection:
    if not steps.is_handing(step):
        words = "a helper hands over a card that fits, and says sorry only if none does (H26)"
        return Objection(words, "must_hand_over", rule="H26")
    card = steps.card_spent(step)
    if not cards.holds(_hand(state), card):
        return _not_held(card, rule="H26")
    return Objection(f"the {cards.name(card)} does not fit (H26)", "does_not_fit", rule="H26", card=cards.name(card))


def _against_word(state: HelpState, step: i64) -> Objection:
    if steps.is_handing(step):
        return Objection("only a helper hands over a card (H26)", "cannot_hand_over", rule="H26")
    if step == steps.PASS:
        return Objection("only a player with a No! before them passes (H17)", "cannot_pass", rule="H17")
    if step > steps.GIVE:
        return Objection("only a caller who has been helped gives a card (H20)", "cannot_give", rule="H20")
    if state.phase == HELPING:
        if step == steps.SORRY:
            return Objection("a helper who has a card that fits must play it (H21)", "must_help", rule="H21")
        words = "a helper cannot call for help, only play a card or say sorry (H20, H22)"
        return Objection(words, "helper_cannot_call", rule="H20")
    if step == steps.SORRY:
        return Objection("only a helper says sorry (H22)", "cannot_say_sorry", rule="H22")
    return Objection("only a player with no card to play calls for help (H18)", "cannot_call", rule="H18")


def _against_card(state: HelpState, step: i64) -> Objection:
    for card in steps.cards_played(step):
        if not cards.holds(_hand(state), card):
            return _not_held(card, rule="H10")
    if step == steps.PLAY_ZAP:
        return Objection("this Zap removes the row's last card, and the row is empty", "nothing_to_zap", rule="H16")
    value = steps.value_laid(step)
    if steps.is_switch(step):
        taken = steps.value_taken(step)
        if not bits.has(state.row, taken):
            return Objection(f"the row has no {taken} to take (H14)", "not_in_row", rule="H14", taken=taken)
        words = f"with {value} in place of {taken} the row would not rise (H14)"
        return Objection(words, "row_would_not_rise", rule="H14", value=value, taken=taken)
    if steps.card_laid(step) == cards.JOKER:
        words = f"a joker needs a value that the row lacks, and it has {value} already (H13)"
        return Objection(words, "value_in_row", rule="H13", value=value)
    last = row.last_value(state.row)
    words = f"a number must be higher than the row's last value, {last} (H10)"
    return Objection(words, "too_low", rule="H10", value=value, last=last)


def _hand(state: HelpState) -> i64:
    return state.hands[state.to_act] + (cards.one(state.handed) if state.phase == PLAYING else 0)


def _not_held(card: i64, rule: str) -> Objection:
    return Objection(f"the hand holds no {cards.name(card)}", "not_in_hand", rule=rule, card=cards.name(card))
