"""Guesses the cards that a seat has not seen, so that everything it has seen could have happened.

Every round starts from the whole deck, so each is a puzzle of its own, and its events are the clues. In a round
with two reshuffles or more, the cards are counted at the last one only, and calls before the last but one are
forgotten: they say next to nothing about today's hands, and they can make the puzzle very hard.
"""

from typing import Final, final

from mypy_extensions import i64

from spieltisch.core import bits
from spieltisch.core.history import NO_STEP, UNSEEN, History, details_of, kind_of, seat_of, step_of
from spieltisch.core.rng import Rng
from spieltisch.games.help.bot.solver import Mark, Puzzle, Stock
from spieltisch.games.help.rules import cards, events, row, steps
from spieltisch.games.help.rules.cards import ANY_CARD, NO_CARD, NO_NUMBER, NUMBERS, SWITCH, ZAP
from spieltisch.games.help.rules.options import Setup
from spieltisch.games.help.rules.view import HelpView

MOVES_PER_EVENT: Final = 20


def sample(view: HelpView, rng: Rng) -> list[int]:
    return guess_steps(view.setup, view.history, list(view.reshuffled), rng)


def guess_steps(setup: Setup, history: History, reshuffled: list[int], rng: Rng) -> list[int]:
    rounds: list[list[int]] = []
    for happening in history.events:
        if kind_of(happening) == events.ROUND:
            rounds.append([])
        rounds[-1].append(happening)
    guessed: list[int] = []
    for happenings in rounds:
        piles = [reshuffled.pop(0) for happening in happenings if kind_of(happening) == events.RESHUFFLE]
        # Until the leader opens, a failure means a wrong guess at their number. After that, too short a walk.
        unopened = kind_of(happenings[-1]) in (events.TIE, events.LEAD)
        moves = MOVES_PER_EVENT * len(happenings)
        while not (guess := Round(setup, happenings, piles, rng)).solve(moves):
            moves += 1 if unopened else moves
        guessed += guess.steps()
    return guessed


