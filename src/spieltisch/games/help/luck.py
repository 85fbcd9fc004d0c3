"""Fixed luck in Help!: the shuffled pile is shared out, so each seat draws from a stack of its own.

With one common pile, a single No! would shift every later card to another player. A seat whose stack is empty draws
from the bottom of the others'. Every draw takes an unseen place in a fair shuffle, so the odds stay as they were.
"""

from spieltisch.core.history import kind_of, seat_of, step_of
from spieltisch.games.help.rules import cards, events, steps
from spieltisch.games.help.rules.state import LOT, HelpState
from spieltisch.parts.luck import FixedLuck


class HelpLuck(FixedLuck[HelpState]):
    round_begins = events.ROUND

    def chance_step(self) -> int:
        state = self.state
        if state.phase == LOT:
            return state.sample_chance(self.rng("lot"))
        reshuffles, drawn = self._since_the_shuffle()
        unseen = dict(enumerate(self._shuffled(state.pile + sum(cards.one(card) for _, card in drawn), reshuffles)))
        for number, (seat, card) in enumerate(drawn):
            found = unseen.pop(self._next_place(seat, unseen))
            if found != card:  # the table began from a record, which had another card here: the two change places
                places = [place for place, other in unseen.items() if other == card]
                unseen[self.rng("swap", reshuffles, number).choice(places)] = found
        return steps.DRAW + unseen[self._next_place(state.player, unseen)]

    def _since_the_shuffle(self) -> tuple[int, list[tuple[int, int]]]:
        """How often this round has reshuffled, and each seat and card that has been drawn since."""
        reshuffles = 0
        drawn: list[tuple[int, int]] = []
        for happening in self.events:
            if kind_of(happening) == events.RESHUFFLE:
                reshuffles, drawn = reshuffles + 1, []
            elif kind_of(happening) in (events.DEAL, events.DRAW):
                drawn.append((seat_of(happening), step_of(happening) - steps.DRAW))
        return reshuffles, drawn

    def _shuffled(self, pile: int, reshuffles: int) -> list[int]:
        rng, order = self.rng("shuffle", reshuffles), cards.spread(pile)
        return [order.pop(rng.below(left)) for left in range(len(order), 0, -1)]

    def _next_place(self, seat: int, unseen: dict[int, int]) -> int:
        own = (place for place in unseen if place % self.state.game.players == seat)
        return next(own, next(reversed(unseen)))
