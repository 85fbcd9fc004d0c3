"""The information tensor of Help!: the table, the own hand, and the clues that the round gave to the other hands."""

from typing import Final, cast, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from spieltisch.core import bits, slots
from spieltisch.core.game import Game
from spieltisch.core.history import NO_SEAT, UNSEEN, details_of, kind_of, seat_of, step_of
from spieltisch.core.recall import Recall
from spieltisch.core.state import State
from spieltisch.core.tensor import Tensor
from spieltisch.core.view import View
from spieltisch.games.help.bot.position import position
from spieltisch.games.help.rules import cards, events, row, steps
from spieltisch.games.help.rules.cards import HIGHEST, JOKER, KINDS, NO, NO_CARD, NO_CARDS, NUMBERS, SWITCH, ZAP
from spieltisch.games.help.rules.options import MOST_PLAYERS, Setup
from spieltisch.games.help.rules.state import GIVING, HANDING, HELPING, OPENING, PLAYING, TURN, HelpState, in_play
from spieltisch.games.help.rules.view import HelpView

CLUES_LENGTH: Final = 45
EVERYONE: Final = (1 << MOST_PLAYERS) - 1
EVERY_KIND: Final = (2 << KINDS) - 1


@final
@mypyc_attr(acyclic=True)
class Clues:
    """To one hand, for all to see. `ruled_out` is certain; what was passed over depends on the player."""

    def __init__(self) -> None:
        self.ruled_out: i64 = NO_CARDS  # for each kind, how many of its cards are something else
        self.last_played: i64 = NO_CARD
        # Sets of the numbers that would have fitted, and are below the card that was played.
        self.passed_over: i64 = bits.EMPTY
        self.passed_over_before: i64 = bits.EMPTY

    def forget(self) -> None:
        self.ruled_out, self.last_played = NO_CARDS, NO_CARD
        self.passed_over = self.passed_over_before = bits.EMPTY

    def copy(self) -> "Clues":
        twin = Clues()
        twin.ruled_out, twin.last_played = self.ruled_out, self.last_played
        twin.passed_over, twin.passed_over_before = self.passed_over, self.passed_over_before
        return twin

    def rule_out(self, kinds: i64, hand_size: i64) -> None:
        self.ruled_out += cards.one_of_each(kinds) * hand_size - cards.only_kinds(self.ruled_out, kinds)

    def choose(self, card: i64, last_value: i64) -> None:
        self.last_played, self.passed_over_before = card, self.passed_over
        self.passed_over = bits.common(row.higher_than(last_value), bits.between(0, card))


