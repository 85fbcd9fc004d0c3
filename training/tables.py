"""The batches that a network plays on, each under its own options, as if they were one."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from typing import cast

import numpy as np
from numpy.typing import NDArray
from scripted_players import FROZEN, choose

import spieltisch as st
from spieltisch.adapters.batch import BatchEnv
from spieltisch.bots.inputs import NO_OUTCOME, Inputs
from spieltisch.bots.learned.layers import Floats
from spieltisch.bots.learned.model import Model
from spieltisch.core.batch import Play

MOST_SEATS = 6
STEP_LIMIT = 4000

Integers = NDArray[np.int64]
Flags = NDArray[np.bool_]
Seating = Callable[[int, random.Random], list[int]]


@dataclass
class Turn:
    """A choice in each game. All of it is valid until that is made."""

    plays: list[Play]
    rows: Floats
    legal: Flags
    """Of the model's steps."""
    actor: Integers
    player: Integers
    """Its kind, as in scripted_players.py."""
    is_idle: Flags
    """Any step will do."""
    stakes: Floats
    """By seat and outcome."""


@dataclass
class Aftermath:
    outcome: Integers
    """`NO_OUTCOME` where the round or race goes on."""
    was_cut_off: Flags


class Room:
    """One batch, and who sits at its tables."""

    def __init__(self, model: Model, game: st.Game, size: int, seat: Seating, lot: random.Random) -> None:
        self.model, self.lot = model, lot
        self.batch = BatchEnv(game, size, lot.getrandbits(60), STEP_LIMIT, model.inputs)
        self.now = self.batch.reset()
        self.plays = self.batch.plays
        self.inputs = [cast(Inputs, play.recall) for play in self.plays]
        self.players = np.array([seat(game.players, lot) for _ in range(size)])
        self.needs_stakes = np.ones(size, np.bool_)
        self.columns = np.flatnonzero(model.steps < game.num_steps)

    def look(self, turn: Turn, places: slice) -> None:
        """Fills in its part of the turn."""
        now, legal, stakes = self.now, turn.legal[places], turn.stakes[places]
        turn.rows[places], turn.actor[places] = now.observation, now.actor
        turn.player[places] = self.players[np.arange(len(now.actor)), now.actor]
        legal[:] = False
        legal[:, self.columns] = now.mask[:, self.model.steps[self.columns]]
        turn.is_idle[places] = is_idle = ~legal.any(axis=1)
        for place in np.flatnonzero(self.needs_stakes & ~is_idle):
            stakes[place, : self.batch.game.players] = self.model.stakes([self.plays[place].state])[0]
        self.needs_stakes &= is_idle

    def play(self, turn: Turn, steps: Integers, aftermath: Aftermath, places: slice) -> None:
        steps, players, is_idle = steps[places], turn.player[places], turn.is_idle[places]
        for place in np.flatnonzero((players > FROZEN) & ~is_idle).tolist():
            steps[place] = choose(int(players[place]), self.plays[place], self.lot)
        for place in np.flatnonzero(is_idle).tolist():
            steps[place] = self.plays[place].legal.at(self.lot.randrange(self.plays[place].legal.length))
        self.now = self.batch.step(steps)
        aftermath.outcome[places] = outcome = np.array([inputs.outcome for inputs in self.inputs])
        aftermath.was_cut_off[places] = self.now.truncated
        for place in np.flatnonzero(outcome != NO_OUTCOME).tolist():
            self.inputs[place].outcome = NO_OUTCOME
        self.needs_stakes |= (outcome != NO_OUTCOME) | self.now.truncated


class Tables:
    def __init__(self, model: Model, new_room: Callable[[], Room], rooms: int) -> None:
        self.model, self.new_room = model, new_room
        self.rooms = [new_room() for _ in range(rooms)]
        size = self.rooms[0].batch.size
        self.size = size * rooms
        self.places = [slice(first, first + size) for first in range(0, self.size, size)]
        self._rows = np.empty((self.size, model.known + model.secrets), np.float32)
        self._stakes = np.zeros((self.size, MOST_SEATS, len(model.traits)), np.float32)

    def renew_a_room(self, number: int) -> None:
        self.rooms[number % len(self.rooms)] = self.new_room()

    def look(self) -> Turn:
        plays = [play for room in self.rooms for play in room.plays]
        legal = np.empty((self.size, len(self.model.steps)), np.bool_)
        actor, player = np.empty(self.size, np.int64), np.empty(self.size, np.int64)
        turn = Turn(plays, self._rows, legal, actor, player, np.empty(self.size, np.bool_), self._stakes)
        for room, places in zip(self.rooms, self.places, strict=True):
            room.look(turn, places)
        return turn

    def play(self, turn: Turn, steps: Integers) -> Aftermath:
        """`steps` count only where a network is to choose."""
        aftermath = Aftermath(np.empty(self.size, np.int64), np.empty(self.size, np.bool_))
        for room, places in zip(self.rooms, self.places, strict=True):
            room.play(turn, steps, aftermath, places)
        return aftermath
