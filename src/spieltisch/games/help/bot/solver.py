"""Which card was which? A puzzle about cards that nobody saw.

A card leaves a trail of marks, one for each look at the hand that holds it. A mark allows some faces, and at a
count of the cards only so many of each face are in stock. The puzzle is solved when every card has a face that
suits its whole trail. A card without one takes a face from another, or swaps the rest of its trail with a card
of the same hand. Either may just pass the trouble on, so the search is a random walk.
"""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from spieltisch.core import bits
from spieltisch.core.rng import Rng
from spieltisch.games.help.rules import cards
from spieltisch.games.help.rules.cards import ANY_CARD

FACELESS: Final = 0
CAUTION: Final = 50
"""One move in so many stands although it adds trouble: that is the way out of a dead end."""


@final
class Stock:
    """The faces that all hands together can have at one time."""

    def __init__(self, bag: i64) -> None:
        self.spare = bag
        self.marks: list[Mark] = []


@final
class Look:
    """A look at a hand: all its cards have one of `faces`, or else all have one of `other_faces`."""

    def __init__(self, hand: list[Card], faces: i64, other_faces: i64, stock: Stock | None) -> None:
        self.faces = faces
        self.other_faces = other_faces
        self.stock = stock
        self.marks = [Mark(self, card) for card in hand]
        if stock is not None:
            stock.marks += self.marks


@final
class Mark:
    def __init__(self, look: Look, card: Card) -> None:
        self.look = look
        self.card = card
        self.faces: i64 = ANY_CARD
        self.stand_ins: list[Mark] | None = None  # the marks that could bear this one's clue instead
        card.trail.append(self)


@final
class Card:
    def __init__(self) -> None:
        self.face: i64 = FACELESS
        self.trail: list[Mark] = []
        self.possible: i64 = ANY_CARD
        self.stocks: list[Stock] = []

    def retrace(self) -> None:
        """Reads the trail anew. The card must be faceless."""
        self.possible = ANY_CARD
        self.stocks = []
        for mark in self.trail:
            self.possible &= mark.faces & mark.look.faces
            if mark.look.stock is not None:
                self.stocks.append(mark.look.stock)

    def set_face(self, face: i64) -> None:
        for stock in self.stocks:
            if self.face != FACELESS:
                stock.spare += cards.one(self.face)
            if face != FACELESS:
                stock.spare -= cards.one(face)
        self.face = face


@final
class Puzzle:
    def __init__(self, rng: Rng) -> None:
        self.rng = rng
        self.faceless: list[Card] = []

    # Clues

    def new_card(self, faces: i64) -> Mark:
        return self.look([Card()], faces).marks[0]

    def look(self, hand: list[Card], faces: i64, other_faces: i64 = bits.EMPTY, stock: Stock | None = None) -> Look:
        look = Look(hand, faces, other_faces, stock)
        if faces != ANY_CARD or stock is not None:
            self.reconsider(hand)
        return look

    def single_out(self, marks: list[Mark], face: i64) -> Mark:
        """One of these cards has this face."""
        known = [mark for mark in marks if mark.card.possible == bits.only(face)]
        mark = self.rng.choice(known or [mark for mark in marks if bits.has(mark.card.possible, face)] or marks)
        mark.faces = bits.only(face)
        self.reconsider([mark.card])
        return mark

    # The walk

    def solve(self, moves: int) -> bool:
        """Whether so many moves gave every card a face."""
        for _ in range(moves):
            if not self.faceless:
                break
            card = self.rng.choice(self.faceless)
            if self.find_face(card):
                continue
            if card.possible and self.rng.below(3) == 0:
                self.take_face(card)
            else:
                # Most trouble comes from the card's last mark, where it is played: lean toward that end.
                place = max(self.rng.below(len(card.trail)), self.rng.below(len(card.trail)))
                self.rethink(card.trail[place])
        return not self.faceless

    def find_face(self, card: Card) -> bool:
        faces = card.possible
        for stock in card.stocks:
            faces &= cards.kinds(stock.spare)
        if not faces:
            return False
        if card.stocks:
            card.set_face(cards.pick(cards.only_kinds(card.stocks[-1].spare, faces), self.rng))
        else:
            card.set_face(bits.lowest(faces))  # it will be played, which settles its face, or counted later
        self.faceless.remove(card)
        return True

    def take_face(self, card: Card) -> None:
        face = self.rng.choice(bits.members(card.possible))
        robbed: list[Card] = []
        for stock in card.stocks:
            if not cards.holds(stock.spare, face):
                owners = [mark.card for mark in stock.marks if mark.card.face == face]
                if not owners or (robbed and self.rng.below(CAUTION)):
                    break
                robbed.append(self.rng.choice(owners))
                self.lose_face(robbed[-1])
        else:
            card.set_face(face)
            self.faceless.remove(card)
        for owner in robbed:
            self.find_face(owner)

    def rethink(self, mark: Mark) -> None:
        trouble = len(self.faceless)
        if mark.look.other_faces & mark.card.trail[-1].faces and self.rng.below(2):
            self.flip(mark.look)
            if self.regrets(trouble):
                self.flip(mark.look)
        elif mark.stand_ins and mark.faces != ANY_CARD and self.rng.below(4) == 0:
            self.hand_over_clue(mark, self.rng.choice(mark.stand_ins))
        elif (other := self.rng.choice(mark.look.marks)) is not mark:
            self.swap_trails(mark, other)
            if self.regrets(trouble):
                self.swap_trails(other, mark)

    def regrets(self, trouble_before: int) -> bool:
        return len(self.faceless) > trouble_before and self.rng.below(CAUTION) != 0

    def flip(self, look: Look) -> None:
        look.faces, look.other_faces = look.other_faces, look.faces
        self.reconsider([mark.card for mark in look.marks])

    def hand_over_clue(self, mark: Mark, other: Mark) -> None:
        if other is not mark:
            mark.faces, other.faces = other.faces, mark.faces
            self.reconsider([mark.card, other.card])

    def swap_trails(self, mark: Mark, other: Mark) -> None:
        """From this look on, each of the two cards did what the other was thought to have done."""
        one, two = mark.card, other.card
        cut_one, cut_two = one.trail.index(mark), two.trail.index(other)
        one.trail, two.trail = one.trail[:cut_one] + two.trail[cut_two:], two.trail[:cut_two] + one.trail[cut_one:]
        for card in (one, two):
            for moved in card.trail:
                moved.card = card
        self.reconsider([two, one])

    def reconsider(self, changed: list[Card]) -> None:
        for card in changed:
            self.lose_face(card)
            card.retrace()
        for card in changed:
            self.find_face(card)

    def lose_face(self, card: Card) -> None:
        card.set_face(FACELESS)
        if card not in self.faceless:
            self.faceless.append(card)
