"""Keeps `.venv` in step with the checkout. Uses only the standard library.

The package is installed as a copy, never in editable mode: a compiled module beside its source would go on
shadowing that source after an edit.
"""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Spieltisch needs Python 3.11 or newer, and this is " + sys.version.split()[0] + ".")

import tomllib

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")
PINS = ROOT / "constraints.txt"
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
LAZILY = "--no-compile"
"""Most of these packages' modules are never imported, and making their bytecode is most of the time of an install."""


def install_dependencies() -> None:
    _make_venv()
    _install("dependencies", PROJECT["build-system"]["requires"] + PROJECT["project"]["dependencies"])


def install_extras() -> None:
    extras = [needs for name, needs in PROJECT["project"]["optional-dependencies"].items() if name != "all"]
    _install("extras", [LAZILY, *(requirement for needs in extras for requirement in needs)])


def install_checkers() -> None:
    _install("checkers", [LAZILY, *PROJECT["dependency-groups"]["dev"]])


def build() -> None:
    sources = [path for path in (ROOT / "src/spieltisch").rglob("*") if path.is_file() and path.suffix != ".pyc"]
    facts = [str(c_compiler()), os.environ.get("SPIELTISCH_NO_COMPILE", "")]
    sources += (ROOT / "building").glob("*.py")
    stamp = Stamp("spieltisch", [*sources, PINS, ROOT / "pyproject.toml", ROOT / "setup.py"], facts)
    if stamp.is_stale():
        print("Building Spieltisch; compiling takes a minute or two ...", flush=True)
        shutil.rmtree(ROOT / "build", ignore_errors=True)  # setuptools would pack files that have since been deleted
        _pip_install(["--no-build-isolation", "--no-deps", "--force-reinstall", "."])
        stamp.renew()


class Stamp:
    """Remembers what a piece of set-up was made from, so that it is done again only when that changes."""

    def __init__(self, name: str, files: "list[Path]", facts: "list[str]") -> None:
        digest = hashlib.sha256(repr(facts).encode())
        for path in sorted(files):
            digest.update(path.relative_to(ROOT).as_posix().encode() + b"\0" + path.read_bytes())
        self._path = VENV / (name + ".stamp")
        self._digest = digest.hexdigest()

    def is_stale(self) -> bool:
        if self._path.exists() and self._path.read_text() == self._digest:
            return False
        self._path.unlink(missing_ok=True)  # work that is cut short must not pass for the older state
        return True

    def renew(self) -> None:
        self._path.write_text(self._digest)


def c_compiler() -> "str | None":
    names = os.environ.get("CC", "").split()[:1] or ["cc", "gcc", "clang", "cl"]
    return next(filter(None, map(shutil.which, names)), None)


def _make_venv() -> None:
    if PYTHON.exists() and (PROGRAMS / PYTHON.name.replace("python", "pip")).exists():
        return
    print("Making the environment in .venv ...", flush=True)
    if subprocess.call([sys.executable, "-m", "venv", "--clear", str(VENV)]):
        sys.exit("Could not make .venv. On Debian or Ubuntu, first run: sudo apt install python3-venv")


def _install(what: str, requirements: "list[str]") -> None:
    stamp = Stamp(what, [PINS], requirements)
    if stamp.is_stale():
        print("Installing the " + what + " ...", flush=True)
        _pip_install(["--constraint", PINS.name, *requirements])
        stamp.renew()


def _pip_install(arguments: "list[str]") -> None:
    command = [str(PYTHON), "-m", "pip", "install", "--disable-pip-version-check", *arguments]
    # With the source on its path, pip would take the checkout for the installed copy.
    variables = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    result = subprocess.run(command, cwd=ROOT, env=variables, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    if result.returncode:
        sys.stderr.buffer.write(result.stdout)
        sys.exit("Installing failed, as shown above. If compiling is the trouble, set SPIELTISCH_NO_COMPILE=1.")
