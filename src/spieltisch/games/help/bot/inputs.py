"""What the network of Help! is given: the table, the own hand, and the clues to the other hands.

Seats have places of their own around the one who looks, in the direction of play: itself, the next, the two after
that, and the one before. So the two neighbours are in the same places at any size of table.
"""

from collections.abc import Iterable
from typing import Final, cast, final

from librt.vecs import vec
from mypy_extensions import i64

from spieltisch.bots import odds
from spieltisch.bots.inputs import Guess, Inputs
from spieltisch.bots.luck import Luck
from spieltisch.core import bits
from spieltisch.core.game import Game
from spieltisch.core.history import NO_SEAT, details_of, kind_of, seat_of, step_of
from spieltisch.core.rng import Rng
from spieltisch.core.state import State
from spieltisch.core.tensor import Tensor
from spieltisch.core.view import View
from spieltisch.games.help.bot import style
from spieltisch.games.help.bot.habits import HABITS_LENGTH, Habits
from spieltisch.games.help.bot.position import position
from spieltisch.games.help.bot.recall import CLUES_LENGTH, HelpRecall
from spieltisch.games.help.rules import cards, events, row, steps
from spieltisch.games.help.rules.cards import HIGHEST, KINDS, NO_CARD, NO_CARDS, NUMBERS
from spieltisch.games.help.rules.options import MOST_PLAYERS
from spieltisch.games.help.rules.state import GIVING, HANDING, HELPING, LOT, PLAYING, HelpState, in_play
from spieltisch.games.help.rules.view import HelpView

KNOWN: Final = 396
UNSEEN_CARDS: Final = 11
"""Where their counts begin in a row."""
SECRETS_OF_A_HAND: Final = 27

OUTCOMES: Final = 15
"""A round ends with a caller and a helper, or with a caller alone. `outcome_of` numbers these."""


def outcome_of(one: i64, other: i64) -> i64:
    return max(one, other) * (max(one, other) + 1) // 2 + min(one, other)


