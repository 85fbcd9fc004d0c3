"""The examples in docstrings. Compiled modules have none, so they are read from the source files."""

import ast
import doctest
import importlib
from pathlib import Path

import pytest

SOURCE = Path(__file__).parents[2] / "src"


def docstrings_with_examples():
    for path in sorted(SOURCE.glob("spieltisch/**/*.py")):
        module = ".".join(path.relative_to(SOURCE).with_suffix("").parts).removesuffix(".__init__")
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef):
                text = ast.get_docstring(node) or ""
                if ">>>" in text:
                    yield pytest.param(module, text, id=f"{module}:{getattr(node, 'name', '')}")


DOCSTRINGS = list(docstrings_with_examples())


def test_there_are_examples():
    assert DOCSTRINGS


@pytest.mark.parametrize(("module", "text"), DOCSTRINGS)
def test_an_example_gives_what_it_shows(module, text):
    names = dict(vars(importlib.import_module(module)))
    failed, attempted = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(text, names, module, None, 0))
    assert (failed, attempted) == (0, text.count(">>>"))
