"""From a fresh clone to a first move, for this checkout's last commit and beside it another."""

import argparse
import json
import os
import re
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

ROOT = Path(__file__).resolve().parents[2]
NEW_TABLE = {"game": "help", "seats": [{"name": "North"}, *[{"bot": "strong"}] * 3]}
LONGEST_SECONDS = 900

direct = build_opener(ProxyHandler({}))


def ask(url: str, body: object = None, token: str = "") -> Any:
    headers = {"Content-Type": "application/json", **({"Authorization": f"Bearer {token}"} if token else {})}
    with direct.open(Request(url, json.dumps(body).encode() if body else None, headers), timeout=60) as answer:
        return json.load(answer)


def first_move(site: str) -> None:
    direct.open(site).close()
    opened = ask(f"{site}api/tables", NEW_TABLE)
    table, token = f"{site}api/tables/{opened['id']}", opened["tokens"][0]
    while not (asked := ask(table, token=token))["prompt"]:
        time.sleep(0.05)
    ask(f"{table}/steps", {"prompt": asked["prompt"], "step": asked["legal"][0]}, token)


def measure(commit: str, scratch: Path) -> tuple[float, float]:
    """The seconds until a move has been made against `strong` bots, and until those think in machine code."""
    clone = scratch / "clone"
    subprocess.run(["git", "clone", "--quiet", ROOT, clone], check=True)
    subprocess.run(["git", "checkout", "--quiet", commit], cwd=clone, check=True)
    no_caches = os.environ | {"PIP_NO_CACHE_DIR": "1", "DENO_DIR": str(scratch / "deno")}
    command = [sys.executable, "scripts/play.py", "serve", "--port=0", f"--database=sqlite:///{scratch}/tables.db"]
    start = time.perf_counter()
    with subprocess.Popen(
        command, cwd=clone, env=no_caches, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, start_new_session=True
    ) as server:
        try:
            assert server.stdout
            site = next(found[0] for line in server.stdout if (found := re.search(rb"http://\S+", line))).decode()
            first_move(site)
            playable = time.perf_counter() - start
            while not ask(f"{site}healthz")["compiled"] and time.perf_counter() - start < LONGEST_SECONDS:
                time.sleep(0.5)
            return playable, time.perf_counter() - start
        finally:
            os.killpg(server.pid, signal.SIGKILL)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("beside", help="a commit")
    times = {}
    for commit in ("HEAD", parser.parse_args().beside):
        with tempfile.TemporaryDirectory() as scratch:
            times[commit], compiled = measure(commit, Path(scratch))
        print(f"{commit}: a first move after {times[commit]:.0f} s, compiled after {compiled:.0f} s", flush=True)
    ours, theirs = times.values()
    print(f"Ratio: {ours / theirs:.2f}")


main()
