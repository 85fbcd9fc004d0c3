"""A sensible player of Help!: it plays the lowest number that fits, and saves its special cards until it is stuck."""

import random

import spieltisch as st
from spieltisch.games.help.rules.view import HelpView


class HelpPlayer:
    def __init__(self, seed: int) -> None:
        rng = self.rng = random.Random(seed)
        self.spending_order = rng.sample(["joker", "switch", "zap", "no"], 4)
        self.joker_style = rng.choices(["lowest", "next", "highest"], [4, 4, 2])[0]
        self.switch_style = rng.choices(["take_high", "shed_low", "lower_the_row"], [5, 3, 2])[0]
        self.trap_chance = rng.choice([0.0, 0.0, 0.15, 0.4])
        self.mistake_chance = rng.uniform(0.005, 0.04)

    def choose(self, view: st.View) -> int:
        assert isinstance(view, HelpView)
        legal = view.legal_steps()
        if len(legal) == 1 or self.rng.random() < self.mistake_chance:
            return self.rng.choice(legal)
        words = {step: view.spell(step).split() for step in legal}
        if words[legal[0]][0] in ("give", "hand"):
            return min(legal, key=lambda step: self._worth(words[step][1]))
        numbers = {int(said[1]): step for step, said in words.items() if said[0] == "play"}
        if numbers:
            return numbers[self._number(view, sorted(numbers))]
        kind = min((said[0] for said in words.values()), key=self.spending_order.index)
        steps = [step for step in legal if words[step][0] == kind]
        top = int(view.row).bit_length() - 1
        if kind == "joker":
            return max(steps, key=lambda step: self._joker_appeal(int(words[step][1]), top))
        if kind == "switch":
            return max(steps, key=lambda step: self._switch_appeal(words[step], top))
        return steps[0]

    def _worth(self, card: str) -> int:
        """Low numbers are given away first, and special cards last."""
        return int(card) if card.isdigit() else 20 + self.spending_order.index(card)

    def _number(self, view: HelpView, fitting: list[int]) -> int:
        cards_in_row = int(view.row).bit_count()
        if cards_in_row == view.setup.row_length - 1:
            # The row is cleared after this card, so there is nobody to trap.
            return fitting[0]
        if cards_in_row > 0 and fitting[-1] >= 10 and self.rng.random() < self.trap_chance:
            return fitting[-1]
        return fitting[0]

    def _joker_appeal(self, value: int, top: int) -> tuple[bool, int]:
        if self.joker_style == "highest":
            return True, value
        return self.joker_style == "next" and value > top, -value

    def _switch_appeal(self, said: list[str], top: int) -> tuple[bool, int, int]:
        taken, laid, keeps_joker = int(said[1]), int(said[-1]), said[2] != "joker"
        if self.switch_style == "shed_low":
            return keeps_joker, -laid, taken
        if self.switch_style == "lower_the_row":
            return keeps_joker, taken == top, taken - laid
        return keeps_joker, taken - laid, taken
