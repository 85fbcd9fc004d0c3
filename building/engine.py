"""Compiles the engine with mypyc where a C compiler works, and leaves it interpreted elsewhere."""

import os
import re
import sys
import sysconfig
import tempfile
from pathlib import Path

from setuptools import Distribution, Extension
from setuptools.errors import BaseError, CCompilerError

ENGINE = ("core", "games", "bots")
SELDOM = "top_level|_glue|to_json|tensor|(errors|notation|objections|events|reasons|tells|coach)___"

# Hints for GCC and Clang, each a pattern for a function's first line in mypyc's C and what to make of that line.
# One that finds nothing only costs speed.
HINTS = {
    # Python has no way to name these instructions.
    r"int64_t CPyDef_bits___size": r"\g<0> return __builtin_popcountll(cpy_r_group);",
    r"int64_t CPyDef_bits___highest": r"\g<0> return cpy_r_group ? 63 - __builtin_clzll(cpy_r_group) : -1;",
    r"int64_t CPyDef_bits___lowest": r"\g<0> return __builtin_ffsll(cpy_r_group) - 1;",
    # Error handling makes the smallest helpers look too big to inline.
    r"\w+ CPyDef_(bits|slots|cards|row|\w+_steps)___[a-z]\w*": r"inline __attribute__((always_inline)) \g<0>",
    r"\w+ CPyDef_\w+State___(offer|perform|draw_chance|play_out)": r"__attribute__((flatten)) \g<0>",
    # What runs seldom is kept out of that, or the build would take much longer.
    r"\w+ CPyDef_\w+_(make_room|restock|list_takes|end_race|end_round)": r"__attribute__((noinline)) \g<0>",
    rf"\w+ \*?CPy(Py_\w+|Def_\w*({SELDOM})\w*)": r"__attribute__((cold)) \g<0>",
}
# Inlining would also copy the error handling of mypyc's runtime into every rule, unless it is declared so beforehand.
RUNTIME = "#include <init.c>"
NOT_INLINED = "\n".join(
    f"__typeof__({name}) {name} __attribute__((cold, noinline));"
    for name in ("CPy_AddTraceback", "CPy_AttributeError", "CPy_TypeErrorTraceback", "CPyLong_AsInt64_")
)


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


def tune(extension: Extension) -> None:
    extension.extra_compile_args.append("-ffp-contract=off")  # round as Python does, so that seeds carry over
    if sysconfig.get_platform().endswith("x86_64"):
        extension.extra_compile_args.append("-mpopcnt")
    for source in map(Path, extension.sources):
        code = source.read_text(encoding="utf-8")
        for function, hinted in HINTS.items():
            code = re.sub(rf"^{function}\(.*\) \{{$", hinted, code, flags=re.MULTILINE)
        source.write_text(code.replace(RUNTIME, f"#include <CPy.h>\n{NOT_INLINED}\n{RUNTIME}"), encoding="utf-8")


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
            tune(extension)
    return extensions
