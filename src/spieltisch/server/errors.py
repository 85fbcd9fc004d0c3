"""Why the server turns a request down."""

from typing import ClassVar


class Refusal(Exception):
    """Its message becomes the `detail` of an answer with this HTTP status."""

    status: ClassVar[int]


class NoToken(Refusal):
    status = 401


class WrongToken(Refusal):
    status = 403


class NoSuchTable(Refusal):
    status = 404


class NotNow(Refusal):
    status = 409


class BadRequest(Refusal):
    status = 422


class StoreFailure(Refusal):
    status = 503


class CannotStart(Exception):
    """The address or the database that the server was given is of no use."""
