"""What a study counts in a game of Help!"""

from librt.vecs import vec
from mypy_extensions import i64

from spieltisch.core import bits
from spieltisch.core.history import History, details_of, kind_of, seat_of, step_of
from spieltisch.core.state import State
from spieltisch.games.help.rules import cards, events, steps
from spieltisch.parts.tally import Tally


def count(state: State) -> Tally:
    return tally(state.history)


def tally(history: History) -> Tally:
    seen = vec[i64]([0] * len(events.TYPES))
    jokers = zapped = leader_scored = helped_by_special = useless_switches = 0
    leader: i64 = 0
    previous: i64 = events.ROUND
    for happening in history.events:
        kind, detail = kind_of(happening), details_of(happening)[0]
        seen[kind] += 1
        if kind in (events.LAY, events.SWITCH, events.ZAP, events.NO):
            is_joker = steps.card_spent(step_of(happening)) == cards.JOKER
            jokers += is_joker
            if previous == events.CALL:
                helped_by_special += is_joker or kind != events.LAY
            if kind == events.ZAP:
                zapped += int(detail)
        elif kind == events.HAND:
            helped_by_special += steps.card_spent(step_of(happening)) > cards.HIGHEST
        elif kind == events.SORRY:
            useless_switches += previous == events.GIVE
        elif kind == events.LEAD:
            leader = seat_of(happening)
        elif kind == events.ROUND_END:
            leader_scored += bits.has(detail, leader)
        previous = kind

    rounds, calls, helped = seen[events.ROUND], seen[events.CALL], seen[events.GIVE] - useless_switches
    played = seen[events.LAY] + seen[events.SWITCH] + seen[events.ZAP] + seen[events.NO]
    counted = Tally(turns=played - helped + calls + seen[events.PASS])  # a helper's card is part of the caller's turn
    counted.average("Rounds per game", rounds)
    counted.average("Turns per round", counted.turns, rounds)
    counted.share("Rounds in which the leader scores", leader_scored, rounds)
    counted.average("Calls for help per game", calls)
    counted.share("Calls that are helped", helped, calls)
    counted.share("Calls that end in a sorry", seen[events.SORRY], calls)
    counted.share("Calls with nobody to ask", calls - helped - seen[events.SORRY], calls)
    counted.share("Help given with a special card", helped_by_special - useless_switches, helped)
    counted.average("Jokers played per game", jokers)
    counted.average("Switches played per game", seen[events.SWITCH])
    counted.average("Zaps played per game", seen[events.ZAP])
    counted.average("No! cards played per game", seen[events.NO])
    counted.average("Cards removed per Zap", zapped, seen[events.ZAP])
    counted.average("Rows filled per game", seen[events.FULL_ROW])
    counted.average("Reshuffles per game", seen[events.RESHUFFLE])
    return counted
