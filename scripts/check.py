"""Sets up whatever is missing, and runs every check. With arguments, runs only pytest with them."""

import os
import subprocess
import sys

from environment import PROGRAMS, PYTHON, ROOT, prepare
from programs import get_chromium, get_compiler, get_page_checkers, get_servers


def main() -> None:
    get_compiler()
    prepare(for_checks=True)
    npm = get_page_checkers()
    installed = {**os.environ, "SPIELTISCH_CHROMIUM": get_chromium(), "PATH": get_servers(), "PYTHONPATH": ""}
    from_source = {**installed, "PYTHONPATH": str(ROOT / "src")}
    python = [str(PYTHON), "-m"]
    if sys.argv[1:]:
        sys.exit(subprocess.call([*python, "pytest", *sys.argv[1:]], cwd=ROOT, env=installed))

    # Away from CI, a machine without a compiler may still run the checks.
    demand_compiled = ["--engine=compiled"] if os.environ.get("CI") else []
    checks = [
        ("ruff", [*python, "ruff", "check"], installed),
        ("ruff format", [*python, "ruff", "format", "--check"], installed),
        ("mypy", [*python, "mypy"], installed),
        ("import rules", [str(PROGRAMS / "lint-imports")], from_source),
        ("page lint", [npm, "run", "--silent", "lint"], installed),
        ("page types", [npm, "run", "--silent", "types"], installed),
        ("engine, interpreted", [*python, "pytest", "-n2", "--engine=interpreted", "tests/engine"], from_source),
        ("all tests, as installed", [*python, "pytest", "-n2", "--dist=loadgroup", *demand_compiled], installed),
    ]
    failed = []
    for name, command, variables in checks:
        print(f"\n== {name}", flush=True)
        if subprocess.call(command, cwd=ROOT, env=variables):
            failed.append(name)
    if failed:
        sys.exit("\nFailed: " + "; ".join(failed))
    print("\nEvery check passed.")


main()
