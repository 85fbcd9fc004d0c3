"""Follows a game of Help! in which some cards were not seen.

Besides the engine's steps and their `?`, such a record has `lead` after every deal, since the cards no longer say who
leads. `tie` may come before it, and `show` gives a hand at the game's end.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from functools import cache
from itertools import chain, pairwise
from typing import Self, cast

from spieltisch.core import bits
from spieltisch.core.errors import IllegalStep, Objection, refused_step
from spieltisch.core.game import Game
from spieltisch.core.history import NO_SEAT, kind_of
from spieltisch.core.state import CHANCE
from spieltisch.core.view import View
from spieltisch.games.help.notes import scenes
from spieltisch.games.help.notes.clues import Clue, Lacks, Leads, Loses, Stock
from spieltisch.games.help.notes.grammar import HelpGrammar
from spieltisch.games.help.notes.placeholder_hands import PlaceholderHands
from spieltisch.games.help.notes.puzzle import Puzzle, Tangled, solution
from spieltisch.games.help.rules import cards, events, steps
from spieltisch.games.help.rules.state import DEALING, DRAWING, GIVING, LOT, TURN, HelpState
from spieltisch.parts.follower import UNKNOWN, Follower, Scene, Secret, Unfollowable, cannot_show, unfollowable
from spieltisch.parts.grammar import Said

LONGEST_ROUND = 1000
WHY_IMPOSSIBLE = {
    "card": "after what came before, that hand cannot hold what it takes",
    "stuck": "after what came before, that hand must hold a card that fits (H18, H22)",
    "pile": "after what came before, that card cannot be in the pile",
    "lead": "it does not agree with the lowest number leading (H6, H7)",
}
TOO_TANGLED = "this round is too long or too tangled to check with so many cards unknown"


class HelpFollower(Follower[HelpState]):
    grammar = HelpGrammar

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.hands = PlaceholderHands(self.state)
        self.clues: list[tuple[Clue, ...]] = []  # by step
        self.round_starts = [0]
        self.awaits_leader = False
        self.shown: set[int] = set()

    def spelled(self, words: list[str]) -> str | None:
        match [word for word in words if word != ","]:
            case ["draw" | "give", "?"] | ["tie"] as said:
                return " ".join(said)
            case ["show", seat, *hand] if hand and set(hand) <= set(cards.NAMES) and self.spelled(["lead", seat]):
                return " ".join(["show", seat, *sorted(hand, key=cards.NAMES.index)])
            case ["play", "joker" | "switch" | "zap" | "no" as special, *rest]:
                return super().spelled([special, *rest])
        return super().spelled(words)

    def secret(self) -> Secret | None:
        state = self.state
        if state.phase in (DEALING, DRAWING):
            return Secret("draw", frozenset({state.player}))
        return Secret("give", frozenset({state.player, state.helper})) if state.phase == GIVING else None

    def seat(self) -> int | None:
        return self.state.player if self.secret() else None if self.awaits_leader else super().seat()

    def parties(self, step: str) -> set[int]:
        state = cast(HelpState, self.state.sketch())
        if step == "help" and state.phase == TURN:
            state.call_for_help()
        return set() if state.helper == NO_SEAT else {state.player, state.helper}

    def meant(self, said: Said) -> list[str]:
        return [] if said.is_implied and self.steps[-1:] == [*said.steps] else super().meant(said)

    def could_be(self, step: str) -> bool:
        if secret := self.secret():
            return step.startswith(secret.verb)
        if self.seat() is None:
            return False
        if step in ("help", "sorry"):
            return (step == "help") == (self.state.phase == TURN)
        return self.state.game.notation.find(step) in self.hands.candidates()

    def legal(self) -> list[str]:
        state = self.state
        if self.awaits_leader:
            candidates = [steps.LEAD + seat for seat in bits.members(state.can_lead)]
        elif self.hands.hidden and state.to_act == CHANCE:
            candidates = [steps.DRAW + card for card in bits.members(cards.ANY_CARD)]
        elif state.to_act in self.hands.hidden:
            candidates = self.hands.candidates()
        else:
            return super().legal()
        allows = cache(Puzzle(self._clues_between(self.round_starts[-1], len(self.steps))).allows)
        return [step for step in map(state.spell, candidates) if self._could_take(step, allows)]

    def take(self, step: str) -> None:
        this_round = self.state.round
        self.clues.append(tuple(self._taken(step)))
        self.steps.append(step)
        if self.state.round != this_round:
            self.hands = PlaceholderHands(self.state)
            self.round_starts.append(len(self.steps))

    def first_fault(self) -> tuple[int, Unfollowable] | None:
        for start, end in pairwise([*self.round_starts, len(self.steps)]):
            if self._trouble(start, end):
                place = bisect_left(range(end), True, start, key=lambda last: bool(self._trouble(start, last + 1)))
                if self._trouble(start, place + 1) == "tangled":
                    return place, unfollowable(self.steps[place], TOO_TANGLED, "tangled")
                return place, _impossible(self.steps[place], self._why(place))
        return None

    def scenes(self) -> Iterator[Scene]:
        rounds = pairwise([*self.round_starts, len(self.steps)])
        guesses = [(self.steps[start:end], self._solution(start, end) or ()) for start, end in rounds]
        return scenes.of(self.state.game, guesses)

    def transcribe(self, view: View) -> list[str]:
        told: list[str] = []
        hands: dict[int, list[str]] = {}
        for event in map(view.event_to_json, view.history.events):
            if event["type"] in ("tie", "lead"):
                told.append("tie" if event["type"] == "tie" else f"lead {event['seat']}")
            elif event["type"] == "show" and event["seat"] != view.seat:
                hands.setdefault(event["seat"], []).append(event["card"])
            elif "step" in event:
                told.append(event["step"] or f"{'give' if event['type'] == 'give' else 'draw'} {UNKNOWN}")
        return told + [f"show {seat} {' '.join(hand)}" for seat, hand in hands.items()]

    def fork(self) -> Self:
        twin = super().fork()
        twin.hands = self.hands.at(twin.state)
        return twin

    # A step and its clues

    def _taken(self, step: str) -> list[Clue]:
        verb = step.partition(" ")[0]
        if self.awaits_leader:
            return self._lot(step)
        if verb == "show":
            return self._show(step)
        if verb == "tie" or (verb == "lead" and self.state.phase != LOT):
            self._confirm_lead(step)
            return []
        if not self.hands.hidden and not step.endswith(UNKNOWN):
            self.apply(self.state.parse(step), step)
            return []
        if verb == "draw":
            return self._draw(step)
        if step.endswith(UNKNOWN) and self.state.phase == GIVING:
            return self.hands.give_unseen()
        return self._choose(step)

    def _draw(self, step: str) -> list[Clue]:
        state, was_dealing = self.state, self.state.phase == DEALING
        state.pile = self.hands.stock()
        card = None if step.endswith(UNKNOWN) else state.parse(step) - steps.DRAW
        if card or state.phase not in (DEALING, DRAWING):
            self._check(steps.DRAW + (card or cards.JOKER), step)
        clues = self.hands.draw(card)
        self.awaits_leader = was_dealing and state.phase != DEALING
        return clues

    def _choose(self, step: str) -> list[Clue]:
        if len(self.steps) - self.round_starts[-1] >= LONGEST_ROUND:
            raise unfollowable(step, TOO_TANGLED, "tangled")
        number = self.state.parse(step.replace(UNKNOWN, "joker"))  # a `give ?` here is illegal with any card
        is_hidden = self.state.to_act in self.hands.hidden
        if is_hidden:
            self.hands.lend_for(number)
        self._check(number, step)
        if is_hidden and not all(cards.holds(self.hands.stock(), card) for card in self.hands.needs(number)):
            raise _impossible(step, "card")
        return self.hands.choose(number)

    def _lot(self, step: str) -> list[Clue]:
        can_lead = bits.members(self.state.can_lead)
        if step == "tie" and self.steps[-1] != "tie":
            return [self.hands.lead_clue(tuple(can_lead), is_tie=True)]
        if not step.startswith("lead"):
            raise unfollowable(step, "first say who leads, as in 'lead 0'", "no_leader")
        leader = self.state.parse(step) - steps.LEAD
        if leader not in can_lead:
            words = f"only seat {' or '.join(map(str, can_lead))} can lead this round (H6)"
            raise refused_step(step, Objection(words, "cannot_lead", rule="H6", seats=can_lead))
        self.awaits_leader = False
        return self.hands.lead(leader)

    def _confirm_lead(self, step: str) -> None:
        """Where the cards say who leads, a record may say so too."""
        state = self.state
        just_dealt = bool(self.steps) and self.steps[-1].startswith("draw")
        if not just_dealt or kind_of(state.history.events[-1]) not in (events.LEAD, events.TIE):
            self._check(steps.LEAD if step == "tie" else state.parse(step), step)
        if step != ("tie" if state.phase == LOT else f"lead {state.player}"):
            raise _impossible(step, "lead")

    def _show(self, step: str) -> list[Clue]:
        _, number, *names = step.split()
        state, seat, hand = self.state, int(number), [cards.NAMES.index(name) + 1 for name in names]
        if not state.is_over:
            raise cannot_show(step, "hands are shown only when the game is over")
        if seat >= state.game.players or seat in self.shown:
            raise cannot_show(step, f"seat {seat} has no hand that is yet to be shown")
        if len(hand) != cards.size(state.hands[seat]):
            raise cannot_show(step, f"that hand has {cards.size(state.hands[seat])} cards")
        if seat not in self.hands.hidden and hand != cards.spread(state.hands[seat]):
            raise _impossible(step, "card")
        self.shown.add(seat)
        return [Loses(seat, card) for card in hand if seat in self.hands.hidden]

    def _check(self, number: int, step: str) -> None:
        if number not in self.state.legal_steps():
            self.apply(number, step)

    # The search

    def _could_take(self, step: str, allows: Callable[[tuple[Clue, ...]], bool]) -> bool:
        try:
            return allows(tuple(self.fork()._taken(step)))
        except IllegalStep:
            return False
        except Tangled:
            return True

    def _clues_between(self, start: int, end: int) -> tuple[Clue, ...]:
        return tuple(chain.from_iterable(self.clues[start:end]))

    def _solution(self, start: int, end: int) -> tuple[int, ...] | None:
        clues = self._clues_between(start, end)
        return solution(clues) if clues else ()

    def _trouble(self, start: int, end: int) -> str | None:
        try:
            return "impossible" if self._solution(start, end) is None else None
        except Tangled:
            return "tangled"

    def _why(self, place: int) -> str:
        if self.steps[place] in ("help", "sorry"):
            return "stuck"
        kinds = {type(clue) for clue in self.clues[place]}
        return "lead" if kinds & {Leads, Lacks} else "pile" if Stock in kinds else "card"


def _impossible(step: str, why: str) -> Unfollowable:
    return unfollowable(step, WHY_IMPOSSIBLE[why], "impossible", why=why)
