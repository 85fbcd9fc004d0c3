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


def shortcut(method: str, parameters: str, code: str) -> Hint:
    """Runs before a method of `Tensor`, and may return for it. A rename makes it match nothing, not fail to compile."""
    names = ["self", *parameters.split()]
    signature = ", ".join(rf"\w+ \*?cpy_r_{name}" for name in names)
    fields = "".join(rf"(?=[\s\S]*\(\({TENSOR} \*\)cpy_r_self\)->m_{field};)" for field in ("_slots", "_length"))
    known = f"{TENSOR} *self = ({TENSOR} *)cpy_r_self; "
    known += "".join(f"__typeof__(cpy_r_{name}) {name} = cpy_r_{name}; " for name in names[1:])
    return Hint(rf"char CPyDef_tensor___Tensor___{method}\({signature}\) \{{{fields}", rf"\g<0> {known}{code}")


TENSOR = "spieltisch___core___tensor___TensorObject"
UNPACK = """
    if (self->m__length + length <= self->m__slots.len && width * length < 64) {
        double *slots = self->m__slots.items + self->m__length;
        self->m__length += length;
        for (int place = 0; place < length; place++) slots[place] = (word >> width * place & (1 << width) - 1) * unit;
        return 1;
    }"""

HINTS = [
    # Python has no way to name these instructions.
    instruction("bits___size", r"__builtin_popcountll(\1)"),
    instruction("bits___highest", r"\1 ? 63 - __builtin_clzll(\1) : -1"),
    instruction("bits___lowest", r"__builtin_ffsll(\1) - 1"),
    # Nor a way to check a loop's bounds once.
    shortcut("_unpack", "word width length unit", UNPACK),
    shortcut("_wipe", "", "memset(self->m__slots.items, 0, self->m__length * sizeof(double)); return 1;"),
    # Error handling makes the smallest helpers look too big to inline.
    *marked(
        "__attribute__((flatten))",
        r"CPyDef_\w+State___offer",
        r"CPyDef_\w+State___perform",
        r"CPyDef_\w+State___draw_chance",
        r"CPyDef_\w+State___play_out",
        r"CPyDef_\w*Play___fetch",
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