@final
class HelpRecall(Recall):
    def __init__(self, game: Game, setup: Setup) -> None:
        super().__init__(game)
        self.setup = setup
        self.clues = [Clues() for _ in range(self.players)]
        self.held = vec[i64]([NO_CARDS] * (self.players * self.players))
        """For each seat and each observer, the bag of cards that the one has as far as the other knows."""
        self.can_lead: i64 = bits.EMPTY
        self.row: i64 = bits.EMPTY
        self.handed: i64 = NO_CARD
        self.is_opening = False

    def hear(self, happening: i64) -> None:
        kind, seat, step = kind_of(happening), seat_of(happening), step_of(happening)
        if kind in (events.DEAL, events.DRAW):  # half of all events, and no clue
            return
        first, second = details_of(happening)[0], details_of(happening)[1]
        if kind in (events.LAY, events.SWITCH, events.ZAP, events.NO):
            self._hear_play(seat, step, first)
        elif kind == events.CALL:
            fitting = bits.plus(bits.plus(row.higher_than(first), JOKER), NO)
            fitting = bits.plus_if(self.setup.can_zap(row_is_empty=first == 0), fitting, ZAP)
            self.clues[seat].rule_out(fitting, self.setup.hand_size)
        elif kind == events.HAND:
            self.handed = steps.card_spent(step)
            self._part_with(seat, self.handed, EVERYONE)
        elif kind == events.GIVE and step == UNSEEN:
            self._part_with(seat, NO_CARD, bits.EMPTY)
        elif kind == events.GIVE:
            witnesses = bits.plus(bits.only(seat), first)
            self._part_with(seat, step - steps.GIVE, witnesses)
            self._get(first, step - steps.GIVE, witnesses)
        elif kind == events.FULL_ROW:
            self.row = bits.EMPTY
        elif kind == events.ROUND:
            for clues in self.clues:
                clues.forget()
            for place in range(len(self.held)):
                self.held[place] = NO_CARDS
            self.can_lead, self.row, self.handed = second, bits.EMPTY, NO_CARD
        self.is_opening = kind == events.LEAD

    def _hear_play(self, player: i64, step: i64, detail: i64) -> None:
        card = i64(SWITCH) if steps.is_switch(step) else steps.card_spent(step)
        if self.is_opening:  # H6
            for seat in range(self.players):
                if bits.has(self.can_lead, seat):
                    self.clues[seat].rule_out(bits.common(NUMBERS, bits.between(0, card)), self.setup.hand_size)
        if self.handed == NO_CARD:
            self.clues[player].choose(card, row.last_value(self.row))
            self._part_with(player, card, EVERYONE)
        self.handed = NO_CARD
        if card == SWITCH:
            self._part_with(player, steps.card_laid(step), EVERYONE)
            self._get(player, detail, EVERYONE)
        if card == ZAP:
            for _ in range(detail):
                self.row = bits.minus(self.row, row.last_value(self.row))
        elif card != NO:
            self.row = row.after_laying(self.row, step)

    def _part_with(self, seat: i64, card: i64, witnesses: i64) -> None:
        """For anyone but the witnesses, it may have been any card."""
        self.clues[seat].ruled_out = _one_less_of(self.clues[seat].ruled_out, EVERY_KIND)
        for observer in range(self.players):
            held = self.held[seat * self.players + observer]
            gone = bits.only(card) if bits.has(witnesses, observer) else i64(EVERY_KIND)
            self.held[seat * self.players + observer] = _one_less_of(held, gone)

    def _get(self, seat: i64, card: i64, witnesses: i64) -> None:
        for observer in range(self.players):
            if bits.has(witnesses, observer):
                self.held[seat * self.players + observer] += cards.one(card)

    def copy(self) -> "HelpRecall":
        twin = HelpRecall(self.game, self.setup)
        twin.clues, twin.held = [clues.copy() for clues in self.clues], self.held[:]
        twin.can_lead, twin.row, twin.handed, twin.is_opening = self.can_lead, self.row, self.handed, self.is_opening
        return twin

    def fetch(self, state: State) -> i64:
        total = cast(HelpState, state).hands[0] + self.held[0] + self.held[len(self.held) - 1]
        for clues in self.clues:
            total += clues.ruled_out
        return total

    def write_view(self, view: View, tensor: Tensor) -> None:
        self.write(position(cast(HelpView, view)), NO_SEAT if view.seat is None else view.seat, tensor)

    def write(self, state: State, observer: i64, tensor: Tensor) -> None:
        table = cast(HelpState, state)
        self._write_rules(tensor)
        self._write_cards(table, observer, tensor)
        self._write_seats(table, observer, tensor)
        for turns in range(i64(1), self.players):
            self.write_clues(self.seat_in(turns, observer, table), self.seat_after(observer, 0), tensor)
        tensor.zeros((MOST_PLAYERS - self.players) * CLUES_LENGTH)

    def seat_in(self, turns: i64, observer: i64, table: HelpState) -> i64:
        """Counted in the direction of play, so that a round looks the same either way round."""
        return self.seat_after(observer, turns if table.clockwise() else self.players - turns)

    def _write_rules(self, tensor: Tensor) -> None:
        setup = self.setup
        tensor.flag(setup.zap_closes_row)
        tensor.flag(setup.caller_plays)
        tensor.share(1, setup.target)
        tensor.share(1, setup.hand_size)
        tensor.share(1, setup.row_length)

    def _write_cards(self, table: HelpState, observer: i64, tensor: Tensor) -> None:
        phase, setup = table.phase, self.setup
        tensor.flag(phase in (OPENING, TURN))
        tensor.flag(phase in (HELPING, HANDING))
        tensor.flag(phase == GIVING)
        tensor.flag(phase == PLAYING)
        hand = i64(NO_CARDS) if observer == NO_SEAT else table.hands[observer]
        _write_bag(hand, setup.hand_size, tensor)
        face_up = table.discards + in_play(table.row, table.jokers, table.behind_no, table.handed)
        _write_bag(setup.deck - face_up - hand, cards.MOST_OF_A_KIND, tensor)
        _write_bag(cards.one_if_any(table.handed), 1, tensor)
        tensor.flags(table.row >> 1, HIGHEST)  # values count from 1
        tensor.flags(table.jokers >> 1, HIGHEST)
        tensor.flags(row.higher_than(row.last_value(table.row)) >> 1, HIGHEST)
        tensor.share(1, setup.row_length - row.length(table.row))
        tensor.share(table.pile_size, cards.size(setup.deck))

    def _write_seats(self, table: HelpState, observer: i64, tensor: Tensor) -> None:
        """Rows with a number for each seat."""
        to_act = caller = helper = behind_no = lacks_one = lacks_two = i64(bits.EMPTY)
        points, target = i64(slots.ZEROS), self.setup.target
        for turns in range(self.players):
            seat = self.seat_in(turns, observer, table)
            to_act = bits.plus_if(seat == table.to_act, to_act, turns)
            caller = bits.plus_if(seat == table.player, caller, turns)
            helper = bits.plus_if(seat == table.helper, helper, turns)
            behind_no = bits.plus_if(bits.has(table.behind_no, seat), behind_no, turns)
            lacks_one = bits.plus_if(table.points[seat] == target - 1, lacks_one, turns)
            lacks_two = bits.plus_if(table.points[seat] == target - 2, lacks_two, turns)
            points = slots.put(points, turns, table.points[seat])
        tensor.flags(bits.between(0, self.players), MOST_PLAYERS)
        tensor.flags(bits.only(self.players - 1), MOST_PLAYERS)
        tensor.flags(to_act, MOST_PLAYERS)
        tensor.flags(bits.if_so(helper != bits.EMPTY, caller), MOST_PLAYERS)
        tensor.flags(helper, MOST_PLAYERS)
        tensor.flags(behind_no, MOST_PLAYERS)
        tensor.flags(lacks_one, MOST_PLAYERS)
        tensor.flags(lacks_two, MOST_PLAYERS)
        tensor.counts(points, slots.WIDTH, MOST_PLAYERS, target)

    def write_clues(self, seat: i64, observer: i64, tensor: Tensor) -> None:
        clues = self.clues[seat]
        _write_bag(self.held[seat * self.players + observer], self.setup.hand_size, tensor)
        _write_bag(clues.ruled_out, self.setup.hand_size, tensor)
        passed_over = 3 * cards.one_of_each(clues.passed_over) + cards.one_of_each(clues.passed_over_before)
        tensor.counts(passed_over, cards.WIDTH, HIGHEST, 4)
        tensor.flags(bits.only(clues.last_played) >> JOKER, KINDS - HIGHEST)


def _one_less_of(bag: i64, kinds: i64) -> i64:
    return bag if bag == NO_CARDS else bag - cards.one_of_each(bits.common(cards.kinds(bag), kinds))


def _write_bag(bag: i64, most: i64, tensor: Tensor) -> None:
    tensor.counts(bag, cards.WIDTH, KINDS, most)
