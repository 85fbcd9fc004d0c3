"""A game of Help! in play: what may be done, and what follows from it."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from spieltisch.core import bits
from spieltisch.core.game import Game
from spieltisch.core.history import NO_SEAT, NO_STEP, event, secret
from spieltisch.core.rng import Rng
from spieltisch.core.state import CHANCE, NOBODY, State
from spieltisch.core.step_list import StepList
from spieltisch.games.help.rules import cards, events, row, steps
from spieltisch.games.help.rules.cards import JOKER, NO, NO_CARD, NO_NUMBER, SWITCH, ZAP
from spieltisch.games.help.rules.options import Setup

DEALING: Final = 0
LOT: Final = 1
OPENING: Final = 2
TURN: Final = 3
HELPING: Final = 4
GIVING: Final = 5
DRAWING: Final = 6
OVER: Final = 7
HANDING: Final = 8  # H26, in place of HELPING
PLAYING: Final = 9  # H26
PHASES: Final = ["deal", "lot", "opening", "turn", "helping", "giving", "draw", "over", "helping", "playing"]


@final
class HelpState(State):
    def __init__(self, game: Game, setup: Setup) -> None:
        super().__init__(game)
        self.setup = setup
        self.round: i64 = 0
        self.phase: i64 = DEALING
        self.player: i64 = 0  # whose turn it is, also while they are helped; in the deal, who gets the card
        self.helper: i64 = NO_SEAT
        self.handed: i64 = NO_CARD  # H26: it lies open until the caller plays it
        # Bags of cards: `+` and `-` put cards in and take them out.
        self.hands = vec[i64]([cards.NO_CARDS] * game.players)
        self.pile: i64 = cards.NO_CARDS
        self.pile_size: i64 = 0  # counted apart: in an imagined past, an old pile may be overdrawn of one kind
        self.discards: i64 = cards.NO_CARDS
        self.reshuffled: tuple[int, ...] = ()  # the discards at each reshuffle, for those who count cards
        # Sets of values.
        self.row: i64 = bits.EMPTY
        self.jokers: i64 = bits.EMPTY
        # Sets of seats.
        self.behind_no: i64 = bits.EMPTY
        self.can_lead: i64 = bits.EMPTY

    # What may be done

    def offer(self, legal: StepList) -> None:
        phase = self.phase
        if phase == TURN and bits.has(self.behind_no, self.player):
            legal.add(steps.PASS)  # H17
        elif phase in (TURN, HELPING):
            self.offer_cards(legal, held=cards.kinds(self.hands[self.to_act]))  # H10, H20
            if legal.is_empty():
                legal.add(steps.HELP if phase == TURN else steps.SORRY)  # H18, H22
        elif phase == OPENING:
            legal.add(steps.play(cards.lowest_number(self.hands[self.player])))  # H7
        elif phase == GIVING:
            steps.add_gives(legal, cards.kinds(self.hands[self.player]))  # H21
        elif phase == LOT:
            steps.add_leads(legal, self.holders_of_lowest())  # H8
        elif phase in (HANDING, PLAYING):
            self.offer_under_h26(legal)
        else:
            steps.add_draws(legal, cards.kinds(self.pile))  # H5, H10

    def offer_cards(self, legal: StepList, held: i64) -> None:
        numbers = cards.numbers_among(held, row.higher_than(row.last_value(self.row)))  # H10
        joker_values = cards.joker_as(held, row.lacking(self.row))  # H12, H13
        steps.add_layings(legal, numbers, joker_values)
        if bits.has(held, SWITCH):
            self.offer_switches(legal, held)
        zap = self.setup.can_zap(row_is_empty=self.row == bits.EMPTY) and bits.has(held, ZAP)  # H16
        no = bits.has(held, NO)  # H17
        steps.add_zap_and_no(legal, zap, no)

    def offer_switches(self, legal: StepList, held: i64) -> None:
        for place in range(row.length(self.row)):
            taken = row.value_at(self.row, place)
            fitting = row.fitting_in_place_of(self.row, taken)  # H14
            steps.add_switches(legal, taken, cards.numbers_among(held, fitting), cards.joker_as(held, fitting))  # H15

    def offer_under_h26(self, legal: StepList) -> None:
        held = cards.kinds(self.hands[self.to_act])
        if self.phase == HANDING:
            steps.add_handings(legal, bits.common(held, self.fit_to_hand_over()))
        elif self.handed == SWITCH:
            self.offer_switches(legal, held)
        else:
            self.offer_cards(legal, held=bits.only(self.handed))
        if legal.is_empty():
            legal.add(steps.SORRY)

    def fit_to_hand_over(self) -> i64:
        """H26"""
        row_is_empty = self.row == bits.EMPTY
        fitting = bits.plus(bits.plus(row.higher_than(row.last_value(self.row)), JOKER), NO)
        fitting = bits.plus_if(not row_is_empty, fitting, SWITCH)
        return bits.plus_if(self.setup.can_zap(row_is_empty), fitting, ZAP)

    def weight(self, step: i64) -> i64:
        return i64(1) if self.phase == LOT else cards.count(self.pile, step - steps.DRAW)

    def draw_chance(self, rng: Rng) -> i64:
        if self.phase == LOT:
            return steps.LEAD + rng.member(self.holders_of_lowest())
        return steps.DRAW + cards.nth_highest(self.pile, rng.below(self.pile_size))

    def perform(self, step: i64) -> None:
        phase = self.phase
        if phase == DRAWING:
            self.draw(events.DRAW, step)
            self.next_turn()
        elif phase == DEALING:
            self.deal(step)
        elif phase == LOT:
            self.lead(step - steps.LEAD, step)
        elif phase == GIVING:
            self.give(step)
        elif phase in (HANDING, PLAYING):
            self.perform_under_h26(step)
        elif step == steps.PASS:
            self.discard_no()
        elif step == steps.HELP:
            self.call_for_help()
        elif step == steps.SORRY:
            self.say_sorry()
        else:
            self.play_card(step)

    def perform_under_h26(self, step: i64) -> None:
        if self.phase == PLAYING:
            self.hands[self.player] += cards.one(self.handed)
            self.handed = NO_CARD
        if step == steps.SORRY:
            self.say_sorry()
        elif self.phase == HANDING:
            self.hand_over(step)
        else:
            self.helper = NO_SEAT
            self.play_card(step)

    def enter(self, phase: i64, actor: i64) -> None:
        self.phase = phase
        self.to_act = actor

    # The start of a round

    def start_round(self, scorers: i64) -> None:
        """H5"""
        self.round += 1
        for seat in range(self.setup.players):
            self.hands[seat] = cards.NO_CARDS
        self.new_pile(self.setup.deck)
        self.row = self.jokers = self.behind_no = bits.EMPTY
        self.can_lead = bits.without(self.everyone(), scorers)  # H6
        self.player, self.helper = 0, NO_SEAT
        self.history.add(event(events.ROUND, NO_SEAT, NO_STEP, self.round, self.can_lead, int(self.clockwise())))
        self.enter(DEALING, CHANCE)

    def deal(self, step: i64) -> None:
        self.draw(events.DEAL, step)
        if cards.size(self.hands[self.player]) < self.setup.hand_size:
            return
        if self.player + 1 < self.setup.players:
            self.player += 1
            return
        holders = self.holders_of_lowest()
        if bits.size(holders) == 1:
            self.lead(bits.lowest(holders), NO_STEP)
        else:  # H8
            self.history.add(event(events.TIE, NO_SEAT, NO_STEP))
            self.enter(LOT, CHANCE)

    def holders_of_lowest(self) -> i64:
        """H6"""
        lowest: i64 = NO_NUMBER  # H8: a hand without numbers ranks last
        for seat in range(self.setup.players):
            if bits.has(self.can_lead, seat):
                lowest = min(lowest, cards.lowest_number(self.hands[seat]))
        holders: i64 = bits.EMPTY
        for seat in range(self.setup.players):
            holders = bits.plus_if(cards.lowest_number(self.hands[seat]) == lowest, holders, seat)
        return bits.common(holders, self.can_lead)

    def lead(self, leader: i64, step: i64) -> None:
        """H7, H8"""
        self.history.add(event(events.LEAD, leader, step))
        self.player = leader
        self.enter(TURN if cards.lowest_number(self.hands[leader]) == NO_NUMBER else OPENING, leader)

    # A turn

    def play_card(self, step: i64) -> None:
        seat = self.to_act
        if steps.is_laying(step):
            self.lay(seat, step)
        elif steps.is_switch(step):
            self.switch(seat, step)
        elif step == steps.PLAY_ZAP:
            self.zap(seat)
        else:
            self.lay_no(seat)
        if self.phase == HELPING:
            self.enter(GIVING, self.player)  # H20
        else:
            self.reach_for_pile()  # H10

    def lay(self, seat: i64, step: i64) -> None:
        self.history.add(event(events.LAY, seat, step))
        self.put_into_row(seat, step)
        if row.length(self.row) == self.setup.row_length:  # H11
            self.history.add(event(events.FULL_ROW, NO_SEAT, NO_STEP))
            self.clear_row()

    def switch(self, seat: i64, step: i64) -> None:
        """H14, H15"""
        taken = self.take_from_row(steps.value_taken(step))
        self.history.add(event(events.SWITCH, seat, step, taken))
        self.put_into_row(seat, step)
        self.discard(seat, SWITCH)
        self.hands[seat] += cards.one(taken)

    def zap(self, seat: i64) -> None:
        """H16"""
        before = row.length(self.row)
        if self.setup.zap_closes_row:
            self.clear_row()
        else:
            self.discard_last_of_row()
        self.discard(seat, ZAP)
        self.history.add(event(events.ZAP, seat, steps.PLAY_ZAP, before - row.length(self.row)))

    def lay_no(self, seat: i64) -> None:
        """H17"""
        self.history.add(event(events.NO, seat, steps.PLAY_NO))
        self.hands[seat] -= cards.one(NO)
        self.behind_no = bits.plus(self.behind_no, seat)

    def discard_no(self) -> None:
        """H17"""
        self.history.add(event(events.PASS, self.player, steps.PASS))
        self.behind_no = bits.minus(self.behind_no, self.player)
        self.discards += cards.one(NO)
        self.next_turn()

    def reach_for_pile(self) -> None:
        if self.pile_size == 0:  # H25
            self.history.add(event(events.RESHUFFLE, NO_SEAT, NO_STEP))
            self.reshuffled = (*self.reshuffled, self.discards)
            self.new_pile(self.discards)
        self.enter(DRAWING, CHANCE)

    def draw(self, kind: i64, step: i64) -> None:
        self.history.add(secret(event(kind, self.player, step), bits.only(self.player)))
        card = cards.one(step - steps.DRAW)
        self.pile -= card
        self.pile_size -= 1
        self.hands[self.player] += card

    def next_turn(self) -> None:
        self.player = self.neighbour(self.player, self.clockwise())
        self.enter(TURN, self.player)

    # A call for help

    def call_for_help(self) -> None:
        """H19"""
        caller = self.player
        passed_over: i64 = bits.EMPTY
        asked = self.neighbour(caller, not self.clockwise())
        while bits.has(self.behind_no, asked):
            passed_over = bits.plus(passed_over, asked)
            asked = self.neighbour(asked, not self.clockwise())
        self.helper = i64(NO_SEAT) if asked == caller else asked
        self.history.add(event(events.CALL, caller, steps.HELP, row.last_value(self.row), self.helper, passed_over))
        if self.helper == NO_SEAT:
            self.end_round(bits.only(caller))  # H23
        else:
            self.enter(HANDING if self.setup.caller_plays else HELPING, self.helper)

    def hand_over(self, step: i64) -> None:
        """H26"""
        self.history.add(event(events.HAND, self.helper, step, self.player))
        self.handed = steps.card_spent(step)
        self.hands[self.helper] -= cards.one(self.handed)
        self.enter(GIVING, self.player)

    def give(self, step: i64) -> None:
        """H21, H26"""
        self.history.add(secret(event(events.GIVE, self.player, step, self.helper), self.caller_and_helper()))
        card = cards.one(step - steps.GIVE)
        self.hands[self.player] -= card
        self.hands[self.helper] += card
        if self.handed == NO_CARD:
            self.helper = NO_SEAT
            self.reach_for_pile()
        else:
            self.enter(PLAYING, self.player)

    def say_sorry(self) -> None:
        """H22, H26"""
        self.history.add(event(events.SORRY, self.to_act, steps.SORRY, row.last_value(self.row), self.player))
        self.end_round(bits.without(self.everyone(), self.caller_and_helper()))

    def end_round(self, scorers: i64) -> None:
        self.history.add(event(events.ROUND_END, self.player, NO_STEP, scorers, self.helper))
        target_reached = False
        for seat in range(self.setup.players):
            if bits.has(scorers, seat):
                self.points[seat] += 1
                target_reached = target_reached or self.points[seat] == self.setup.target
        if target_reached:
            self.end_game()  # H24
        else:
            self.start_round(scorers)

    def end_game(self) -> None:
        for seat in range(self.setup.players):
            hand = self.hands[seat]
            while hand != cards.NO_CARDS:
                card = cards.lowest(hand)
                self.history.add(event(events.SHOW, seat, NO_STEP, card))
                hand -= cards.one(card)
        self.enter(OVER, NOBODY)

    # Moving cards

    def new_pile(self, bag: i64) -> None:
        self.pile, self.pile_size, self.discards = bag, cards.size(bag), cards.NO_CARDS

    def put_into_row(self, seat: i64, step: i64) -> None:
        card, value = steps.card_laid(step), steps.value_laid(step)
        self.hands[seat] -= cards.one(card)
        self.row = bits.plus(self.row, value)
        self.jokers = bits.plus_if(card == JOKER, self.jokers, value)

    def take_from_row(self, value: i64) -> i64:
        card = row.card_at(value, self.jokers)
        self.row = bits.minus(self.row, value)
        self.jokers = bits.minus(self.jokers, value)
        return card

    def discard_last_of_row(self) -> None:
        self.discards += cards.one(self.take_from_row(row.last_value(self.row)))

    def clear_row(self) -> None:
        self.discards += row.bag(self.row, self.jokers)
        self.row = self.jokers = bits.EMPTY

    def discard(self, seat: i64, card: i64) -> None:
        self.hands[seat] -= cards.one(card)
        self.discards += cards.one(card)

    # Who sits where

    def clockwise(self) -> bool:
        """H9"""
        return self.round % 2 == 1

    def neighbour(self, seat: i64, clockwise: bool) -> i64:
        last = self.setup.players - 1
        if clockwise:
            return i64(0) if seat == last else seat + 1
        return last if seat == 0 else seat - 1

    def everyone(self) -> i64:
        return bits.between(0, self.setup.players)

    def caller_and_helper(self) -> i64:
        return bits.plus(bits.only(self.player), self.helper)

    def copy_position(self) -> "HelpState":
        twin = HelpState(self.game, self.setup)
        twin.round, twin.phase, twin.player, twin.helper = self.round, self.phase, self.player, self.helper
        twin.hands, twin.pile, twin.pile_size, twin.discards = self.hands[:], self.pile, self.pile_size, self.discards
        twin.reshuffled, twin.row, twin.jokers = self.reshuffled, self.row, self.jokers
        twin.behind_no, twin.can_lead, twin.handed = self.behind_no, self.can_lead, self.handed
        return twin


def in_play(values: i64, jokers: i64, behind_no: i64, handed: i64) -> i64:
    """The bag of the cards that lie face up, but for the discards: the row, each No!, and a card handed over."""
    return row.bag(values, jokers) + cards.one(NO) * bits.size(behind_no) + cards.one_if_any(handed)
