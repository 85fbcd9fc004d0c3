"""Reads the others' hands, and their styles, from what they have done.

A call, a `sorry` and the lead rule cards out. A chosen card speaks against those that its player would have
preferred, and that depends on the style: so the history is read once for each.
"""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from spieltisch.bots import odds
from spieltisch.bots.styles import BY_THE_BOOK, FIRST_IMPRESSION, SKILFUL, STYLES
from spieltisch.core import bits
from spieltisch.core.history import UNSEEN, details_of, kind_of, seat_of, step_of
from spieltisch.games.help.bot import hand_odds
from spieltisch.games.help.bot.hand_odds import FACES, HandOdds
from spieltisch.games.help.rules import events, row, steps
from spieltisch.games.help.rules.cards import ANY_CARD, HIGHEST, JOKER, NO, NUMBERS, SWITCH, ZAP
from spieltisch.games.help.rules.options import Setup

ROUNDS_READ: Final = 6
SLIP: Final = 0.01
"""How often someone who goes by the book does not."""
GIVEN: Final = vec[float]([0.7**face for face in range(FACES)])
KEPT: Final = vec[float]([float(face + 1) for face in range(FACES)])


@final
class Reading:
    """What the history says if everyone plays in one style."""

    def __init__(self, setup: Setup, style: i64, happenings: vec[i64]) -> None:
        self.setup = setup
        self.style = style
        self.hands: list[HandOdds] = []
        self.fit = vec[float]([math.log(FIRST_IMPRESSION[style])] * setup.players)  # by seat, as a logarithm
        self._any_card = hand_odds.by_count(setup.deck)
        self._row: i64 = bits.EMPTY
        self._can_lead: i64 = bits.EMPTY
        self._opening = False
        self._handed = False
        for happening in happenings:
            self._read(happening)

    def _read(self, happening: i64) -> None:
        kind, seat, step = kind_of(happening), seat_of(happening), step_of(happening)
        first, second, _ = details_of(happening)
        if kind in (events.DEAL, events.DRAW):
            self.hands[seat].receive(self._any_card)
        elif kind == events.ROUND:
            self.hands = [HandOdds() for _ in range(self.setup.players)]
            self._row, self._can_lead, self._handed = bits.EMPTY, second, False
        elif kind in (events.LAY, events.SWITCH, events.ZAP, events.NO):
            self._play(seat, step, first)
        elif kind == events.HAND:
            self.hands[seat].part_with(steps.card_spent(step))
            self._handed = True
        elif kind == events.FULL_ROW:
            self._row = bits.EMPTY
        elif kind in (events.CALL, events.SORRY):
            self.hands[seat].weigh(hand_odds.only(ANY_CARD & ~self._playable()))
        elif kind == events.GIVE:
            self._give(self.hands[seat], self.hands[first], step)
        self._opening = kind == events.LEAD

    def _play(self, seat: i64, step: i64, detail: i64) -> None:
        hand, card = self.hands[seat], i64(SWITCH) if steps.is_switch(step) else steps.card_spent(step)
        if self._handed:
            self._handed = False
        elif self._opening:
            for rival in bits.members(self._can_lead):
                self.hands[rival].weigh(hand_odds.only(ANY_CARD & ~bits.between(0, min(card, JOKER))))
            hand.part_with(card)
        else:
            likelihood = hand.weigh(self._passed_over(card)) * hand.part_with(card) * self._this_way(card, step)
            self.fit[seat] += math.log(likelihood / self._endures(card, card))
        if steps.is_switch(step):
            hand.part_with(steps.card_laid(step))
            hand.receive(hand_odds.only(bits.only(detail)))
        if step < steps.PLAY_ZAP:
            self._row = row.after_laying(self._row, step)
        elif step == steps.PLAY_ZAP:
            for _ in range(int(detail)):
                self._row = bits.minus(self._row, row.last_value(self._row))

    def _give(self, caller: HandOdds, helper: HandOdds, step: i64) -> None:
        if step == UNSEEN:
            helper.receive(caller.part_with_any(GIVEN))
            caller.weigh(KEPT)
            return
        card = step - steps.GIVE
        if self.style == BY_THE_BOOK:
            caller.weigh(vec[float]([SLIP if face < card else 1.0 for face in range(i64(FACES))]))
        caller.part_with(card)
        helper.receive(hand_odds.only(bits.only(card)))

    def _playable(self) -> i64:
        """But for a Switch in a hand that has nothing to put in."""
        playable = row.higher_than(row.last_value(self._row)) | bits.only(JOKER) | bits.only(NO)
        playable |= bits.if_so(self._row != bits.EMPTY, bits.only(SWITCH))
        return playable | bits.if_so(self.setup.can_zap(self._row == bits.EMPTY), bits.only(ZAP))

    def _passed_over(self, chosen: i64) -> vec[float]:
        playable = self._playable()
        return vec[float](
            [self._endures(chosen, face) if bits.has(playable, face) else 1.0 for face in range(i64(FACES))]
        )

    def _endures(self, chosen: i64, other: i64) -> float:
        """The chance that a card is still chosen when another could be played too."""
        if chosen == other:
            return 0.6  # either may have been the one
        if self.style == BY_THE_BOOK:
            return SLIP if other < chosen else 1.0
        if self.style != SKILFUL:
            return _ways(chosen) / (_ways(chosen) + 0.7 * _ways(other))
        if bits.has(NUMBERS, chosen) == bits.has(NUMBERS, other):
            return 0.45 if other < chosen else 0.7
        return 0.95 if chosen <= HIGHEST else 0.1

    def _this_way(self, card: i64, step: i64) -> float:
        """The chance that the card, once chosen, is played as it was."""
        if self.style != BY_THE_BOOK:
            return 1.0 / _ways(card)
        return SLIP if card == JOKER and steps.value_laid(step) != bits.lowest(row.lacking(self._row)) else 1.0


def _ways(card: i64) -> float:
    """About how many steps a playable card allows."""
    return 8.0 if card == JOKER else 3.0 if card == SWITCH else 1.0


def read(setup: Setup, happenings: vec[i64]) -> list[Reading]:
    """By style."""
    starts = [place for place in range(len(happenings)) if kind_of(happenings[place]) == events.ROUND]
    recent = happenings[starts[-ROUNDS_READ:][0] :]
    return [Reading(setup, style, recent) for style in range(i64(STYLES))]


def style_odds(readings: list[Reading], seat: i64) -> vec[float]:
    return odds.from_logarithms(vec[float]([reading.fit[seat] for reading in readings]))
