"""A replay or a review asks about one record again and again. The device checks its steps only the first time."""

from functools import cached_property

from spieltisch.records import Record
from spieltisch.records.account import Account


class _FollowedOnce(Record):
    """Nothing may change its steps."""

    def account(self) -> Account:
        return self._account

    @cached_property
    def _account(self) -> Account:
        return super().account()


class LastRecord:
    def __init__(self) -> None:
        self._record: Record | None = None

    def of(self, data: object) -> Record:
        """The record that this JSON gives. If it is the same as last time, so is the object."""
        record = _FollowedOnce.from_json(data)
        if self._record is None or self._record != record:
            self._record = record
        return self._record
