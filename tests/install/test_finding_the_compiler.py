"""On Windows the compiler is not on the PATH. A stand-in for Visual Studio's finder plays its part here."""

import subprocess
import sys
from pathlib import Path

import pytest

SCRIPTS = Path(__file__).parents[2] / "scripts"


@pytest.mark.parametrize(("answer", "found"), [("C:/BuildTools", "C:/BuildTools"), ("", "None")])
def test_visual_studio_counts_as_a_compiler_if_it_has_the_tools_for_c(tmp_path, answer, found):
    finder = tmp_path / "Microsoft Visual Studio/Installer/vswhere.exe"
    finder.parent.mkdir(parents=True)
    finder.write_text(f'#!/bin/sh\ncase "$*" in *VC.Tools*) echo {answer};; *) echo C:/WithoutC;; esac\n')
    finder.chmod(0o755)
    command = [sys.executable, "-B", "-c", "import environment; print(environment.c_compiler())"]
    variables = {"PATH": str(tmp_path), "PROGRAMFILES(X86)": str(tmp_path)}
    assert subprocess.check_output(command, cwd=SCRIPTS, env=variables, text=True).strip() == found
