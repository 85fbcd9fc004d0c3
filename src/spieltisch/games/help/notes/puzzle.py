"""Can the unknown cards of a round lie so that all its clues hold? A SAT solver says so exactly, and how.

The bots' sampler walks at random: it gives fair guesses quickly, but can never say that there is none.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import count, pairwise

from spieltisch.extras import needs_library
from spieltisch.games.help.notes.clues import Clue, Gets, Lacks, Leads, Loses, Passes, Stock
from spieltisch.games.help.rules import cards

MOST_CONFLICTS = 20_000
"""The solver gives up after so many dead ends. That is a count, so it does the same on every machine."""
TRUE, FALSE = 1, -1
FACES = range(1, cards.KINDS + 1)
NUMBERS = range(1, cards.HIGHEST + 1)

Amount = list[int]
"""A number as literals: the one at place k says that it is above k."""
Hand = dict[int, Amount]


class Tangled(Exception):
    """The solver has given up."""


@lru_cache(maxsize=512)  # a game that is being entered asks about its earlier rounds at every step
def solution(clues: tuple[Clue, ...]) -> tuple[int, ...] | None:
    """A card for each that was not seen, in order; without a tie for the lead if that can be."""
    return Puzzle(clues).solve()


class Puzzle:
    def __init__(self, clues: Sequence[Clue]) -> None:
        with needs_library("python-sat", "Checking a game of Help! with unseen cards"):
            from pysat.solvers import Minicard  # takes a tenth of a second, and few need it

        self._solver = Minicard(bootstrap_with=[[TRUE]])
        self._variables = count(TRUE + 1)
        self._unless = FALSE  # part of every clause
        self._hands: dict[int, Hand] = defaultdict(lambda: _known(cards.NO_CARDS))
        self._sizes: dict[int, int] = defaultdict(int)
        self._unseen: list[dict[int, int]] = []
        self._tie = self._variable()
        # A pile only shrinks, so it is enough to count after its last draw.
        latest = max((place for place, clue in enumerate(clues) if isinstance(clue, Stock)), default=None)
        for place, clue in enumerate(clues):
            if not isinstance(clue, Stock) or clue.is_pile_empty or place == latest:
                self._add(clue)

    def solve(self) -> tuple[int, ...] | None:
        if not (self._holds(-self._tie) or self._holds(self._tie)):
            return None
        true = set(self._solver.get_model())
        return tuple(face for card in self._unseen for face in FACES if card[face] in true)

    def allows(self, clues: Iterable[Clue]) -> bool:
        """Whether these could come next. They are about cards that were seen, and are not kept."""
        hands, sizes = self._hands, self._sizes
        self._hands, self._sizes, self._unless = hands.copy(), sizes.copy(), self._variable()
        try:
            for clue in clues:
                self._add(clue)
            return self._holds(-self._unless)
        finally:
            self._solver.add_clause([self._unless])
            self._hands, self._sizes, self._unless = hands, sizes, FALSE

    def _holds(self, assumption: int) -> bool:
        self._solver.conf_budget(MOST_CONFLICTS)
        # Expecting an interrupt lets other threads run meanwhile.
        verdict: bool | None = self._solver.solve_limited([assumption], expect_interrupt=True)
        if verdict is None:
            raise Tangled
        return verdict

    # Clues

    def _add(self, clue: Clue) -> None:
        match clue:
            case Gets(seat, None):
                self._put_in(seat, self._unseen_card())
            case Gets(seat, int(card)):
                self._change(seat, +1, {card: [TRUE, *self._hands[seat][card]]})
            case Loses(seat, card):
                self._either(_has(self._hands[seat], card))
                self._change(seat, -1, {card: self._hands[seat][card][1:]})
            case Passes(giver, taker):
                passed = self._unseen_card()
                self._take_out(giver, passed)
                self._put_in(taker, passed)
            case Lacks(seat, groups):
                for group in groups:
                    self._either(*[-_has(self._hands[seat], card) for card in group])
            case Leads():
                self._leads(clue)
            case Stock():
                self._count(clue)

    def _leads(self, clue: Leads) -> None:
        """H6, H8"""
        hands = {seat: self._hands[seat] if bag is None else _known(bag) for seat, bag in clue.hands}
        leading = {leader: self._variable() for leader in clue.leaders}
        self._either(*leading.values())
        self._either(self._tie if clue.is_tie else TRUE)
        for leader, leads in leading.items():
            own, rivals = hands[leader], [hand for seat, hand in hands.items() if seat != leader]
            level = [self._variable() for _ in rivals]
            self._either(-leads, -self._tie, *level)
            self._either(-leads, self._tie, *_up_to(own, cards.HIGHEST))
            for rival, is_level in zip(rivals, level, strict=True):
                for number in NUMBERS:
                    self._either(-leads, -_has(rival, number), *_up_to(own, number))
                    self._either(-leads, self._tie, -_has(rival, number), *_up_to(own, number - 1))
                    self._either(-is_level, -_has(own, number), *_up_to(rival, number))

    def _count(self, stock: Stock) -> None:
        for face, most in zip(FACES, cards.counts(stock.bag), strict=True):
            held: Amount = []
            for hand in self._hands.values():
                held = self._sum(held, hand[face], most)
            if stock.is_pile_empty and most:
                self._either(held[-1] if len(held) == most else FALSE)

    # Hands

    def _unseen_card(self) -> dict[int, int]:
        card = {face: self._variable() for face in FACES}
        self._exactly(1, list(card.values()))
        self._unseen.append(card)
        return card

    def _put_in(self, seat: int, card: dict[int, int]) -> None:
        hand, size = self._hands[seat], self._sizes[seat] + 1
        self._change(seat, +1, {face: self._sum(hand[face], [card[face]], size) for face in FACES})
        # This follows from the rest, but the solver would be slow to see it.
        self._exactly(size, [literal for amount in self._hands[seat].values() for literal in amount])

    def _take_out(self, seat: int, card: dict[int, int]) -> None:
        hand = self._hands[seat]
        left = {face: self._amount(len(hand[face])) for face in FACES}
        for face in FACES:
            self._add_up(left[face], [card[face]], hand[face])
        self._change(seat, -1, left)

    def _change(self, seat: int, by: int, amounts: Hand) -> None:
        self._hands[seat] = self._hands[seat] | amounts
        self._sizes[seat] += by

    # Arithmetic

    def _sum(self, one: Amount, other: Amount, most: int) -> Amount:
        total = self._amount(min(len(one) + len(other), most))
        self._add_up(one, other, total)
        return total

    def _add_up(self, one: Amount, other: Amount, total: Amount) -> None:
        at_least = [TRUE, *total, *[FALSE] * (len(one) + len(other) + 1)]
        steps_of_other = list(enumerate(pairwise([TRUE, *other, FALSE])))
        for some, (has_some, has_more) in enumerate(pairwise([TRUE, *one, FALSE])):
            for others, (has_others, has_more_others) in steps_of_other:
                self._either(-has_some, -has_others, at_least[some + others])
                self._either(has_more, has_more_others, -at_least[some + others + 1])

    def _amount(self, most: int) -> Amount:
        amount = [self._variable() for _ in range(most)]
        for above, further_above in pairwise(amount):
            self._either(above, -further_above)
        return amount

    def _exactly(self, number: int, literals: list[int]) -> None:
        self._solver.add_atmost(literals, number)
        self._solver.add_atmost([-literal for literal in literals], len(literals) - number)

    def _either(self, *literals: int) -> None:
        if TRUE not in literals:
            self._solver.add_clause([*literals, self._unless])

    def _variable(self) -> int:
        return next(self._variables)


def _known(bag: int) -> Hand:
    return {face: [TRUE] * cards.count(bag, face) for face in FACES}


def _has(hand: Hand, card: int) -> int:
    return hand[card][0] if hand[card] else FALSE


def _up_to(hand: Hand, number: int) -> list[int]:
    return [_has(hand, lower) for lower in range(1, number + 1)]
