"""What the codes in `rules.objections` mean."""

from spieltisch.error_codes import Codes, Meaning

CODES: Codes = {
    "bet_first": Meaning("`seat` must bet first.", "seat"),
    "lot_first": Meaning("The lot must pick the first player, a seat from 0 to `last`.", "last"),
    "take_first": Meaning("`seat` must take dice first.", "seat"),
    "die_of_covered_disc": Meaning("The disc is covered, so its die cannot be taken.", "disc"),
    "die_of_boarded_disc": Meaning("The disc is in a boat, so its die cannot be taken.", "disc"),
    "wrong_number_of_dice": Meaning(
        "The player must take `coloured` coloured dice. `with_white` tells whether they took the white die too.",
        "coloured with_white",
    ),
    "roll_first": Meaning("This die must be rolled next.", "die"),
    "dice_left": Meaning("`seat` has dice left to play.", "seat"),
    "die_not_taken": Meaning("The die was not taken this turn.", "die"),
    "die_played": Meaning("The die has already been played.", "die"),
    "disc_covered": Meaning("A covered disc cannot move.", "disc"),
    "disc_in_boat": Meaning("A disc in a boat cannot move.", "disc"),
    "disc_in_prison": Meaning("The white die can only move a disc that is on the path.", "disc"),
}
