"""Has setuptools build the page before it packs a wheel or an sdist. An sdist carries it built, without its source."""

import os
import re
import shutil
import sys
import sysconfig
import tempfile
from pathlib import Path

from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py
from setuptools.command.sdist import sdist
from setuptools.errors import CCompilerError, ExecError

from building import packs, page, platforms
from building.running import run
from building.stamps import ROOT

NO_DENO = (
    "Building the page needs Deno, which is missing. Put it on the PATH (pip install deno, if it has a wheel for this "
    "platform). Or make a wheel or an sdist on another computer and install that: both carry the built page."
)


def page_requirements() -> list[str]:
    """Deno is a large download, so only a build that needs it asks for it. pip fetches the browser's wheels."""
    if not page.SOURCE.exists() or not (page.stamp().is_stale() or _lacks_packs()):
        return []
    return ["pip"] if platforms.system_obstacle() or platforms.lacks("deno") else ["pip", _deno_pin()]


def build_page(*, needs_packs: bool) -> None:
    if not page_requirements():
        return
    with tempfile.TemporaryDirectory() as folder:
        deno = _deno(folder)
        if (stamp := page.stamp()).is_stale():
            with stamp.renewing():
                page.build(deno)
        try:
            if _lacks_packs():
                packs.build(deno, sys.executable)
        except SystemExit as failure:
            if needs_packs:
                raise
            print(f"{failure} This installation will lack offline play and the static edition.", file=sys.stderr)


def _deno(folder: str) -> str:
    if platforms.lacks("deno"):  # a build requirement cannot name another platform's wheel
        install = [sys.executable, "-m", "pip", "install", "--only-binary=:all:", "--target", folder, _deno_pin()]
        run([*install, *platforms.deno_for_pip()], "Installing Deno failed, as shown above.")
    # An isolated build has its programs on the PATH, and any other beside its Python.
    places = [*map(str, Path(folder).iterdir()), os.environ.get("PATH", ""), sysconfig.get_path("scripts")]
    return shutil.which("deno", path=os.pathsep.join(places)) or sys.exit(NO_DENO)


def _deno_pin() -> str:
    return str(re.findall(r"^deno==\S+", (ROOT / "constraints.txt").read_text(encoding="utf-8"), re.MULTILINE)[0])


def _lacks_packs() -> bool:
    """scripts/play.py makes them later, so that the first table need not wait for them."""
    return not os.environ.get("SPIELTISCH_NO_PACKS") and not packs.are_in(packs.ASSETS)


class BuildWithPage(build_py):
    def run(self) -> None:
        # setuptools packs whatever an earlier build has left there, and a compiled module would shadow its source.
        shutil.rmtree(Path(self.build_lib, "spieltisch"), ignore_errors=True)
        build_page(needs_packs=False)
        super().run()


class BuildEngineIfPossible(build_ext):
    """A compiler that passes the probe may still fail at the engine, as when a small computer runs out of memory."""

    def run(self) -> None:
        try:
            super().run()
        except (CCompilerError, ExecError) as failure:
            if "build_ext" in self.distribution.commands:  # someone has asked for the machine code and nothing else
                raise
            for extension in self.extensions:  # the modules that were compiled cannot work without the rest
                Path(self.get_ext_fullpath(extension.name)).unlink(missing_ok=True)
            print(f"Compiling has failed, so Spieltisch will run interpreted: {failure}", file=sys.stderr)


class SdistWithPage(sdist):
    def run(self) -> None:
        build_page(needs_packs=True)  # nothing could add them later
        super().run()
