"""The public Python names with their docstrings. It reads the source, because compiled code has no docstrings."""

import ast
from collections.abc import Iterator
from copy import deepcopy
from functools import cache
from itertools import pairwise

from building.reference.markdown import joined, prose, table
from building.stamps import ROOT

INTRODUCTION = """
    These are the public names of the package. docs/research/python.md shows how to start.

    Names that begin with `st` need `import spieltisch as st`. The errors among them are kinds of `ValueError`.
"""
SECTIONS = {
    "Games, states and views": {"spieltisch": "load Game State CHANCE View view_from_json Rng() COMPILED"},
    "Bots": {"spieltisch": "bot Bot", "spieltisch.bots": "affordable_effort", "spieltisch.client": "join CannotPlay"},
    "Records": {"spieltisch": "Record"},
    "Errors": {"spieltisch": "BadOption IllegalStep UnreadableStep BadRecord"},
    "The coach": {"spieltisch.bots.coach": "hint judge winning_chances fortunes tells"},
    "The lab": {
        "spieltisch.lab": "arena Standings Standing",
        "spieltisch.lab.ranking.standings": "Pooled Difference Default Change",
        "spieltisch.lab.dataset": "export",
    },
    "Ratings": {"spieltisch.lab": "round_robin Ratings", "spieltisch.lab.ranking.tournament": "Rating Meeting"},
    "The lab's errors": {"spieltisch.lab": "LabError BadBot FaultyBot"},
    "The batch": {"spieltisch.adapters.batch": "env BatchEnv Now"},
    "PettingZoo": {"spieltisch.adapters.pettingzoo": "env TableEnv observe"},
    "Gymnasium": {
        "spieltisch.adapters.gymnasium": "env LearnerEnv() observe register",
        "spieltisch.adapters.vector": "SelfPlayEnv()",
    },
    "OpenSpiel": {"spieltisch.adapters.ismcts": "Ismcts"},
}
"""By heading and module. Brackets mark a class whose constructor a user calls."""
PREFIXES = {"spieltisch": "st.", "spieltisch.lab.ranking.standings": "", "spieltisch.lab.ranking.tournament": ""}
"""The lab's two modules hold parts of its results, which nobody needs to import."""
MEMBERS = {
    "Game": "options new_state replay",
    "State": "actor is_over scores winners steps legal_steps chances sample_chance apply spell parse view copy "
    "play_out",
    "View": "is_over legal_steps spell parse to_json tensor information_tensor key imagine",
    "BadOption": "",
    "Rng": "below fraction choice",
    "Record": "game options players steps seat of of_view read loads from_json checked is_partial write dumps to_json "
    "view replay states",
}
"""These classes have internal members too. Any other class shows its fields and its documented methods."""

Definitions = dict[str, tuple[ast.stmt, str]]
"""By name, the statement that defines it, and its docstring."""


def page() -> str:
    blocks = ["# Python reference", prose(INTRODUCTION)]
    for heading, modules in SECTIONS.items():
        blocks.append(f"## {heading}")
        blocks += [
            block for module, names in modules.items() for name in names.split() for block in _entry(module, name)
        ]
    return joined(*blocks)


def _entry(public_module: str, marked_name: str) -> Iterator[str]:
    name = marked_name.removesuffix("()")
    module, node, docstring = _find(public_module, name)
    members = _members(module, node) if isinstance(node, ast.ClassDef) else {}
    called = members["__init__"][0] if name != marked_name else node
    yield f"### `{PREFIXES.get(public_module, f'{public_module}.')}{name}`"
    if isinstance(called, ast.FunctionDef):
        yield f"`{name}{_parameters(module, called)}`"
    yield prose(docstring.partition(">>>")[0].strip())
    documented = [
        member
        for member, (statement, text) in members.items()
        if not member.startswith("_") and (text or isinstance(statement, ast.AnnAssign))
    ]
    shown = MEMBERS[name].split() if name in MEMBERS else documented
    yield table(["Member", "Meaning"], [(_member(module, each, members[each][0]), members[each][1]) for each in shown])


def _member(module: str, name: str, node: ast.stmt) -> str:
    if isinstance(node, ast.AnnAssign):
        return f"`{name}: {ast.unparse(node.annotation)}`"
    if isinstance(node, ast.FunctionDef) and "property" not in map(ast.unparse, node.decorator_list):
        return f"`{name}{_parameters(module, node)}`"
    return f"`{name}`"


def _parameters(module: str, function: ast.FunctionDef) -> str:
    """Without types, and with the value of each default that is a constant's name."""

    class Plain(ast.NodeTransformer):
        def visit_arg(self, node: ast.arg) -> ast.arg | None:
            return None if node.arg in ("self", "cls") else ast.arg(node.arg)

        def visit_Name(self, node: ast.Name) -> ast.expr | None:
            constant = _find(module, node.id)[1]
            assert isinstance(constant, ast.Assign | ast.AnnAssign)
            return constant.value

    return f"({ast.unparse(Plain().visit(deepcopy(function.args)))})"


def _members(module: str, node: ast.ClassDef) -> Definitions:
    """A dataclass has the fields of its base classes too."""
    inherited: Definitions = {}
    if any("dataclass" in ast.unparse(decorator) for decorator in node.decorator_list):
        for base in node.bases:
            home, parent, _ = _find(module, ast.unparse(base))
            assert isinstance(parent, ast.ClassDef)
            inherited |= _members(home, parent)
    return inherited | _definitions(node.body)


def _find(module: str, name: str) -> tuple[str, ast.stmt, str]:
    """Follows the imports to the module that defines the name."""
    if found := _definitions(_source(module).body).get(name):
        return module, *found
    for node in ast.walk(_source(module)):
        if isinstance(node, ast.ImportFrom) and node.module and name in [alias.name for alias in node.names]:
            return _find(node.module, name)
    raise LookupError(f"{module} has no name {name}.")


def _definitions(body: list[ast.stmt]) -> Definitions:
    found: Definitions = {}
    for node, following in pairwise([*body, ast.Pass()]):
        match node:
            case ast.FunctionDef() | ast.ClassDef():
                found[node.name] = node, ast.get_docstring(node) or ""
            case ast.AnnAssign(target=ast.Name(id=name)) | ast.Assign(targets=[ast.Name(id=name)]):
                found[name] = node, ast.get_docstring(ast.Module([following], [])) or ""
    return found


@cache
def _source(module: str) -> ast.Module:
    path = ROOT.joinpath("src", *module.split("."))
    return ast.parse((path / "__init__.py" if path.is_dir() else path.with_suffix(".py")).read_bytes())
