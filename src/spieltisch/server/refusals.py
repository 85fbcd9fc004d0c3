"""The refusals that only a server has. `error_codes.server` declares every code."""

from spieltisch.tables.refusals import Refusal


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
