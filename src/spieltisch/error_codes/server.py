"""The server's error codes, by their HTTP status."""

from spieltisch.error_codes import Codes, Meaning

LIMIT = "limit most"

BY_STATUS: dict[int, Codes] = {
    401: {"no_token": Meaning("The route needs a token, in the header `Authorization: Bearer TOKEN`.")},
    403: {
        "wrong_token": Meaning("The token belongs to no seat at this table."),
        "wrong_invite": Meaning("The invite is not for this table."),
        "seat_cleared": Meaning("A host has removed the caller from the lobby."),
        "seat_left": Meaning("The caller has given up this seat."),
        "needs_a_person": Meaning("The route needs a device token."),
        "device_revoked": Meaning(
            "The device token is unknown. If `by_its_person` is there, its person removed the device or deleted "
            "their data within the last 400 days. Otherwise the server may have lost its database, so the device "
            "should keep its journal and send it again later.",
            "by_its_person?",
        ),
        "wrong_link": Meaning("The private link or the group's key is wrong, or has been replaced."),
        "not_a_member": Meaning("The caller is not a member of this group."),
        "needs_key": Meaning("The server's `key` is missing or wrong."),
        "wrong_code": Meaning("No screen shows this code. It may have expired, or have been used."),
        "screen_detached": Meaning("The screen's token is unknown, or the screen is not attached to this group."),
        "no_takebacks": Meaning("The table was opened without takebacks."),
        "wrong_origin": Meaning("A page of another site has asked for a socket, or for the cookie's token."),
        "host_only": Meaning("Only a host of the table or the group may do this."),
        "host_stays": Meaning("A host's seat cannot be cleared."),
        "owner_only": Meaning("Only the owner of this seat or member may do this.", "seat?"),
        "no_hints": Meaning("The table was opened without hints."),
        "no_stand_in": Meaning("No bot may play a person's seat in a daily game."),
        "not_played": Meaning("You must finish the daily game before you see its results, or how `expert` played it."),
    },
    404: {
        "no_such_table": Meaning("There is no table with this id."),
        "no_such_group": Meaning("There is no group with this id."),
        "no_such_address": Meaning("No route has this path."),
    },
    405: {"wrong_method": Meaning("This path takes only the `allowed` methods.", "allowed")},
    408: {"too_slow": Meaning("A request's body, or a socket's first message, did not arrive in time.", "seconds")},
    409: {
        "already_stored": Meaning("This same step or takeback is stored. Treat it as a success.", "step? version"),
        "answered_otherwise": Meaning(
            "The seat has already answered the prompt with `step`, perhaps on another device.", "step version"
        ),
        "bot_moved": Meaning("A bot that stood in for the seat has answered the prompt with `step`.", "step version"),
        "cut_back": Meaning("The answer to this prompt was stored, and then taken back.", "version"),
        "stale_prompt": Meaning("The seat must choose, but its prompt is now `prompt`.", "prompt"),
        "not_your_turn": Meaning("The seat has nothing to choose.", "waiting_for"),
        "stand_in_plays": Meaning("A bot is playing this seat. Take the seat back first.", "bot"),
        "not_started": Meaning("The game has not started, because a seat is still open."),
        "game_over": Meaning("The game is over. The status is 422 if a new table's `steps` finish the game."),
        "already_started": Meaning("A seat can be cleared only before the game starts."),
        "not_over": Meaning(
            "The record and the rematch are available only once the game is over. The status is 422 if a game that "
            "you send as finished is not."
        ),
        "table_full": Meaning("No seat is open."),
        "seat_taken": Meaning("This seat is not open.", "seat"),
        "seats_changed": Meaning("The table has changed since the version that you sent.", "version"),
        "not_absent": Meaning("This seat is not absent, so the others may not hand it to a bot.", "seat"),
        "table_closed": Meaning("The table has been closed."),
        "others_play": Meaning("A game in which other people play cannot be closed."),
        "table_changed": Meaning("The table has changed since the version in your takeback.", "version"),
        "nothing_to_take_back": Meaning(
            "The seat has no step to take back, or someone who has moved since then has left the game."
        ),
        "proposal_open": Meaning("Another proposal must be answered first.", "kind seat"),
        "proposal_declined": Meaning("`seat` has declined. You can propose again after a person's next step.", "seat"),
        "no_such_proposal": Meaning("The proposal has been carried out, or no longer exists."),
        "no_clock": Meaning("The table has no clock to pause."),
        "game_on": Meaning("The group's latest game is neither over nor set aside.", "table"),
        "plan_changed": Meaning("The group's next game has changed since you saw it, or has started.", "plan"),
        "group_full": Meaning("The group has as many members as it may.", "most"),
        "too_many_screens": Meaning("The group has as many screens as it may. Detach one first.", "most"),
        "wrong_audience": Meaning("The line was not sent, because it would have reached `to` instead.", "to"),
    },
    413: {"body_too_large": Meaning("The body has more than `most` bytes.", "most")},
    422: {
        "bad_json": Meaning("The body is not a JSON object. An unreadable body may get 400 instead.", "character?"),
        "bad_field": Meaning("A field is missing, unknown or wrong. `field` is a path such as `seats.0.bot`.", "field"),
        "bad_name": Meaning("A name must be one visible line of up to 40 characters.", "field"),
        "bad_hello": Meaning("The socket's first message is not valid."),
        "unknown_push_service": Meaning("The server does not send notices to this subscription's address."),
        "wrong_seat_count": Meaning("The number of seats differs from the option `players`.", "seats players"),
        "name_and_bot": Meaning("A seat has both a `name` and a `bot`.", "seat"),
        "not_alone": Meaning("A table with `luck` must have exactly one person, and no open seat."),
        "not_daily": Meaning(
            "The request does not fit a daily game, or a finished game had other cards or dice than its day.", "field"
        ),
        "not_today": Meaning("It is not that date anywhere on earth. `today` is the server's date in UTC.", "today"),
        "unknown_bot": Meaning("There is no such bot.", "seat name choices suggestion"),
        "unknown_character": Meaning("No bot's character has this name.", "seat name choices suggestion"),
        "no_such_seat": Meaning("The table has only `seats` seats.", "seats"),
        "no_such_member": Meaning("A seat in the next game needs a bot, or a member who has no other seat.", "seat"),
        "no_such_step": Meaning("The record has only `steps` steps.", "steps"),
        "review_too_long": Meaning("A game to review may have at most `most` steps.", "most"),
        "not_a_challenge": Meaning("A challenge needs a finished game of one person against bots, and its luck text."),
        "challenge_too_long": Meaning("The game does not fit into a link."),
        "challenge_cut": Meaning("A part of the link is missing."),
        "challenge_damaged": Meaning("The link has been changed."),
        "challenge_newer": Meaning("The link's format is newer than this Spieltisch."),
        "challenge_other_rules": Meaning(
            "The link was made under another revision of the rules, and gives a different game here.", "is_newer"
        ),
        "challenge_unknown": Meaning(
            "The link names something that this release lacks. `kind` is `game`, `level` or `option`.", "kind name"
        ),
    },
    429: {
        "too_many_requests": Meaning("A rate limit is reached, or too much work is under way.", LIMIT),
        "too_many_tables": Meaning("This address has opened too many tables, or the server is full.", LIMIT),
        "too_many_sockets": Meaning("Too many sockets are open.", LIMIT),
        "too_much_talk": Meaning("The speaker has sent too many lines of chat.", LIMIT),
        "too_many_codes": Meaning("Too many screen codes have been tried.", LIMIT),
        "too_many_devices": Meaning("The person has as many devices as they may.", "most"),
        "too_many_muted": Meaning("The person has muted as many speakers as they may.", "most"),
        "journal_full": Meaning("The person's journal would grow past its limit.", LIMIT),
    },
    431: {"headers_too_large": Meaning("The headers have more than `most` bytes.", "most")},
    500: {"server_fault": Meaning("The server has failed. Its log has the cause.")},
    501: {
        "missing_library": Meaning(
            "The server lacks a library that only this feature needs, such as notices. Its host can install `library` "
            "with pip.",
            "library",
        )
    },
    503: {
        "database_failed": Meaning("The database is not available. Send the request again."),
        "worker_failed": Meaning("A worker process has died, or took too long. Send the request again."),
        "database_went_back": Meaning("A backup was restored. Open the socket again, without `since`."),
        "table_set_aside": Meaning("The table is broken until the server's host repairs it. A retry does not help."),
    },
}

CODES: Codes = {code: meaning for codes in BY_STATUS.values() for code, meaning in codes.items()}
