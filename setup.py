"""Compiles the engine with mypyc where a C compiler works, and leaves it interpreted elsewhere."""

import os
import sys
import tempfile
from pathlib import Path

from setuptools import Distribution, Extension, setup
from setuptools.errors import BaseError, CCompilerError

ENGINE = ("core", "games", "bots")
TUNING = [
    "-ffp-contract=off",  # floats round as they do interpreted, so a bot's seed gives the same choices
]


def can_compile() -> bool:
    """Whether a trivial extension builds: that takes a compiler, a linker and Python's headers."""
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


def engine_extensions() -> list[Extension]:
    if os.environ.get("SPIELTISCH_NO_COMPILE"):
        return []
    if not can_compile():
        print("No working C compiler: Spieltisch will run interpreted.", file=sys.stderr)
        return []
    from mypyc.build import mypycify

    modules = sorted(
        path.as_posix()
        for package in ENGINE
        for path in Path("src/spieltisch", package).rglob("*.py")
        if path.name != "__init__.py"
    )
    # The engine alone is checked here: the server's dependencies are absent from a build environment.
    flags = ["--config-file=", "--follow-imports=silent", "--ignore-missing-imports"]
    extensions = mypycify([*flags, *modules], group_name="spieltisch.engine", debug_level="0")
    for extension in extensions:  # another compiler's new warning about generated code must not stop an install
        extension.extra_compile_args = [flag for flag in extension.extra_compile_args if flag != "-Werror"]
        if "-O3" in extension.extra_compile_args:  # GCC or Clang
            extension.extra_compile_args += TUNING
    return extensions


setup(ext_modules=engine_extensions())
