"""The pins install from wheels alone, for each supported Python on each supported platform.

uv evaluates the markers for the target, which pip's --platform does not. It resolves once for all targets together,
because that is the part that takes seconds.
"""

import os
import re
import subprocess
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from building import platforms
from tests.install.installing import PINS, PROJECT, run, uv

pytestmark = pytest.mark.slow

PLAIN = [*PROJECT["build-system"]["requires"], *PROJECT["project"]["dependencies"]]
ADDITIONS = {name: needs for name, needs in PROJECT["project"]["optional-dependencies"].items() if name != "all"}
ADDITIONS["deno"] = ["deno"]
TARGETS = [(python, platform) for python in platforms.PYTHONS for platform in platforms.PLATFORMS.values()]


def lock(requirements, folder):
    file = folder / "pylock.toml"
    for_all = ["--universal", f"--python-version={platforms.PYTHONS[0]}"]
    run(*uv(), "pip", "compile", "-", *for_all, f"--constraints={PINS}", "-o", file, given="\n".join(requirements))
    lines = [line for line in PINS.read_text(encoding="utf-8").splitlines() if not line.startswith("#")]
    pinned = {(canonicalize_name(pin.name), str(pin.specifier)) for pin in map(Requirement, lines)}
    locked = tomllib.loads(file.read_text(encoding="utf-8"))["packages"]
    assert {(package["name"], f"=={package['version']}") for package in locked} - pinned == set()
    return file


def installed(file, python, platform, macos=platforms.OLDEST_MACOS):
    """The packages that the target would get."""
    command = [*uv(), "pip", "sync", file, "--dry-run", "--offline", f"--target={file.parent / 'target'}"]
    command += [f"--python-version={python}", f"--python-platform={platform.target}", *platforms.WHEELS_ONLY]
    variables = os.environ | {"MACOSX_DEPLOYMENT_TARGET": macos, "NO_COLOR": "1"}
    result = subprocess.run(command, env=variables, capture_output=True, encoding="utf-8")
    assert result.returncode == 0, f"Python {python}, {platform.name}: {result.stderr}"
    return set(re.findall(r"^ \+ (\S+)==", result.stderr, re.MULTILINE))


def test_the_plain_install_has_wheels_everywhere(tmp_path):
    file = lock(PLAIN, tmp_path)
    for python, platform in TARGETS:
        packages = installed(file, python, platform)
        assert ("python-sat" in packages) == ("python-sat" not in platform.lacks)
        assert ("colorama" in packages) == platform.name.startswith("Windows")


def test_a_missing_wheel_is_noticed(tmp_path):
    with pytest.raises(AssertionError, match=r"deno.*(binary|wheel)"):
        installed(lock(["deno"], tmp_path), "3.11", platforms.Platform("32-bit Windows", "i686-pc-windows-msvc"))


@pytest.mark.parametrize("name", ADDITIONS)
def test_deno_and_each_extra_have_wheels_wherever_they_are_not_known_to_be_lacking(tmp_path, name):
    file = lock([*PLAIN, *ADDITIONS[name]], tmp_path)
    macos = "12" if name in ("lab", "openspiel") else platforms.OLDEST_MACOS  # they need SciPy
    for python, platform in TARGETS:
        if name in platform.lacks or (name, python) == ("openspiel", "3.15"):
            continue
        if (name, python, platform.name) != ("lab", "3.11", "Windows on Arm"):  # Dask needs PyYAML
            assert installed(file, python, platform, macos)
