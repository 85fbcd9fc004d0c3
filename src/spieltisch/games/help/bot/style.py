"""A style of playing Help!: the lowest number that fits, with a player's own habits, mistakes and bluffs."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from spieltisch.bots.luck import Luck
from spieltisch.bots.style import NETWORK, Style, whim
from spieltisch.core import bits
from spieltisch.core.rng import Rng
from spieltisch.core.state import State
from spieltisch.core.step_list import StepList
from spieltisch.games.help.rules import row, steps
from spieltisch.games.help.rules.cards import HIGHEST, JOKER, NO, SWITCH
from spieltisch.games.help.rules.state import HelpState

TYPES: Final = 13
"""The network tells so many types of player apart: itself, and twelve by boldness, thrift and care."""

# The value that a player gives a joker.
LOWEST_FREE: Final = 0
NEAR_THE_END: Final = 1
NEXT_UP: Final = 2
HIGHEST_FREE: Final = 3


@final
class HelpStyle(Style):
    """It takes the step that costs it least. A number costs as much as it raises the row."""

    def __init__(self, type_number: i64, rng: Rng) -> None:
        super().__init__(False)
        self.type_number = type_number
        boldness, is_thrifty, is_careless = (type_number - 1) % 3, (type_number - 1) // 3 % 2, (type_number - 1) // 6
        self.error_rate = 0.1 + 0.25 * rng.fraction() if is_careless else 0.1 * rng.fraction() * float(rng.below(2))
        self.boldness = 0.0 if boldness == 0 else (0.4 * float(boldness) - 0.3) + 0.35 * rng.fraction()
        """How often it plays a higher number than it must, to trap the next player or to seem short of cards."""
        self.needs_a_spare = rng.below(2) == 0
        """Whether it is bold only while it could still help."""
        self.leaps_far = rng.below(3) != 0
        least = 4.0 if is_thrifty else 12.0  # a thrifty player spends a special card rather than a much higher number
        self.special_costs = vec[float]([least + 6.0 * rng.fraction() for _ in range(NO + 1 - JOKER)])
        self.joker = rng.below(4) if rng.below(2) else rng.below(2)
        self.lowers_the_row = rng.below(3) == 0
        """With a Switch. Otherwise it trades up."""
        self.gives_highest = rng.below(12) == 0

    def choose(self, state: State, legal: StepList, luck: Luck) -> i64:
        assert isinstance(state, HelpState)
        mood, last = whim(state, luck), row.last_value(state.row)
        if mood < self.error_rate:
            return super().choose(state, legal, luck)
        best, lowest_cost, highest, numbers = legal.at(0), 1e9, i64(0), i64(0)
        for place in range(legal.length):
            step = legal.at(place)
            cost = self._cost(step, last)
            if cost < lowest_cost:
                best, lowest_cost = step, cost
            if step < HIGHEST:
                numbers += 1
                highest = step if self.leaps_far or numbers <= 2 else highest
        has_spare = not self.needs_a_spare or legal.length > numbers
        return highest if numbers > 1 and has_spare and mood > 1.0 - self.boldness else best

    def _cost(self, step: i64, last: i64) -> float:
        card = steps.card_spent(step)
        if steps.is_giving(step) and card < JOKER:
            return float(-card if self.gives_highest else card) / 4.0
        if steps.is_switch(step):
            gain = steps.value_taken(step) - steps.value_laid(step) - HIGHEST * i64(card == JOKER)
            gain += HIGHEST * i64(self.lowers_the_row and steps.value_taken(step) == last)
            return self.special_costs[SWITCH - JOKER] - float(gain) / 20.0
        if card < JOKER:
            return float(card - last)
        distance = self._from_wished_value(steps.value_laid(step), last) if steps.is_laying(step) else i64(0)
        return self.special_costs[card - JOKER] + float(distance) / 100.0

    def _from_wished_value(self, value: i64, last: i64) -> i64:
        if self.joker == LOWEST_FREE:
            return value
        if self.joker == NEAR_THE_END:
            return last - value if value < last else value
        if self.joker == NEXT_UP:
            return value - last if value > last else HIGHEST + value
        return HIGHEST - value


def drawn(type_number: i64, rng: Rng) -> Style:
    return HelpStyle(type_number, rng) if type_number else NETWORK


def type_of(style: Style) -> i64:
    """As a set."""
    return bits.only(style.type_number if isinstance(style, HelpStyle) else 0)
