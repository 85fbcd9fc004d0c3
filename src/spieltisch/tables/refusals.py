"""Why a request is turned down: in English, and as a code with facts for a client that has its own words."""

from typing import Any, ClassVar

CLOSE_CODES = 4000
"""A refusal closes a socket with this plus its HTTP status."""


class Refusal(Exception):
    """Its message becomes the `detail` of an answer with this HTTP status."""

    status: ClassVar[int]

    def __init__(self, message: str, code: str, /, **facts: Any) -> None:
        super().__init__(message)
        self.code = code
        self.facts = facts

    def __reduce__(self) -> tuple[Any, ...]:
        """So that a worker process can raise one. By default, unpickling would call `__init__` without the code."""
        return Exception.__new__, (type(self), *self.args), vars(self)


class NotAllowed(Refusal):
    status = 403


class NotFound(Refusal):
    status = 404


class NoSuchTable(NotFound):
    def __init__(self) -> None:
        super().__init__("There is no such table.", "no_such_table")


class NotNow(Refusal):
    status = 409


class BadRequest(Refusal):
    status = 422


def game_over() -> NotNow:
    return NotNow("The game is over.", "game_over")


def no_rematch_yet() -> NotNow:
    return NotNow("A rematch waits until the game is over.", "not_over")


def no_such_seat(seats: int) -> BadRequest:
    return BadRequest(f"Seats run from 0 to {seats - 1}.", "no_such_seat", seats=seats)
