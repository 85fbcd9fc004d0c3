"""Keeps `.venv` and its packages in step with the checkout. Uses only the standard library."""

import os
import shutil
import subprocess
import sys
import sysconfig
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from building import platforms  # noqa: E402

if platforms.obstacle():  # before the imports that an old Python would fail at
    sys.exit(f"Spieltisch cannot be set up here. {platforms.obstacle()}\n{platforms.requirements()}")

import tomllib  # noqa: E402
from functools import cache  # noqa: E402

from building.stamps import Stamp  # noqa: E402

VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")
PINS = ROOT / "constraints.txt"
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
BUILD_TOOLS: "list[str]" = PROJECT["build-system"]["requires"]
DEPENDENCIES: "list[str]" = PROJECT["project"]["dependencies"]
EXTRAS: "dict[str, list[str]]" = PROJECT["project"]["optional-dependencies"]
FOR_PUSH = ("aiohttp", "cryptography", "pywebpush")
SOLVER = "python-sat"
PINNED = ["--constraint", PINS.name, *platforms.WHEELS_ONLY]
TRIED_AGAIN = "The next start tries again."
UNDER_WAY = VENV / "installing"
"""pip takes a package that it has half installed for whole. So if this is left behind, all is made anew."""
INTERRUPTED = 130

# Without bytecode, every start of a server or a worker would take seconds longer.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


def say(words: str) -> None:
    """To standard error, which keeps a command's own output clean. In one piece, as threads may speak at once."""
    sys.stderr.write(words + "\n")
    sys.stderr.flush()


@contextmanager
def stopping_cleanly() -> Iterator[None]:
    try:
        yield
    except KeyboardInterrupt:
        say("\nStopped. The same command carries on from here.")
        sys.exit(INTERRUPTED)


@contextmanager
def alone(work: str, while_waiting: str = "Waiting for another start to finish its set-up ...") -> Iterator[None]:
    """One process at a time does this work. The system frees the lock however that process ends."""
    with (ROOT / f".venv-{work}.lock").open("wb") as file:
        os.set_inheritable(file.fileno(), True)  # a pip that outlives this process goes on holding the lock
        if not _lock(file.fileno()):
            if while_waiting:
                say(while_waiting)
            while not _lock(file.fileno()):
                time.sleep(0.1)
        yield


def make_venv() -> None:
    stamp = Stamp(VENV / "venv.stamp")
    if stamp.is_stale() or UNDER_WAY.exists() or not PYTHON.exists():
        say("Making the environment in .venv ...")
        with stamp.renewing():
            advice = "Could not make .venv. On Debian or Ubuntu, first run: sudo apt install python3-venv"
            run([sys.executable, "-m", "venv", "--clear", str(VENV)], advice)


def site_packages() -> Path:
    # The environment may have been made by another Python than this one.
    return next(VENV.glob("[Ll]ib/**/site-packages"))


def install_dependencies() -> None:
    setuptools = [tool for tool in BUILD_TOOLS if tool.startswith("setuptools")]
    needs = [*setuptools, *(each for each in DEPENDENCIES if not each.startswith((*FOR_PUSH, SOLVER)))]
    # Without its marker, which would also leave it out for an x64 Python on Windows on Arm.
    solver = [] if platforms.lacks(SOLVER) else [SOLVER]
    try:
        _install("dependencies", [*needs, *solver])
    except SystemExit as failure:
        _install("dependencies that a table needs", needs)
        say(f"{failure} Without {SOLVER}, only games of Help! with unseen cards cannot be checked. {TRIED_AGAIN}")


def install_push_libraries() -> None:
    """They take as long as all other dependencies together, so they are installed beside those."""
    add_to_path(_tools("push", [each for each in DEPENDENCIES if each.startswith(FOR_PUSH)]))


def add_to_path(folder: Path) -> None:
    """Behind site-packages."""
    entry = site_packages() / f"{folder.name}.pth"
    if not entry.exists() or not entry.stat().st_size:  # a process that is starting must not find it empty
        entry.write_text(os.path.relpath(folder, site_packages()))


