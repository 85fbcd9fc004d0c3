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


def if_so(condition: bool, group: i64) -> i64:
    """The set, or else the empty one. Unlike an `if`, this costs nothing when the condition is hard to foresee."""
    return group & -i64(condition)


def plus(group: i64, member: i64) -> i64:
    return group | only(member)


def minus(group: i64, member: i64) -> i64:
    return group & ~only(member)


def plus_if(condition: bool, group: i64, member: i64) -> i64:
    return group | if_so(condition, only(member))


def common(group: i64, other: i64) -> i64:
    return group & other


def without(group: i64, others: i64) -> i64:
    return group & ~others


def raised(group: i64, amount: i64) -> i64:
    """The set with `amount` added to each member."""
    return group << amount


# building/hints.py has the C compiler put one instruction in the place of each of the next three.


def size(group: i64) -> i64:
    return int(group).bit_count()


def highest(group: i64) -> i64:
    """The highest member, or -1 of the empty set."""
    return int(group).bit_length() - 1


def lowest(group: i64) -> i64:
    """The lowest member, or -1 of the empty set."""
    return int(group & -group).bit_length() - 1


def without_lowest(group: i64) -> i64:
    return group & group - 1


def nth(group: i64, place: i64) -> i64:
    """The member that has `place` lower ones."""
    group &= group - i64(place > 0)  # the first few without a branch, as most sets are small
    group &= group - i64(place > 1)
    group &= group - i64(place > 2)
    while place > 3:
        group = without_lowest(group)
        place -= 1
    return lowest(group)


def members(group: i64) -> list[int]:
    return [member for member in range(int(group).bit_length()) if has(group, member)]
