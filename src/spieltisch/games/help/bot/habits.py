"""How each seat has played over the whole game. It tells a beginner, whose cards are easy to read, from others."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from spieltisch.core import bits
from spieltisch.core.tensor import Tensor
from spieltisch.games.help.rules import row, steps
from spieltisch.games.help.rules.cards import HIGHEST, JOKER

# What is counted for a seat.
PLAYS: Final = 0
LEAPS: Final = 1  # by how much its numbers overshot a low row
EARLY_SPECIALS: Final = 2  # on a low row
LOWEST_JOKERS: Final = 3  # laid as the lowest value that the row lacked
OTHER_JOKERS: Final = 4
TOP_CARDS: Final = 5  # a 10 or an 11 on a low row
HIGH_PLAYS: Final = 6  # on a row that is not low, but still has room for a number
HIGH_SPECIALS: Final = 7
AFTER_PASSING: Final = 8  # plays that followed one in which it passed over a number that fitted
HELD_BACK: Final = 9  # of those, plays of such a number. A tidy player can only have drawn it since
HABITS: Final = 10

HABITS_LENGTH: Final = 9
LOW_ROW: Final = 6


@final
class Habits:
    def __init__(self, players: i64) -> None:
        self.counts = vec[i64]([0] * (players * HABITS))

    def see(self, seat: i64, step: i64, values: i64, passed_over: i64) -> None:
        """A card of the seat's own choice, played on a row with these values. Its last card `passed_over` a set."""
        first, last = seat * HABITS, row.last_value(values)
        is_number = steps.is_laying(step) and steps.card_laid(step) != JOKER
        if steps.is_laying(step) and not is_number:
            is_lowest = steps.value_laid(step) == bits.lowest(row.lacking(values))
            self.counts[first + (LOWEST_JOKERS if is_lowest else OTHER_JOKERS)] += 1
        if passed_over != bits.EMPTY:
            self.counts[first + AFTER_PASSING] += 1
            self.counts[first + HELD_BACK] += i64(is_number and bits.has(passed_over, steps.value_laid(step)))
        if last <= LOW_ROW:
            self.counts[first + PLAYS] += 1
            if is_number:
                self.counts[first + LEAPS] += steps.value_laid(step) - last - 3
                self.counts[first + TOP_CARDS] += i64(steps.value_laid(step) >= HIGHEST - 1)
            else:
                self.counts[first + EARLY_SPECIALS] += 1
        elif last < HIGHEST - 1:
            self.counts[first + HIGH_PLAYS] += 1
            self.counts[first + HIGH_SPECIALS] += i64(not is_number)

    def write(self, seat: i64, tensor: Tensor) -> None:
        first = seat * HABITS
        plays = self.counts[first + PLAYS]
        tensor.share(plays, plays + 6)
        tensor.share(self.counts[first + LEAPS], 2 * (plays + 2))
        tensor.share(3 * self.counts[first + EARLY_SPECIALS], plays + 3)
        tensor.share(min(self.counts[first + LOWEST_JOKERS], 3), 2)
        tensor.share(min(self.counts[first + OTHER_JOKERS], 1), 1)
        tensor.share(3 * self.counts[first + TOP_CARDS], plays + 3)
        tensor.share(3 * self.counts[first + HIGH_SPECIALS], self.counts[first + HIGH_PLAYS] + 3)
        tensor.share(self.counts[first + AFTER_PASSING], self.counts[first + AFTER_PASSING] + 6)
        tensor.share(5 * self.counts[first + HELD_BACK], self.counts[first + AFTER_PASSING] + 4)

    def copy(self) -> "Habits":
        twin = Habits(0)
        twin.counts = self.counts[:]
        return twin
