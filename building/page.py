"""Builds the page from web/ into the package, and names its checks. Deno runs every tool, so Node is not needed."""

import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SOURCE = ROOT / "web"
BUILT = ROOT / "src/spieltisch/web"
PACKAGES = SOURCE / "node_modules"


def sources() -> list[Path]:
    """All that the built page depends on."""
    found = [Path(__file__).resolve()]
    for folder, subfolders, names in os.walk(SOURCE):
        subfolders[:] = [name for name in subfolders if name not in (PACKAGES.name, "tests")]
        found += [Path(folder, name) for name in names]
    return sorted(found)


def build(deno: str) -> None:
    # Installing only the build's packages would remove the checkers, where those are installed.
    _run([deno, "install", "--frozen", *([] if (PACKAGES / "typescript").exists() else ["--prod"])])
    _run([*_tool(deno, "vite"), "build"])


def install_checkers(deno: str) -> None:
    _run([deno, "install", "--frozen"])


def checks(deno: str) -> dict[str, list[str]]:
    """Commands to run in `SOURCE`, after `install_checkers`."""
    return {
        "page lint": [*_tool(deno, "@biomejs/biome"), "ci", "--error-on-warnings"],
        "page types": _tool(deno, "typescript/tsc"),
        "page without a browser": [deno, "test", "--allow-read", "tests"],
    }


def _tool(deno: str, package: str) -> list[str]:
    return [deno, "run", "--allow-all", f"npm:{package}"]


def _run(command: list[str]) -> None:
    variables = {**os.environ, "DENO_NO_UPDATE_CHECK": "1", "NO_COLOR": "1"}
    result = subprocess.run(command, cwd=SOURCE, env=variables, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    if result.returncode:
        output = result.stdout.decode(errors="replace")
        raise SystemExit(f"{output}\nBuilding the page failed at `deno {' '.join(command[1:])}`, as shown above.")
