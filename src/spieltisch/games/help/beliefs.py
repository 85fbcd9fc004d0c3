"""Guesses the cards that a seat has not seen, so that everything it has seen could have happened.

Each round is a puzzle of its own. Its unseen cards are shuffled, and the round is followed from the deal.
Where a hand does not fit what its owner did, a card trades faces with another from the same pile, if nothing
seen so far speaks against that. If no such trade exists, one is forced and the round is followed anew.
"""

from typing import Final, final

from mypy_extensions import i64

from spieltisch.core import bits
from spieltisch.core.history import NO_STEP, UNSEEN, History, details_of, kind_of, seat_of, step_of
from spieltisch.core.rng import Rng
from spieltisch.games.help import cards, events, row, steps
from spieltisch.games.help.cards import ANY_CARD, NO_NUMBER, NUMBERS
from spieltisch.games.help.options import Setup

PLAYS: Final = (events.LAY, events.SWITCH, events.ZAP, events.NO)


def guess_steps(setup: Setup, history: History, reshuffled: list[int], rng: Rng) -> list[int]:
    rounds: list[list[int]] = []
    for happening in history.events:
        if kind_of(happening) == events.ROUND:
            rounds.append([])
        rounds[-1].append(happening)
    guessed: list[int] = []
    for happenings in rounds:
        piles: list[int] = [setup.deck]
        piles += [reshuffled.pop(0) for happening in happenings if kind_of(happening) == events.RESHUFFLE]
        guessed += Round(setup, happenings, piles, rng).solve()
    return guessed


@final
class Card:
    """One card of the deck. An unseen one can trade faces with the other unseen cards of its pile."""

    def __init__(self, face: i64, pile: list["Card"]) -> None:
        self.face = face
        self.pile = pile
        self.possible: i64 = ANY_CARD

    def settle(self, faces: i64, rng: Rng) -> bool:
        """Makes this card one of `faces` for good, unless that contradicts what has been settled."""
        faces &= self.possible
        if not bits.has(faces, self.face) and not self.trade(faces, rng, forced=False):
            return False
        self.possible = faces
        return True

    def trade(self, faces: i64, rng: Rng, forced: bool) -> bool:
        size: i64 = len(self.pile)
        start = rng.below(size)
        for offset in range(size if faces else 0):
            other = self.pile[(start + offset) % size]
            if bits.has(faces, other.face) and (forced or bits.has(other.possible, self.face)):
                self.face, other.face = other.face, self.face
                return True
        return False


