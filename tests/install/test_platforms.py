"""The README names the supported Pythons and platforms, and `scripts/play.py` refuses the others before any work."""

import re
import shutil
import subprocess
import sys

import pytest

from building import platforms
from tests.install.installing import PROJECT, ROOT

A_LINUX_PC = {
    "sys.platform": "linux",
    "sys.maxsize": 2**63 - 1,
    "platform.machine": "x86_64",
    "platform.libc_ver": ("glibc", "2.36"),
    "platform.python_version_tuple": ("3", "11", "7"),
}
A_MAC = {"sys.platform": "darwin", "platform.machine": "arm64"}
A_32_BIT_RASPBERRY_PI = {"sys.maxsize": 2**31 - 1, "platform.machine": "aarch64"}


@pytest.fixture
def ask_on(monkeypatch):
    def ask_on(computer, question):
        with monkeypatch.context() as patch:
            for name, value in (A_LINUX_PC | computer).items():
                patch.setattr(name, value if name.startswith("sys.") else lambda *_, value=value: value)
            return question()

    return ask_on


def test_the_readme_names_just_the_supported_pythons_and_platforms():
    assert platforms.requirements() in " ".join((ROOT / "README.md").read_text(encoding="utf-8").split())
    assert PROJECT["project"]["requires-python"] == f">={platforms.PYTHONS[0]}"
    promise = r"Python\s+3\.\d+(?:\s+or\s+(?:newer|later)|\s+to\s+3\.\d+)"
    pages = [page.read_text(encoding="utf-8") for page in (ROOT / "README.md", *ROOT.glob("docs/**/*.md"))]
    promised = {" ".join(words.split()) for page in pages for words in re.findall(promise, page)}
    assert promised == {f"Python {platforms.PYTHONS[0]} to {platforms.PYTHONS[-1]}"}


@pytest.mark.parametrize(
    ("computer", "words"),
    [
        (A_32_BIT_RASPBERRY_PI, "needs the 64-bit Raspberry Pi OS"),
        ({"sys.maxsize": 2**31 - 1, "sys.platform": "win32", "sysconfig.get_platform": "win32"}, "a 64-bit Python"),
        ({"platform.machine": "riscv64"}, "on riscv64"),
        ({"platform.libc_ver": ("", "")}, "does not use glibc"),
        ({"platform.libc_ver": ("glibc", "2.9")}, "has glibc 2.9"),
        (A_MAC | {"platform.mac_ver": ["10.15.7"]}, "is macOS 10.15.7"),
        ({"platform.python_version_tuple": ("3", "9", "6")}, "is Python 3.9."),
        ({"platform.python_version_tuple": ("3", "99", "0a1")}, "is Python 3.99."),
        ({"platform.python_implementation": "PyPy"}, "is PyPy"),
        ({"sysconfig.get_config_var": 1}, "free-threaded"),
    ],
)
def test_the_obstacle_is_named(ask_on, computer, words):
    assert words in ask_on(computer, platforms.obstacle)


@pytest.mark.parametrize(
    ("computer", "deno"),
    [
        ({"platform.machine": "aarch64"}, []),
        (A_MAC | {"platform.mac_ver": ["26.1"]}, []),
        (A_MAC | {"platform.machine": "x86_64", "platform.mac_ver": ["10.16"]}, []),
        ({"sys.platform": "win32", "platform.machine": "ARM64", "sysconfig.get_platform": "win-amd64"}, []),
        ({"sys.platform": "win32", "sysconfig.get_platform": "win-arm64"}, ["--platform=win_amd64"]),
    ],
)
def test_a_supported_computer_is_recognised_and_gets_its_deno(ask_on, computer, deno):
    assert ask_on(computer, lambda: (platforms.obstacle(), platforms.deno_for_pip())) == (None, deno)


def test_play_py_refuses_before_it_makes_anything(tmp_path):
    for name in ("scripts", "building"):
        shutil.copytree(ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("__pycache__"))
    as_32_bits = "import sys; sys.maxsize = 2**31 - 1; import play"
    result = subprocess.run(
        [sys.executable, "-c", as_32_bits], cwd=tmp_path / "scripts", capture_output=True, text=True
    )
    cause, requirements = result.stderr.splitlines()
    assert (result.returncode, "32-bit" in cause, requirements) == (1, True, platforms.requirements())
    assert list(tmp_path.glob(".venv*")) == []
