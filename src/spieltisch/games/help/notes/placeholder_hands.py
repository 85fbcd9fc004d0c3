"""The rules need hands. For one that is not known they are lent whatever the step takes, and that makes a clue."""

from copy import copy
from itertools import combinations
from typing import Self, cast

from spieltisch.core import bits
from spieltisch.core.history import NO_STEP
from spieltisch.games.help.notes.clues import Clue, Gets, Lacks, Leads, Loses, Passes, Stock
from spieltisch.games.help.rules import cards, steps
from spieltisch.games.help.rules.state import GIVING, PLAYING, TURN, HelpState, in_play


class PlaceholderHands:
    """One round's state, in which the `hidden` hands have only the right size. It changes the state in place."""

    def __init__(self, state: HelpState) -> None:
        self.state = state
        self.hidden: frozenset[int] = frozenset()
        self.is_opening = False

    def at(self, state: HelpState) -> Self:
        twin = copy(self)
        twin.state = state
        return twin

    def stock(self) -> int:
        """The bag of the cards that are in the pile or a hidden hand."""
        state = self.state
        known = sum(hand for seat, hand in enumerate(state.hands) if seat not in self.hidden)
        return (
            state.setup.deck - state.discards - in_play(state.row, state.jokers, state.behind_no, state.handed) - known
        )

    def hide(self, *seats: int) -> list[Clue]:
        known = [seat for seat in seats if seat not in self.hidden]
        self.hidden |= set(seats)
        return [Gets(seat, card) for seat in known for card in cards.spread(self.state.hands[seat])]

    def lend(self, seat: int, wanted: list[int]) -> None:
        """Fills up with the first of them."""
        size = cards.size(self.state.hands[seat])
        self.state.hands[seat] = sum(cards.one(card) for card in (wanted + wanted[:1] * size)[:size])

    # Each of these takes a legal step, and gives its clues.

    def draw(self, card: int | None) -> list[Clue]:
        seat = self.state.player
        clues = self.hide(seat) if card is None else []
        self.state.pile = self.stock()
        self.state.perform(steps.DRAW + (card or cards.lowest(self.state.pile)))
        if seat in self.hidden:
            clues.append(Gets(seat, card))
        return [*clues, Stock(self.stock(), self.state.pile_size == 0)]

    def give_unseen(self) -> list[Clue]:
        giver, taker = self.state.player, self.state.helper
        clues = self.hide(giver, taker)
        self.state.perform(self.state.legal_steps()[0])
        return [*clues, Passes(giver, taker)]

    def lead(self, leader: int) -> list[Clue]:
        self.state.lead(leader, NO_STEP)
        if leader in self.hidden:
            self.state.phase, self.is_opening = TURN, True
        return [self.lead_clue((leader,), is_tie=False)]

    def lead_clue(self, leaders: tuple[int, ...], is_tie: bool) -> Leads:
        seats = bits.members(self.state.can_lead)
        hands = tuple((seat, None if seat in self.hidden else self.state.hands[seat]) for seat in seats)
        return Leads(leaders, hands, is_tie)

    def choose(self, step: int) -> list[Clue]:
        state, seat, this_round = self.state, self.state.to_act, self.state.round
        clues = self._preconditions(step) if seat in self.hidden else []
        kept = list(state.hands)
        kept[seat] -= sum(cards.one(card) for card in self.needs(step))
        self.is_opening = False
        state.perform(step)
        if state.round == this_round:
            clues += [
                Gets(owner, card) for owner in self.hidden for card in cards.spread(state.hands[owner] - kept[owner])
            ]
        return clues

    # What a choice says about a hand

    def needs(self, step: int) -> list[int]:
        """The cards that it takes from the actor's hand."""
        if step < steps.PASS:
            played = steps.cards_played(step)
            return played[1:] if self.state.phase == PLAYING else played
        return [steps.card_spent(step)] if steps.is_giving(step) or steps.is_handing(step) else []

    def lend_for(self, step: int) -> None:
        """A hand with which the step is legal, if there is any."""
        idle = self._idle_cards(step) if step in (steps.HELP, steps.SORRY) else []
        self.lend(self.state.to_act, self.needs(step) or idle[:1] or [cards.NO])

    def candidates(self) -> list[int]:
        """The steps that some hand might allow."""
        choices = self._legal_with(*cards.spread(cards.one_of_each(cards.ANY_CARD)))
        return choices if self.state.phase == GIVING else sorted({*choices, steps.HELP, steps.SORRY})

    def _preconditions(self, step: int) -> list[Clue]:
        seat = self.state.to_act
        clues: list[Clue] = []
        if self.is_opening:  # H7, H8
            opened = steps.card_laid(step) if steps.is_laying(step) else cards.NO_NUMBER
            clues.append(Lacks(seat, tuple((lower,) for lower in range(1, opened))))
        if step in (steps.HELP, steps.SORRY):
            idle = self._idle_cards(step)
            singles = [(card,) for card in bits.members(cards.ANY_CARD) if card not in idle]
            with_a_switch = [pair for pair in combinations(idle, 2) if cards.SWITCH in pair]  # no other play takes two
            pairs = [pair for pair in with_a_switch if step not in self._legal_with(*pair)]
            clues.append(Lacks(seat, (*singles, *pairs)))
        return clues + [Loses(seat, card) for card in self.needs(step)]

    def _idle_cards(self, call: int) -> list[int]:
        return [card for card in bits.members(cards.ANY_CARD) if call in self._legal_with(card)]

    def _legal_with(self, *hand: int) -> list[int]:
        trial = cast(HelpState, self.state.sketch())
        trial.hands[trial.to_act] = sum(cards.one(card) for card in hand)
        return trial.legal_steps()
