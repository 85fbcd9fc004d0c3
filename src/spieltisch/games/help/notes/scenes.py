"""Plays a record through by the rules, with a guess for each unseen card, and keeps the guesses out of sight."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import cast

from spieltisch.core.game import Game
from spieltisch.core.history import history_of, kind_of, seat_of
from spieltisch.core.state import CHANCE
from spieltisch.games.help.rules import cards, events
from spieltisch.games.help.rules.state import DEALING, GIVING, LOT, HelpState
from spieltisch.games.help.rules.view import HelpView
from spieltisch.parts.follower import UNKNOWN, Scene


@dataclass(frozen=True)
class Ending(Scene):
    """The end of the game, at which the engine shows every hand."""

    unshown: frozenset[int] = frozenset()

    def view(self, seat: int | None) -> HelpView:
        view = cast(HelpView, self.state.view(seat))
        view.hands = [None if owner in self.unshown else hand for owner, hand in enumerate(view.hands)]
        view.history = history_of(
            event
            for event in view.history.events
            if kind_of(event) != events.SHOW or seat_of(event) not in self.unshown
        )
        return view


def of(game: Game, rounds: list[tuple[list[str], tuple[int, ...]]]) -> Iterator[Scene]:
    """Each round comes as its steps, and the cards that were not seen."""
    state = cast(HelpState, game.new_state())
    yield Scene(state)
    for steps, unseen in rounds:
        guesses, hidden = iter(unseen), set[int]()
        take = state.apply if unseen else state.perform  # without a guess, the follower has checked these very steps
        for step in steps:
            verb, *rest = step.split()
            was_dealing = state.phase == DEALING
            if rest == [UNKNOWN]:
                hidden |= {state.player, state.helper} if state.phase == GIVING else {state.player}
                state.apply(state.parse(f"{verb} {cards.name(next(guesses))}"))
            elif verb == "show":
                hidden.discard(int(rest[0]))
            elif verb != "tie" and (verb != "lead" or state.phase == LOT):
                take(state.parse(step))
            if state.is_over:
                yield Ending(state, bool(hidden), frozenset(hidden))
            elif hidden and (verb == "tie" or (was_dealing and state.phase != DEALING)):
                yield Scene(_before_the_lead(state, is_tie=verb == "tie"), is_guessed=True)
            else:
                yield Scene(state, bool(hidden))


def _before_the_lead(state: HelpState, is_tie: bool) -> HelpState:
    """A deal's last event is its tie or its leader, which only the guess has settled."""
    waiting = cast(HelpState, state.copy())
    waiting.enter(LOT, CHANCE)
    if not is_tie:
        waiting.history = history_of(list(state.history.events)[:-1])
    return waiting
