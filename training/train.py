"""Trains the games' networks, into a folder of checkpoints. See docs/research/training.md."""

import argparse
import shutil
from dataclasses import replace
from pathlib import Path

from plan import PLANS
from run import Run

ROOT = Path(__file__).resolve().parent.parent


def main() -> None:
    parser = argparse.ArgumentParser(
        description="Trains the bots' networks, one after the other. Run again, it carries on.",
        argument_default=argparse.SUPPRESS,
    )
    parser.add_argument("--game", choices=PLANS, action="append", help="default: both")
    parser.add_argument("--millions", type=float, help="of steps")
    parser.add_argument("--games", type=int, help="that each generator plays at once")
    parser.add_argument("--cores", type=int, help="default: all")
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
    checkpoints.mkdir(parents=True, exist_ok=True)
    for name in names:
        run = Run(replace(PLANS[name], **asked), checkpoints)
        run.train()
        if installs and not run.plan.exploit:
            shutil.copyfile(run.weights_file, ROOT / f"src/spieltisch/games/{name}/bot/weights.npz")


if __name__ == "__main__":
    main()
