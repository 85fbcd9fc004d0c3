"""Hints for GCC and Clang that mypyc cannot give, written into the C that it generates.

A hint that finds nothing only costs speed, so an install goes on. The tests demand that each one finds something.
"""

import re
from typing import NamedTuple


class Hint(NamedTuple):
    pattern: str
    """For a whole line. It has no alternatives, since one of them could find nothing in silence."""
    replacement: str


def instruction(function: str, expression: str) -> Hint:
    r"""The expression takes the place of the function's body. `\1` is its parameter."""
    return Hint(rf"int64_t CPyDef_{function}\(int64_t (\w+)\) \{{", rf"\g<0> return {expression};")


def marked(attributes: str, *functions: str) -> list[Hint]:
    return [Hint(rf"\w[\w ]* \*?{function}\(.*\)\s\{{", rf"{attributes} \g<0>") for function in functions]


def out_of_line(*functions: str) -> list[Hint]:
    """For mypyc's runtime. They must be declared so before it is included."""
    declared = "#include <CPy.h>\n__typeof__({0}) {0} __attribute__((cold, noinline));\n"
    return [Hint(rf"#include <init\.c>(?=[\s\S]*\b{name}\b)", declared.format(name) + r"\g<0>") for name in functions]


UNPACK = r"""\g<0>
    if (\5 >= 0 && \5 + \6 <= \4.len && \2 * \6 < 64) {
        for (int place = 0; place < \6; place++) \4.items[\5 + place] = (\1 >> \2 * place & (1 << \2) - 1) * \3;
        return 1;
    }"""

HINTS = [
    # Python has no way to name these instructions.
    instruction("bits___size", r"__builtin_popcountll(\1)"),
    instruction("bits___highest", r"\1 ? 63 - __builtin_clzll(\1) : -1"),
    instruction("bits___lowest", r"__builtin_ffsll(\1) - 1"),
    # Nor a way to check a loop's bounds once.
    Hint(r"char CPyDef_tensor____unpack\(" + ", ".join([r"\w+ (\w+)"] * 6) + r"\) \{", UNPACK),
    # Error handling makes the smallest helpers look too big to inline.
    *marked(
        "__attribute__((flatten))",
        r"CPyDef_\w+State___offer",
        r"CPyDef_\w+State___perform",
        r"CPyDef_\w+State___draw_chance",
        r"CPyDef_\w+State___play_out",
        r"CPyDef_\w*features___worth",
        r"CPyDef_\w+[a-z]Recall___hear",
        r"CPyDef_\w+[a-z]Recall___write",
        r"CPyDef_\w*StepList___mark",
    ),
    # What runs seldom is kept out of that.
    *marked(
        "__attribute__((noinline))",
        r"CPyDef_\w+_make_room",
        r"CPyDef_\w+_restock",
        r"CPyDef_\w+_list_takes",
        r"CPyDef_\w+_end_race",
        r"CPyDef_\w+_end_round",
    ),
    # What runs once, on import, is a fifth of the code, and not worth the compiler's time.
    *marked('__attribute__((optimize("O0")))', r"CPyDef_\w*top_level\w*", r"CPyExec_\w+", r"CPyInit\w+"),
    # A wrapper for calls from Python would otherwise get a copy of its function.
    *marked("__attribute__((cold))", r"CPyPy_\w+"),
    # Inlining would also copy the runtime's error handling into every rule.
    *out_of_line("CPy_AddTraceback", "CPy_AttributeError", "CPy_TypeErrorTraceback"),
]


def apply(code: str) -> str:
    for hint in HINTS:
        code = re.sub(rf"^{hint.pattern}$", hint.replacement, code, flags=re.MULTILINE)
    return code


def unmatched(code: str) -> list[str]:
    return [hint.pattern for hint in HINTS if not re.search(rf"^{hint.pattern}$", code, flags=re.MULTILINE)]
