"""The Pythons and platforms that Spieltisch supports. The README names them, and a test resolves the pins for each.

Even a Python that is far too old must be able to run this file, so that it can be told so.
"""

import platform
import re
import sys
import sysconfig
from typing import NamedTuple

PYTHONS = ["3.11", "3.12", "3.13", "3.14", "3.15"]
OLDEST_GLIBC = "2.28"
OLDEST_MACOS = "11"

WHEELS_ONLY = ["--only-binary=:all:", "--no-binary=http-ece"]
"""For pip, which then never starts a long build. http-ece has no wheel, but it is one file of plain Python."""


class Platform(NamedTuple):
    name: str
    target: str
    """Its name for uv's --python-platform."""
    lacks: "tuple[str, ...]" = ()
    """The packages and extras that have no wheel for it. A table needs none of them."""


PLATFORMS = {
    "win32 amd64": Platform("Windows on x64", "x86_64-pc-windows-msvc"),
    "win32 arm64": Platform(
        "Windows on Arm", "aarch64-pc-windows-msvc", ("deno", "python-sat", "postgresql", "openspiel")
    ),
    "darwin arm64": Platform("macOS on Apple silicon", "aarch64-apple-darwin"),
    "darwin x86_64": Platform("macOS on Intel", "x86_64-apple-darwin", ("openspiel",)),
    "linux x86_64": Platform("Linux on x86-64", "x86_64-manylinux_" + OLDEST_GLIBC.replace(".", "_")),
    "linux aarch64": Platform("Linux on 64-bit Arm", "aarch64-manylinux_" + OLDEST_GLIBC.replace(".", "_")),
}


def requirements() -> str:
    """The README has this sentence."""
    *others, last = [each.name for each in PLATFORMS.values()]
    return f"You need Python {PYTHONS[0]} to {PYTHONS[-1]} on one of these: {', '.join(others)} or {last}."


def lacks(package: str) -> bool:
    """Whether this is a supported platform for which the package has no wheel."""
    found = PLATFORMS.get(_key())
    return found is not None and package in found.lacks


def deno_for_pip() -> "list[str]":
    """Further arguments for installing Deno into a folder. Windows on Arm has no wheel, but runs x64 programs."""
    return ["--platform=win_amd64"] if lacks("deno") else []


def obstacle() -> "str | None":
    """Why the pins cannot be installed for the Python that is running, if they cannot."""
    return system_obstacle() or _python_obstacle()


def system_obstacle() -> "str | None":
    if sys.maxsize < 2**32:  # a 32-bit Raspberry Pi OS often has a 64-bit kernel, and then calls itself aarch64
        is_linux = _key().startswith("linux")
        advice = "A Raspberry Pi needs the 64-bit Raspberry Pi OS." if is_linux else "Install a 64-bit Python."
        return f"This is a 32-bit Python. {advice}"
    if _key() not in PLATFORMS:
        return f"This is {platform.system()} on {platform.machine()}."
    if _key().startswith("linux"):
        library, version = platform.libc_ver()
        if library != "glibc":
            return "This Linux does not use glibc."
        if _numbers(version) < _numbers(OLDEST_GLIBC):
            return f"This Linux has glibc {version}, and the oldest that works is {OLDEST_GLIBC}."
    if _key().startswith("darwin"):
        version = platform.mac_ver()[0]
        if version != "10.16" and _numbers(version) < _numbers(OLDEST_MACOS):  # old Pythons call all later ones 10.16
            return f"This is macOS {version}, and the oldest that works is {OLDEST_MACOS}."
    return None


def _python_obstacle() -> "str | None":
    version = ".".join(platform.python_version_tuple()[:2])
    if platform.python_implementation() != "CPython":
        return f"This is {platform.python_implementation()}, and only the ordinary Python (CPython) works."
    if version not in PYTHONS:
        return f"This is Python {version}."
    if sysconfig.get_config_var("Py_GIL_DISABLED"):
        return "This Python is a free-threaded build, and only the ordinary build works."
    return None


def _key() -> str:
    # On Windows, platform.machine() names the processor, also where an x64 Python runs on Arm.
    system: str = sys.platform
    return f"{system} {sysconfig.get_platform().rpartition('-')[2] if system == 'win32' else platform.machine()}"


def _numbers(version: str) -> "list[int]":
    return [int(number) for number in re.findall(r"\d+", version)]