def install_extra(name: str) -> None:
    _install(f"extra {name}", EXTRAS[name])


def install_all_extras() -> None:
    _install("extras", [requirement for name, needs in EXTRAS.items() if name != "all" for requirement in needs])


def install_checkers() -> None:
    _install("checkers", [*BUILD_TOOLS, *PROJECT["dependency-groups"]["dev"]])


def install_pytorch() -> None:
    _install("training libraries", PROJECT["dependency-groups"]["training"])


def get_deno() -> str:
    """Returns its path."""
    folder = _tools("deno", ["deno", *platforms.deno_for_pip()])
    return str(next(folder.glob("*/deno" + sysconfig.get_config_var("EXE"))))


def get_build_tools() -> Path:
    """Returns the folder to import them from."""
    return _tools("build-tools", BUILD_TOOLS)


def c_compiler() -> "str | None":
    names = os.environ.get("CC", "").split()[:1] or ["cc", "gcc", "clang", "cl"]
    return next(filter(None, map(shutil.which, names)), None) or _visual_studio()


@cache
def _visual_studio() -> "str | None":
    """Its compiler is on the PATH only in its own console. setuptools finds it by asking this same program."""
    programs = os.environ.get("PROGRAMFILES(X86)") or os.environ.get("PROGRAMFILES")
    finder = Path(programs or "", "Microsoft Visual Studio/Installer/vswhere.exe")
    if not programs or not finder.exists():
        return None
    tools = "arm64" if sysconfig.get_platform() == "win-arm64" else "x86.x64"
    wanted = [
        "-latest",
        "-prerelease",
        "-products",
        "*",
        "-requires",
        f"Microsoft.VisualStudio.Component.VC.Tools.{tools}",
    ]
    found = subprocess.run([finder, *wanted, "-property", "installationPath"], capture_output=True)
    return found.stdout.decode(errors="replace").strip() or None


def pip_install(arguments: "list[str]", variables: "dict[str, str] | None" = None) -> None:
    # Most modules are never imported, and making their bytecode is most of the time of an install.
    command = [str(PYTHON), "-m", "pip", "install", "--disable-pip-version-check", "--no-compile", *arguments]
    run(command, "Installing failed, as shown above.", variables)


def run(command: "list[str]", on_failure: str, variables: "dict[str, str] | None" = None, folder: Path = ROOT) -> None:
    """Shows the output only if the command fails, and then exits."""
    # With the source on its path, pip would take the checkout for the installed copy.
    variables = {**os.environ, "PYTHONPATH": "", **(variables or {})}
    result = subprocess.run(
        command, cwd=folder, env=variables, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, close_fds=False
    )
    if result.returncode:
        sys.exit(result.stdout.decode(errors="replace") + on_failure)


def _install(what: str, requirements: "list[str]") -> None:
    stamp = Stamp(VENV / f"{what}.stamp", [PINS], requirements)
    if stamp.is_stale():
        say(f"Installing the {what} ...")
        with stamp.renewing():
            UNDER_WAY.touch()
            try:
                pip_install([*PINNED, *requirements])
            except SystemExit:  # when pip fails by itself, as without a network, it leaves things as they were
                UNDER_WAY.unlink()
                raise
            UNDER_WAY.unlink()


def _tools(name: str, requirements: "list[str]") -> Path:
    """In a folder of their own, so that they can be installed beside other work."""
    folder = VENV / name
    stamp = Stamp(VENV / f"{name}.stamp", [PINS], requirements)
    if stamp.is_stale():
        with stamp.renewing():
            shutil.rmtree(folder, ignore_errors=True)
            pip_install([*PINNED, "--target", str(folder), *requirements])
    return folder


def _lock(descriptor: int) -> bool:
    with suppress(BlockingIOError, PermissionError):
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        return True
    return False
