"""Finds or gets the programs that the checks need and pip cannot bring, or says what to install."""

import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

from environment import PYTHON, VENV, c_compiler, run, say

from building import platforms
from building.stamps import Stamp

CONDA_PINS = Path(__file__).resolve().with_name("conda-packages.txt")
NEWEST_PYTHON = "3.15.1=*_cp315"
"""For micromamba. The part after the version chooses the ordinary build, and not the free-threaded one."""
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
"""The headless shell runs the tests several times as fast: it builds no window for each new context."""
FIREFOX_AND_WEBKIT = ("firefox-esr", "webkit2gtk-driver", "xvfb", "gstreamer1.0-plugins-good")
HOSTS_PROGRAMS = {"initdb": "postgresql", "nginx": "nginx-light", "caddy": "caddy", "curl": "curl"}
if sys.platform == "linux":
    HOSTS_PROGRAMS["systemd-analyze"] = "systemd"


def get_compiler() -> None:
    if not c_compiler():
        _apt_install("gcc", "libc6-dev", "python3-dev")


def get_chromium() -> str:
    """Returns the browser's path, or nothing for Playwright's own."""
    if not os.environ.get("SPIELTISCH_CHROMIUM") and not shutil.which(BROWSERS[0]):
        _apt_install(BROWSERS[0], "fonts-dejavu-core")
    if not _chromium():
        _apt_install("chromium", "fonts-dejavu-core")
    if not _chromium() and subprocess.call([str(PYTHON), "-m", "playwright", "install", "chromium"]):
        sys.exit("The tests need Chromium: sudo apt install chromium, or set SPIELTISCH_CHROMIUM to its path.")
    return _chromium()


def get_firefox_and_webkit() -> None:
    if not _has_firefox_and_webkit():
        _apt_install(*FIREFOX_AND_WEBKIT)
    if not _has_firefox_and_webkit():
        sys.exit("The tests need Firefox, and WebKitGTK with Xvfb: sudo apt install " + " ".join(FIREFOX_AND_WEBKIT))


def get_servers() -> str:
    """Returns a PATH with a host's programs on it. Debian keeps PostgreSQL and nginx off a user's own."""
    for program, package in HOSTS_PROGRAMS.items():
        if not shutil.which(program, path=_path_with_servers()):
            _apt_install(package)
        if not shutil.which(program, path=_path_with_servers()):
            sys.exit(f"The tests need {program}: sudo apt install {package}, or put it on the PATH.")
    return _path_with_servers()


def get_actionlint() -> str:
    """Returns its path. With micromamba it is the pinned version, kept in `.venv`. Otherwise the user's own will do."""
    return _from_conda("actionlint", "conda", Stamp(VENV / "conda.stamp", [CONDA_PINS]), f"--file={CONDA_PINS}")


def get_newest_python() -> str:
    """Returns the path of the newest version that Spieltisch supports, which it gets like actionlint."""
    wanted = f"python={NEWEST_PYTHON}"
    stamp = Stamp(VENV / "newest-python.stamp", facts=[wanted])
    return _from_conda(f"python{platforms.PYTHONS[-1]}", "newest-python", stamp, wanted)


def _from_conda(program: str, folder_name: str, stamp: Stamp, wanted: str) -> str:
    folder = VENV / folder_name
    if stamp.is_stale() and shutil.which("micromamba"):
        say(f"Installing {program} ...")
        with stamp.renewing():
            shutil.rmtree(folder, ignore_errors=True)
            command = ["micromamba", "create", "--yes", "--override-channels", "--channel=conda-forge"]
            run([*command, f"--prefix={folder}", wanted], "Installing failed, as shown above.")
    places = [str(folder / "bin"), str(folder / "Library/bin"), os.environ["PATH"]]  # the second is for Windows
    if found := shutil.which(program, path=os.pathsep.join(places)):
        return found
    sys.exit(f"The checks need {program}: put it on the PATH, or install micromamba, with which this script gets it.")


def _path_with_servers() -> str:
    return os.pathsep.join([os.environ["PATH"], *map(str, Path("/usr/lib/postgresql").glob("*/bin")), "/usr/sbin"])


def _chromium() -> str:
    return os.environ.get("SPIELTISCH_CHROMIUM") or next(filter(None, map(shutil.which, BROWSERS)), "")


def _has_firefox_and_webkit() -> bool:
    firefox = shutil.which("firefox-esr") or shutil.which("firefox")
    return bool(firefox and shutil.which("WebKitWebDriver") and shutil.which("Xvfb"))


def _apt_install(*packages: str) -> None:
    """Only as root, as in a container: nobody's own machine is changed unasked."""
    if shutil.which("apt-get") and hasattr(os, "geteuid") and os.geteuid() == 0:
        print("Installing", *packages, "...", flush=True)
        _apt_update()
        command = ["apt-get", "install", "-y", "-qq", "--no-install-recommends", *packages]
        subprocess.call(command, env={**os.environ, "DEBIAN_FRONTEND": "noninteractive"}, stdout=subprocess.DEVNULL)


@cache
def _apt_update() -> None:
    subprocess.call(["apt-get", "update", "-qq"])
