"""Many games that step together, and write what their actors know into flat buffers."""

from typing import Final, final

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


@final
class Play:
    """One game, which waits only where a seat has a choice."""

    def __init__(self, game: Game, chance: Rng) -> None:
        recall = game.parts.recall
        self.state = game.new_state()
        self.recalls: list[Recall] = [recall(game, seat) for seat in range(game.players)]
        self.chance = chance
        self.steps_taken: i64 = 0

    def take(self, step: i64) -> None:
        self.state.perform(step)
        self.steps_taken += 1

    def reach_choice(self, legal: StepList) -> bool:
        """Takes chance's steps and forced ones, and leaves the choices in `legal`. False if the game ends first."""
        state = self.state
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

    def observe(self, seat: i64, tensor: Tensor) -> None:
        recall = self.recalls[seat]
        recall.catch_up(self.state.history)
        recall.write(self.state, tensor)


@final
class Batch:
    """Each game has a stream of luck to itself. The buffers have a row for each game, and each step fills them anew."""

    def __init__(self, game: Game, size: i64, rng: Rng, step_limit: i64) -> None:
        self.game = game
        self.step_limit = step_limit
        self.actors = vec[i64]([0] * size)
        self.observations = Tensor()
        self.masks = vec[u8]([0] * (size * game.num_steps))
        self.ended: dict[int, State] = {}
        """The games that the last step ended or cut off, by their place."""
        self.plays: list[Play] = []
        self._num_steps: i64 = game.num_steps
        self._legal = StepList()
        for place in range(size):
            self.plays.append(self._new_play(Rng(rng.seed())))
            self._show(place)

    def step(self, steps: vec[i64]) -> None:
        """Takes one step in each game, or else raises `IllegalStep` and takes none."""
        for place in range(len(steps)):
            if not (0 <= steps[place] < self._num_steps and self.masks[place * self._num_steps + steps[place]]):
                self.refuse(place, steps[place])
        self.observations.clear()
        self.masks = vec[u8]([0] * len(self.masks))
        self.ended = {}
        for place in range(len(steps)):
            play = self.plays[place]
            play.take(steps[place])
            if not play.reach_choice(self._legal) or play.steps_taken >= self.step_limit:
                self.ended[place] = play.state
                self.plays[place] = self._new_play(play.chance)
            self._show(place)

    def refuse(self, place: int, step: object) -> None:
        """Raises the rules' own refusal of a step, with the game's place in it."""
        try:
            self.plays[place].state.copy().apply(step)
        except IllegalStep as error:
            raise type(error)(f"Game {place}: {error}", error.code, {**error.facts, "game": place}) from None

    def _new_play(self, chance: Rng) -> Play:
        """A game that ends before anybody has a choice is dealt again."""
        for _ in range(MOST_DEALS):
            play = Play(self.game, chance)
            if play.reach_choice(self._legal):
                return play
        raise ValueError(f"Nobody had a choice in {MOST_DEALS} games of {self.game!r}.")

    def _show(self, place: i64) -> None:
        play = self.plays[place]
        self.actors[place] = play.state.to_act
        play.observe(play.state.to_act, self.observations)
        self._legal.mark(self.masks, place * self._num_steps)
