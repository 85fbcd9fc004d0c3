"""Fits the tables of a racing style to the network's play. The bots then recognise a player like it."""

import random
from collections.abc import Mapping

import torch
from house_rules import drawn_game
from torch import Tensor

import spieltisch as st
from spieltisch.bots.inputs import NO_OUTCOME
from spieltisch.bots.learned.layers import Floats
from spieltisch.bots.learned.network import Network
from spieltisch.bots.luck import Luck
from spieltisch.bots.simulations import Simulation
from spieltisch.core import slots
from spieltisch.games.uitbrekers.bot.habits import BOAT
from spieltisch.games.uitbrekers.bot.model import MODEL, SEATINGS
from spieltisch.games.uitbrekers.bot.reading import chance_of_picking
from spieltisch.games.uitbrekers.bot.sightings import sightings
from spieltisch.games.uitbrekers.bot.style import PLACES
from spieltisch.games.uitbrekers.rules.pieces import BOATS, DICE, DISCS, WHITE
from spieltisch.games.uitbrekers.rules.state import UitbrekersState

MOST_CHOICES = 400
ROUNDS = 120
NEVER = -30.0
"""As a logit."""


def without_tables(weights: Mapping[str, Floats]) -> dict[str, Floats]:
    return {name: numbers for name, numbers in weights.items() if not name.startswith("imitation.")}


def tables(weights: dict[str, Floats], races: int, seed: int) -> dict[str, Floats]:
    """By the likelihood that `reading.py` goes by."""
    bet, boarded, places, *sets = torch.tensor(_choices(Network(MODEL, weights), races, seed)).T
    free, pullable, chosen = (each[:, None] >> torch.arange(DICE) & 1 == 1 for each in sets)
    place = places[:, None] >> slots.WIDTH * torch.arange(DISCS) & 2**slots.WIDTH - 1
    boat = torch.from_numpy(SEATINGS).reshape(-1, DISCS, BOATS).argmax(dim=2)[bet]
    entries, is_take = (boarded[:, None] * PLACES + place) * BOATS + boat, free.any(dim=1)

    logits = torch.zeros(2, len(BOAT), requires_grad=True)
    optimiser = torch.optim.Adam([logits], 0.15)
    for _ in range(ROUNDS):
        pushes = logits[0, entries[is_take]].masked_fill(~free[is_take, :DISCS], NEVER)
        pulls = logits[1, entries].masked_fill(~pullable[:, :DISCS], NEVER)
        white = pulls[is_take].logsumexp(dim=1).clamp(min=-5)
        loss = _surprise(pushes, chosen[is_take, :DISCS]) + _surprise(pulls[~is_take], chosen[~is_take, :DISCS])
        loss += (torch.nn.functional.softplus(white) - white * chosen[is_take, WHITE]).sum()
        (loss + 0.1 * logits.square().sum()).backward()  # type: ignore[no-untyped-call]
        optimiser.step()
        optimiser.zero_grad()
    return dict(zip(("imitation.pushes", "imitation.pulls"), logits.detach().numpy(), strict=True))


def _surprise(logits: Tensor, chosen: Tensor) -> Tensor:
    weights, counts, surprise = logits.exp(), chosen.sum(dim=1), torch.zeros(())
    for count in (1, 2, 3):
        some, picked = weights[counts == count], chosen[counts == count]
        chances = chance_of_picking(list(some[picked].reshape(-1, count).T), (some * ~picked).sum(dim=1), 0, 0.0)
        surprise = surprise - chances.log().sum()
    return surprise


def _choices(network: Network, races: int, seed: int) -> list[tuple[int, ...]]:
    """Each with the bet of the seat that made it."""
    lot, chance, playing = random.Random(seed), st.Rng(seed), []
    for _ in range(races):
        game = st.load("uitbrekers", **{**drawn_game("uitbrekers", lot).options, "races": 1})
        playing.append(Simulation(game.new_state(), MODEL.inputs(game), Luck(chance)))
        playing[-1].reach_choice()
    states = [each.state for each in playing]
    for _ in range(MOST_CHOICES):
        if playing := [each for each in playing if each.inputs.outcome == NO_OUTCOME]:
            network.play_on(playing)
    return [
        (state.bets[seat], *sighting)
        for state in states
        if isinstance(state, UitbrekersState)
        for seat, seen in enumerate(sightings(state.setup, state.history))
        for sighting in seen
    ]
