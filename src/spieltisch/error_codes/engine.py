"""The engine's error codes that belong to no one game."""

from spieltisch.error_codes import Codes, Meaning

CHOICE = "name choices suggestion"

ILLEGAL_STEPS: Codes = {
    "game_over": Meaning("The game is over.", "step"),
    "illegal_step": Meaning("A game from another package has refused the step without giving a code.", "step"),
    "cannot_show": Meaning("In a record: this hand or bet cannot be shown now, or is known to be another.", "step"),
    "chance_does_not_act": Meaning("`sample_chance` was called while chance does not act."),
    "not_to_act": Meaning("A bot or the coach got the view of a seat that has no choice to make."),
    "not_a_choice": Meaning("The coach was asked to judge an illegal step.", "step"),
    "step_limit_reached": Meaning("The OpenSpiel game has reached its step limit, and was stopped."),
}

UNREADABLE_STEPS: Codes = {
    "step_not_integer": Meaning("`apply` or `spell` got something other than an integer.", "given"),
    "step_out_of_range": Meaning("Steps run from 0 to `last`.", "given last"),
    "step_not_text": Meaning("`parse` got something other than text.", "given"),
    "unknown_step": Meaning("The text is not a step of this game. A `suggestion` is a legal step.", "given suggestion"),
    "ambiguous_step": Meaning("A shorthand in the terminal, or a line of notes, fits all of `steps`.", "given steps"),
    "roll_without_colours": Meaning("In a record: a roll gives only numbers, and does not tell which die shows which."),
    "unknown_name": Meaning("In a record: no player has this name.", "given name"),
    "ambiguous_name": Meaning("In a record: these seats all have this name.", "given seats"),
}

BAD_OPTIONS: Codes = {
    "unknown_game": Meaning("There is no such game.", CHOICE),
    "unknown_option": Meaning("The game has no such option.", CHOICE),
    "unknown_bot": Meaning("There is no such bot.", CHOICE),
    "unknown_character": Meaning("No bot's character has this name.", CHOICE),
    "bad_bot": Meaning("A bot of your own cannot be loaded or created.", "name"),
    "unknown_render_mode": Meaning("The adapter has no such render mode.", CHOICE),
    "bad_value": Meaning(
        "The option does not allow this value. The `type` of `allowed` is `number` (with `low` and `high`), "
        "`choice` (with `choices`) or `numbers` (with `length`, `low`, `high` and `least_total`).",
        "option given allowed",
    ),
    "bad_effort": Meaning("An effort must be above 0, and at most `most`.", "given most"),
    "bad_setting": Meaning("An option must be set as `name=value`.", "given"),
    "option_twice": Meaning("The option is given twice, or varied twice.", "option"),
    "rules_of_other_game": Meaning("The rules file is for another game than `game`.", "given game"),
    "rules_empty": Meaning("The rules file is empty."),
    "rules_too_large": Meaning("The rules file has more than `most` bytes.", "most"),
    "rules_line_too_long": Meaning("A line of the rules file has more than `most` characters.", "line most"),
    "rules_syntax": Meaning("A line of the rules file is not valid TOML.", "line given"),
    "rules_unfinished": Meaning("The rules file stops in the middle of a value."),
    "rules_too_deep": Meaning("The brackets in the rules file are nested too deeply."),
    "wrong_number_of_bots": Meaning("The number of bots does not match the number of seats.", "needed"),
    "seat_out_of_range": Meaning("`--seat` must be between 0 and `last`.", "seat last"),
    "step_limit_too_low": Meaning("In Gymnasium, the learner never gets a turn within this step limit.", "limit"),
    "too_many_values": Meaning("This option has too many values for a study to try them all.", "option"),
    "too_many_variants": Meaning("A study may have at most `most` variants.", "count most"),
    "bad_option": Meaning("Another package has raised the error without giving a code."),
}

AT_A_STEP = "number step"

BAD_RECORDS: Codes = {
    "record_size": Meaning("The record is larger than 16 MB, or the notes have more than 200,000 characters."),
    "record_syntax": Meaning("The file is not valid JSON, or is not text.", "line"),
    "record_shape": Meaning(
        "The file is empty, or is JSON that is not a record. That includes any JSON with more than 500 lists, "
        "objects and fields."
    ),
    "record_newer": Meaning("The record's format is newer than this Spieltisch."),
    "record_field": Meaning("A field or an option is unknown, missing, repeated or wrong.", "field"),
    "record_unreadable": Meaning("This is not a step of the game.", AT_A_STEP),
    "record_illegal": Meaning("The step is not allowed in that position.", AT_A_STEP),
    "record_impossible": Meaning(
        "The step is impossible, however the unknown cards lie. `why` is `card`, `stuck`, `pile` or `lead`.",
        "number step why",
    ),
    "record_tangled": Meaning("Checking how the unknown cards could lie took too long, and was given up.", AT_A_STEP),
    "record_too_long": Meaning(
        "A record with unknown secrets has more than `most` steps, or the position that was asked for comes after "
        "more than `most` steps.",
        "most",
    ),
    "record_own_secret": Meaning("The record's own seat saw this step, so it cannot be a `?`.", AT_A_STEP),
    "record_no_leader": Meaning("A `lead` must come first.", AT_A_STEP),
    "record_not_shown": Meaning("The race is over, and the bet of `seat` must be shown first.", "number step seat"),
    "record_wrong_seat": Meaning("The step belongs to `seat`, but has another player's name.", "number step seat"),
    "record_not_involved": Meaning("The step names a second player, who has no part in it.", AT_A_STEP),
    "record_differs": Meaning("The line disagrees with the rules, such as about a field or the points.", AT_A_STEP),
    "record_unknown_heading": Meaning("A heading of the notes is misspelt.", "line word meant"),
    "record_no_players": Meaning("The notes use names, but neither a heading nor a log tells who sits where."),
    "record_no_seat": Meaning(
        "The notes hold one player's knowledge, but do not say whose. `name` is the first player's, as an example.",
        "name",
    ),
    "record_no_game": Meaning("The notes do not say which game they are about."),
    "record_partial": Meaning("This needs a record that has all the secrets."),
    "record_other_seat": Meaning("The record does not have the secrets of `seat`.", "seat"),
    "record_no_choice": Meaning("A hint was asked for at a position where the seat has nothing to choose."),
}
