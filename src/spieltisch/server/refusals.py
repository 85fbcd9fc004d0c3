"""Every code that the server can refuse with, and the refusals that only a server has."""

from typing import Literal

from spieltisch.tables.refusals import Refusal

RefusalCode = Literal[
    # Who is asking
    "no_token", "wrong_token", "wrong_invite", "host_only", "owner_only", "host_stays", "no_hints", "wrong_origin",
    "seat_cleared", "seat_left", "device_revoked", "needs_a_person", "wrong_link", "not_a_member", "needs_key",
    "wrong_code", "screen_detached", "no_stand_in", "not_played",
    # What became of a prompt
    "already_stored", "answered_otherwise", "bot_moved", "cut_back", "stale_prompt", "not_your_turn", "stand_in_plays",
    # How the table stands
    "not_started", "already_started", "game_over", "not_over",
    "table_full", "seat_taken", "seats_changed", "not_absent",
    "table_closed", "others_play", "no_takebacks", "nothing_to_take_back", "table_changed",
    "proposal_open", "proposal_declined", "no_such_proposal", "no_clock",
    # How the group stands
    "no_such_group", "no_such_member", "group_full", "game_on", "plan_changed", "wrong_audience", "too_many_screens",
    # What makes no sense
    "no_such_table", "no_such_seat", "no_such_address", "unknown_bot", "wrong_method", "wrong_seat_count",
    "name_and_bot", "bad_name", "bad_json", "bad_field", "bad_hello", "no_such_step", "review_too_long",
    "unknown_push_service", "unknown_character", "not_alone", "not_daily", "not_today",
    # Challenges
    "not_a_challenge", "challenge_too_long", "challenge_cut", "challenge_damaged", "challenge_newer",
    "challenge_other_rules", "challenge_unknown",
    # Limits
    "too_slow", "body_too_large", "headers_too_large", "too_many_requests", "too_many_tables", "too_many_sockets",
    "too_much_talk", "too_many_devices", "too_many_muted", "too_many_codes", "journal_full",
    # The server's own trouble
    "database_failed", "database_went_back", "worker_failed", "table_set_aside", "server_fault",
]  # fmt: skip
"""docs/reference/errors.md explains each."""


class NoToken(Refusal):
    status = 401


class TooSlow(Refusal):
    status = 408


class TooLarge(Refusal):
    status = 413


class TooMany(Refusal):
    status = 429


class Unavailable(Refusal):
    status = 503


class StoreFailure(Unavailable):
    def __init__(self, message: str) -> None:
        super().__init__(message, "database_failed")


class SetAside(Unavailable):
    def __init__(self) -> None:
        super().__init__(
            "This table cannot go on until the server's host mends it. Nothing is lost.", "table_set_aside"
        )
