"""Why the server turns a request down."""

from typing import ClassVar


class Refusal(Exception):
    """Its message becomes the `detail` of an answer with this HTTP status."""

    status: ClassVar[int]


class NoToken(Refusal):
    status = 401


class NotAllowed(Refusal):
    status = 403


class WrongToken(NotAllowed):
    pass


class NoSuchTable(Refusal):
    status = 404

    def __init__(self) -> None:
        super().__init__("There is no such table.")


class TooSlow(Refusal):
    status = 408


class NotNow(Refusal):
    status = 409


class BadRequest(Refusal):
    status = 422


class TooMany(Refusal):
    status = 429


class Unavailable(Refusal):
    status = 503


class StoreFailure(Unavailable):
    pass


class CannotStart(Exception):
    """The address or the database that the server was given is of no use."""