@final
class Round:
    def __init__(self, setup: Setup, happenings: list[int], piles: list[int], rng: Rng) -> None:
        self.setup = setup
        self.happenings = happenings
        self.rng = rng
        self.unseen: list[Card] = []
        self.moved: dict[int, Card] = {}  # the card drawn or given, by the event's place
        self.hands: list[list[Card]] = []
        self.once_held: list[list[Card]] = []
        self.setbacks = 0
        draws: list[list[int]] = [[]]
        for place, happening in enumerate(happenings):
            if kind_of(happening) == events.RESHUFFLE:
                draws.append([])
            elif kind_of(happening) in (events.DEAL, events.DRAW):
                draws[-1].append(place)
        for number, pile in enumerate(piles):
            self.shuffle(pile, draws[number])

    def shuffle(self, bag: i64, draws: list[int]) -> None:
        for place in draws:
            step = step_of(self.happenings[place])
            if step != UNSEEN:
                self.moved[place] = Card(step - steps.DRAW, [])
                bag -= cards.one(step - steps.DRAW)
        pile: list[Card] = []
        for face in cards.spread(bag):
            pile.insert(self.rng.below(len(pile) + 1), Card(face, pile))
        self.unseen += pile
        for card, place in zip(pile, [place for place in draws if place not in self.moved], strict=False):
            self.moved[place] = card

    def solve(self) -> list[int]:
        while not self.follow():
            self.setbacks += 1
        guessed: list[int] = []
        for place, happening in enumerate(self.happenings):
            step = step_of(happening)
            if step == UNSEEN:
                step = self.moved[place].face + (steps.GIVE if kind_of(happening) == events.GIVE else steps.DRAW)
            if step != NO_STEP:
                guessed.append(step)
        return guessed

    def follow(self) -> bool:
        """Goes through the round once. Whether the guess now fits all of it."""
        self.hands = [[] for _ in range(self.setup.players)]
        self.once_held = [[] for _ in range(self.setup.players)]
        for card in self.unseen:
            card.possible = ANY_CARD
        return all(self.fits(place, happening) for place, happening in enumerate(self.happenings))

    def fits(self, place: int, happening: i64) -> bool:
        kind, seat, step = kind_of(happening), seat_of(happening), step_of(happening)
        detail = details_of(happening)[0]
        if kind in (events.DEAL, events.DRAW):
            self.receive(seat, self.moved[place])
        elif kind in PLAYS:
            if any(self.part_with(seat, face) is None for face in steps.cards_played(step)):
                return False
            if kind == events.SWITCH:
                self.receive(seat, Card(detail, []))
        elif kind in (events.CALL, events.SORRY):
            return self.holds_only(seat, self.unplayable(seat, last_value=detail))
        elif kind == events.GIVE:
            return self.give(place, seat, step, helper=detail)
        elif kind == events.SHOW:
            return self.part_with(seat, detail) is not None
        elif kind == events.LEAD:
            return self.leads(seat, by_lot=step != NO_STEP, lowest=self.opening(place + 1))
        elif kind == events.TIE and place + 1 == len(self.happenings):
            return self.leads(self.any_of(self.can_lead()), by_lot=True, lowest=self.opening(place + 1))
        return True

    # What the events say about hands

    def unplayable(self, seat: i64, last_value: i64) -> i64:
        """The cards that a hand can be made of if none of them can be played."""
        if last_value == 0:
            return bits.only(cards.SWITCH) | (0 if self.setup.can_zap(row_is_empty=True) else bits.only(cards.ZAP))
        # A Switch can put in any number, so it is stuck only among its own kind. That is rare: try it last.
        if self.setbacks and self.any_card(self.hands[seat]).face == cards.SWITCH:
            return bits.only(cards.SWITCH)
        return NUMBERS & ~row.higher_than(last_value)

    def opening(self, place: int) -> i64:
        """The leader's lowest number: as the event at `place` shows it, or else a guess."""
        if place < len(self.happenings):
            first = self.happenings[place]
            return min(steps.card_laid(step_of(first)), NO_NUMBER) if kind_of(first) == events.LAY else NO_NUMBER
        if self.setbacks:
            return 1 + self.rng.below(NO_NUMBER)
        return min([NO_NUMBER] + [card.face for seat in self.can_lead() for card in self.hands[seat]])

    def leads(self, leader: i64, by_lot: bool, lowest: i64) -> bool:
        rivals = [seat for seat in self.can_lead() if seat != leader]
        if lowest == NO_NUMBER and not by_lot:
            return False
        ruled_out = NUMBERS & bits.between(0, lowest)
        if not self.holds_only(leader, ANY_CARD & ~ruled_out):
            return False
        if not by_lot:
            ruled_out = bits.plus(ruled_out, lowest)
        if not all(self.holds_only(rival, ANY_CARD & ~ruled_out) for rival in rivals):
            return False
        if lowest == NO_NUMBER:
            return True
        if self.find(leader, lowest) is None:
            return False
        if not by_lot:
            return True
        tied = [rival for rival in rivals if any(card.face == lowest for card in self.hands[rival])]
        return self.find(self.any_of(tied or rivals), lowest) is not None

    def can_lead(self) -> list[int]:
        return bits.members(details_of(self.happenings[0])[1])

    def give(self, place: int, caller: i64, step: i64, helper: i64) -> bool:
        hand = self.hands[caller]
        if step != UNSEEN:
            gift = self.find(caller, step - steps.GIVE)
        else:
            gift = self.moved.get(place)
            if gift is None or gift not in hand:
                gift = self.moved[place] = self.any_card(hand)
        if gift is None:
            return False
        hand.remove(gift)
        self.receive(helper, gift)
        return True

    # Making a hand fit

    def receive(self, seat: i64, card: Card) -> None:
        self.hands[seat].append(card)
        self.once_held[seat].append(card)

    def part_with(self, seat: i64, face: i64) -> Card | None:
        card = self.find(seat, face)
        if card is not None:
            self.hands[seat].remove(card)
        return card

    def find(self, seat: i64, face: i64) -> Card | None:
        hand = self.hands[seat]
        start = self.rng.below(len(hand))
        for card in [card for card in hand if card.face == face] + hand[start:] + hand[:start]:
            if card.settle(bits.only(face), self.rng):
                return card
        suspect = self.any_card(hand if self.rng.below(4) else self.once_held[seat])
        self.force(seat, suspect, bits.only(face))
        return None

    def holds_only(self, seat: i64, faces: i64) -> bool:
        for card in self.hands[seat]:
            if not card.settle(faces, self.rng):
                self.force(seat, card, faces)
                return False
        return True

    def force(self, seat: i64, card: Card, faces: i64) -> None:
        """Changes the guess for the next try: this card's face, or a gift that shaped this hand."""
        gifts = [
            place
            for place, gift in self.moved.items()
            if kind_of(self.happenings[place]) == events.GIVE and gift in self.once_held[seat][-12:]
        ]
        if gifts and self.rng.below(2):
            del self.moved[self.any_of(gifts)]
        else:
            card.trade(faces, self.rng, forced=True)

    def any_card(self, among: list[Card]) -> Card:
        return among[self.rng.below(len(among))]

    def any_of(self, among: list[int]) -> int:
        return among[self.rng.below(len(among))]
