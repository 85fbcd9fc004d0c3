"""Compiles the engine and adds it to `.venv`. It runs in a process of its own, and stops when its parent has gone."""

import os
import shutil
import sys
import threading
import time
from contextlib import suppress

import psutil
from environment import INTERRUPTED, PYTHON, ROOT, VENV, alone, get_build_tools, run, say
from package import MACHINE_CODE, add_machine_code, add_packs, machine_code, wants_compiling

SECONDS_BETWEEN_WORDS = 15
NICENESS = 10
FAILED = (
    "The engine could not be compiled, and stays interpreted. "
    "It needs a C compiler and Python's headers; SPIELTISCH_NO_COMPILE=1 saves the attempt."
)


def compile_engine() -> None:
    """From a copy of the source, which may be edited meanwhile."""
    tools, work, goal = get_build_tools(), VENV / "compiling", machine_code()
    shutil.rmtree(work, ignore_errors=True)
    for name in ("src", "building"):
        shutil.copytree(ROOT / name, work / name, ignore=shutil.ignore_patterns("__pycache__", "*.egg-info", "web"))
    for name in ("setup.py", "pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, work)
    run([str(PYTHON), "setup.py", "build_ext", "--build-lib", "made"], FAILED, {"PYTHONPATH": str(tools)}, work)
    if not (work / "made").exists():
        sys.exit(FAILED)
    with alone("setup", while_waiting=""):
        shutil.rmtree(MACHINE_CODE, ignore_errors=True)
        MACHINE_CODE.mkdir()
        (work / "made/spieltisch").rename(goal)
        add_machine_code()
    shutil.rmtree(work)


def stop_with(parent: int) -> None:
    with suppress(psutil.NoSuchProcess):
        watched = psutil.Process(parent)
        while watched.is_running() and watched.status() != psutil.STATUS_ZOMBIE:
            time.sleep(0.5)
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            child.kill()
    os._exit(INTERRUPTED)


def count_the_seconds() -> None:
    for seconds in range(SECONDS_BETWEEN_WORDS, sys.maxsize, SECONDS_BETWEEN_WORDS):
        time.sleep(SECONDS_BETWEEN_WORDS)
        say(f"Still compiling, for {seconds} seconds ...")


def main(manner: str, parent: str) -> None:
    """`manner` is `awaited`, `silent` or `background`. The last is for a server, which also needs the packs."""
    threading.Thread(target=stop_with, args=[int(parent)], daemon=True).start()
    if manner == "awaited":
        say("Compiling the engine, which takes a minute or two ...")
        threading.Thread(target=count_the_seconds, daemon=True).start()
    elif hasattr(os, "nice"):
        os.nice(NICENESS)
    is_told = manner == "background" and wants_compiling()
    if manner == "background":
        try:
            add_packs()
        except SystemExit as failure:  # the bots still get their machine code
            say(f"{failure} Offline play will be missing until the next start.")
    with alone("compiling", while_waiting=""):
        if wants_compiling():
            compile_engine()
    if is_told:
        say("The engine is compiled, and the bots now think at full strength.")


try:
    main(*sys.argv[1:])
except KeyboardInterrupt:
    sys.exit(INTERRUPTED)
