"""A compiler that fails halfway does not stop an install, and leaves nothing compiled in it."""

import shutil
import subprocess
import sys

import pytest

from tests.install.installing import ROOT

SETUP = f"""
import sys
sys.path.insert(0, {str(ROOT)!r})
from setuptools import Extension, setup
from building.commands import BuildEngineIfPossible

extensions = [Extension(name, [name + ".c"]) for name in ("good", "bad")]
setup(name="trial", py_modules=[], ext_modules=extensions, cmdclass={{"build_ext": BuildEngineIfPossible}})
"""


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("cc"), reason="needs a C compiler")
@pytest.mark.parametrize(("command", "status", "compiled"), [("build", 0, 0), ("build_ext", 1, 1)])
def test_only_a_build_of_the_machine_code_alone_fails(tmp_path, command, status, compiled):
    for name, text in {"setup.py": SETUP, "good.c": "int good;", "bad.c": "#error Out of memory"}.items():
        (tmp_path / name).write_text(text + "\n", encoding="utf-8")
    result = subprocess.run([sys.executable, "setup.py", command], cwd=tmp_path, capture_output=True, text=True)
    assert (result.returncode, len([*tmp_path.rglob("*.so")])) == (status, compiled), result.stderr
    assert ("will run interpreted" in result.stderr) == (status == 0)
