"""Has setuptools build the page before it packs a wheel or an sdist. An sdist carries it built, without its source."""

import os
import re
import shutil
import sys
import sysconfig
from pathlib import Path

from setuptools.command.build_py import build_py
from setuptools.command.sdist import sdist

from building import packs, page
from building.stamps import ROOT


def page_requirements() -> list[str]:
    """Deno is a large download, so only a build that needs it asks for it. pip fetches the browser's wheels."""
    if not page.SOURCE.exists() or not (page.stamp().is_stale() or _lacks_packs()):
        return []
    return [*re.findall(r"^deno==\S+", (ROOT / "constraints.txt").read_text(encoding="utf-8"), re.MULTILINE), "pip"]


def build_page() -> None:
    if page_requirements():
        # An isolated build has its programs on the PATH, and any other beside its Python.
        deno = shutil.which("deno", path=os.pathsep.join([os.environ.get("PATH", ""), sysconfig.get_path("scripts")]))
        if deno is None:
            raise SystemExit("Building the page needs Deno: pip install deno")
        if (stamp := page.stamp()).is_stale():
            with stamp.renewing():
                page.build(deno)
        if _lacks_packs():
            packs.build(deno, sys.executable)


def _lacks_packs() -> bool:
    """scripts/play.py makes them later, so that the first table need not wait for them."""
    return not os.environ.get("SPIELTISCH_NO_PACKS") and not packs.are_in(packs.ASSETS)


class BuildWithPage(build_py):
    def run(self) -> None:
        # setuptools packs whatever an earlier build has left there, and a compiled module would shadow its source.
        shutil.rmtree(Path(self.build_lib, "spieltisch"), ignore_errors=True)
        build_page()
        super().run()


class SdistWithPage(sdist):
    def run(self) -> None:
        build_page()
        super().run()
