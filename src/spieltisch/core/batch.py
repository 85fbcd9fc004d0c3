"""Many games that step together, and write what their actors know into flat buffers."""

from collections.abc import Iterable
from typing import Any, Final, Protocol, final

from librt.vecs import vec
from mypy_extensions import i64, u8

from spieltisch.core.errors import IllegalStep
from spieltisch.core.game import Game
from spieltisch.core.recall import Recall
from spieltisch.core.rng import Rng
from spieltisch.core.state import CHANCE, NOBODY, State
from spieltisch.core.step_list import StepList
from spieltisch.core.tensor import Tensor

MOST_DEALS: Final = 1000
AT_ONCE: Final = 64
"""So many games' rows are handed over together, while they are still in the processor's cache."""


class Rows(Protocol):
    """A flat array of the caller's, with a row for each game."""

    def __setitem__(self, where: slice, numbers: Any, /) -> None: ...


@final
class Play:
    """One game after another, waiting only where a seat has a choice.

    A batch's time goes into waiting for memory. What is kept from game to game stays in order there, and comes sooner.
    """

    def __init__(self, game: Game, chance: Rng, recall: Recall) -> None:
        self.state = game.new_state()
        self.recall = recall
        self.legal = StepList()
        self.chance = chance
        self.steps_taken: i64 = 0
        self.fetched: i64 = 0
        if not self.reach_choice():
            self.deal()

    def deal(self) -> None:
        """A game that ends before anybody has a choice is dealt again."""
        game = self.state.game
        self.recall.begin_again()
        for _ in range(MOST_DEALS):
            self.state, self.steps_taken = game.new_state(), 0
            if self.reach_choice():
                return
        raise ValueError(f"Nobody had a choice in {MOST_DEALS} games of {game!r}.")

    def fetch(self) -> None:
        """Reads what the next step needs. In so short a loop, the processor waits for several games at once."""
        history = self.state.history
        self.fetched = self.state.points[0] + self.recall.fetch(self.state)
        if history.length:
            self.fetched += history.at(0) + history.at(history.length - 1)

    def take(self, step: i64) -> None:
        self.state.perform(step)
        self.steps_taken += 1

    def reach_choice(self) -> bool:
        """Takes chance's steps and forced ones, and leaves the choices in `legal`. False if the game ends first."""
        state, legal = self.state, self.legal
        while state.to_act != NOBODY:
            if state.to_act == CHANCE:
                self.take(state.draw_chance(self.chance))
                continue
            legal.clear()
            state.offer(legal)
            if legal.length > 1:
                return True
            self.take(legal.at(0))
        return False

    def observe(self, tensor: Tensor) -> None:
        self.recall.catch_up(self.state.history)
        self.recall.write(self.state, self.state.to_act, tensor)


@final
class Batch:
    """Each game has a stream of luck to itself."""

    def __init__(self, game: Game, size: i64, rng: Rng, step_limit: i64) -> None:
        self.game = game
        self.step_limit = step_limit
        self.plays = [Play(game, Rng(rng.seed()), game.parts.recall(game)) for _ in range(size)]
        self.actors = vec[i64]([0] * size)
        self.ended: dict[int, State] = {}
        """The games that the last step ended or cut off, by their place."""
        self._tensor = Tensor()

    def step(self, chosen: Iterable[i64], observations: Rows, masks: Rows) -> None:
        """Takes one step in each game, or none if none are `chosen`, and fills the rows for their actors.

        An illegal step raises `IllegalStep` before any is taken.
        """
        steps = vec[i64](chosen)  # mypyc never frees a vec that interpreted code passes in
        for place in range(len(steps)):
            if not self.plays[place].legal.has(steps[place]):
                self.refuse(place, steps[place])
        self.ended = {}
        tensor, num_steps = self._tensor, i64(self.game.num_steps)
        for first in range(i64(0), len(self.plays), AT_ONCE):
            end = min(first + AT_ONCE, len(self.plays))
            mask = vec[u8]([0] * ((end - first) * num_steps))
            tensor.clear()
            for place in range(first, end):
                self.plays[place].fetch()
            for place in range(first, end):
                play = self._advance(place, steps[place]) if len(steps) else self.plays[place]
                self.actors[place] = play.state.to_act
                play.observe(tensor)
                play.legal.mark(mask, (place - first) * num_steps)
            numbers = tensor.buffer()
            width = len(numbers) // (end - first)
            observations[first * width : end * width] = numbers
            masks[first * num_steps : end * num_steps] = memoryview(mask)

    def refuse(self, place: int, step: object) -> None:
        """Raises the rules' own refusal of a step, with the game's place in it."""
        try:
            self.plays[place].state.copy().apply(step)
        except IllegalStep as error:
            raise type(error)(f"Game {place}: {error}", error.code, {**error.facts, "game": place}) from None

    def _advance(self, place: i64, step: i64) -> Play:
        play = self.plays[place]
        play.take(step)
        if not play.reach_choice() or play.steps_taken >= self.step_limit:
            self.ended[place] = play.state
            play.recall.catch_up(play.state.history)
            play.deal()
        return play
