"""What can stop a run."""

from spieltisch.core.errors import BadOption
from spieltisch.records import Record


class LabError(Exception):
    """The message says what is wrong, in one line."""


class BadBot(LabError, BadOption):
    """A bot that cannot be found, loaded or made."""


class FaultyBot(LabError):
    """A bot raised an error or chose an illegal step. The record ends where it was asked."""

    def __init__(self, message: str, record: Record, seat: int, number: int) -> None:
        super().__init__(message, record, seat, number)  # all of them, so that it pickles
        self.record = record
        self.seat = seat
        self.number = number

    def __str__(self) -> str:
        return str(self.args[0])
