"""Compiles the hot part of the engine with mypyc where a C compiler works, and leaves it interpreted elsewhere.

Importing this needs only the standard library. Paths are relative to the project's folder, where a build runs.
"""

import ast
import os
import sys
import sysconfig
import tempfile
from pathlib import Path
from typing import TYPE_CHECKING, cast

from building import hints

if TYPE_CHECKING:
    from setuptools import Extension

ROOT = Path(__file__).resolve().parent.parent
PACKAGE = ROOT / "src/spieltisch"

HOT = [
    "core/*.py",
    "bots/*.py",
    "parts/tally.py",
    "games/*/game.py",
    "games/*/rules/*.py",
    "games/*/bot/*.py",
    "games/*/statistics.py",
]
"""What runs for every step of a playout, a search or a study."""
COLD = [
    "__init__.py",
    "core/build.py",
    "core/errors.py",
    "core/options.py",
    "core/typos.py",
    "bots/coach.py",
    "bots/comparison.py",
    "bots/loading.py",
    "bots/naming.py",
    "bots/protocol.py",
    "bot/beliefs.py",
    "bot/evaluators.py",
    "uitbrekers/bot/habits.py",
    "bot/model.py",
    "bot/reading.py",
    "rules/objections.py",
]
"""The exceptions among those, by the end of their path."""


def hot_modules() -> list[str]:
    found = [path for pattern in HOT for path in PACKAGE.glob(pattern)]
    return _listed([path for path in found if not any(path.match(cold) for cold in COLD)])


def build_inputs() -> list[str]:
    """Every file that the machine code depends on. mypyc takes types and constants from what a hot module imports."""
    hot = [ROOT / module for module in hot_modules()]
    imported = [path for module in hot for path in _imported_by(module)]
    return _listed([*hot, *imported, ROOT / "building/engine.py", ROOT / "building/hints.py"])


def _imported_by(module: Path) -> list[Path]:
    found = []
    for node in ast.walk(ast.parse(module.read_bytes())):
        if isinstance(node, ast.ImportFrom) and node.module and node.module.startswith("spieltisch."):
            place = PACKAGE.parent.joinpath(*node.module.split("."))
            for alias in node.names:
                candidates = [place / f"{alias.name}.py", place / "__init__.py", place.with_suffix(".py")]
                found.append(next(path for path in candidates if path.is_file()))
    return found


def _listed(paths: list[Path]) -> list[str]:
    return sorted({path.relative_to(ROOT).as_posix() for path in paths})


def can_compile() -> bool:
    """Whether a trivial extension builds: that takes a compiler, a linker and Python's headers."""
    from setuptools import Distribution, Extension
    from setuptools.errors import BaseError, CCompilerError

    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "probe.c")
        source.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return NULL; }\n")
        build = Distribution({"ext_modules": [Extension("probe", [str(source)])]}).get_command_obj("build_ext")
        build.build_lib = build.build_temp = folder
        try:
            build.ensure_finalized()
            build.run()
        except (BaseError, CCompilerError, OSError):
            return False
    return True


def generate_c(folder: str = "build") -> "list[Extension]":
    from mypyc.build import mypycify

    # The engine alone is checked here: the server's dependencies are absent from a build environment.
    flags = ["--config-file=", "--follow-imports=silent", "--ignore-missing-imports"]
    extensions = mypycify([*flags, *hot_modules()], group_name="spieltisch.engine", debug_level="0", target_dir=folder)
    return cast("list[Extension]", extensions)


def tune(extension: "Extension") -> None:
    extension.extra_compile_args.append("-w")  # warnings about generated code take time, and help nobody
    extension.extra_compile_args.append("-ffp-contract=off")  # round as Python does, so that seeds carry over
    if sysconfig.get_platform().endswith("x86_64"):
        extension.extra_compile_args.append("-mpopcnt")
    for source in map(Path, extension.sources):
        source.write_text(hints.apply(source.read_text(encoding="utf-8")), encoding="utf-8")


def engine_extensions() -> "list[Extension]":
    if os.environ.get("SPIELTISCH_NO_COMPILE"):
        return []
    if not can_compile():
        print("No working C compiler: Spieltisch will run interpreted.", file=sys.stderr)
        return []
    extensions = generate_c()
    for extension in extensions:  # another compiler's new warning about generated code must not stop an install
        extension.extra_compile_args = [flag for flag in extension.extra_compile_args if flag != "-Werror"]
        if "-O3" in extension.extra_compile_args:  # GCC or Clang
            tune(extension)
    return extensions
