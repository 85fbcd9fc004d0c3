"""Sets up whatever is missing, and runs the checks and the tests.

With `--slow` it runs the slow tests instead. docs/develop/checks.md lists them.
With any other arguments it runs only pytest, and passes them on.
"""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from environment import (
    PROGRAMS,
    PYTHON,
    ROOT,
    alone,
    get_deno,
    install_all_extras,
    install_checkers,
    install_pytorch,
    stopping_cleanly,
)
from package import add_packs, install, start_compiling, wants_compiling
from programs import get_actionlint, get_chromium, get_compiler, get_firefox_and_webkit, get_newest_python, get_servers

from building import page

MODULE = [str(PYTHON), "-m"]
CORES = 2


class Check(NamedTuple):
    name: str
    command: "list[str]"
    folder: Path = ROOT


def main() -> None:
    is_slow = "--slow" in sys.argv
    arguments = [argument for argument in sys.argv[1:] if argument != "--slow"]
    get_compiler()
    install()
    compiling = start_compiling("silent") if wants_compiling() else None
    variables = get_tools(is_slow)
    add_packs()
    checks = [] if arguments else source_checks(is_slow)
    with ThreadPoolExecutor(CORES) as cores:
        if compiling:
            cores.submit(compiling.wait)  # it keeps one core busy, and the checks have that core afterwards
        results = cores.map(lambda check: passes(check, variables), checks)
        failed = [check.name for check, passed in zip(checks, results, strict=True) if not passed]

    pytest = [*MODULE, "pytest", *(["-m", "slow"] if is_slow else [])]
    if arguments:
        sys.exit(subprocess.call([*pytest, *arguments], cwd=ROOT, env=variables))
    # Away from CI, a machine without a compiler may still run the checks.
    demand_compiled = ["--engine=compiled"] if os.environ.get("CI") else []
    print("\n== tests", flush=True)
    workers = f"-n{CORES + 1}"  # one of them is often waiting for a browser or a server
    if subprocess.call([*pytest, workers, "--dist=loadgroup", *demand_compiled], cwd=ROOT, env=variables):
        failed.append("tests")
    if failed:
        sys.exit("\nFailed: " + "; ".join(failed))
    print("\nEvery check passed.")


def get_tools(is_slow: bool) -> "dict[str, str]":
    """Returns the environment variables with which the tests find the tools and the installed package."""
    variables = {**os.environ, "PYTHONPATH": ""}
    with alone("setup"):
        install_all_extras()
        install_checkers()
        page.install_checkers(get_deno())
        if is_slow:
            install_pytorch()
            variables["SPIELTISCH_NEWEST_PYTHON"] = get_newest_python()
    if is_slow:
        get_firefox_and_webkit()
    return {**variables, "SPIELTISCH_CHROMIUM": get_chromium(), "PATH": get_servers()}


def source_checks(is_slow: bool) -> "list[Check]":
    """The longest come first, so that both cores finish together."""
    if is_slow:
        interpreted = [*MODULE, "pytest", "--engine=interpreted", "tests/engine"]
        return [Check("engine, interpreted", interpreted), Check("mypy", [*MODULE, "mypy", "training"])]
    return [
        Check("mypy", [*MODULE, "mypy"]),
        *[Check(name, command, page.SOURCE) for name, command in page.checks(get_deno()).items()],
        Check("import rules", [str(PROGRAMS / "lint-imports")]),
        Check("ruff", [*MODULE, "ruff", "check"]),
        Check("ruff format", [*MODULE, "ruff", "format", "--check"]),
        Check("actionlint", actionlint()),
    ]


def actionlint() -> "list[str]":
    """Left to itself, it finds workflows only in a git clone, and uses whichever other linters are installed."""
    with alone("setup"):
        program = get_actionlint()
    return [program, "-shellcheck=", "-pyflakes=", *map(str, ROOT.glob(".github/workflows/*.yml"))]


def passes(check: Check, variables: "dict[str, str]") -> bool:
    """Runs it on the source. Its output is shown in one piece, as another check runs beside it."""
    on_source = {**variables, "PYTHONPATH": str(ROOT / "src")}
    result = subprocess.run(
        check.command, cwd=check.folder, env=on_source, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    )
    print(f"\n== {check.name}\n{result.stdout.decode(errors='replace')}", end="", flush=True)
    return result.returncode == 0


with stopping_cleanly():
    main()
