"""Trains a small masked policy with NumPy alone, and is that policy as a bot.

    python examples/train_policy.py help
    spieltisch arena help --bots examples/train_policy.py:Trained,random,random,random

The weights go to GAME-policy.npz in the current folder, which is where the bot looks for them.
"""

import argparse
from functools import cache

import numpy as np
from numpy.typing import NDArray

import spieltisch as st
from spieltisch.adapters.gymnasium import LearnerEnv, env, observe

Array = NDArray[np.float64]
Weights = dict[str, Array]

HIDDEN = 64
GAMES_PER_UPDATE = 50
LEARNING_RATE = 0.01


def forward(weights: Weights, seen: Array, mask: Array) -> tuple[Array, Array]:
    """The hidden layer and each action's probability, for one observation or for many. A forbidden action gets 0."""
    hidden = np.tanh(seen @ weights["first"])
    logits = np.where(mask, hidden @ weights["second"] + weights["bias"], -np.inf)
    odds = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return hidden, odds / odds.sum(axis=-1, keepdims=True)


def gradient(weights: Weights, seen: Array, masks: Array, actions: list[int], advantages: Array) -> Weights:
    """REINFORCE: makes the actions of a game that went better than usual more likely."""
    hidden, probabilities = forward(weights, seen, masks)
    at_logits = (np.eye(masks.shape[1])[actions] - probabilities) * advantages[:, None]
    at_hidden = at_logits @ weights["second"].T * (1 - hidden**2)
    return {"first": seen.T @ at_hidden, "second": hidden.T @ at_logits, "bias": at_logits.sum(axis=0)}


def practise(table: LearnerEnv, weights: Weights, rng: np.random.Generator) -> tuple[Weights, float]:
    """Plays some games. Returns the gradient, and the share of them that it won."""
    seen, masks, actions, games, rewards = [], [], [], [], []
    for game in range(GAMES_PER_UPDATE):
        (observation, _), done = table.reset(), False
        while not done:
            probabilities = forward(weights, observation["observation"], observation["action_mask"])[1]
            actions.append(int(rng.choice(len(probabilities), p=probabilities)))
            seen.append(observation["observation"])
            masks.append(observation["action_mask"])
            games.append(game)
            observation, reward, terminated, truncated, _ = table.step(actions[-1])
            done = terminated or truncated
        rewards.append(reward)
    advantages = (np.array(rewards) - np.mean(rewards))[games]
    return gradient(weights, np.array(seen), np.array(masks), actions, advantages), float(np.mean(rewards))


def train(name: str, games: int, seed: int) -> Weights:
    table, rng = env(name, opponents="random"), np.random.default_rng(seed)
    inputs, outputs = len(table.reset(seed=seed)[0]["observation"]), table.game.num_steps
    weights = {"first": rng.normal(0, 0.3, (inputs, HIDDEN)), "second": np.zeros((HIDDEN, outputs))}
    weights["bias"] = np.zeros(outputs)
    squares = {layer: np.zeros_like(values) for layer, values in weights.items()}
    won = []
    for update in range(1, games // GAMES_PER_UPDATE + 1):
        slopes, share = practise(table, weights, rng)
        for layer, slope in slopes.items():  # RMSProp
            squares[layer] = 0.99 * squares[layer] + 0.01 * slope**2
            weights[layer] += LEARNING_RATE * slope / (np.sqrt(squares[layer] / (1 - 0.99**update)) + 0.01)
        won.append(share)
        if update % 40 == 0:
            print(f"{update * GAMES_PER_UPDATE} games: it won {np.mean(won[-40:]):.1%} of the latest", flush=True)
    return weights


@cache
def saved_weights(name: str) -> Weights:
    """The arena makes a new bot for every game, so the file is read here, once."""
    return dict(np.load(f"{name}-policy.npz"))


class Trained:
    def choose(self, view: st.View) -> int:
        observation = observe(view)
        weights = saved_weights(view.game.name)
        return int(forward(weights, observation["observation"], observation["action_mask"])[1].argmax())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Trains a policy against random bots.")
    parser.add_argument("game")
    parser.add_argument("--games", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    np.savez(f"{given.game}-policy.npz", allow_pickle=False, **train(given.game, given.games, given.seed))