@final
class HelpInputs(Inputs):
    def __init__(self, game: Game, recall: HelpRecall, habits: Habits) -> None:
        super().__init__(game)
        self.setup = recall.setup
        self.recall = recall
        self.habits = habits

    def hear(self, happening: i64) -> None:
        kind, seat, recall = kind_of(happening), seat_of(happening), self.recall
        is_own_choice = not recall.is_opening and recall.handed == NO_CARD
        if kind == events.ROUND_END:
            helper = details_of(happening)[1]
            self.outcome = outcome_of(seat, seat if helper == NO_SEAT else helper)
        elif is_own_choice and kind in (events.LAY, events.SWITCH, events.ZAP, events.NO):
            self.habits.see(seat, step_of(happening), recall.row, recall.clues[seat].passed_over)
        recall.hear(happening)

    def write_known(self, state: State, seat: i64, tensor: Tensor) -> None:
        table = cast(HelpState, state)
        tensor.flags(bits.only(row.last_value(table.row)) >> 1, HIGHEST)  # values count from 1
        self._write_cards(table, seat, tensor)
        self._write_table(table, tensor)
        best = 0
        for points in table.points:
            best = max(best, points)
        for place in range(i64(MOST_PLAYERS)):
            self._write_seat(table, self._seat_at(place, seat, table), best, tensor)
        for place in range(i64(1), MOST_PLAYERS):
            other = self._seat_at(place, seat, table)
            if other == NO_SEAT:
                tensor.zeros(CLUES_LENGTH + HABITS_LENGTH)
            else:
                self.recall.write_clues(other, seat, tensor)
                self.habits.write(other, tensor)

    def write_secrets(self, state: State, seat: i64, tensor: Tensor) -> None:
        """Each other hand; its player's type; its cards that are news to the seat; each outcome's number by places."""
        table = cast(HelpState, state)
        for place in range(i64(1), MOST_PLAYERS):
            other = self._seat_at(place, seat, table)
            hand = i64(NO_CARDS) if other == NO_SEAT else table.hands[other]
            tensor.counts(hand, cards.WIDTH, KINDS, 2)
            tensor.flags(bits.between(0, row.last_value(cards.kinds(hand) & NUMBERS)), HIGHEST)
            tensor.flag(cards.specials(hand) != 0)
        for place in range(i64(1), MOST_PLAYERS):
            other = self._seat_at(place, seat, table)
            tensor.flags(bits.EMPTY if other == NO_SEAT else style.type_of(self.styles[other]), KINDS)
        for place in range(i64(1), MOST_PLAYERS):
            other = self._seat_at(place, seat, table)
            news = i64(NO_CARDS) if other == NO_SEAT else table.hands[other] - self._held(other, seat)
            tensor.counts(news, cards.WIDTH, KINDS, 1)
        for one in range(i64(MOST_PLAYERS)):
            for other in range(one + 1):
                tensor.add(float(outcome_of(self._place_of(one, seat, table), self._place_of(other, seat, table))))

    def position(self, view: View) -> HelpState:
        return position(cast(HelpView, view))

    def guesses(self, view: HelpView, believed: Iterable[float], count: i64, rng: Rng) -> list[Guess]:
        """`believed` is an array, since mypyc never frees a vec that interpreted code passes in.

        For each other place, it has running totals over the types of player. Then it has, for each again, how much
        likelier than by chance an unknown card is of each kind.
        """
        beliefs = vec[float](believed)
        guesses: list[Guess] = []
        for _ in range(count):
            table, inputs = self._dealt(view, beliefs, rng), HelpInputs(self.game, self.recall, self.habits)
            for other in range(self.players):
                if other != table.to_act:
                    first = (self._place_of(other, table.to_act, table) - 1) * KINDS
                    inputs.styles[other] = style.drawn(odds.pick_by_totals(beliefs, first, style.TYPES, rng), rng)
            guesses.append((table, inputs))
        return guesses

    def _dealt(self, view: HelpView, beliefs: vec[float], rng: Rng) -> HelpState:
        table, sizes = position(view), view.hand_sizes
        seat, weights = table.to_act, vec[float]([0.0] * KINDS)
        for other in range(self.players):
            if other != seat:
                table.hands[other] = self._held(other, seat)
                table.pile -= table.hands[other]
        for other in range(self.players):
            first = (MOST_PLAYERS - 2 + self._place_of(other, seat, table)) * KINDS
            ruled_out = self.recall.clues[other].ruled_out
            for _ in range(sizes[other] - cards.size(table.hands[other])):
                for kind in range(i64(KINDS)):
                    fits = cards.count(table.hands[other], kind + 1) + cards.count(ruled_out, kind + 1) < sizes[other]
                    # A trace is left of what is ruled out, in case the other guesses have used up all the rest.
                    weight = beliefs[first + kind] if fits else 1e-9
                    weights[kind] = weight * float(cards.count(table.pile, kind + 1))
                card = cards.one(1 + odds.pick(weights, rng))
                table.pile -= card
                table.hands[other] += card
        return table

    def draw_chance(self, state: State, luck: Luck) -> i64:
        table = cast(HelpState, state)
        if table.phase == LOT:
            tied = table.holders_of_lowest()
            return steps.LEAD + bits.nth(tied, luck.below(0, bits.size(tied)))
        return steps.DRAW + cards.nth_highest(table.pile, luck.below(table.player, table.pile_size))

    def copy_memory(self) -> "HelpInputs":
        return HelpInputs(self.game, self.recall.copy(), self.habits.copy())

    def _held(self, owner: i64, observer: i64) -> i64:
        return self.recall.held[owner * self.players + observer]

    def _seat_at(self, place: i64, observer: i64, table: HelpState) -> i64:
        if place == MOST_PLAYERS - 1:
            return self.recall.seat_in(self.players - 1, observer, table)
        return self.recall.seat_in(place, observer, table) if place < self.players - 1 else i64(NO_SEAT)

    def _place_of(self, seat: i64, observer: i64, table: HelpState) -> i64:
        """Seats that are not at the table have the places that are left."""
        if seat >= self.players:
            return seat - 1
        turns = seat - observer if table.clockwise() else observer - seat
        turns += self.players * i64(turns < 0)
        return i64(MOST_PLAYERS - 1) if turns == self.players - 1 else turns

    def _write_cards(self, table: HelpState, seat: i64, tensor: Tensor) -> None:
        hand = table.hands[seat]
        unseen = (
            self.setup.deck - table.discards - in_play(table.row, table.jokers, table.behind_no, table.handed) - hand
        )
        count = cards.size(unseen)
        tensor.counts(unseen, cards.WIDTH, KINDS, max(count // 8, 1))
        higher = count - cards.specials(unseen)
        for value in range(i64(1), HIGHEST + 1):
            tensor.share(higher, count)
            higher -= cards.count(unseen, value)
        tensor.counts(hand, cards.WIDTH, KINDS, 2)
        tensor.flags(cards.kinds(hand) >> 1, KINDS)
        tensor.flags(bits.between(0, row.last_value(cards.kinds(hand) & NUMBERS)), HIGHEST)
        tensor.counts(cards.one_if_any(table.handed), cards.WIDTH, KINDS, 1)

    def _write_table(self, table: HelpState, tensor: Tensor) -> None:
        setup, phase = self.setup, table.phase
        tensor.flags(table.row >> 1, HIGHEST)
        tensor.flags(table.jokers >> 1, HIGHEST)
        tensor.flags(bits.between(0, row.last_value(table.row)), HIGHEST)
        tensor.flags(bits.only(setup.row_length - row.length(table.row) - 1), 5)
        tensor.flag(phase in (HELPING, HANDING))
        tensor.flag(phase == GIVING)
        tensor.flag(phase == PLAYING)
        tensor.flag(setup.zap_closes_row)
        tensor.flag(setup.caller_plays)
        tensor.share(setup.hand_size - 4, 2)
        tensor.share(setup.row_length - 6, 2)
        tensor.add(max(0.0, 1.0 - float(table.pile_size) / 12.0))
        tensor.share(cards.specials(setup.deck), cards.size(setup.deck))

    def _write_seat(self, table: HelpState, seat: i64, best: i64, tensor: Tensor) -> None:
        if seat == NO_SEAT:
            tensor.zeros(8)
            return
        tensor.flag(True)
        tensor.flag(bits.has(table.behind_no, seat))
        tensor.flag(seat == table.player and table.helper != NO_SEAT)
        tensor.flag(seat == table.helper)
        tensor.flags(bits.only(self.setup.target - table.points[seat] - 1), 3)
        tensor.share(min(best - table.points[seat], 4), 2)
