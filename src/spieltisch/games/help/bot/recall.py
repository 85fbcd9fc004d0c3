"""The information tensor of Help!: the table, the own hand, and the clues that the round gave to the other hands."""

from typing import Final, cast, final

from mypy_extensions import i64, mypyc_attr

from spieltisch.core import bits
from spieltisch.core.game import Game
from spieltisch.core.history import NO_SEAT, UNSEEN, details_of, kind_of, seat_of, step_of
from spieltisch.core.recall import Recall
from spieltisch.core.state import State
from spieltisch.core.tensor import Tensor, ratio
from spieltisch.core.view import View
from spieltisch.games.help.bot.position import position
from spieltisch.games.help.rules import cards, events, row, steps
from spieltisch.games.help.rules.cards import HIGHEST, JOKER, KINDS, NO, NO_CARD, NO_CARDS, NUMBERS, SWITCH, ZAP
from spieltisch.games.help.rules.options import MOST_PLAYERS, Setup
from spieltisch.games.help.rules.state import GIVING, HANDING, HELPING, OPENING, PLAYING, TURN, HelpState
from spieltisch.games.help.rules.view import HelpView

SEAT_LENGTH: Final = 9
CLUES_LENGTH: Final = 45


@final
@mypyc_attr(acyclic=True)
class Clues:
    """To one hand. `held` and `ruled_out` are certain; what was passed over depends on the player."""

    def __init__(self) -> None:
        self.held: i64 = NO_CARDS  # a bag of cards that it has
        self.ruled_out: i64 = NO_CARDS  # for each kind, how many of its cards are something else
        self.last_played: i64 = NO_CARD
        # Sets of the numbers that would have fitted, and are below the card that was played.
        self.passed_over: i64 = bits.EMPTY
        self.passed_over_before: i64 = bits.EMPTY

    def rule_out(self, kinds: i64, hand_size: i64) -> None:
        self.ruled_out += cards.one_of_each(kinds) * hand_size - cards.only_kinds(self.ruled_out, kinds)

    def part_with(self, card: i64) -> None:
        if cards.holds(self.held, card):
            self.held -= cards.one(card)
        self.ruled_out = _one_less_of_each(self.ruled_out)

    def part_with_any(self) -> None:
        self.held, self.ruled_out = _one_less_of_each(self.held), _one_less_of_each(self.ruled_out)

    def choose(self, card: i64, last_value: i64) -> None:
        self.last_played, self.passed_over_before = card, self.passed_over
        self.passed_over = bits.common(row.higher_than(last_value), bits.between(0, card))


