"""What a step is worth at a glance, to someone who sees only their own hand and the table.

A step has a few traits, such as the row and the best cards that it leaves. Each trait has a weight, fitted by
training/help.py, and their sum is the step's worth in points of this round.
"""

from typing import Final

from mypy_extensions import i64

from spieltisch.bots.weights import as_numbers, read_thousandths
from spieltisch.core import bits
from spieltisch.core.step_list import StepList
from spieltisch.games.help.rules import cards, row, steps
from spieltisch.games.help.rules.cards import JOKER, NUMBERS
from spieltisch.games.help.rules.state import GIVING, HANDING, HELPING, PLAYING, HelpState

Traits = tuple[i64, i64, i64, i64, i64, i64, i64]

# Where the weights of each trait begin. A value, 0 for none, takes 12 places, and a card 16.
_BY_ROOM: Final = 0
_BY_BEST: Final = _BY_ROOM + 2 * 3 * 4 * 12
_BY_SECOND: Final = _BY_BEST + 2 * 3 * 12 * 12
_BY_NOS: Final = _BY_SECOND + 3 * 3 * 12
_BY_SPENT: Final = _BY_NOS + 2 * 8 * 12
_BY_GAINED: Final = _BY_SPENT + 3 * 3 * 16
_BY_SPECIALS: Final = _BY_GAINED + 16
TRAITS: Final = _BY_SPECIALS + 3 * 16

THOUSANDTHS: Final = read_thousandths("spieltisch.games.help.bot")
WEIGHTS: Final = as_numbers(THOUSANDTHS)


def best(state: HelpState, legal: StepList) -> i64:
    chosen, most = legal.at(0), -1e9
    for place in range(legal.length):
        step = legal.at(place)
        if (seems := worth(state, step)) > most:
            chosen, most = step, seems
    return chosen


def worth(state: HelpState, step: i64) -> float:
    a, b, c, d, e, f, g = traits(state, step)
    return WEIGHTS[a] + WEIGHTS[b] + WEIGHTS[c] + WEIGHTS[d] + WEIGHTS[e] + WEIGHTS[f] + WEIGHTS[g]


def traits(state: HelpState, step: i64) -> Traits:
    """For a step that plays, gives or hands over a card."""
    spent, gained, kept = _trade(state, step)
    left = _row_left(state, step)
    last = row.last_value(left)
    height = last // 4  # low, middle or high
    room = min(state.setup.row_length - bits.size(left), 4) - 1
    numbers, specials = cards.kinds(kept) & NUMBERS, min(cards.specials(kept), 2)
    highest = row.last_value(numbers)
    second = highest if highest and cards.count(kept, highest) > 1 else row.last_value(bits.minus(numbers, highest))
    helping, giving = i64(state.phase in (HELPING, HANDING)), i64(state.phase == GIVING)
    return (
        _BY_ROOM + ((helping * 3 + specials) * 4 + room) * 12 + last,
        _BY_BEST + ((helping * 3 + specials) * 12 + highest) * 12 + last,
        _BY_SECOND + (height * 3 + specials) * 12 + second,
        _BY_NOS + (helping * 8 + _nos_around(state, step)) * 12 + last,
        _BY_SPENT + ((helping + 2 * giving) * 3 + height) * 16 + spent,
        _BY_GAINED + gained,
        _BY_SPECIALS + height * 16 + (cards.kinds(kept) >> JOKER),
    )


def _trade(state: HelpState, step: i64) -> tuple[i64, i64, i64]:
    """The card that leaves the hand, the one that a Switch brings or 0, and the hand that is left."""
    hand, spent = state.hands[state.to_act], steps.card_spent(step)
    if state.phase == PLAYING:
        hand += cards.one(state.handed)
    if not steps.is_switch(step):
        return spent, 0, hand - cards.one(spent)
    gained = row.card_at(steps.value_taken(step), state.jokers)
    return spent, gained, hand - cards.one(spent) - cards.one(cards.SWITCH) + cards.one(gained)


def _row_left(state: HelpState, step: i64) -> i64:
    if steps.is_handing(step) and (card := steps.card_spent(step)) not in (JOKER, cards.SWITCH, cards.NO):
        step = i64(steps.PLAY_ZAP) if card == cards.ZAP else steps.play(card)  # the caller has no choice
    if step < steps.PLAY_ZAP:
        left = row.after_laying(state.row, step)
        return bits.if_so(bits.size(left) < state.setup.row_length, left)
    if step == steps.PLAY_ZAP:
        return bits.if_so(not state.setup.zap_closes_row, bits.minus(state.row, row.last_value(state.row)))
    return state.row


def _nos_around(state: HelpState, step: i64) -> i64:
    """Whether a No! will lie before this seat, before the next to play, and before the one that would help it."""
    after = state.neighbour(state.player, state.clockwise())
    before = state.neighbour(state.to_act, not state.clockwise())
    nos = state.behind_no
    return i64(step == steps.PLAY_NO) + 2 * i64(bits.has(nos, after)) + 4 * i64(bits.has(nos, before))
