"""What a seat knows in Help!: everything on the table, and its own hand."""

from typing import Any, final

from mypy_extensions import i64, mypyc_attr

from spieltisch.core import bits
from spieltisch.core.history import NO_SEAT
from spieltisch.core.tensor import Tensor
from spieltisch.core.view import View
from spieltisch.games.help.rules import cards, events, row
from spieltisch.games.help.rules.cards import HIGHEST, KINDS, NO_CARD
from spieltisch.games.help.rules.options import MOST_PLAYERS
from spieltisch.games.help.rules.state import HANDING, HELPING, OPENING, OVER, PHASES, PLAYING, TURN, HelpState, in_play


@final
@mypyc_attr(serializable=True)
class HelpView(View):
    handed: i64 = NO_CARD  # for a view that was pickled without it

    def __init__(self, state: HelpState, seat: i64) -> None:
        super().__init__(state, seat)
        self.setup = state.setup
        self.round = state.round
        self.clockwise = state.clockwise()
        # Whether the leader has a number to open with is part of their hand.
        self.phase: i64 = TURN if state.phase == OPENING and seat != state.player else state.phase
        self.caller: int | None = None if state.helper == NO_SEAT else state.player
        self.helper: int | None = None if state.helper == NO_SEAT else state.helper
        self.handed = state.handed
        self.row = state.row
        self.jokers = state.jokers
        self.discards = state.discards
        self.reshuffled = state.reshuffled
        self.behind_no = state.behind_no
        self.pile_size = state.pile_size
        self.hand_sizes: list[int] = [cards.size(hand) for hand in state.hands]
        self.hands: list[int | None] = [
            state.hands[owner] if owner == seat or state.is_over else None for owner in range(state.game.players)
        ]

    def unseen(self) -> i64:
        """The bag of the cards that are in the pile or in a hand that this seat does not see."""
        seen = self.discards + in_play(self.row, self.jokers, self.behind_no, self.handed)
        for hand in self.hands:
            seen += hand or 0
        return self.setup.deck - seen

    def position_to_json(self) -> dict[str, Any]:
        return {
            "phase": PHASES[self.phase],
            "round": self.round,
            "clockwise": self.clockwise,
            "row": [
                {"value": value, "card": cards.name(row.card_at(value, self.jokers))}
                for value in bits.members(self.row)
            ],
            "pile_size": self.pile_size,
            "discards": _names(self.discards),
            "hands": [None if hand is None else _names(hand) for hand in self.hands],
            "hand_sizes": list(self.hand_sizes),
            "behind_no": bits.members(self.behind_no),
            "caller": self.caller,
            "helper": self.helper,
            "handed": None if self.handed == NO_CARD else cards.name(self.handed),
        }

    def describe(self, happening: i64) -> dict[str, Any]:
        return events.describe(happening)

    def write_tensor(self, tensor: Tensor) -> None:
        hand = 0 if self.seat is None else self.hands[self.seat] or 0
        tensor.one_hot(self.seat, MOST_PLAYERS)
        tensor.one_hot(self.actor, MOST_PLAYERS)
        tensor.one_hot(HELPING if self.phase == HANDING else self.phase, OVER + 1)
        tensor.shares(self.scores, self.setup.target, MOST_PLAYERS)
        tensor.shares(cards.counts(hand), self.setup.hand_size, KINDS)
        tensor.flags(self.row >> 1, HIGHEST)  # values count from 1
        tensor.flags(self.jokers >> 1, HIGHEST)
        tensor.shares(cards.counts(self.discards), max(cards.counts(self.setup.deck)), KINDS)
        tensor.flags(self.behind_no, MOST_PLAYERS)
        tensor.one_hot(self.caller, MOST_PLAYERS)
        tensor.one_hot(self.helper, MOST_PLAYERS)
        tensor.add(float(self.clockwise))
        tensor.add(int(self.pile_size) / int(cards.size(self.setup.deck)))
        if self.setup.caller_plays:
            tensor.add(float(self.phase == PLAYING))
            tensor.one_hot(self.handed - 1, KINDS)


def _names(bag: i64) -> list[str]:
    return [cards.name(card) for card in cards.spread(bag)]
