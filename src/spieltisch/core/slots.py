"""Eight numbers from 0 to 127, held in one machine word: it is copied and compared at no cost."""

from typing import Final

from mypy_extensions import i64

ZEROS: Final = 0
WIDTH: Final = 7


def get(slots: i64, place: i64) -> i64:
    return slots >> WIDTH * place & 0x7F


def put(slots: i64, place: i64, number: i64) -> i64:
    return slots + (number - get(slots, place) << WIDTH * place)


def of(numbers: list[int]) -> i64:
    slots: i64 = ZEROS
    for place, number in enumerate(numbers):
        slots = put(slots, place, number)
    return slots


def to_list(slots: i64, length: i64) -> list[int]:
    return [get(slots, place) for place in range(length)]
