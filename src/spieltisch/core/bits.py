"""Sets of small numbers (seats, discs, card values, fields), each held in one machine word."""

from typing import Final

from mypy_extensions import i64

EMPTY: Final = 0


def only(member: i64) -> i64:
    one: i64 = 1
    return one << member


def between(low: i64, high: i64) -> i64:
    """The numbers from `low` up to but without `high`, which is not below `low`."""
    return only(high) - only(low)


def has(group: i64, member: i64) -> bool:
    return group >> member & 1 == 1


def plus(group: i64, member: i64) -> i64:
    return group | only(member)


def minus(group: i64, member: i64) -> i64:
    return group & ~only(member)


def size(group: i64) -> i64:
    count: i64 = 0
    while group:
        group &= group - 1
        count += 1
    return count


def highest(group: i64) -> i64:
    """The highest member, or -1 of the empty set."""
    return int(group).bit_length() - 1


def lowest(group: i64) -> i64:
    """The lowest member, or -1 of the empty set."""
    return highest(group & -group)


def members(group: i64) -> list[int]:
    return [member for member in range(int(group).bit_length()) if has(group, member)]
