"""The network of Help!"""

from functools import lru_cache
from typing import Any

import numpy as np
from librt.vecs import vec
from mypy_extensions import i64

from spieltisch.bots.learned.layers import Array, Floats, Layers
from spieltisch.bots.learned.model import Model
from spieltisch.games.help.bot import standings
from spieltisch.games.help.bot.habits import Habits
from spieltisch.games.help.bot.inputs import (
    KNOWN,
    OUTCOMES,
    SECRETS_OF_A_HAND,
    HelpInputs,
    outcome_of,
)
from spieltisch.games.help.bot.recall import HelpRecall
from spieltisch.games.help.rules import steps
from spieltisch.games.help.rules.cards import HIGHEST, KINDS
from spieltisch.games.help.rules.options import MOST_PLAYERS
from spieltisch.games.help.rules.state import HelpState
from spieltisch.games.help.rules.steps import LAYINGS

WIDTH = 192
CRITIC_WIDTH = 128
OTHERS = MOST_PLAYERS - 1
HANDS = slice(0, OTHERS * SECRETS_OF_A_HAND)
TYPES = slice(HANDS.stop, HANDS.stop + OTHERS * KINDS)
NEWS = slice(TYPES.stop, TYPES.stop + OTHERS * KINDS)
OUTCOMES_BY_PLACES = slice(NEWS.stop, None)

SWITCHES = range(LAYINGS, steps.PLAY_ZAP)
PLAIN_STEPS = [
    *range(LAYINGS),
    steps.PLAY_ZAP,
    steps.PLAY_NO,
    *range(steps.GIVE + 1, steps.GIVE + 1 + KINDS),
    *range(steps.HAND + 1, steps.HAND + 1 + KINDS),
]


def _parts_of_steps() -> Floats:
    """Each of the 242 Switches is rare, so its logit is a sum: for the value that it takes, and for what it lays."""
    plain = len(PLAIN_STEPS)
    parts = np.zeros((plain + HIGHEST + LAYINGS, plain + len(SWITCHES)), np.float32)
    parts[:plain, :plain] = np.eye(plain)
    for column, step in enumerate(SWITCHES, plain):
        parts[[plain + steps.value_taken(step) - 1, plain + HIGHEST + step % LAYINGS], column] = 1
    return parts


class HelpModel(Model):
    known = KNOWN
    secrets = NEWS.stop + OUTCOMES
    steps = np.array([*PLAIN_STEPS, *SWITCHES])
    parts_of_steps = _parts_of_steps()
    traits = np.eye(OUTCOMES, dtype=np.float32)
    simulations = 110
    trust = 150.0

    def inputs(self, game: Any) -> HelpInputs:
        return HelpInputs(game, HelpRecall(game, game.setup), Habits(game.players))

    def think(self, layers: Layers, known: Array) -> Array:
        thoughts = layers.rectified(layers.linear("first", known, WIDTH))
        for name in ("second", "third"):
            thoughts = thoughts + layers.rectified(layers.linear(name, thoughts, WIDTH))
        return thoughts

    def policy(self, layers: Layers, thoughts: Array, known: Array) -> Array:
        parts = layers.precise(layers.linear("policy.out", thoughts, len(self.parts_of_steps)))
        return parts @ layers.constant(self.parts_of_steps)

    def beliefs(self, layers: Layers, thoughts: Array, known: Array) -> Array:
        """For each other player, by type. Then for an unknown card of each other hand, by kind."""
        return layers.precise(layers.linear("beliefs.out", thoughts, 2 * OTHERS * KINDS)).reshape(-1, 2 * OTHERS, KINDS)

    def critic(self, layers: Layers, thoughts: Array, known: Array, secrets: Array) -> Array:
        told = layers.linear("critic.hands", layers.joined(thoughts, secrets[:, : TYPES.stop]), CRITIC_WIDTH)
        told = layers.rectified(told)
        for name in ("critic.first", "critic.second"):
            told = told + layers.rectified(layers.linear(name, told, CRITIC_WIDTH))
        return layers.picked(
            layers.precise(layers.linear("critic.out", told, OUTCOMES)), secrets[:, OUTCOMES_BY_PLACES]
        )

    def truths(self, secrets: Array) -> Array:
        return secrets[:, TYPES.start : NEWS.stop].reshape(-1, 2 * OTHERS, KINDS)

    def stakes(self, states: list[HelpState]) -> Floats:
        shares = _stakes(tuple(states[0].scores), states[0].setup.target)
        return np.broadcast_to(shares, (len(states), *shares.shape))


@lru_cache(maxsize=1 << 12)
def _stakes(scores: tuple[int, ...], target: int) -> Floats:
    shares = np.zeros((len(scores), OUTCOMES), np.float32)
    for caller in range(len(scores)):
        for helper in range(caller + 1):
            # H23: a caller whom nobody can help scores alone.
            scorers = {caller} if helper == caller else {*range(len(scores))} - {caller, helper}
            after = [points + (seat in scorers) for seat, points in enumerate(scores)]
            shares[:, outcome_of(caller, helper)] = standings.chances(vec[i64](after), target)
    return shares


MODEL = HelpModel()