@final
class HelpRecall(Recall):
    def __init__(self, game: Game, seat: i64, setup: Setup) -> None:
        super().__init__(game, seat)
        self.setup = setup
        self.clues: list[Clues] = []
        self.can_lead: i64 = bits.EMPTY
        self.row: i64 = bits.EMPTY
        self.handed: i64 = NO_CARD
        self.is_opening = False

    def hear(self, happening: i64) -> None:
        kind, seat, step = kind_of(happening), seat_of(happening), step_of(happening)
        first, second, _ = details_of(happening)
        if kind in (events.LAY, events.SWITCH, events.ZAP, events.NO):
            self._hear_play(self.clues[seat], step, first)
        elif kind == events.CALL:
            fitting = bits.plus(bits.plus(row.higher_than(first), JOKER), NO)
            fitting = bits.plus_if(self.setup.can_zap(row_is_empty=first == 0), fitting, ZAP)
            self.clues[seat].rule_out(fitting, self.setup.hand_size)
        elif kind == events.HAND:
            self.handed = steps.card_spent(step)
            self.clues[seat].part_with(self.handed)
        elif kind == events.GIVE and step == UNSEEN:
            self.clues[seat].part_with_any()
        elif kind == events.GIVE:
            self.clues[seat].part_with(step - steps.GIVE)
            self.clues[first].held += cards.one(step - steps.GIVE)
        elif kind == events.FULL_ROW:
            self.row = bits.EMPTY
        elif kind == events.ROUND:
            self.clues = [Clues() for _ in range(self.players)]
            self.can_lead, self.row, self.handed = second, bits.EMPTY, NO_CARD
        self.is_opening = kind == events.LEAD

    def _hear_play(self, clues: Clues, step: i64, detail: i64) -> None:
        card = i64(SWITCH) if steps.is_switch(step) else steps.card_spent(step)
        if self.is_opening:  # H6
            for seat in range(self.players):
                if bits.has(self.can_lead, seat):
                    self.clues[seat].rule_out(bits.common(NUMBERS, bits.between(0, card)), self.setup.hand_size)
        if self.handed == NO_CARD:
            clues.choose(card, row.last_value(self.row))
            clues.part_with(card)
        self.handed = NO_CARD
        if card == SWITCH:
            clues.part_with(steps.card_laid(step))
            clues.held += cards.one(detail)
        if card == ZAP:
            for _ in range(detail):
                self.row = bits.minus(self.row, row.last_value(self.row))
        elif card != NO:
            self.row = row.after_laying(self.row, step)

    def write_view(self, view: View, tensor: Tensor) -> None:
        self.write(position(cast(HelpView, view)), tensor)

    def write(self, state: State, tensor: Tensor) -> None:
        table = cast(HelpState, state)
        self._write_rules(tensor)
        self._write_cards(table, tensor)
        for turns in range(self.players):
            self._write_seat(table, turns, tensor)
        tensor.zeros((MOST_PLAYERS - self.players) * SEAT_LENGTH)
        for turns in range(i64(1), self.players):
            self._write_clues(self.clues[self._seat_in(turns, table)], tensor)
        tensor.zeros((MOST_PLAYERS - self.players) * CLUES_LENGTH)

    def _seat_in(self, turns: i64, table: HelpState) -> i64:
        """Counted in the direction of play, so that a round looks the same either way round."""
        return self.seat_after(turns if table.clockwise() else self.players - turns)

    def _write_rules(self, tensor: Tensor) -> None:
        setup = self.setup
        tensor.flag(setup.zap_closes_row)
        tensor.flag(setup.caller_plays)
        tensor.share(1, setup.target)
        tensor.share(1, setup.hand_size)
        tensor.share(1, setup.row_length)

    def _write_cards(self, table: HelpState, tensor: Tensor) -> None:
        phase, setup = table.phase, self.setup
        tensor.flag(phase in (OPENING, TURN))
        tensor.flag(phase in (HELPING, HANDING))
        tensor.flag(phase == GIVING)
        tensor.flag(phase == PLAYING)
        hand = i64(NO_CARDS) if self.seat == NO_SEAT else table.hands[self.seat]
        _write_bag(hand, setup.hand_size, tensor)
        _write_bag(setup.deck - table.open_cards() - hand, cards.MOST_OF_A_KIND, tensor)
        tensor.flags(cards.kinds(cards.one_if_any(table.handed)) >> 1, KINDS)  # cards and values count from 1
        tensor.flags(table.row >> 1, HIGHEST)
        tensor.flags(table.jokers >> 1, HIGHEST)
        tensor.flags(row.higher_than(row.last_value(table.row)) >> 1, HIGHEST)
        tensor.share(1, setup.row_length - row.length(table.row))
        tensor.share(table.pile_size, cards.size(setup.deck))

    def _write_seat(self, table: HelpState, turns: i64, tensor: Tensor) -> None:
        seat = self._seat_in(turns, table)
        missing = self.setup.target - table.points[seat]
        tensor.flag(True)
        tensor.flag(turns == self.players - 1)
        tensor.flag(seat == table.to_act)
        tensor.flag(seat == table.player and table.helper != NO_SEAT)
        tensor.flag(seat == table.helper)
        tensor.flag(bits.has(table.behind_no, seat))
        tensor.share(table.points[seat], self.setup.target)
        tensor.flag(missing == 1)
        tensor.flag(missing == 2)

    def _write_clues(self, clues: Clues, tensor: Tensor) -> None:
        _write_bag(clues.held, self.setup.hand_size, tensor)
        _write_bag(clues.ruled_out, self.setup.hand_size, tensor)
        start = tensor.zeros(HIGHEST) - 1
        tensor.add_at_each(start, clues.passed_over, 0.75)
        tensor.add_at_each(start, clues.passed_over_before, 0.25)
        tensor.flags(bits.only(clues.last_played) >> JOKER, KINDS - HIGHEST)


def _one_less_of_each(bag: i64) -> i64:
    return bag - cards.one_of_each(cards.kinds(bag))


def _write_bag(bag: i64, most: i64, tensor: Tensor) -> None:
    start, kinds = tensor.zeros(KINDS) - 1, cards.kinds(bag)
    while kinds != bits.EMPTY:
        card = bits.lowest(kinds)
        tensor.put(start + card, ratio(cards.count(bag, card), most))
        kinds = bits.without_lowest(kinds)
