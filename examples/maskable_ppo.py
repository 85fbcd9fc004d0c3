"""Trains Stable-Baselines3's MaskablePPO against three `random` bots. Needs `pip install sb3-contrib`."""

import sys

from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.evaluation import evaluate_policy
from stable_baselines3.common.env_util import make_vec_env

from spieltisch.adapters.gymnasium import register

STEPS = 100_000
GAMES = 2000

tables = make_vec_env(register(sys.argv[1]), n_envs=8, seed=1, env_kwargs={"opponents": "random"})
model = MaskablePPO("MultiInputPolicy", tables, n_steps=256, batch_size=512, n_epochs=4, learning_rate=1e-3, seed=1)
print(f"Before: wins {evaluate_policy(model, tables, GAMES, deterministic=False)[0]:.1%}")
model.learn(STEPS)
print(f"After {STEPS:,} steps: wins {evaluate_policy(model, tables, GAMES)[0]:.1%}")