@final
class Round:
    def __init__(self, setup: Setup, happenings: list[int], piles: list[int], rng: Rng) -> None:
        self.setup = setup
        self.happenings = happenings
        self.rng = rng
        self.puzzle = Puzzle(rng)
        self.piles_to_come = list(piles)
        self.in_hands_or_pile = setup.deck
        self.can_lead = bits.members(details_of(happenings[0])[1])
        self.hands: list[list[Mark]] = [[] for _ in range(setup.players)]  # each card by its latest mark
        self.handed: i64 = NO_CARD
        self.moved: dict[int, Mark] = {}  # the card drawn or given, by the event's place

    def solve(self, moves: int) -> bool:
        for place, happening in enumerate(self.happenings):
            self.add_clue(place, happening)
        self.count_cards()
        return self.puzzle.solve(moves)

    def steps(self) -> list[int]:
        guessed: list[int] = []
        for place, happening in enumerate(self.happenings):
            step = step_of(happening)
            if step == UNSEEN:
                base = steps.GIVE if kind_of(happening) == events.GIVE else steps.DRAW
                guessed.append(base + self.moved[place].card.face)
            elif step != NO_STEP:
                guessed.append(step)
        return guessed

    def add_clue(self, place: int, happening: i64) -> None:
        kind, seat, step = kind_of(happening), seat_of(happening), step_of(happening)
        detail = details_of(happening)[0]
        if kind in (events.DEAL, events.DRAW):
            self.moved[place] = self.receive(seat, ANY_CARD if step == UNSEEN else bits.only(step - steps.DRAW))
        elif kind in (events.LAY, events.SWITCH, events.ZAP, events.NO):
            for face in steps.cards_played(step):
                if face != self.handed:
                    self.lay_open(seat, face)
            self.handed = NO_CARD
            if kind == events.SWITCH:
                self.take_up(seat, detail)
        elif kind == events.HAND:
            self.handed = steps.card_spent(step)
            self.lay_open(seat, self.handed)
        elif kind == events.SORRY and self.handed == SWITCH:
            self.look_at(seat, bits.only(SWITCH))  # a caller who has nothing to put in
            self.take_up(seat, SWITCH)
        elif kind == events.SHOW:
            self.lay_open(seat, detail)
        elif kind == events.GIVE:
            self.moved[place] = self.part_with(seat, None if step == UNSEEN else step - steps.GIVE)
            self.hands[detail].append(self.moved[place])
        elif kind in (events.CALL, events.SORRY) and len(self.piles_to_come) < 2:
            self.is_stuck(seat, last_value=detail, any_switch_fits=kind == events.SORRY and self.setup.caller_plays)
        elif kind == events.RESHUFFLE:
            if len(self.piles_to_come) == 1:
                self.count_cards()
            self.in_hands_or_pile += self.piles_to_come.pop(0)
        elif kind == events.LEAD:
            self.leads(seat, by_lot=step != NO_STEP, opening=place + 1)
        elif kind == events.TIE and place + 1 == len(self.happenings):
            self.leads(self.rng.choice(self.can_lead), by_lot=True, opening=place + 1)

    def is_stuck(self, seat: i64, last_value: i64, any_switch_fits: bool = False) -> None:
        """A call or a `sorry`. A Switch can put in any number, so the two are never stuck together."""
        if last_value != 0:
            only_switches = bits.if_so(not any_switch_fits, bits.only(SWITCH))
            self.look_at(seat, NUMBERS & ~row.higher_than(last_value), or_else=only_switches)
        elif self.setup.can_zap(row_is_empty=True):
            self.look_at(seat, bits.only(SWITCH))
        else:
            self.look_at(seat, bits.only(SWITCH) | bits.only(ZAP))

    def leads(self, leader: i64, by_lot: bool, opening: int) -> None:
        lowest = self.opening_number(opening) if opening < len(self.happenings) else self.guess_lowest(by_lot)
        rivals: list[Mark] = []
        for seat in self.can_lead:
            least = lowest if by_lot or seat == leader else lowest + 1
            self.look_at(seat, ANY_CARD & ~bits.between(0, least))
            if seat != leader:
                rivals += self.hands[seat]
        if lowest == NO_NUMBER:
            return
        self.puzzle.single_out(self.hands[leader], lowest)
        if by_lot:
            self.puzzle.single_out(rivals, lowest)
            for mark in rivals:
                mark.stand_ins = rivals

    def opening_number(self, place: int) -> i64:
        opening = self.happenings[place]
        return min(steps.card_laid(step_of(opening)), NO_NUMBER) if kind_of(opening) == events.LAY else NO_NUMBER

    def guess_lowest(self, by_lot: bool) -> i64:
        """Before the leader has opened: mostly what a deal would bring, but now and then anything at all."""
        lowest: i64 = NO_NUMBER if by_lot else cards.HIGHEST
        if self.rng.below(4) == 0:
            return 1 + self.rng.below(lowest)
        for _ in range(self.setup.hand_size * len(self.can_lead)):
            lowest = min(lowest, cards.pick(self.setup.deck, self.rng))
        return lowest

    def count_cards(self) -> None:
        stock = Stock(self.in_hands_or_pile)
        for seat in range(self.setup.players):
            self.look_at(seat, ANY_CARD, stock=stock)

    def look_at(self, seat: i64, faces: i64, or_else: i64 = bits.EMPTY, stock: Stock | None = None) -> None:
        self.hands[seat] = list(self.puzzle.look([mark.card for mark in self.hands[seat]], faces, or_else, stock).marks)

    def receive(self, seat: i64, faces: i64) -> Mark:
        self.hands[seat].append(self.puzzle.new_card(faces))
        return self.hands[seat][-1]

    def take_up(self, seat: i64, face: i64) -> None:
        self.receive(seat, bits.only(face))
        self.in_hands_or_pile += cards.one(face)

    def lay_open(self, seat: i64, face: i64) -> None:
        self.part_with(seat, face)
        self.in_hands_or_pile -= cards.one(face)

    def part_with(self, seat: i64, face: int | None) -> Mark:
        self.look_at(seat, ANY_CARD)
        hand = self.hands[seat]
        mark = self.rng.choice(hand) if face is None else self.puzzle.single_out(hand, face)
        hand.remove(mark)
        return mark
