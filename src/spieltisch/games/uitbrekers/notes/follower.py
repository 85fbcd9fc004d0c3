"""Follows a game of De Uitbrekers in which some bets were not seen. No step rules a bet out.

Such a record has a `show` for each of those after the race. And in any record, a throw's dice may come in any order.
"""

from collections.abc import Iterator
from itertools import permutations

from spieltisch.core import bits
from spieltisch.core.errors import UnreadableStep
from spieltisch.core.game import Game
from spieltisch.core.state import CHANCE
from spieltisch.core.view import View
from spieltisch.games.uitbrekers.notes.grammar import BARE_ROLL, MOVE_ALL, UitbrekersGrammar
from spieltisch.games.uitbrekers.rules import steps
from spieltisch.games.uitbrekers.rules.bets import BETS
from spieltisch.games.uitbrekers.rules.pieces import COLOURS, DISCS, PIPS
from spieltisch.games.uitbrekers.rules.state import BETTING, LOT, ROLLING, UitbrekersState
from spieltisch.parts.follower import UNKNOWN, Follower, Scene, Secret, ambiguous, cannot_show, unfollowable
from spieltisch.parts.grammar import Said

ANY_BET = 0
UNSEEN_BET = f"bet {UNKNOWN}"


class UitbrekersFollower(Follower[UitbrekersState]):
    grammar = UitbrekersGrammar

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.played: list[list[int]] = []  # by step, the engine's steps that it lets happen
        self.bet_places: dict[int, int] = {}  # by seat, of its latest bet
        self.unshown: list[int] = []
        self.early_rolls: dict[int, int] = {}  # by die
        self.is_race_over = False
        self.last_move: list[int] = []  # it scores the bets, so it waits for them
        self.waits: set[int] = set()  # the places of the steps after which it does

    def spelled(self, words: list[str]) -> str | None:
        match words:
            case ["bet", "?"]:
                return UNSEEN_BET
            case ["bet", *colours]:
                return super().spelled(["bet", *_in_boats(colours)])
            case ["show", seat, *colours] if self.spelled(["lead", seat]):
                bet = super().spelled(["bet", *_in_boats(colours)])
                return bet and bet.replace("bet", f"show {seat}")
        return super().spelled(words)

    def secret(self) -> Secret | None:
        is_due = self.state.phase == BETTING and not self._awaits_bets()
        return Secret("bet", frozenset({self.state.to_act})) if is_due else None

    def seat(self) -> int | None:
        if self._awaits_bets():
            return self.unshown[0]
        return self.state.player if self.state.phase == ROLLING else super().seat()

    def meant(self, said: Said) -> list[str]:
        if said.steps == (MOVE_ALL,):
            return self._all_moves()
        if BARE_ROLL.fullmatch(said.steps[0]):
            return self._rolls(said.steps[0].split()[1:])
        if said.is_implied and self.state.phase == ROLLING:
            return []
        if self.state.phase == LOT and said.verb == "take" and said.seat is not None:
            return [f"lead {said.seat}", *said.steps]
        return super().meant(said)

    def could_be(self, step: str) -> bool:
        if self._awaits_bets():
            return step.startswith("show") and int(step.split()[1]) in self.unshown
        return super().could_be(step)

    def legal(self) -> list[str]:
        if self._awaits_bets():
            return [self.state.spell(bet).replace("bet", f"show {self.unshown[0]}") for bet in range(BETS)]
        rolls = [steps.roll(die, pips) for die in self._dice_to_come() for pips in range(1, PIPS + 1)]
        return [self.state.spell(roll) for roll in rolls] or super().legal()

    def take(self, step: str) -> None:
        if step.startswith("show"):
            played = self._show(step)
        elif self._awaits_bets():
            words = f"the race is over, so first show the bet of seat {self.unshown[0]}"
            raise unfollowable(step, words, "not_shown", seat=self.unshown[0])
        else:
            played = self._play(ANY_BET if step == UNSEEN_BET else self.state.parse(step), step)
        if self._awaits_bets():
            self.waits.add(len(self.steps))
        self.played.append(played)
        self.steps.append(step)

    def scenes(self) -> Iterator[Scene]:
        state = self.state.game.new_state()
        yield Scene(state)
        first_guess = min([self.bet_places[seat] for seat in self.unshown], default=len(self.steps))
        for place, played in enumerate(self.played):
            for number in played:
                state.perform(number)
            if place in self.waits:
                waiting = state.copy()
                waiting.to_act = CHANCE
                yield Scene(waiting, is_guessed=True)
            else:
                yield Scene(state, is_guessed=place >= first_guess)

    def plain_steps(self) -> list[str]:
        return super().plain_steps() + [self.state.spell(roll) for roll in self.early_rolls.values()]

    def transcribe(self, view: View) -> list[str]:
        told: list[str] = []
        for event in map(view.event_to_json, view.history.events):
            if "step" in event:
                told.append(event["step"] or UNSEEN_BET)
            elif event["type"] == "reveal" and event["seat"] != view.seat:
                told.append(f"show {event['seat']} " + " / ".join(map(" ".join, event["bet"])))
        return told

    def _rolls(self, pips: list[str]) -> list[str]:
        """Numbers without colours are clear only if they cover all the dice that were taken, and are all the same."""
        dice = self._dice_to_come()
        if len(pips) != len(dice) or len(set(pips)) > 1:
            message = "Write each die's colour before its number, such as 'roll red 4, blue 1'."
            raise UnreadableStep(message, "roll_without_colours", {})
        return [self.state.spell(steps.roll(die, int(pips[0]))) for die in dice]

    def _all_moves(self) -> list[str]:
        """The coloured dice that are left, if they can all be played and their order makes no difference."""
        moves = [steps.MOVE + disc for disc in bits.members(self.state.unplayed) if disc < DISCS]
        spelled = [self.state.spell(move) for move in moves]
        endings = {self._ending(order) for order in permutations(moves)}
        if len(endings) > 1:
            raise ambiguous(spelled)
        return spelled or [self.state.spell(steps.MOVE)]

    def _ending(self, moves: tuple[int, ...]) -> str:
        """The position after these moves, as text that can be compared."""
        trial = self.state.sketch()
        for move in moves:
            if move not in trial.legal_steps():
                return f"{moves} cannot all be played"
            trial.apply(move)
        position = trial.view(None).position_to_json()
        return str((position["path"], position["boats"]))

    def _awaits_bets(self) -> bool:
        return self.is_race_over and bool(self.unshown)

    def _dice_to_come(self) -> list[int]:
        return [die for die in bits.members(self.state.unrolled) if die not in self.early_rolls]

    def _play(self, number: int, step: str) -> list[int]:
        state, seat, race = self.state, self.state.to_act, self.state.race
        if steps.ROLL <= number < steps.LEAD and steps.die_rolled(number) in self._dice_to_come():
            return self._roll(number)
        self.apply(number, step)
        if number < BETS:
            self.bet_places[seat] = len(self.steps)
            self.unshown += [seat] * (step == UNSEEN_BET)
        self.is_race_over = state.is_over or state.race != race
        if self._awaits_bets():
            self.last_move = [number]
            return []
        return [number]

    def _roll(self, number: int) -> list[int]:
        """The engine rolls in U4's order, so a die waits for those before it."""
        self.early_rolls[steps.die_rolled(number)] = number
        rolled = []
        while self.state.phase == ROLLING and self.state.next_die() in self.early_rolls:
            rolled.append(self.early_rolls.pop(self.state.next_die()))
            self.state.apply(rolled[-1])
        return rolled

    def _show(self, step: str) -> list[int]:
        _, number, boats = step.split(" ", 2)
        seat, bet = int(number), self.state.parse(f"bet {boats}")
        if not self.is_race_over:
            raise cannot_show(step, "bets are shown only when their race is over")
        if seat not in self.bet_places:
            raise cannot_show(step, f"there is no seat {seat}")
        place = self.bet_places[seat]
        if seat not in self.unshown:
            if self.played[place] != [bet]:
                raise cannot_show(step, f"the bet of seat {seat} is '{self.state.spell(self.played[place][0])}'")
            return []
        self.unshown.remove(seat)
        self.played[place] = [bet]
        return [] if self.unshown else self.last_move


def _in_boats(words: list[str]) -> list[str]:
    """A bet may have commas for its slashes, or name the seven colours in a row."""
    colours = [word for word in words if word in COLOURS]
    if "/" in words:
        return words
    if len(colours) == DISCS and words in (colours, " , ".join(colours).split()):
        return [*colours[:2], "/", *colours[2:4], "/", *colours[4:6], "/", colours[6]]
    return ["/" if word == "," else word for word in words]
