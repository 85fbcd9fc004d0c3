"""What the codes in `rules.objections` mean."""

from spieltisch.error_codes import Codes, Meaning

CODES: Codes = {
    "deal_first": Meaning("`seat` must be dealt a card first.", "seat"),
    "draw_first": Meaning("`seat` must draw a card first.", "seat"),
    "not_in_pile": Meaning("The pile does not hold this card, so it cannot be drawn.", "card"),
    "lot_among_tied": Meaning("The lot must pick one of `seats` to lead.", "seats"),
    "cannot_lead": Meaning("In a record of one seat's knowledge: only `seats` can lead this round.", "seats"),
    "seat_acts": Meaning("`seat` must act now, and not chance.", "seat"),
    "open_with_lowest": Meaning("The leader must open with their lowest number, which is `card`.", "card"),
    "not_in_hand": Meaning("The player does not hold this card.", "card"),
    "too_low": Meaning("A number must be higher than the row's `last` value.", "value last"),
    "value_in_row": Meaning("A joker needs a value that is not in the row yet.", "value"),
    "not_in_row": Meaning("The row has no such value for a Switch to take.", "taken"),
    "row_would_not_rise": Meaning("With `value` in place of `taken`, the row would not rise.", "value taken"),
    "nothing_to_zap": Meaning("This Zap removes the row's last card, but the row is empty."),
    "must_pass": Meaning("A player with a No! before them must pass."),
    "cannot_pass": Meaning("Only a player with a No! before them may pass."),
    "cannot_call": Meaning("Only a player with no card to play may call for help."),
    "must_help": Meaning("A helper who has a card that fits must play it."),
    "helper_cannot_call": Meaning("A helper cannot call for help. They play a card, or say sorry."),
    "cannot_say_sorry": Meaning("Only a helper may say sorry."),
    "must_give": Meaning("The caller must give a card."),
    "cannot_give": Meaning("Only a caller who has been helped gives a card."),
    "must_hand_over": Meaning("With `helping=caller_plays`, a helper who has a card that fits must hand it over."),
    "does_not_fit": Meaning("This card does not fit, so it cannot be handed over.", "card"),
    "cannot_hand_over": Meaning("Only a helper hands over a card."),
    "must_play_handed": Meaning("The caller must play the card that was handed over.", "card"),
}
