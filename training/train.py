"""Trains the games' networks by self-play, into a folder of checkpoints. See docs/training.md."""

import argparse
import gc
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from pathlib import Path

import torch
from run import Plan, Run

ROOT = Path(__file__).resolve().parent.parent
PLANS = {
    "help": Plan(game="help", millions=45, games=4096, rate=0.0015, temperature=0.12),
    "uitbrekers": Plan(game="uitbrekers", millions=30, games=2048, rate=0.003, temperature=0.15),
}


def train(plan: Plan, checkpoints: Path, installs: bool) -> None:
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    gc.set_threshold(200_000)  # simulations come and go by the thousand, and form no circles
    run = Run(plan, checkpoints)
    run.train()
    if installs:
        run.write_weights(ROOT / f"src/spieltisch/games/{plan.game}/bot/weights.npz")


def main() -> None:
    parser = argparse.ArgumentParser(
        description="Trains the bots' networks, each on a core of its own. Run again, it carries on.",
        argument_default=argparse.SUPPRESS,
    )
    parser.add_argument("--game", choices=PLANS, action="append", help="default: both")
    parser.add_argument("--millions", type=float, help="of steps")
    parser.add_argument("--games", type=int, help="that are played at once")
    parser.add_argument("--rate", type=float, help="of learning, at its highest")
    parser.add_argument("--temperature", type=float, help="at the start")
    parser.add_argument("--seed", type=int)
    parser.add_argument("--bfloat16", action="store_true", help="quicker on some processors, and slower on others")
    parser.add_argument("--further", action="store_true", help="start from the installed weights, and not from nothing")
    parser.add_argument("--exploit", action="store_true", help="learn to beat the installed weights, and keep those")
    weights = parser.add_mutually_exclusive_group()
    weights.add_argument("--install", action="store_true", default=False, help="replace the package's weights")
    weights.add_argument("--keep-weights", action="store_false", dest="install", help="do not, which is the default")
    parser.add_argument("--checkpoints", type=Path, default=ROOT / "checkpoints", help="a folder for this run")
    asked = vars(parser.parse_args())
    names, checkpoints, installs = asked.pop("game", PLANS), asked.pop("checkpoints"), asked.pop("install")
    plans = [replace(PLANS[name], **asked) for name in names]
    checkpoints.mkdir(parents=True, exist_ok=True)
    with ProcessPoolExecutor(len(plans)) as cores:
        for run in [cores.submit(train, plan, checkpoints, installs and not plan.exploit) for plan in plans]:
            run.result()


if __name__ == "__main__":
    main()
