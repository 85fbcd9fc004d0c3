"""Sets up whatever is missing, and runs every check. With arguments, runs only pytest with them."""

import os
import subprocess
import sys
from pathlib import Path

from environment import (
    PROGRAMS,
    PYTHON,
    ROOT,
    alone,
    get_deno,
    install_checkers,
    install_extras,
    stopping_cleanly,
)
from package import install, start_compiling, wants_compiling
from programs import get_chromium, get_compiler, get_firefox_and_webkit, get_servers

from building import page

MODULE = [str(PYTHON), "-m"]


def main() -> None:
    get_compiler()
    install()
    # It keeps one core busy; all that needs no machine code uses the other.
    compiling = start_compiling("silent") if wants_compiling() else None
    with alone("setup"):
        install_extras()
        install_checkers()
        page.install_checkers(get_deno())
    get_firefox_and_webkit()
    installed = {**os.environ, "SPIELTISCH_CHROMIUM": get_chromium(), "PATH": get_servers(), "PYTHONPATH": ""}
    failed = [] if sys.argv[1:] else check_source({**installed, "PYTHONPATH": str(ROOT / "src")})
    if compiling:
        compiling.wait()
    if sys.argv[1:]:
        sys.exit(subprocess.call([*MODULE, "pytest", *sys.argv[1:]], cwd=ROOT, env=installed))

    # Away from CI, a machine without a compiler may still run the checks.
    demand_compiled = ["--engine=compiled"] if os.environ.get("CI") else []
    pytest = [*MODULE, "pytest", "-n2", "--dist=loadgroup", *demand_compiled]
    failed += run({"all tests, as installed": pytest}, installed)
    if failed:
        sys.exit("\nFailed: " + "; ".join(failed))
    print("\nEvery check passed.")


def check_source(variables: "dict[str, str]") -> "list[str]":
    checks = {
        "ruff": [*MODULE, "ruff", "check"],
        "ruff format": [*MODULE, "ruff", "format", "--check"],
        "mypy": [*MODULE, "mypy"],
        "import rules": [str(PROGRAMS / "lint-imports")],
        "engine, interpreted": [*MODULE, "pytest", "-n2", "--engine=interpreted", "tests/engine"],
    }
    return run(checks, variables) + run(page.checks(get_deno()), variables, page.SOURCE)


def run(checks: "dict[str, list[str]]", variables: "dict[str, str]", folder: Path = ROOT) -> "list[str]":
    """Returns the names of those that failed."""
    failed = []
    for name, command in checks.items():
        print(f"\n== {name}", flush=True)
        if subprocess.call(command, cwd=folder, env=variables):
            failed.append(name)
    return failed


with stopping_cleanly():
    main()
